//! How a player is getting on with one table or day: the best splits and the latest results.

use std::collections::{BTreeMap, BTreeSet};

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::{Entry, Ranking, Records, table_key};

/// As many as a chart has room for.
const RESULTS_KEPT: usize = 50;

/// A point of a run at which its time is taken.
#[derive(Serialize, Deserialize, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Milestone {
    #[serde(rename = "10")]
    Ten,
    #[serde(rename = "25")]
    TwentyFive,
    #[serde(rename = "50")]
    Fifty,
    #[serde(rename = "100")]
    Hundred,
    #[serde(rename = "full")]
    FullBoard,
}

impl Milestone {
    pub const ALL: [Self; 5] = [
        Self::Ten,
        Self::TwentyFive,
        Self::Fifty,
        Self::Hundred,
        Self::FullBoard,
    ];

    pub fn points(self) -> Option<u32> {
        [10, 25, 50, 100].get(self as usize).copied()
    }
}

/// The milliseconds from the start of a run to each milestone.
#[derive(Serialize, Deserialize, Default, Clone, Debug, PartialEq)]
pub(crate) struct Splits(pub BTreeMap<Milestone, u64>);

impl Splits {
    pub fn keep_quicker(&mut self, other: &Self) {
        for (&milestone, &millis) in &other.0 {
            let own = self.0.entry(milestone).or_insert(millis);
            *own = millis.min(*own);
        }
    }
}

#[derive(Serialize, Deserialize, Default, Clone, Debug, PartialEq)]
#[serde(default)]
pub(crate) struct Progress {
    /// The quickest time to each, from whichever run.
    pub splits: Splits,
    /// Without their replays, the oldest first.
    pub results: Vec<Entry>,
}

impl Progress {
    fn add_result(&mut self, entry: &Entry) {
        if self.results.iter().any(|own| own.is_same_run(entry)) {
            return;
        }
        let place = self.results.partition_point(|own| own.date <= entry.date);
        self.results.insert(
            place,
            Entry {
                replay: None,
                ..entry.clone()
            },
        );
        self.results
            .drain(..self.results.len().saturating_sub(RESULTS_KEPT));
    }
}

impl Ranking<'_> {
    pub fn key(self) -> String {
        match self {
            Self::Table { mode, pace } => table_key(mode, pace),
            Self::Daily { day, pace } => format!("{}{pace}", day_key(day)),
        }
    }
}

fn day_key(day: NaiveDate) -> String {
    format!("daily-{day}-")
}

impl Records {
    /// By a [`Ranking::key`]. A table from before progress was kept starts from its entries.
    pub fn progress(&self, key: &str) -> Progress {
        if let Some(progress) = self.progress.get(key) {
            return progress.clone();
        }
        let mut progress = Progress::default();
        if let Some(table) = self.tables.get(key) {
            for entry in table.entries.iter().rev() {
                progress.add_result(entry);
            }
        }
        progress
    }

    /// The replays of such a table, which hold its splits.
    pub fn untimed_replays(&self, key: &str) -> impl Iterator<Item = &String> {
        let table = self
            .tables
            .get(key)
            .filter(|_| !self.progress.contains_key(key));
        table
            .into_iter()
            .flat_map(|table| &table.entries)
            .filter_map(|entry| entry.replay.as_ref())
    }

    pub(super) fn note_attempt(
        &mut self,
        ranking: Ranking,
        result: Option<&Entry>,
        splits: &Splits,
    ) {
        let key = ranking.key();
        let mut progress = self.progress(&key);
        progress.splits.keep_quicker(splits);
        if let Some(entry) = result {
            progress.add_result(entry);
        }
        if let Ranking::Daily { day, .. } = ranking {
            // No screen shows the progress of an earlier day.
            let first = day_key(day);
            self.progress
                .retain(|key, _| !key.starts_with("daily-") || *key >= first);
        }
        self.progress.insert(key, progress);
    }

    pub(super) fn absorb_progress(&mut self, other: &Self) {
        // A table from before progress was kept has only its entries to add.
        let old_tables = other
            .tables
            .keys()
            .filter(|&key| self.progress.contains_key(key));
        let keys: BTreeSet<_> = other.progress.keys().chain(old_tables).collect();
        for key in keys {
            let theirs = other.progress(key);
            let mut own = self.progress(key);
            own.splits.keep_quicker(&theirs.splits);
            // Runs of one day have no order between devices. With theirs first, ours stay in the
            // chart, and the same backup a second time changes nothing.
            let ours = std::mem::take(&mut own.results);
            for entry in &theirs.results {
                let is_known = ours.iter().any(|own| own.is_same_run(entry));
                if !is_known && !self.has_better_ending(entry) {
                    own.add_result(entry);
                }
            }
            for entry in &ours {
                own.add_result(entry);
            }
            self.progress.insert(key.clone(), own);
        }
    }
}
