//! Each day's best run of the daily board.

use std::cmp::Reverse;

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
        let mut all: Vec<_> = self
            .daily
            .iter()
            .map(|(&day, best)| (day, 100, best))
            .chain(slow)
            .collect();
        all.sort_unstable_by_key(|&(day, pace, _)| Reverse((day, pace)));
        all
    }

    /// The day's best at each game speed that it was played at, the fastest first.
    pub fn bests_of_day(&self, day: NaiveDate) -> impl Iterator<Item = (u32, &Entry)> {
        let slow = self.slow_daily.get(&day).into_iter().flatten().rev();
        let full = self.daily.get(&day).map(|best| (100, best));
        full.into_iter()
            .chain(slow.map(|(&pace, best)| (pace, best)))
    }

    pub fn best_of_day(&self, day: NaiveDate) -> Option<(u32, &Entry)> {
        self.bests_of_day(day).next()
    }

    pub fn days_played(&self) -> usize {
        self.daily.len()
            + self
                .slow_daily
                .keys()
                .filter(|day| !self.daily.contains_key(day))
                .count()
    }
}
