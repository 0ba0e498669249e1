//! Names each table of records, and says what sets it apart from others of its name.

use std::cmp::Ordering;

use coil_rules::{
    keyfile::Key,
    mode::{Mode, shipped::MIX_NAME, translated_name},
    twists::Twists,
};

use super::{
    option_words::{OptionWords, describe},
    prelude::*,
};
use crate::storage::Table;

/// A table's own detail states these already.
const IN_DETAIL: [&str; 3] = ["board.width", "board.height", "speed.tick_ms"];
/// These are too long to show, so tables that differ in nothing else are numbered.
const TOO_LONG: [&str; 4] = ["board.map", "snake.head", "start.snakes", "start.food"];

pub(super) struct NamedTable<'a> {
    pub key: &'a str,
    /// As the mode's file has it.
    name: String,
    pub detail: Phrase,
    pub table: &'a Table,
}

impl NamedTable<'_> {
    /// The same in every language, so that a table keeps its place and its number.
    fn compare(&self, other: &Self) -> Ordering {
        let by_detail = || self.detail.to_string().cmp(&other.detail.to_string());
        self.name
            .cmp(&other.name)
            .then_with(by_detail)
            .then(self.key.cmp(other.key))
    }

    fn add_detail(&mut self, second: Phrase) {
        self.detail = phrase!(
            "list-comma",
            first = std::mem::take(&mut self.detail),
            second
        );
    }

    pub fn title(&self) -> Phrase {
        translated_name(&self.name)
    }

    /// Adds what an item that stands for the whole table says of it.
    pub fn with_best(&self, item: Item) -> Item {
        let best = self
            .table
            .entries
            .first()
            .map(|best| wording::achievement(best, self.table.by_time));
        let best = phrase!("best", result = best.unwrap_or_default());
        item.id(format!("table-{}", self.key))
            .note(self.detail.clone())
            .value(best)
    }
}

/// In the order that menus list them.
pub(super) fn named_tables<'a>(facts: &'a Facts) -> Vec<NamedTable<'a>> {
    let tables = facts
        .records
        .tables
        .iter()
        .filter(|(_, table)| !table.entries.is_empty());
    let mut tables: Vec<_> = tables
        .map(|(key, table)| NamedTable {
            key,
            name: table.name(key),
            detail: detail(table),
            table,
        })
        .collect();
    tables.sort_unstable_by(NamedTable::compare);
    let namesakes = tables.chunk_by_mut(|a, b| a.name == b.name);
    namesakes
        .filter(|namesakes| namesakes.len() > 1 || namesakes[0].name == MIX_NAME)
        .for_each(|all| tell_apart(all, &facts.catalog.twists));
    tables
}

fn detail(table: &Table) -> Phrase {
    let Some([width, height, number, percent]) = table.figures() else {
        return Phrase::Empty;
    };
    let board = phrase!(
        "records.board",
        width,
        height,
        tick = phrase!("milliseconds", number)
    );
    let slowed = (percent < 100).then(|| phrase!("mark-slowed", percent));
    Phrase::list("list-comma", [board].into_iter().chain(slowed))
}

fn tell_apart(namesakes: &mut [NamedTable], twists: &Twists) {
    let rules: Vec<_> = namesakes
        .iter()
        .map(|named| rules_of(named.table, twists))
        .collect();
    let is_shown = |key: &Key| !IN_DETAIL.contains(&&*key.name) && !TOO_LONG.contains(&&*key.name);
    for key in Key::all::<Mode>().into_iter().filter(is_shown) {
        let values: Vec<_> = rules.iter().flatten().map(|mode| key.get(mode)).collect();
        let says_what_it_is = key.name == "twists" && namesakes[0].name == MIX_NAME;
        if values.iter().all(|value| *value == values[0]) && !says_what_it_is {
            continue;
        }
        // Where it is as in Classic, it goes without saying.
        let usual = key.get(&Mode::default());
        for (named, mode) in namesakes.iter_mut().zip(&rules) {
            if let Some(mode) = mode.as_ref().filter(|&mode| key.get(mode) != usual) {
                let OptionWords { label, value, .. } =
                    describe(&key.name, key.get(mode).as_deref(), mode);
                named.add_detail(phrase!("labelled", label, value));
            }
        }
    }
    namesakes.sort_unstable_by(NamedTable::compare);
    for alike in namesakes
        .chunk_by_mut(|a, b| a.detail == b.detail)
        .filter(|alike| alike.len() > 1)
    {
        for (named, number) in alike.iter_mut().zip(1_u32..) {
            named.add_detail(phrase!("records.layout", number));
        }
    }
}

/// A table stores no rules, but each of its replays does.
fn rules_of(table: &Table, twists: &Twists) -> Option<Mode> {
    let mut codes = table
        .entries
        .iter()
        .filter_map(|entry| entry.replay.as_ref());
    codes
        .find_map(|code| twists.decode_replay(code).ok())
        .map(|replay| replay.mode.rules_only())
}
