//! Names each table of records, and says what sets it apart from others of its name.

use std::cmp::Ordering;

use coil_rules::{
    keyfile::Key,
    mode::{Mode, shipped::MIX_NAME, translated_name, twist_name},
    twists::Twists,
};

use super::{
    option_words::{OptionWords, describe},
    prelude::*,
};
use crate::storage::{FULL_PACE, Table, TableFigures};

/// The keys that a table's own detail states already.
const IN_DETAIL: [&str; 3] = ["board.width", "board.height", "speed.tick_ms"];
/// The keys whose values are too long to show. Tables that differ only in these are numbered.
const TOO_LONG: [&str; 4] = ["board.map", "snake.head", "start.snakes", "start.food"];

/// A table of records, with the words that tell it apart from the others.
pub(super) struct NamedTable<'a> {
    pub key: &'a str,
    /// The mode's name as its file has it, and not translated.
    name: String,
    /// The board and the speed, and whatever else differs from tables of the same name.
    pub detail: Phrase,
    pub table: &'a Table,
}

impl NamedTable<'_> {
    /// Orders tables the same way in every language, so that each keeps its place and its number.
    fn compare(&self, other: &Self) -> Ordering {
        self.name
            .cmp(&other.name)
            .then_with(|| self.detail.to_string().cmp(&other.detail.to_string()))
            .then(self.key.cmp(other.key))
    }

    fn add_detail(&mut self, second: Phrase) {
        let first = std::mem::take(&mut self.detail);
        self.detail = phrase!("list-comma", first, second);
    }

    /// Returns the mode's name in the player's language.
    pub fn title(&self) -> Phrase {
        translated_name(&self.name)
    }

    /// Makes an item stand for this table, by giving it the table's detail and its best result.
    pub fn with_best(&self, item: Item) -> Item {
        let result = match self.table.entries.first() {
            Some(best) => wording::achievement(best, self.table.by_time),
            None => Phrase::Empty,
        };
        item.id(format!("table-{}", self.key))
            .note(self.detail.clone())
            .value(phrase!("best", result))
    }
}

/// Returns every table that has an entry, in the order in which menus list them. The daily puzzles
/// are left to their calendar.
pub(super) fn named_tables<'a>(facts: &'a Facts) -> Vec<NamedTable<'a>> {
    let mut tables = Vec::new();
    for (key, table) in &facts.records.tables {
        if !table.entries.is_empty() && !table.is_of_daily_puzzle(key) {
            tables.push(NamedTable {
                key,
                name: table.name(key),
                detail: detail(table),
                table,
            });
        }
    }
    tables.sort_unstable_by(NamedTable::compare);

    for namesakes in tables.chunk_by_mut(|a, b| a.name == b.name) {
        // Even a single mix needs its twists named, since every mix has the same name.
        if namesakes.len() > 1 || namesakes[0].name == MIX_NAME {
            add_differing_keys(namesakes, &facts.catalog.twists);
            namesakes.sort_unstable_by(NamedTable::compare);
            number_lookalikes(namesakes);
        }
    }
    tables
}

/// Says how large a table's board is and how long its tick, and its game speed if that is slowed.
fn detail(table: &Table) -> Phrase {
    let Some(figures) = table.figures() else {
        return Phrase::Empty;
    };
    let TableFigures {
        width,
        height,
        tick_ms,
        pace,
    } = figures;
    let tick = phrase!("milliseconds", number = tick_ms);
    let mut parts = vec![phrase!("records.board", width, height, tick)];
    if pace < FULL_PACE {
        parts.push(phrase!("mark-slowed", percent = pace));
    }
    Phrase::list("list-comma", parts)
}

/// Adds to each table's detail the keys of its mode in which tables of this name differ.
fn add_differing_keys(namesakes: &mut [NamedTable], twists: &Twists) {
    let are_mixes = namesakes[0].name == MIX_NAME;
    let modes: Vec<Option<Mode>> = namesakes
        .iter()
        .map(|named| rules_of(named.table, twists))
        .collect();

    for key in Key::all::<Mode>() {
        let name = key.name.as_str();
        if IN_DETAIL.contains(&name) || TOO_LONG.contains(&name) {
            continue;
        }
        let values: Vec<_> = modes.iter().flatten().map(|mode| key.get(mode)).collect();
        let differs = values.iter().any(|value| *value != values[0]);
        let names_a_mix = are_mixes && name == "twists";
        if !differs && !names_a_mix {
            continue;
        }

        // A value that is the same as in Classic goes without saying.
        let usual = key.get(&Mode::default());
        for (named, mode) in namesakes.iter_mut().zip(&modes) {
            let Some(mode) = mode else {
                continue;
            };
            let spelled = key.get(mode);
            if spelled != usual {
                let OptionWords { label, value, .. } = describe(name, spelled.as_deref(), mode);
                named.add_detail(phrase!("labelled", label, value));
            }
        }
    }

    for (named, mode) in namesakes.iter_mut().zip(&modes) {
        if let Some(mode) = mode {
            add_twist_settings(named, mode);
        }
    }
}

/// Adds to a table's detail each number that its mode gives a twist, as the file spells it.
fn add_twist_settings(named: &mut NamedTable, mode: &Mode) {
    for setting in mode.changed_twist_settings() {
        let label = twist_name(setting.twist);
        let value = verbatim(format!("{} = {}", setting.name, setting.value));
        named.add_detail(phrase!("labelled", label, value));
    }
}

/// Numbers the tables whose details are still the same. They must be sorted.
fn number_lookalikes(namesakes: &mut [NamedTable]) {
    for lookalikes in namesakes.chunk_by_mut(|a, b| a.detail == b.detail) {
        if lookalikes.len() == 1 {
            continue;
        }
        for (index, named) in lookalikes.iter_mut().enumerate() {
            named.add_detail(phrase!("records.layout", number = index + 1));
        }
    }
}

/// Finds a table's rules. The table does not store them, but each of its replays does.
fn rules_of(table: &Table, twists: &Twists) -> Option<Mode> {
    for entry in &table.entries {
        if let Some(code) = &entry.replay
            && let Ok(replay) = twists.decode_replay(code)
        {
            return Some(replay.mode.rules_only());
        }
    }
    None
}
