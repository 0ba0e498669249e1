//! A table of records: the ten best runs by one set of rules, at one game speed.

use std::cmp::Reverse;

use chrono::NaiveDate;
use coil_rules::mode::{DailyPuzzle, Mode, Record, RunResult, shipped};
use serde::{Deserialize, Serialize};

use super::FULL_PACE;

/// How many runs a table holds.
const PLACES: usize = 10;

/// The best runs by one set of rules, at one game speed.
#[derive(Serialize, Deserialize, Default, Clone, PartialEq)]
#[serde(default)]
pub(crate) struct Table {
    pub(super) name: String,
    /// The board, the tick and the game speed, as in `17×15, 135 ms, 50% speed` in every language.
    pub(super) detail: String,
    /// Whether the quickest win is the best run, and not the highest score.
    pub by_time: bool,
    /// The runs, with the best first.
    pub entries: Vec<Entry>,
}

/// The numbers by which a player can tell tables of the same name apart.
pub(crate) struct TableFigures {
    pub width: u32,
    pub height: u32,
    pub tick_ms: u32,
    /// The game speed, in percent.
    pub pace: u32,
}

impl Table {
    /// Returns the name of this table, given its key. Rules that a shipped mode has go by that
    /// mode's name, whichever mode was played first.
    pub fn name(&self, key: &str) -> String {
        match Self::fingerprint(key).and_then(Mode::shipped_with_rules) {
            Some(shipped) => shipped.name(),
            None => self.name.clone(),
        }
    }

    /// Whether it is the table of a daily puzzle, given its key. Those are listed in a calendar.
    pub fn is_of_daily_puzzle(&self, key: &str) -> bool {
        DailyPuzzle::named(&self.name)
            .is_some_and(|puzzle| Some(puzzle.mode().fingerprint()) == Self::fingerprint(key))
    }

    /// Returns the fingerprint of a table's rules, which is the first eight digits of its key.
    pub fn fingerprint(key: &str) -> Option<u32> {
        u32::from_str_radix(key.get(..8)?, 16).ok()
    }

    /// Reads the numbers back out of `detail`, so that they can be shown in the player's language.
    pub fn figures(&self) -> Option<TableFigures> {
        let words = self.detail.split(|letter: char| !letter.is_ascii_digit());
        let mut numbers = words.filter_map(|word| word.parse().ok());
        Some(TableFigures {
            width: numbers.next()?,
            height: numbers.next()?,
            tick_ms: numbers.next()?,
            pace: numbers.next().unwrap_or(FULL_PACE),
        })
    }

    /// Sets the name, the detail and `by_time` from the mode that is being played.
    pub(super) fn set_description(&mut self, key: &str, mode: &Mode, pace: u32) {
        if self.name.is_empty() || self.name == shipped::CUSTOM_NAME {
            self.name = mode.name();
        }
        self.name = self.name(key);

        let board = &mode.board;
        let tick_ms = mode.speed.tick_ms;
        self.detail = format!("{}×{}, {tick_ms} ms", board.width, board.height);
        if pace < FULL_PACE {
            self.detail += &format!(", {pace}% speed");
        }
        self.by_time = mode.play.record == Record::Time;
    }

    /// Puts an entry in its place, and drops whichever no longer has one.
    pub(super) fn enter(&mut self, entry: Entry) {
        self.entries.push(entry);
        if self.by_time {
            self.entries.sort_by_key(Entry::rank_by_time);
        } else {
            self.entries.sort_by_key(Entry::rank_by_score);
        }
        self.entries.truncate(PLACES);
    }
}

/// How one run ended.
#[derive(Serialize, Deserialize, Clone, Debug, PartialEq)]
pub(crate) struct Entry {
    pub date: NaiveDate,
    pub score: u32,
    pub length: u32,
    pub millis: u64,
    /// The code of its replay. A run that is too long to keep has none.
    pub replay: Option<String>,
    /// The id that the run keeps from window to window.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub run: Option<u64>,
    /// The number of turns, if the run was turn-based.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub turns: Option<u32>,
    /// How many hints the run had, if it had any.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hints: Option<u32>,
}

impl Entry {
    /// Whether both are of the same run, though they may be different endings of it.
    pub(super) fn is_same_run(&self, other: &Self) -> bool {
        self == other || (self.run.is_some() && self.run == other.run)
    }

    pub(super) fn has_run_and_score_of(&self, other: &Self) -> bool {
        self.run == other.run && self.score == other.score
    }

    /// Returns a key that sorts the fewest turns first, and among those the fewest hints and then
    /// the shortest time.
    fn rank_by_time(&self) -> (Option<u32>, Option<u32>, u64) {
        (self.turns, self.hints, self.millis)
    }

    /// Returns a key that sorts the highest score first, and among equal scores the quickest run.
    pub(super) fn rank_by_score(&self) -> (Reverse<u32>, (Option<u32>, Option<u32>, u64)) {
        (Reverse(self.score), self.rank_by_time())
    }
}

impl From<&Entry> for RunResult {
    fn from(entry: &Entry) -> Self {
        Self {
            score: entry.score,
            millis: entry.millis,
            turns: entry.turns,
        }
    }
}
