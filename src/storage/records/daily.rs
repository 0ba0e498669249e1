//! Each day's best run of the daily board, and the streak.

use std::{cmp::Reverse, iter::successors};

use chrono::NaiveDate;

use super::{Entry, Ranking, Records};

impl Records {
    pub(super) fn enter_daily(&mut self, day: NaiveDate, pace: u32, entry: Entry) {
        let best = self.best(Ranking::Daily { day, pace });
        if best.is_none_or(|best| entry.rank(false) < best.rank(false)) {
            match pace {
                100.. => self.daily.insert(day, entry),
                _ => self.slow_daily.entry(day).or_default().insert(pace, entry),
            };
        }
    }

    /// Each day's best at each game speed: the latest day first, and in it the fastest.
    pub fn dailies(&self) -> Vec<(NaiveDate, u32, &Entry)> {
        let slow = self
            .slow_daily
            .iter()
            .flat_map(|(&day, bests)| bests.iter().map(move |(&pace, best)| (day, pace, best)));
        let mut all: Vec<_> =
            self.daily.iter().map(|(&day, best)| (day, 100, best)).chain(slow).collect();
        all.sort_unstable_by_key(|&(day, pace, _)| Reverse((day, pace)));
        all
    }

    /// The day's best at each game speed that it was played at, the fastest first.
    pub fn bests_of_day(&self, day: NaiveDate) -> impl Iterator<Item = (u32, &Entry)> {
        let slow = self.slow_daily.get(&day).into_iter().flatten().rev();
        let full = self.daily.get(&day).map(|best| (100, best));
        full.into_iter().chain(slow.map(|(&pace, best)| (pace, best)))
    }

    pub fn best_of_day(&self, day: NaiveDate) -> Option<(u32, &Entry)> {
        self.bests_of_day(day).next()
    }

    pub fn days_played(&self) -> usize {
        self.daily.len()
            + self.slow_daily.keys().filter(|day| !self.daily.contains_key(day)).count()
    }

    /// Days in a row with a daily run. It is not broken until today has passed without one.
    pub fn streak(&self, today: NaiveDate) -> usize {
        let was_played = |day: &NaiveDate| self.best_of_day(*day).is_some();
        let days = successors(Some(today), NaiveDate::pred_opt);
        days.skip(usize::from(!was_played(&today))).take_while(was_played).count()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::storage::Filing;

    fn date(text: &str) -> NaiveDate {
        text.parse().unwrap()
    }

    #[test]
    fn a_streak_counts_days_in_a_row_and_survives_until_a_day_is_missed() {
        let mut records = Records::default();
        let days = ["2026-12-28", "2026-12-30", "2026-12-31", "2027-01-01"].map(date);
        for (day, id) in days.into_iter().zip(0..) {
            let entry = Entry {
                date: day,
                score: 1,
                length: 4,
                millis: 1,
                replay: None,
                run: Some(id),
                turns: None,
            };
            let ranking = Some(Ranking::Daily { day, pace: 100 });
            records.file(Filing {
                entry,
                ranking,
                earns_place: true,
                splits: &Default::default(),
                grown_to: 4,
            });
        }
        let streaks =
            ["2027-01-01", "2027-01-02", "2027-01-03"].map(|today| records.streak(date(today)));
        assert_eq!(streaks, [3, 3, 0]);
    }
}
