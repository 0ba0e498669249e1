//! How a player is getting on with one table or day: the best splits and the latest results.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{DAILY_PREFIX, Entry, Filing, Ranking, Records, day_prefix};

/// How many results are kept for a table or a day, which is as many as a chart has room for.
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

    /// Returns the score that reaches this milestone. A full board has none.
    pub fn points(self) -> Option<u32> {
        match self {
            Self::Ten => Some(10),
            Self::TwentyFive => Some(25),
            Self::Fifty => Some(50),
            Self::Hundred => Some(100),
            Self::FullBoard => None,
        }
    }
}

/// The milliseconds from the start of a run to each milestone.
#[derive(Serialize, Deserialize, Default, Clone, Debug, PartialEq)]
pub(crate) struct Splits(pub BTreeMap<Milestone, u64>);

impl Splits {
    /// Takes the other's time for each milestone that it reached sooner, or that only it reached.
    pub fn keep_quicker(&mut self, other: &Self) {
        for (&milestone, &millis) in &other.0 {
            let own = self.0.entry(milestone).or_insert(millis);
            *own = millis.min(*own);
        }
    }
}

/// The best splits and the latest results of one table or day.
#[derive(Serialize, Deserialize, Default, Clone, Debug, PartialEq)]
#[serde(default)]
pub(crate) struct Progress {
    /// The quickest time to each milestone, from whichever run.
    pub splits: Splits,
    /// The latest runs without their replays, with the oldest first.
    pub results: Vec<Entry>,
}

impl Progress {
    /// Adds a result in the order of the dates, and drops the oldest if there are too many.
    fn add_result(&mut self, entry: &Entry) {
        if self.results.iter().any(|own| own.is_same_run(entry)) {
            return;
        }
        let result = Entry {
            replay: None,
            ..entry.clone()
        };
        let place = self.results.partition_point(|own| own.date <= entry.date);
        self.results.insert(place, result);

        let excess = self.results.len().saturating_sub(RESULTS_KEPT);
        self.results.drain(..excess);
    }
}

impl Records {
    /// Returns the progress of the table or the day with this [`Ranking::key`]. For a table from
    /// before progress was kept, it is made from the table's entries.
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

    /// Returns the replays of a table from before progress was kept. Only they can tell its splits.
    pub fn untimed_replays(&self, key: &str) -> Vec<&String> {
        if self.progress.contains_key(key) {
            return Vec::new();
        }
        let Some(table) = self.tables.get(key) else {
            return Vec::new();
        };
        let entries = table.entries.iter();
        entries.filter_map(|entry| entry.replay.as_ref()).collect()
    }

    /// Adds a run's splits to the progress of its table or day, and its result if it earns a place.
    pub(super) fn note_attempt(&mut self, ranking: Ranking, filing: &Filing) {
        let key = ranking.key();
        let mut progress = self.progress(&key);
        progress.splits.keep_quicker(filing.splits);
        if filing.earns_place {
            progress.add_result(&filing.entry);
        }

        // The progress of earlier days is dropped, since no screen shows it. Their keys sort first.
        if let Ranking::Daily { day, .. } = ranking {
            let first_key = day_prefix(day);
            self.progress
                .retain(|key, _| !key.starts_with(DAILY_PREFIX) || *key >= first_key);
        }
        self.progress.insert(key, progress);
    }

    /// Merges the splits and the results of other records into these.
    pub(super) fn absorb_progress(&mut self, other: &Self) {
        let mut keys: BTreeSet<&String> = other.progress.keys().collect();
        // A table of theirs from before progress was kept still has entries to add to ours.
        for key in other.tables.keys() {
            if self.progress.contains_key(key) {
                keys.insert(key);
            }
        }

        for key in keys {
            let theirs = other.progress(key);
            let mut merged = self.progress(key);
            merged.splits.keep_quicker(&theirs.splits);
            // Runs of one day have no order between devices. Theirs are added first, so that ours
            // stay in the chart, and so that the same backup changes nothing a second time.
            let ours = std::mem::take(&mut merged.results);
            for entry in &theirs.results {
                let is_known = ours.iter().any(|own| own.is_same_run(entry));
                if !is_known && !self.has_better_ending(entry) {
                    merged.add_result(entry);
                }
            }
            for entry in &ours {
                merged.add_result(entry);
            }
            self.progress.insert(key.clone(), merged);
        }
    }
}
