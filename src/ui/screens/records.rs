//! The lifetime totals, and the ten best of each set of rules.

use std::time::Duration;

use bevy::prelude::*;

use super::{Subject, open, with_replay};
use crate::{
    keyfile::clip,
    session::{Screen, viewer::offer},
    storage::{Records, Stored, Table},
    ui::{
        menu::{Item, Menu},
        wording,
    },
};

pub(super) fn tables(records: &Records) -> Vec<(&String, &Table)> {
    let mut tables: Vec<_> = records.tables.iter().collect();
    tables.sort_by_key(|(_, table)| (&table.name, &table.detail));
    tables
}

pub(super) fn menu(world: &World) -> Menu {
    let records = world.resource::<Stored<Records>>();
    let totals = &records.totals;
    let mut lines = vec![format!(
        "{}, {} and {} of play. Longest snake: {}.",
        wording::count(totals.runs, "run"),
        wording::count(totals.points, "point"),
        wording::clock(Duration::from_millis(totals.millis)),
        totals.longest,
    )];
    lines.extend(
        records
            .tables
            .is_empty()
            .then(|| "Your ten best runs of each mode will stand here.".into()),
    );
    let item = |(key, table): (&String, &Table)| {
        let best = table
            .entries
            .first()
            .map(|best| format!("Best {}", wording::achievement(best, table.by_time)));
        open(clip(&table.name, 20), Screen::Table, key)
            .note(&table.detail)
            .value(best.unwrap_or_default())
    };
    let mut items: Vec<_> = tables(records).into_iter().map(item).collect();
    items.push(Item::link("Back", Screen::Title));
    Menu { lines, items, ..Menu::new("Records", 0.7).back_to(Screen::Title) }
}

pub(super) fn table_menu(world: &World) -> Menu {
    let Some(table) =
        world.resource::<Stored<Records>>().tables.get(&world.resource::<Subject>().id)
    else {
        return menu(world);
    };
    let items = table.entries.iter().zip(1..).map(|(entry, place)| {
        let label = format!("{place}.  {}", wording::achievement(entry, table.by_time));
        let time = wording::clock(Duration::from_millis(entry.millis));
        let note = format!("Score {}, length {}, time {time}", entry.score, entry.length);
        let item = with_replay(&label, entry.replay.as_ref(), offer)
            .unwrap_or(Item { label, ..default() });
        item.note(note).value(entry.date.to_string())
    });
    Menu {
        lines: vec![table.detail.clone()],
        items: items.collect(),
        ..Menu::new(clip(&table.name, 32), 1.0).back_to(Screen::Records)
    }
}
