//! The ways to get at a replay.

use bevy::prelude::*;

use super::{records::with_best, table_words::named_tables, with_replay};
use crate::{
    keyfile::clip,
    platform::Request,
    session::{Screen, viewer::offer},
    storage::{LastRun, Records, Stored},
    ui::menu::{Item, Menu},
};

pub(super) fn menu(world: &World) -> Menu {
    let mut items = Vec::from_iter(with_replay(
        "Last run",
        world.resource::<Stored<LastRun>>().replay.as_ref(),
        offer,
    ));
    items.push(Item::action("Paste a link or code", |world| world.trigger(Request::Paste)));
    items.extend(named_tables(world.resource::<Stored<Records>>()).iter().filter_map(|named| {
        let best = named.table.entries.first()?.replay.as_ref();
        Some(with_best(with_replay(clip(&named.name, 20), best, offer)?, named))
    }));
    let lines = vec!["Watch a run again, race its ghost, or send it to a friend.".into()];
    Menu { lines, items, ..Menu::new("Replays", 0.64).back_to(Screen::Title) }
}
