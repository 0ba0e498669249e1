//! Reads the records of format 1, which kept totals and not the runs that they were made of.

use std::collections::{BTreeMap, BTreeSet};

use chrono::NaiveDate;
use serde::Deserialize;

use super::{
    DailyBest, Entry, Ranking, Records, Splits, Table,
    progress::Progress,
    tally::Counted,
    totals::{CarriedOver, Totals},
};

/// The records as format 1 stored them.
#[derive(Deserialize, Default)]
#[serde(default)]
pub(crate) struct RecordsV1 {
    tables: BTreeMap<String, Table>,
    daily: BTreeMap<NaiveDate, Entry>,
    slow_daily: BTreeMap<NaiveDate, BTreeMap<u32, Entry>>,
    totals: TotalsV1,
    /// The latest runs, with the last one first.
    latest: Vec<Entry>,
    progress: BTreeMap<String, ProgressV1>,
    skipped: BTreeSet<String>,
}

/// The lifetime totals as format 1 stored them.
#[derive(Deserialize, Default)]
#[serde(default)]
struct TotalsV1 {
    runs: u64,
    points: u64,
    millis: u64,
    longest: u32,
}

/// The progress of a table or a day as format 1 stored it.
#[derive(Deserialize, Default)]
#[serde(default)]
struct ProgressV1 {
    attempts: u64,
    splits: Splits,
    results: Vec<Entry>,
}

impl From<RecordsV1> for Records {
    fn from(mut old: RecordsV1) -> Self {
        old.give_every_entry_an_id();
        let carried = old.figures_to_carry_over();
        let mut records = Self {
            latest_table: old.latest_table(),
            longest: old.totals.longest,
            tables: old.tables.clone(),
            daily: old.daily,
            slow_daily: old.slow_daily,
            skipped: old.skipped,
            ..Self::default()
        };

        // Every run that format 1 still knows goes into the tally. The list of the latest runs does
        // not say what each was an attempt at.
        for entry in &old.latest {
            let earns_place = false;
            records.count_old_run(entry, "", earns_place);
        }
        for (key, table) in &old.tables {
            records.count_placed_runs(&table.entries, key);
        }
        for (key, old_progress) in old.progress {
            records.count_placed_runs(&old_progress.results, &key);
            let progress = Progress {
                splits: old_progress.splits,
                results: old_progress.results,
            };
            records.progress.insert(key, progress);
        }
        // The loop reads from a copy, since it changes the records.
        for DailyBest { day, pace, entry } in records.clone().dailies() {
            let earns_place = entry.score > 0;
            records.count_old_run(entry, &Ranking::Daily { day, pace }.key(), earns_place);
            records.days.note(day, entry.date);
        }

        records.carry_over_old_figures(carried);
        records
    }
}

impl RecordsV1 {
    fn give_every_entry_an_id(&mut self) {
        for table in self.tables.values_mut() {
            give_ids(&mut table.entries);
        }
        for progress in self.progress.values_mut() {
            give_ids(&mut progress.results);
        }
        give_ids(&mut self.latest);
        give_ids(self.daily.values_mut());
        give_ids(self.slow_daily.values_mut().flat_map(BTreeMap::values_mut));
    }

    /// Returns the totals and the attempts, which also include runs that are no longer known.
    fn figures_to_carry_over(&self) -> CarriedOver {
        let mut attempts = BTreeMap::new();
        // A table whose attempts were not counted has had at least as many as it has entries.
        for (key, table) in &self.tables {
            attempts.insert(key.clone(), table.entries.len() as u64);
        }
        for (key, progress) in &self.progress {
            attempts.insert(key.clone(), progress.attempts);
        }
        CarriedOver {
            totals: Totals {
                runs: self.totals.runs,
                points: self.totals.points,
                millis: self.totals.millis,
            },
            attempts,
            runs: BTreeSet::new(),
        }
    }

    /// Finds the key of the table that has most lately had a run.
    fn latest_table(&self) -> Option<String> {
        for run in &self.latest {
            for (key, progress) in &self.progress {
                if self.tables.contains_key(key) && progress.results.contains(run) {
                    return Some(key.clone());
                }
            }
        }
        None
    }
}

/// Gives an id to each entry that has none. The id is made from what the entry says, so that it is
/// the same in every copy of these records.
fn give_ids<'a>(entries: impl IntoIterator<Item = &'a mut Entry>) {
    let mut given = BTreeSet::new();
    for entry in entries {
        if entry.run.is_some() {
            continue;
        }
        let facts = format!(
            "{} {} {} {}",
            entry.date, entry.score, entry.length, entry.millis
        );
        let mut id = id_from(&facts);
        // Two runs of one list may have ended alike.
        while !given.insert(id) {
            id += 1;
        }
        entry.run = Some(id);
    }
}

fn id_from(text: &str) -> u64 {
    crc32fast::hash(text.as_bytes()).into()
}

impl Records {
    fn count_old_run(&mut self, entry: &Entry, key: &str, earns_place: bool) {
        if let Some(run) = entry.run {
            self.tally.count(run, &Counted::of(entry, key, earns_place));
        }
    }

    /// Counts runs that have earned a place under this key.
    fn count_placed_runs(&mut self, entries: &[Entry], key: &str) {
        let earns_place = true;
        for entry in entries {
            self.count_old_run(entry, key, earns_place);
        }
    }

    /// Keeps the old figures, and notes that they include every run that is in the tally.
    fn carry_over_old_figures(&mut self, mut carried: CarriedOver) {
        carried.runs = self.tally.0.keys().copied().collect();
        let Totals {
            runs,
            points,
            millis,
        } = carried.totals;
        if carried.runs.is_empty() && runs > 0 {
            // With no run to know them by, the figures get an id that is made from themselves. They
            // then count only once, even if they are imported twice.
            let id = id_from(&format!("{runs} {points} {millis}"));
            carried.runs.insert(id);
        }
        if !carried.runs.is_empty() {
            self.carry_over(carried);
        }
    }
}
