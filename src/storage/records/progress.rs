//! How a player is getting on with one table or day: attempts, best splits and the latest results.

use std::collections::BTreeMap;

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
    pub const ALL: [Self; 5] =
        [Self::Ten, Self::TwentyFive, Self::Fifty, Self::Hundred, Self::FullBoard];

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
    /// Also those that earned no place.
    pub attempts: u64,
    /// The quickest time to each, from whichever run.
    pub splits: Splits,
    /// Without their replays, the oldest first.
    pub results: Vec<Entry>,
}

impl Progress {
    fn add_results<'a>(&mut self, before_own: bool, results: impl IntoIterator<Item = &'a Entry>) {
        let results = results.into_iter().map(|entry| Entry { replay: None, ..entry.clone() });
        let new: Vec<_> = results
            .filter(|entry| !self.results.iter().any(|own| own.is_same_run(entry)))
            .collect();
        let place = if before_own { 0 } else { self.results.len() };
        self.results.splice(place..place, new);
        self.results.sort_by_key(|entry| entry.date);
        self.results.drain(..self.results.len().saturating_sub(RESULTS_KEPT));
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
        self.progress.get(key).cloned().unwrap_or_else(|| {
            let entries = self.tables.get(key).map_or(&[][..], |table| &table.entries);
            let mut progress = Progress { attempts: entries.len() as u64, ..Progress::default() };
            progress.add_results(false, entries.iter().rev());
            progress
        })
    }

    /// The replays of such a table, which hold its splits.
    pub fn untimed_replays(&self, key: &str) -> impl Iterator<Item = &String> {
        let table = self.tables.get(key).filter(|_| !self.progress.contains_key(key));
        table.into_iter().flat_map(|table| &table.entries).filter_map(|entry| entry.replay.as_ref())
    }

    pub(super) fn note_attempt(
        &mut self,
        ranking: Ranking,
        result: Option<&Entry>,
        splits: &Splits,
        is_new: bool,
    ) {
        let key = ranking.key();
        let mut progress = self.progress(&key);
        progress.attempts = progress.attempts.saturating_add(is_new.into());
        progress.splits.keep_quicker(splits);
        progress.add_results(false, result);
        if let Ranking::Daily { day, .. } = ranking {
            // Nobody can try an earlier day again.
            let first = day_key(day);
            self.progress.retain(|key, _| !key.starts_with("daily-") || *key >= first);
        }
        self.progress.insert(key, progress);
    }

    pub(super) fn absorb_progress(&mut self, other: &Self) {
        for (key, theirs) in &other.progress {
            let mut own = self.progress(key);
            own.attempts = own.attempts.max(theirs.attempts);
            own.splits.keep_quicker(&theirs.splits);
            own.add_results(true, &theirs.results);
            self.progress.insert(key.clone(), own);
        }
    }
}
