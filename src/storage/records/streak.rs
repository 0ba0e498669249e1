//! The days on which the daily was played, and how many of them are in a row.

use std::{collections::BTreeSet, iter::successors};

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

/// The days on which the daily was played.
///
/// The board changes at midnight UTC, which is in the afternoon for some. So both the boards and
/// the player's own days are counted, and either can keep the streak.
#[derive(Serialize, Deserialize, Default, Clone, PartialEq)]
#[serde(default)]
pub(crate) struct DaysPlayed {
    /// The dates of the boards that were played.
    boards: BTreeSet<NaiveDate>,
    /// The dates on which they were played, where the player is.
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

    /// Returns the days in a row up to today, given the date of today's board and the player's own.
    pub fn streak(&self, board: NaiveDate, own_day: NaiveDate) -> usize {
        days_in_a_row(&self.boards, board).max(days_in_a_row(&self.own_days, own_day))
    }

    pub(super) fn absorb(&mut self, other: &Self) {
        self.boards.extend(&other.boards);
        self.own_days.extend(&other.own_days);
    }
}

/// Counts the days in a row up to today. The streak is not broken until today has passed unplayed.
fn days_in_a_row(played: &BTreeSet<NaiveDate>, today: NaiveDate) -> usize {
    let last_day = if played.contains(&today) {
        Some(today)
    } else {
        today.pred_opt()
    };
    let days_backwards = successors(last_day, NaiveDate::pred_opt);
    days_backwards
        .take_while(|day| played.contains(day))
        .count()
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
        for (today, streak) in [("2027-01-01", 3), ("2027-01-02", 3), ("2027-01-03", 0)] {
            assert_eq!(played.streak(date(today), date(today)), streak, "{today}");
        }
    }
}
