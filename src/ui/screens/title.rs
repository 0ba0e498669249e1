//! The first screen.

use bevy::prelude::*;

use super::{best_of, open, preview, quit};
use crate::{
    session::{
        Purpose, Screen, daily, launch_listed,
        resume::{SavedRun, resume},
        session_for,
    },
    storage::{CLASSIC, CUSTOM, Records, Stored},
    ui::{
        menu::{Item, Menu},
        wording,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Title), |world: &mut World| {
        world.resource_mut::<Stored<Records>>().sync();
        preview(world, CLASSIC);
    });
}

pub(super) fn menu(world: &World) -> Menu {
    let saved = world.resource::<Stored<SavedRun>>().run.as_ref();
    let classic = session_for(world, Purpose::Play, CLASSIC).ok();
    let today = world.resource::<Stored<Records>>().daily.get(&daily::today());
    let items = [
        saved.map(|run| {
            Item::action("Continue", resume).value(format!(
                "{}, score {}",
                crate::keyfile::clip(&run.name, 18),
                run.score
            ))
        }),
        classic.map(|session| {
            let play =
                Item::action("Classic", |world| launch_listed(world, Purpose::Play, CLASSIC));
            play.value(wording::best(best_of(world, &session.mode), &session.mode))
        }),
        Some(Item::link("Daily", Screen::Daily).value(
            today.map_or("Not played today".into(), |best| format!("Today {}", best.score)),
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
