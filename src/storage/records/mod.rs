//! The best runs, the daily results, the lifetime totals and the last run.

mod daily;
mod format_1;
mod merging;
mod progress;
mod streak;
mod tally;
mod totals;

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

use chrono::NaiveDate;
use coil_rules::mode::{Feat, Mode, Record, shipped};
use serde::{Deserialize, Serialize};

pub(crate) use self::{
    format_1::RecordsV1,
    progress::{Milestone, Splits},
};
use self::{
    progress::Progress,
    streak::DaysPlayed,
    tally::{Counted, Tally},
    totals::CarriedOver,
};
use super::{Document, Parsed, Versioned, read_data};

const PLACES: usize = 10;

#[derive(Serialize, Deserialize, Default, Clone, PartialEq)]
#[serde(default)]
pub(crate) struct Records {
    /// By the fingerprint of the rules and the game speed.
    pub tables: BTreeMap<String, Table>,
    /// The best run of each day's board, at full speed.
    daily: BTreeMap<NaiveDate, Entry>,
    /// The same for each slower game speed.
    slow_daily: BTreeMap<NaiveDate, BTreeMap<u32, Entry>>,
    pub days: DaysPlayed,
    tally: Tally,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    carried_over: Vec<CarriedOver>,
    /// The length of the longest snake.
    pub longest: u32,
    /// The key of the table that has most lately had a run.
    latest_table: Option<String>,
    /// By the key of a table or a day.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    progress: BTreeMap<String, Progress>,
    /// The journey's levels that the player has chosen to pass over.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub skipped: BTreeSet<String>,
}

#[derive(Serialize, Deserialize, Default, Clone, PartialEq)]
#[serde(default)]
pub(crate) struct Table {
    name: String,
    /// The board, the tick and the game speed, as in `17×15, 135 ms, 50% speed` in every language.
    detail: String,
    pub by_time: bool,
    /// The best first.
    pub entries: Vec<Entry>,
}

#[derive(Serialize, Deserialize, Clone, Debug, PartialEq)]
pub(crate) struct Entry {
    pub date: NaiveDate,
    pub score: u32,
    pub length: u32,
    pub millis: u64,
    /// Absent for a run too long to keep.
    pub replay: Option<String>,
    /// The id that the run keeps from window to window.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub run: Option<u64>,
    /// Of a turn-based run.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub turns: Option<u32>,
}

impl From<&Entry> for Feat {
    fn from(
        &Entry {
            score,
            millis,
            turns,
            ..
        }: &Entry,
    ) -> Self {
        Self {
            score,
            millis,
            turns,
        }
    }
}

#[derive(Serialize, Deserialize, Default, Clone)]
pub(crate) struct LastRun {
    pub replay: Option<String>,
}

/// What a run is compared with. Each game speed is apart.
#[derive(Clone, Copy)]
pub(crate) enum Ranking<'a> {
    Table { mode: &'a Mode, pace: u32 },
    Daily { day: NaiveDate, pace: u32 },
}

impl<'a> Ranking<'a> {
    /// The table of these rules, unless they keep no records.
    pub fn by_rules(mode: &'a Mode, pace: u32) -> Option<Self> {
        (mode.play.record != Record::None).then_some(Self::Table { mode, pace })
    }
}

/// A run on its way into the records.
pub(crate) struct Filing<'a> {
    /// The run's id.
    pub run: u64,
    pub entry: Entry,
    /// `None` for a run that only counts towards the totals.
    pub ranking: Option<Ranking<'a>>,
    /// Without one, it counts there only as an attempt.
    pub earns_place: bool,
    pub splits: &'a Splits,
    /// What it offers as the longest snake.
    pub grown_to: u32,
}

impl Versioned for Records {
    const FORMAT: u64 = 2;

    fn migrate(data: serde_json::Value) -> Parsed<Self> {
        read_data::<RecordsV1>(data).map(Self::from)
    }
}

impl Document for Records {
    const FILE: &str = "records.json";
    const ABSORB: Option<fn(&mut Self, &Self)> = Some(Self::absorb);
}

impl Versioned for LastRun {}

impl Document for LastRun {
    const FILE: &str = "last-run.json";
}

impl Entry {
    fn is_same_run(&self, other: &Self) -> bool {
        self == other || (self.run.is_some() && self.run == other.run)
    }

    /// Sorts the better entry first.
    fn rank(&self, by_time: bool) -> (Reverse<u32>, Option<u32>, u64) {
        (
            Reverse(if by_time { 0 } else { self.score }),
            self.turns,
            self.millis,
        )
    }
}

impl Table {
    /// Rules that a shipped mode has go by its name, whichever mode was played first.
    pub fn name(&self, key: &str) -> String {
        let shipped = Self::fingerprint(key).and_then(Mode::shipped_with_rules);
        shipped.map_or_else(|| self.name.clone(), Mode::name)
    }

    /// Of the rules of the table that has this key.
    pub fn fingerprint(key: &str) -> Option<u32> {
        u32::from_str_radix(key.get(..8)?, 16).ok()
    }

    /// The board's width and height, the tick in milliseconds, and the game speed in percent.
    pub fn figures(&self) -> Option<[u32; 4]> {
        let words = self.detail.split(|letter: char| !letter.is_ascii_digit());
        let mut numbers = words.filter_map(|word| word.parse().ok());
        Some([
            numbers.next()?,
            numbers.next()?,
            numbers.next()?,
            numbers.next().unwrap_or(100),
        ])
    }

    fn enter(&mut self, entry: Entry) {
        self.entries.push(entry);
        self.entries.sort_by_key(|entry| entry.rank(self.by_time));
        self.entries.truncate(PLACES);
    }
}

fn table_key(mode: &Mode, pace: u32) -> String {
    format!("{}{pace}", keys_of_rules(mode.fingerprint()))
}

/// How the keys of these rules' tables start, whatever the game speed.
fn keys_of_rules(fingerprint: u32) -> String {
    format!("{fingerprint:08x}-")
}

impl Records {
    pub fn best(&self, ranking: Ranking) -> Option<&Entry> {
        match ranking {
            Ranking::Table { mode, pace } => {
                self.tables.get(&table_key(mode, pace))?.entries.first()
            }
            Ranking::Daily { day, pace: 100.. } => self.daily.get(&day),
            Ranking::Daily { day, pace } => self.slow_daily.get(&day)?.get(&pace),
        }
    }

    /// The best run by these rules at each game speed.
    pub fn bests_by_rules(&self, fingerprint: u32) -> impl Iterator<Item = &Entry> {
        let start = keys_of_rules(fingerprint);
        let tables = self
            .tables
            .iter()
            .filter(move |(key, _)| key.starts_with(&start));
        tables.filter_map(|(_, table)| table.entries.first())
    }

    pub fn latest_table(&self) -> Option<&String> {
        self.latest_table
            .as_ref()
            .filter(|&key| self.tables.contains_key(key))
    }

    /// Whether this very ending of a run stands first in a table, or in a day.
    pub fn is_first(&self, entry: &Entry) -> bool {
        let tables = self
            .tables
            .values()
            .filter_map(|table| Some((table.entries.first()?, table.by_time)));
        let days = self.dailies().into_iter().map(|(.., best)| (best, false));
        tables.chain(days).any(|(first, by_time)| {
            first.run == entry.run
                && if by_time {
                    first == entry
                } else {
                    first.score == entry.score
                }
        })
    }

    /// The score with which a run has counted, if it has.
    pub fn counted_score(&self, run: u64) -> Option<u32> {
        self.tally.0.get(&run).map(|counted| counted.score)
    }

    /// A run that was filed before, from another window, stands once, with its better ending.
    pub fn file(
        &mut self,
        Filing {
            run,
            entry,
            ranking,
            earns_place,
            splits,
            grown_to,
        }: Filing,
    ) {
        let key = ranking.map(Ranking::key).unwrap_or_default();
        let ending = Counted {
            key,
            score: entry.score,
            millis: entry.millis,
            earns_place,
        };
        if !self.count(run, &ending) {
            return;
        }
        self.longest = self.longest.max(grown_to);
        let Some(ranking) = ranking else {
            return;
        };
        self.note_attempt(ranking, earns_place.then_some(&entry), splits);
        match ranking {
            Ranking::Table { mode, pace } if earns_place => {
                self.table_for(mode, pace).enter(entry);
                self.latest_table = Some(ending.key);
            }
            Ranking::Table { .. } => {}
            // Any try shows that the day was played.
            Ranking::Daily { day, pace } => self.enter_daily(day, pace, entry),
        }
    }

    /// Counts an ending, unless the run has a better one, and says whether it did.
    fn count(&mut self, run: u64, ending: &Counted) -> bool {
        let earlier = self.tally.0.get(&run).cloned();
        if !self.tally.count(run, ending) {
            return false;
        }
        if let Some(earlier) = earlier {
            self.withdraw(run, &earlier.key);
        }
        true
    }

    /// Whether this is an ending of a run that has also ended in another, better way.
    fn has_better_ending(&self, entry: &Entry) -> bool {
        let counted = entry.run.and_then(|run| self.tally.0.get(&run));
        counted.is_some_and(|best| (best.score, best.millis) != (entry.score, entry.millis))
    }

    fn withdraw(&mut self, run: u64, key: &str) {
        if let Some(progress) = self.progress.get_mut(key) {
            progress.results.retain(|entry| entry.run != Some(run));
        }
        if let Some(table) = self.tables.get_mut(key) {
            table.entries.retain(|entry| entry.run != Some(run));
            if table.entries.is_empty() {
                self.tables.remove(key);
            }
        }
    }

    /// Its runs stay in the lifetime totals, but are no longer attempts at anything.
    pub fn delete_table(&mut self, key: &str) {
        self.tables.remove(key);
        self.progress.remove(key);
        for carried in &mut self.carried_over {
            carried.attempts.remove(key);
        }
        for counted in self.tally.0.values_mut() {
            if counted.key == key {
                counted.key.clear();
            }
        }
    }

    fn table_for(&mut self, mode: &Mode, pace: u32) -> &mut Table {
        let key = table_key(mode, pace);
        let table = self.tables.entry(key.clone()).or_default();
        if table.name.is_empty() || table.name == shipped::CUSTOM_NAME {
            table.name = mode.name();
        }
        table.name = table.name(&key);
        let slowed = if pace < 100 {
            format!(", {pace}% speed")
        } else {
            String::new()
        };
        let (board, tick_ms) = (&mode.board, mode.speed.tick_ms);
        table.detail = format!("{}×{}, {tick_ms} ms{slowed}", board.width, board.height);
        table.by_time = mode.play.record == Record::Time;
        table
    }
}
