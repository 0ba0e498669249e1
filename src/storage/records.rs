//! The best runs, the daily results, the lifetime totals and the last run.

use std::{cmp::Reverse, collections::BTreeMap, iter::successors};

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::Document;
use crate::mode::{Mode, Record};

const PLACES: usize = 10;

#[derive(Serialize, Deserialize, Default)]
#[serde(default)]
pub(crate) struct Records {
    /// By the fingerprint of the rules and the game speed.
    pub tables: BTreeMap<String, Table>,
    /// The best run of each day's board.
    pub daily: BTreeMap<NaiveDate, Entry>,
    pub totals: Totals,
}

#[derive(Serialize, Deserialize, Clone)]
pub(crate) struct Table {
    pub name: String,
    /// Tells tables of one name apart.
    pub detail: String,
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
}

#[derive(Serialize, Deserialize, Default)]
#[serde(default)]
pub(crate) struct Totals {
    pub runs: u64,
    pub points: u64,
    pub millis: u64,
    pub longest: u32,
}

#[derive(Serialize, Deserialize, Default, Clone)]
pub(crate) struct LastRun {
    pub replay: Option<String>,
}

impl Document for Records {
    const FILE: &str = "records.json";
}

impl Document for LastRun {
    const FILE: &str = "last-run.json";
}

impl Entry {
    /// Sorts the better entry first.
    pub fn rank(&self, by_time: bool) -> (Reverse<u32>, u64) {
        (Reverse(if by_time { 0 } else { self.score }), self.millis)
    }
}

impl Totals {
    pub fn add(&mut self, entry: &Entry) {
        self.runs = self.runs.saturating_add(1);
        self.points = self.points.saturating_add(entry.score.into());
        self.millis = self.millis.saturating_add(entry.millis);
        self.longest = self.longest.max(entry.length);
    }
}

fn table_key(mode: &Mode, pace: u32) -> String {
    format!("{:08x}-{pace}", mode.fingerprint())
}

impl Records {
    pub fn best(&self, mode: &Mode, pace: u32) -> Option<&Entry> {
        self.tables.get(&table_key(mode, pace))?.entries.first()
    }

    pub fn enter(&mut self, mode: &Mode, pace: u32, entry: Entry) {
        let table = self.tables.entry(table_key(mode, pace)).or_insert_with(|| {
            let slowed = if pace < 100 { format!(", {pace}% speed") } else { String::new() };
            Table {
                name: mode.name(),
                detail: format!(
                    "{}×{}, {} ms{slowed}",
                    mode.board.width, mode.board.height, mode.speed.tick_ms
                ),
                by_time: mode.play.record == Record::Time,
                entries: Vec::new(),
            }
        });
        table.entries.push(entry);
        table.entries.sort_by_key(|entry| entry.rank(table.by_time));
        table.entries.truncate(PLACES);
    }

    pub fn enter_daily(&mut self, day: NaiveDate, entry: &Entry) {
        if self.daily.get(&day).is_none_or(|best| entry.rank(false) < best.rank(false)) {
            self.daily.insert(day, entry.clone());
        }
    }

    /// Days in a row with a daily run. It is not broken until today has passed without one.
    pub fn streak(&self, today: NaiveDate) -> usize {
        let days = successors(Some(today), NaiveDate::pred_opt);
        days.skip(usize::from(!self.daily.contains_key(&today)))
            .take_while(|day| self.daily.contains_key(day))
            .count()
    }
}
