//! The menu of replays: the last run, each table's best, and the ways to open someone else's.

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
    let mut items = Vec::new();
    if let Some(code) = &last_run.replay {
        items.push(
            facts
                .offer("last-run", code, Author::You)
                .with_icon("icons/eye"),
        );
    }
    if let Some(link) = challenges::link(&challenges) {
        items.push(link.with_icon("icons/ghost"));
    }
    items.push(Item::event("paste", Request::Paste).button("icons/paste"));
    items.push(Item::event("open-file", Request::OpenFiles).button("icons/file"));
    for named in named_tables(&facts) {
        if let Some(best) = named.table.entries.first()
            && let Some(code) = &best.replay
        {
            let offer = facts.offer(named.title.clone(), code, Author::You);
            items.push(named.with_best(offer, &facts.catalog));
        }
    }

    Page {
        lines: vec!["replays.about".into()],
        items,
        ..Page::list("replays", 0.64)
    }
}
