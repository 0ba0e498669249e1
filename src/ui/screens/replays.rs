//! The ways to get at a replay.

use bevy::prelude::*;

use super::with_replay;
use crate::{
    platform::Request,
    session::{Screen, viewer::offer},
    storage::{LastRun, Records, Stored},
    ui::{
        menu::{Item, Menu},
        wording,
    },
};

pub(super) fn menu(world: &World) -> Menu {
    let mut items = Vec::from_iter(with_replay(
        "Last run",
        world.resource::<Stored<LastRun>>().replay.as_ref(),
        offer,
    ));
    items.push(Item::action("Paste a link or code", |world| world.trigger(Request::Paste)));
    for (_, table) in super::records::tables(world.resource::<Stored<Records>>()) {
        items.extend(table.entries.first().and_then(|best| {
            let item =
                with_replay(crate::keyfile::clip(&table.name, 20), best.replay.as_ref(), offer)?;
            Some(
                item.note(&table.detail)
                    .value(format!("Best {}", wording::achievement(best, table.by_time))),
            )
        }));
    }
    let lines = vec!["Watch a run again, race its ghost, or send it to a friend.".into()];
    Menu { lines, items, ..Menu::new("Replays", 0.64).back_to(Screen::Title) }
}
