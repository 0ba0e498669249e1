//! The days on which the daily was played, and how many of them are in a row.

use std::{collections::BTreeSet, iter::successors};

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

/// The board changes at midnight UTC, which is in the afternoon for some. So both the boards and
/// the player's own days are counted, and either can keep the streak.
#[derive(Serialize, Deserialize, Default, Clone, PartialEq)]
#[serde(default)]
pub(crate) struct DaysPlayed {
    boards: BTreeSet<NaiveDate>,
    own_days: BTreeSet<NaiveDate>,
}

impl DaysPlayed {
    pub fn has(&self, board: NaiveDate, own_day: NaiveDate) -> bool {
        self.boards.contains(&board) && self.own_days.contains(&own_day)
    }

    pub fn note(&mut self, board: NaiveDate, own_day: NaiveDate) {
        self.boards.insert(board);
        self.own_days.insert(own_day);
    }

    pub fn streak(&self, board: NaiveDate, own_day: NaiveDate) -> usize {
        days_in_a_row(&self.boards, board).max(days_in_a_row(&self.own_days, own_day))
    }

    pub(super) fn absorb(&mut self, other: &Self) {
        self.boards.extend(&other.boards);
        self.own_days.extend(&other.own_days);
    }
}

/// A row is not broken until today has passed without a run.
fn days_in_a_row(played: &BTreeSet<NaiveDate>, today: NaiveDate) -> usize {
    let still_open = usize::from(!played.contains(&today));
    let backwards = successors(Some(today), NaiveDate::pred_opt).skip(still_open);
    backwards.take_while(|day| played.contains(day)).count()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn date(text: &str) -> NaiveDate {
        text.parse().unwrap()
    }

    #[test]
    fn a_streak_counts_days_in_a_row_and_survives_until_a_day_is_missed() {
        let mut played = DaysPlayed::default();
        for day in ["2026-12-28", "2026-12-30", "2026-12-31", "2027-01-01"].map(date) {
            played.note(day, day);
        }
        let todays = ["2027-01-01", "2027-01-02", "2027-01-03"].map(date);
        assert_eq!(todays.map(|today| played.streak(today, today)), [3, 3, 0]);
    }
}
