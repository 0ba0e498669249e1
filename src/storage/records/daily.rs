//! Each day's best run of the daily board.

use std::cmp::Reverse;

use chrono::NaiveDate;

use super::{Entry, FULL_PACE, Ranking, Records};

/// The best run of one day's board at one game speed.
#[derive(Clone, Copy)]
pub(crate) struct DailyBest<'a> {
    pub day: NaiveDate,
    /// The game speed, in percent.
    pub pace: u32,
    pub entry: &'a Entry,
}

impl Records {
    /// Keeps an entry as the day's best at this game speed, if it is better than the one there.
    pub(super) fn enter_daily(&mut self, day: NaiveDate, pace: u32, entry: Entry) {
        if let Some(best) = self.best(Ranking::Daily { day, pace })
            && best.rank_by_score() <= entry.rank_by_score()
        {
            return;
        }
        if pace >= FULL_PACE {
            self.daily.insert(day, entry);
        } else {
            self.slow_daily.entry(day).or_default().insert(pace, entry);
        }
    }

    /// Returns each day's best at each game speed: the latest day first, and in it the fastest.
    pub fn dailies(&self) -> Vec<DailyBest<'_>> {
        let mut all = Vec::new();
        for (&day, entry) in &self.daily {
            let pace = FULL_PACE;
            all.push(DailyBest { day, pace, entry });
        }
        for (&day, entries) in &self.slow_daily {
            for (&pace, entry) in entries {
                all.push(DailyBest { day, pace, entry });
            }
        }
        all.sort_unstable_by_key(|best| Reverse((best.day, best.pace)));
        all
    }

    /// Returns the day's best at each game speed that it was played at, the fastest first.
    pub fn bests_of_day(&self, day: NaiveDate) -> Vec<DailyBest<'_>> {
        let mut bests = Vec::new();
        if let Some(entry) = self.daily.get(&day) {
            let pace = FULL_PACE;
            bests.push(DailyBest { day, pace, entry });
        }
        if let Some(entries) = self.slow_daily.get(&day) {
            for (&pace, entry) in entries.iter().rev() {
                bests.push(DailyBest { day, pace, entry });
            }
        }
        bests
    }

    /// Returns the day's best at the fastest game speed that it was played at.
    pub fn best_of_day(&self, day: NaiveDate) -> Option<DailyBest<'_>> {
        self.bests_of_day(day).first().copied()
    }

    /// Counts the days whose board has been played, at any game speed.
    pub fn days_played(&self) -> usize {
        let slow_days = self.slow_daily.keys();
        let only_slow = slow_days.filter(|day| !self.daily.contains_key(day));
        self.daily.len() + only_slow.count()
    }
}
