//! Today's board, the streak, and a result to share.

use bevy::prelude::*;
use chrono::NaiveDate;

use super::{race, share, with_replay};
use crate::{
    replay::Replay,
    session::{Calendar, Screen, daily, launch, show_behind_menus},
    storage::{Ranking, Records, Settings, Stored},
    ui::{
        menu::{Item, Menu},
        wording,
    },
};

pub(super) fn menu(world: &World) -> Menu {
    let (day, records) = (world.resource::<Calendar>().today, world.resource::<Stored<Records>>());
    let pace = world.resource::<Stored<Settings>>().pace();
    let (mode, best) = (daily::session(day).mode, records.best(Ranking::Daily { day, pace }));
    let play = Item::action("Play", move |world| launch(world, daily::session(day)));
    let value = best.map(|best| format!("Best {}", wording::daily_score(best, pace)));
    let mut items = vec![
        play.value(value.unwrap_or_default())
            .on_focus(move |world| show_behind_menus(world, daily::session(day))),
    ];
    items.extend(with_replay("Race your best", best.and_then(|best| best.replay.as_ref()), race));
    items.extend(copy_result(world, day));
    let streak = format!("{day}. Streak: {}.", wording::count(records.streak(day) as u64, "day"));
    Menu {
        lines: vec![mode.about.clone(), streak],
        items,
        ..Menu::new(mode.name(), 0.46).back_to(Screen::Title)
    }
}

/// A result to paste into a chat, above its link.
pub(super) fn copy_result(world: &World, day: NaiveDate) -> Option<Item> {
    let records = world.resource::<Stored<Records>>();
    let (pace, best) = records.best_of_day(day)?;
    let replay = Replay::decode(best.replay.as_ref()?).ok()?;
    let boast = format!(
        "Coil {day}, {}. Score {}, streak {}.\n",
        replay.mode.name(),
        wording::daily_score(best, pace),
        records.streak(day)
    );
    let is_today = day == world.resource::<Calendar>().today;
    let label = if is_today { "Copy today's best" } else { "Copy that day's best" };
    Some(Item::action(label, move |world| share(world, &boast, &replay)))
}
