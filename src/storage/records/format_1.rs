//! Reads the records of format 1, which kept totals and not the runs that they were made of.

use std::collections::{BTreeMap, BTreeSet};

use chrono::NaiveDate;
use serde::Deserialize;

use super::{
    Entry, Ranking, Records, Splits, Table,
    progress::Progress,
    tally::Counted,
    totals::{CarriedOver, Totals},
};

#[derive(Deserialize, Default)]
#[serde(default)]
pub(crate) struct RecordsV1 {
    tables: BTreeMap<String, Table>,
    daily: BTreeMap<NaiveDate, Entry>,
    slow_daily: BTreeMap<NaiveDate, BTreeMap<u32, Entry>>,
    totals: TotalsV1,
    /// The latest first.
    latest: Vec<Entry>,
    progress: BTreeMap<String, ProgressV1>,
    skipped: BTreeSet<String>,
}

#[derive(Deserialize, Default)]
#[serde(default)]
struct TotalsV1 {
    runs: u64,
    points: u64,
    millis: u64,
    longest: u32,
}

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
        let TotalsV1 {
            runs,
            points,
            millis,
            longest,
        } = old.totals;
        let mut carried = CarriedOver {
            totals: Totals {
                runs,
                points,
                millis,
            },
            ..Default::default()
        };
        let mut records = Self {
            longest,
            latest_table: old.latest_table(),
            ..Self::default()
        };

        for entry in &old.latest {
            records.count_old_run(entry, "", false);
        }
        for (key, table) in &old.tables {
            carried
                .attempts
                .insert(key.clone(), table.entries.len() as u64);
            for entry in &table.entries {
                records.count_old_run(entry, key, true);
            }
        }
        for (
            key,
            ProgressV1 {
                attempts,
                splits,
                results,
            },
        ) in old.progress
        {
            for entry in &results {
                records.count_old_run(entry, &key, true);
            }
            carried.attempts.insert(key.clone(), attempts);
            records.progress.insert(key, Progress { splits, results });
        }
        records.tables = old.tables;
        records.daily = old.daily;
        records.slow_daily = old.slow_daily;
        records.skipped = old.skipped;
        for (day, pace, best) in records.clone().dailies() {
            records.count_old_run(best, &Ranking::Daily { day, pace }.key(), best.score > 0);
            records.days.note(day, best.date);
        }

        carried.runs = records.tally.0.keys().copied().collect();
        if carried.runs.is_empty() && runs > 0 {
            // The same figures must be known again when they come a second time.
            carried
                .runs
                .insert(crc32fast::hash(format!("{runs} {points} {millis}").as_bytes()).into());
        }
        if !carried.runs.is_empty() {
            records.carry_over(carried);
        }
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

/// An id is made from what the entry says, so that it is the same in every copy of these records.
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
        let mut id = u64::from(crc32fast::hash(facts.as_bytes()));
        // Two runs of one list may have ended alike.
        while !given.insert(id) {
            id += 1;
        }
        entry.run = Some(id);
    }
}

impl Records {
    fn count_old_run(&mut self, entry: &Entry, key: &str, earns_place: bool) {
        let ending = Counted {
            key: key.into(),
            score: entry.score,
            millis: entry.millis,
            earns_place,
        };
        if let Some(run) = entry.run {
            self.tally.count(run, &ending);
        }
    }
}
