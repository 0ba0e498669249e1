//! Names each table of records, and says what sets it apart from others of its name.

use std::cmp::Ordering;

use coil_rules::{
    catalog::Catalog,
    keyfile::Key,
    mode::{
        Mode, Setup,
        journey::Level,
        shipped::{CUSTOM_NAME, MIX_NAME},
        translated_name, twist_name,
    },
};

use super::{
    modes::card_icon,
    option_words::{OptionWords, describe},
    prelude::*,
};
use crate::{
    storage::{FULL_PACE, Table},
    view::thumbnail,
};

/// The keys that a table's own detail states already.
const IN_DETAIL: [&str; 3] = ["board.width", "board.height", "speed.tick_ms"];
/// The keys whose values are too long to show. Tables that differ only in these are numbered.
const TOO_LONG: [&str; 4] = ["board.map", "snake.head", "start.snakes", "start.food"];

/// A table of records, with the words that tell it apart from the others.
pub(super) struct NamedTable<'a> {
    pub key: &'a str,
    /// The mode's name as its file has it, and not translated.
    name: String,
    /// What the player would call it. That is the mode's name, or a mix's twists.
    pub title: Phrase,
    /// What differs from the usual rules of that name, and from other tables that have it.
    details: Vec<Phrase>,
    pub table: &'a Table,
    /// Its rules, unless it has no replay to tell them.
    pub mode: Option<Mode>,
}

impl NamedTable<'_> {
    /// Orders tables the same way in every language, so that each keeps its place and its number.
    fn compare(&self, other: &Self) -> Ordering {
        let words = |named: &Self| (named.title.to_string(), named.detail().to_string());
        self.name
            .cmp(&other.name)
            .then_with(|| words(self).cmp(&words(other)))
            .then(self.key.cmp(other.key))
    }

    fn looks_like(&self, other: &Self) -> bool {
        self.title == other.title && self.details == other.details
    }

    pub fn detail(&self) -> Phrase {
        Phrase::list("list-comma", self.details.clone())
    }

    /// Returns the level of the journey that it is the table of, if there is one.
    pub fn level(&self) -> Option<Level> {
        level_of(self.key, self.table)
    }

    /// Makes an item stand for this table, with its picture, its detail and its best result.
    pub fn with_best(&self, item: Item, catalog: &Catalog) -> Item {
        let result = match self.table.entries.first() {
            Some(best) => wording::achievement(best, self.table.by_time),
            None => Phrase::Empty,
        };
        let picture = match self.mode.clone() {
            Some(mode) => {
                let theme = catalog.theme(mode.theme.as_deref()).unwrap_or_default();
                thumbnail(&Setup { mode, theme })
            }
            None => card_icon("icons/custom"),
        };
        item.id(format!("table-{}", self.key))
            .kind(ItemKind::Entry(Lead::Picture(picture)))
            .note(self.detail())
            .value(result)
    }
}

/// Returns every table that has an entry, in the order in which menus list them. The daily puzzles
/// are left to their calendar.
pub(super) fn named_tables<'a>(facts: &'a Facts) -> Vec<NamedTable<'a>> {
    let mut tables = Vec::new();
    for (key, table) in &facts.records.tables {
        if !table.entries.is_empty() && !table.is_of_daily_puzzle(key) {
            tables.push(name_table(key, table, &facts.catalog));
        }
    }
    tables.sort_unstable_by(NamedTable::compare);

    for namesakes in tables.chunk_by_mut(|a, b| a.name == b.name && a.title == b.title) {
        if namesakes.len() > 1 {
            add_differing_keys(namesakes);
            namesakes.sort_unstable_by(NamedTable::compare);
            tell_lookalikes_apart(namesakes);
        }
    }
    tables
}

fn name_table<'a>(key: &'a str, table: &'a Table, catalog: &Catalog) -> NamedTable<'a> {
    let name = table.name(key);
    let mode = mode_of(key, table, catalog);
    let mut title = translated_name(&name);
    let mut details = Vec::new();
    if name == MIX_NAME
        && let Some(mix) = &mode
    {
        title = mix.title();
        details.extend(about_mix(mix, catalog));
    }
    details.extend(unusual_figures(&name, table, mode.as_ref(), catalog));
    NamedTable {
        key,
        name,
        title,
        details,
        table,
        mode,
    }
}

/// Names a mix's twists where its title only counts them, and the maze that it is on.
fn about_mix(mix: &Mode, catalog: &Catalog) -> Vec<Phrase> {
    let mut details = Vec::new();
    if mix.twists.len() > 2 {
        let names = mix.twists.iter().map(|twist| twist_name(twist));
        details.push(Phrase::list("list-plus", names));
    }
    let mut boards = catalog
        .listed()
        .filter_map(|listing| listing.mode.as_ref().ok());
    if mix.board.map.is_some()
        && let Some(maze) = boards.find(|other| other.board.map == mix.board.map)
    {
        details.push(maze.title());
    }
    details
}

/// Says how a table's board and speed differ from those of the mode that it is named after, and its
/// game speed if that is slowed.
fn unusual_figures(
    name: &str,
    table: &Table,
    mode: Option<&Mode>,
    catalog: &Catalog,
) -> Vec<Phrase> {
    let Some(figures) = table.figures() else {
        return Vec::new();
    };
    let classic = Mode::default();
    let mut modes = catalog
        .listed()
        .filter_map(|listing| listing.mode.as_ref().ok());
    let has_map = mode.is_some_and(|mode| mode.board.map.is_some());
    let usual = match name {
        MIX_NAME if has_map => modes.find(|other| Some(&other.board) == mode.map(|own| &own.board)),
        MIX_NAME | CUSTOM_NAME => Some(&classic),
        _ => modes.find(|other| other.name() == name),
    };

    let mut details = Vec::new();
    if let Some(usual) = usual {
        let cells = figures.width.saturating_mul(figures.height) as usize;
        match cells.cmp(&usual.grid().area()) {
            Ordering::Less => details.push("records.small-board".into()),
            Ordering::Greater => details.push("records.large-board".into()),
            Ordering::Equal => {}
        }
        match figures.tick_ms.cmp(&usual.speed.tick_ms) {
            Ordering::Less => details.push("option-speed.fast".into()),
            Ordering::Greater => details.push("option-speed.slow".into()),
            Ordering::Equal => {}
        }
    }
    if figures.pace < FULL_PACE {
        details.push(phrase!("mark-slowed", percent = figures.pace));
    }
    details
}

/// Adds to each table's detail the keys of its mode in which tables of this name differ.
fn add_differing_keys(namesakes: &mut [NamedTable]) {
    let modes: Vec<Option<Mode>> = namesakes
        .iter()
        .map(|named| named.mode.as_ref().map(Mode::rules_only))
        .collect();
    let are_mixes = namesakes[0].name == MIX_NAME;

    for key in Key::all::<Mode>() {
        let name = key.name.as_str();
        let is_said = IN_DETAIL.contains(&name) || (are_mixes && name == "twists");
        if is_said || TOO_LONG.contains(&name) {
            continue;
        }
        let values: Vec<_> = modes.iter().flatten().map(|mode| key.get(mode)).collect();
        if values.iter().all(|value| *value == values[0]) {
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
                named.details.push(phrase!("labelled", label, value));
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
        named.details.push(phrase!("labelled", label, value));
    }
}

/// Tells apart the tables whose details are still the same: by their exact boards and speeds, or
/// else by a number. They must be sorted.
fn tell_lookalikes_apart(namesakes: &mut [NamedTable]) {
    for lookalikes in namesakes.chunk_by_mut(NamedTable::looks_like) {
        let all: Vec<Phrase> = lookalikes.iter().map(exact_figures).collect();
        if all.len() == 1 {
            continue;
        }
        for (index, (named, own)) in lookalikes.iter_mut().zip(&all).enumerate() {
            let is_unique = all.iter().filter(|&other| other == own).count() == 1;
            named.details.push(if is_unique {
                own.clone()
            } else {
                phrase!("records.layout", number = index + 1)
            });
        }
    }
}

fn exact_figures(named: &NamedTable) -> Phrase {
    let Some(figures) = named.table.figures() else {
        return Phrase::Empty;
    };
    let step = wording::exact_seconds(figures.tick_ms);
    phrase!(
        "records.board",
        width = figures.width,
        height = figures.height,
        step
    )
}

fn level_of(key: &str, table: &Table) -> Option<Level> {
    // Asking reads every level, and all of them are played against the clock.
    if !table.by_time {
        return None;
    }
    Level::with_rules(Table::fingerprint(key)?)
}

/// Finds a table's mode. The table does not store it, but each of its replays does.
fn mode_of(key: &str, table: &Table, catalog: &Catalog) -> Option<Mode> {
    if let Some(shipped) = Table::fingerprint(key).and_then(Mode::shipped_with_rules) {
        return Some(shipped.clone());
    }
    if let Some(level) = level_of(key, table) {
        return Some(level.mode().clone());
    }
    for entry in &table.entries {
        if let Some(code) = &entry.replay
            && let Ok(replay) = catalog.twists.decode_replay(code)
        {
            return Some(replay.mode);
        }
    }
    None
}
