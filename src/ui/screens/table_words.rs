//! Names each table of records, and says what sets it apart from others of its name.

use std::cmp::Ordering;

use super::{option_words::describe, prelude::*};
use crate::{keyfile::Key, mode::Mode, storage::Table, twists::Twists};

/// A table's own detail states these already.
const IN_DETAIL: [&str; 3] = ["board.width", "board.height", "speed.tick_ms"];
/// These are too long to show, so tables that differ in nothing else are numbered.
const TOO_LONG: [&str; 4] = ["board.map", "snake.head", "start.snakes", "start.food"];

pub(super) struct NamedTable<'a> {
    pub key: &'a str,
    pub name: String,
    pub detail: String,
    pub table: &'a Table,
}

impl NamedTable<'_> {
    fn compare(&self, other: &Self) -> Ordering {
        (&self.name, &self.detail, self.key).cmp(&(&other.name, &other.detail, other.key))
    }

    /// Adds what an item that stands for the whole table says of it.
    pub fn with_best(&self, item: Item) -> Item {
        let best =
            self.table.entries.first().map(|best| wording::achievement(best, self.table.by_time));
        item.note(&self.detail).value(format!("Best {}", best.unwrap_or_default()))
    }
}

/// In the order that menus list them.
pub(super) fn named_tables<'a>(facts: &'a Facts) -> Vec<NamedTable<'a>> {
    let tables = facts.records.tables.iter().filter(|(_, table)| !table.entries.is_empty());
    let mut tables: Vec<_> = tables
        .map(|(key, table)| NamedTable {
            key,
            name: table.name(key),
            detail: table.detail.clone(),
            table,
        })
        .collect();
    tables.sort_unstable_by(NamedTable::compare);
    let namesakes = tables.chunk_by_mut(|a, b| a.name == b.name);
    namesakes
        .filter(|namesakes| namesakes.len() > 1)
        .for_each(|all| tell_apart(all, &facts.catalog.twists));
    tables
}

fn tell_apart(namesakes: &mut [NamedTable], twists: &Twists) {
    let rules: Vec<_> = namesakes.iter().map(|named| rules_of(named.table, twists)).collect();
    let is_shown = |key: &Key| !IN_DETAIL.contains(&&*key.name) && !TOO_LONG.contains(&&*key.name);
    for key in Key::all::<Mode>().into_iter().filter(is_shown) {
        let values: Vec<_> = rules.iter().flatten().map(|mode| key.get(mode)).collect();
        if values.iter().all(|value| *value == values[0]) {
            continue;
        }
        // Where it is as in Classic, it goes without saying.
        let usual = key.get(&Mode::default());
        for (named, mode) in namesakes.iter_mut().zip(&rules) {
            if let Some(mode) = mode.as_ref().filter(|&mode| key.get(mode) != usual) {
                let words = describe(&key.name, key.get(mode).as_deref(), mode);
                named.detail += &format!(", {}: {}", words.label, words.value);
            }
        }
    }
    namesakes.sort_unstable_by(NamedTable::compare);
    for alike in namesakes.chunk_by_mut(|a, b| a.detail == b.detail).filter(|alike| alike.len() > 1)
    {
        for (named, number) in alike.iter_mut().zip(1..) {
            named.detail += &format!(", layout {number}");
        }
    }
}

/// A table stores no rules, but each of its replays does.
fn rules_of(table: &Table, twists: &Twists) -> Option<Mode> {
    let mut codes = table.entries.iter().filter_map(|entry| entry.replay.as_ref());
    codes.find_map(|code| twists.decode_replay(code).ok()).map(|replay| replay.mode.rules_only())
}
