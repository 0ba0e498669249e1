//! Today's board, the streak, and a result to share.

use bevy::prelude::*;
use chrono::NaiveDate;

use super::{race, share, with_replay};
use crate::{
    replay::Replay,
    session::{Screen, Session, daily, launch, show_behind_menus},
    storage::{Records, Stored},
    ui::{
        menu::{Item, Menu},
        wording,
    },
};

pub(super) fn menu(world: &World) -> Menu {
    let (day, records) = (daily::today(), world.resource::<Stored<Records>>());
    let (mode, best) = (daily::session(day).mode, records.daily.get(&day));
    let play = Item::action("Play", move |world| launch(world, daily::session(day)));
    let mut items = vec![
        play.value(wording::best(best, &mode))
            .on_focus(move |world| show_behind_menus(world, daily::session(day))),
    ];
    items.extend(with_replay(
        "Race your best",
        best.and_then(|best| best.replay.as_ref()),
        race_today,
    ));
    items.extend(copy_result(world, day));
    let streak = format!("{day}. Streak: {}.", wording::count(records.streak(day) as u64, "day"));
    Menu {
        lines: vec![mode.about.clone(), streak],
        items,
        ..Menu::new(mode.name(), 0.46).back_to(Screen::Title)
    }
}

/// Still the daily run, so that beating the ghost counts for the day, unless midnight has passed.
fn race_today(world: &mut World, best: Replay) {
    match daily::session(daily::today()) {
        today if today.seed == Some(best.seed) => {
            launch(world, Session { replay: Some(best.into()), ..today })
        }
        _ => race(world, best),
    }
}

pub(super) fn copy_result(world: &World, day: NaiveDate) -> Option<Item> {
    let records = world.resource::<Stored<Records>>();
    let best = records.daily.get(&day)?;
    let replay = Replay::decode(best.replay.as_ref()?).ok()?;
    let boast = daily::boast(day, best.score, records.streak(day)) + "\n";
    Some(Item::action("Copy today's best", move |world| share(world, &boast, &replay)))
}
