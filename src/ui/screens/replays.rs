//! The ways to get at a replay.

use super::{challenges, prelude::*, table_words::named_tables};
use crate::{
    platform::Request,
    storage::{Challenges, LastRun, Stored},
};

pub(super) fn plugin(app: &mut App) {
    app.add_menu(Menu::Replays, describe);
}

fn describe(
    facts: Facts,
    last_run: Res<Stored<LastRun>>,
    challenges: Res<Stored<Challenges>>,
) -> Page {
    let mut items = Vec::from_iter(facts.offer("last-run", last_run.replay.as_ref()));
    items.extend(challenges::link(&challenges));
    items.push(Item::event("paste", Request::Paste));
    items.push(Item::event("open-file", Request::OpenFiles));
    items.extend(named_tables(&facts).iter().filter_map(|named| {
        let best = named.table.entries.first()?.replay.as_ref();
        Some(named.with_best(facts.offer(named.title(), best)?))
    }));
    let lines = vec!["replays.about".into()];
    Page {
        lines,
        items,
        ..Page::list("replays", 0.64)
    }
}
