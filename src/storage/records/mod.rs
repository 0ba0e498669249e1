//! The best runs, the daily results, the lifetime totals and the last run.

mod daily;
mod filing;
mod format_1;
mod merging;
mod progress;
mod puzzles;
mod streak;
mod table;
mod tally;
mod totals;

use std::collections::{BTreeMap, BTreeSet};

use chrono::NaiveDate;
use coil_rules::mode::{Mode, Record};
use serde::{Deserialize, Serialize};

pub(crate) use self::{
    daily::DailyBest,
    filing::Filing,
    format_1::RecordsV1,
    progress::{Milestone, Splits},
    table::{Entry, Table},
};
use self::{
    progress::Progress, puzzles::Puzzles, streak::DaysPlayed, tally::Tally, totals::CarriedOver,
};
use super::{Document, FULL_PACE, Parsed, Versioned, read_data};

/// How the key of every day starts.
const DAILY_PREFIX: &str = "daily-";

/// All that is kept of the runs that have counted. The names of the fields are the keys of
/// `records.json`.
#[derive(Serialize, Deserialize, Default, Clone, PartialEq)]
#[serde(default)]
pub(crate) struct Records {
    /// A table for each set of rules and each game speed, by its [`Ranking::key`].
    pub tables: BTreeMap<String, Table>,
    /// The best run of each day's board, at full speed.
    daily: BTreeMap<NaiveDate, Entry>,
    /// The best run of each day's board at each slower game speed.
    slow_daily: BTreeMap<NaiveDate, BTreeMap<u32, Entry>>,
    pub days: DaysPlayed,
    /// What is kept of the daily puzzles, beside the table that each has.
    #[serde(skip_serializing_if = "Puzzles::is_empty")]
    pub puzzles: Puzzles,
    tally: Tally,
    /// The totals of records that were kept in format 1.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    carried_over: Vec<CarriedOver>,
    /// The length of the longest snake.
    pub longest: u32,
    /// The key of the table that has most lately had a run.
    latest_table: Option<String>,
    /// The splits and the latest results of each table or day, by its [`Ranking::key`].
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    progress: BTreeMap<String, Progress>,
    /// The ids of the journey's levels that the player has chosen to pass over.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub skipped: BTreeSet<String>,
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

impl Records {
    /// Returns the best run of a table or a day.
    pub fn best(&self, ranking: Ranking) -> Option<&Entry> {
        match ranking {
            Ranking::Table { .. } => self.tables.get(&ranking.key())?.entries.first(),
            Ranking::Daily { day, pace } if pace >= FULL_PACE => self.daily.get(&day),
            Ranking::Daily { day, pace } => self.slow_daily.get(&day)?.get(&pace),
        }
    }

    /// Returns the best run by these rules at each game speed.
    pub fn bests_by_rules(&self, fingerprint: u32) -> impl Iterator<Item = &Entry> {
        self.tables_by_rules(fingerprint)
            .filter_map(|table| table.entries.first())
    }

    /// Returns the table of these rules at each game speed.
    pub fn tables_by_rules(&self, fingerprint: u32) -> impl Iterator<Item = &Table> {
        let prefix = rules_prefix(fingerprint);
        self.tables
            .range(prefix.clone()..)
            .take_while(move |(key, _)| key.starts_with(&prefix))
            .map(|(_, table)| table)
    }

    /// Returns the key of the table that has most lately had a run, unless that table is deleted.
    pub fn latest_table(&self) -> Option<&String> {
        self.latest_table
            .as_ref()
            .filter(|&key| self.tables.contains_key(key))
    }

    /// Whether this very ending of a run stands first in a table, or in a day.
    pub fn is_first(&self, entry: &Entry) -> bool {
        for table in self.tables.values() {
            let Some(first) = table.entries.first() else {
                continue;
            };
            let is_first = if table.by_time {
                first == entry
            } else {
                first.has_run_and_score_of(entry)
            };
            if is_first {
                return true;
            }
        }
        self.dailies()
            .iter()
            .any(|best| best.entry.has_run_and_score_of(entry))
    }

    /// Returns the score with which the run of this id has counted, if it has.
    pub fn counted_score(&self, run: u64) -> Option<u32> {
        self.tally.0.get(&run).map(|counted| counted.score)
    }

    /// Deletes a table. Its runs stay in the lifetime totals, but are no longer attempts at
    /// anything.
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
}

/// What a run is compared with: the runs by the same rules or on the same day's board, at the same
/// game speed.
#[derive(Clone, Copy)]
pub(crate) enum Ranking<'a> {
    Table { mode: &'a Mode, pace: u32 },
    Daily { day: NaiveDate, pace: u32 },
}

impl<'a> Ranking<'a> {
    /// Returns the table of these rules, unless they keep no records.
    pub fn by_rules(mode: &'a Mode, pace: u32) -> Option<Self> {
        match mode.play.record {
            Record::None => None,
            Record::Score | Record::Time => Some(Self::Table { mode, pace }),
        }
    }

    /// Returns the key under which the table or the day is stored, such as `daily-2027-01-04-100`.
    pub fn key(self) -> String {
        match self {
            Self::Table { mode, pace } => format!("{}{pace}", rules_prefix(mode.fingerprint())),
            Self::Daily { day, pace } => format!("{}{pace}", day_prefix(day)),
        }
    }
}

/// Returns how the keys of these rules' tables start, whatever the game speed.
fn rules_prefix(fingerprint: u32) -> String {
    format!("{fingerprint:08x}-")
}

/// Returns how the keys of this day start, whatever the game speed.
fn day_prefix(day: NaiveDate) -> String {
    format!("{DAILY_PREFIX}{day}-")
}

/// The run that ended last, whether or not it counted.
#[derive(Serialize, Deserialize, Default, Clone)]
pub(crate) struct LastRun {
    /// The code of its replay.
    pub replay: Option<String>,
}

impl Versioned for LastRun {}

impl Document for LastRun {
    const FILE: &str = "last-run.json";
}
