//! The first screen.

use bevy::prelude::*;

use super::{best_of, open, preview, quit};
use crate::{
    keyfile::clip,
    session::{
        Calendar, Purpose, RunSaved, SavedRun, Screen, Unfinished, launch_listed, resume,
        session_for,
    },
    storage::{CLASSIC, CUSTOM, Records, Stored},
    ui::{
        menu::{Item, Menu, OpenMenu},
        wording,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Title), |world: &mut World| {
        world.resource_mut::<Stored<Records>>().sync();
        world.resource_mut::<Stored<SavedRun>>().sync();
        preview(world, CLASSIC);
    })
    // So that the focus is on Continue, and one more press of Confirm gives up no run.
    .add_observer(|_: On<RunSaved>, mut open: ResMut<OpenMenu>| {
        open.bypass_change_detection().forget_place_on(Screen::Title)
    });
}

pub(super) fn menu(world: &World) -> Menu {
    let saved = world.resource::<Stored<SavedRun>>().run.as_ref();
    let classic = session_for(world, Purpose::Play, CLASSIC).ok();
    let today = world.resource::<Stored<Records>>().best_of_day(world.resource::<Calendar>().today);
    let items = [
        saved.map(|run| Item::action("Continue", resume).value(describe(run))),
        classic.map(|session| {
            let play =
                Item::action("Classic", |world| launch_listed(world, Purpose::Play, CLASSIC));
            play.value(wording::best(best_of(world, &session.mode), &session.mode))
        }),
        Some(Item::link("Daily", Screen::Daily).value(
            today.map_or("Not played today".into(), |(pace, best)| {
                format!("Today {}", wording::daily_score(best, pace))
            }),
        )),
        Some(Item::link("Party", Screen::Party).value("2 to 4 players")),
        Some(Item::link("More modes", Screen::Modes).value("Speeds, sizes, mazes")),
        Some(open("Custom game", Screen::Options, CUSTOM)),
        Some(Item::link("Replays", Screen::Replays)),
        Some(Item::link("Records", Screen::Records)),
        Some(Item::link("Settings", Screen::Settings)),
        quit(),
    ];
    Menu { items: items.into_iter().flatten().collect(), ..Menu::new("coil", 0.68) }
}

fn describe(run: &Unfinished) -> String {
    match &run.purpose {
        Purpose::Party(party) => format!("Party, {}", party.tally()),
        _ => format!("{}, score {}", clip(&run.name, 18), run.score),
    }
}
