//! The streak of daily puzzles, and the hints that each has taken.

use std::collections::BTreeMap;

use chrono::NaiveDate;
use coil_rules::mode::{DailyPuzzle, Mode};
use serde::{Deserialize, Serialize};

use super::{DaysPlayed, Records};

#[derive(Serialize, Deserialize, Default, Clone, PartialEq)]
#[serde(default)]
pub(crate) struct Puzzles {
    /// The days on which that day's puzzle was won.
    pub won: DaysPlayed,
    /// The hints for each day's puzzle, over all attempts. So starting again does not hide them.
    hints: BTreeMap<NaiveDate, u32>,
}

impl Puzzles {
    pub(super) fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub fn hints_on(&self, day: NaiveDate) -> u32 {
        self.hints.get(&day).copied().unwrap_or(0)
    }

    /// Notes that a day's puzzle has taken at least so many hints.
    pub fn note_hints(&mut self, day: NaiveDate, count: u32) {
        self.hints.insert(day, count.max(self.hints_on(day)));
    }

    pub(super) fn absorb(&mut self, other: &Self) {
        self.won.absorb(&other.won);
        for (&day, &count) in &other.hints {
            self.note_hints(day, count);
        }
    }
}

impl Records {
    /// Returns the daily puzzle that has these rules, if the player has yet to win it. Nobody
    /// else's solution to it is shown until then.
    pub fn unsolved_puzzle(&self, mode: &Mode) -> Option<DailyPuzzle> {
        let puzzle = DailyPuzzle::with_rules(mode)?;
        let is_won = self.bests_by_rules(mode.fingerprint()).next().is_some();
        (!is_won).then_some(puzzle)
    }
}
