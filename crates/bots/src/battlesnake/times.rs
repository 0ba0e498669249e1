//! Counts how long a bot takes for its moves.

use std::collections::BTreeMap;

/// Times are rounded up to a multiple of this many microseconds, so that few differ.
const STEP_MICROS: u32 = 10;

/// How often a bot has taken each time.
#[derive(Default, Clone)]
pub struct ThinkingTimes(BTreeMap<u32, u64>);

impl ThinkingTimes {
    /// Counts one move.
    pub fn add(&mut self, micros: u32) {
        *self.0.entry(micros.div_ceil(STEP_MICROS)).or_default() += 1;
    }

    /// Counts all the moves of another game too.
    pub fn merge(&mut self, other: &Self) {
        for (&steps, count) in &other.0 {
            *self.0.entry(steps).or_default() += count;
        }
    }

    /// The least time, in milliseconds, that so many percent of the moves have kept within. It is
    /// `None` if there were no moves.
    pub fn percentile(&self, percent: u64) -> Option<f64> {
        let needed = (self.0.values().sum::<u64>() * percent).div_ceil(100);
        let mut counted = 0;
        for (&steps, count) in &self.0 {
            counted += count;
            if counted >= needed {
                return Some(f64::from(steps) * f64::from(STEP_MICROS) / 1000.0);
            }
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn percentiles_are_the_nearest_ranks_over_all_games() {
        let mut first = ThinkingTimes::default();
        let mut second = ThinkingTimes::default();
        assert_eq!(first.percentile(50), None);
        for millis in 1..=100 {
            first.add(millis * 1000);
            second.add((100 + millis) * 1000 - 3);
        }
        first.merge(&second);
        let found = [50, 99, 100].map(|percent| first.percentile(percent));
        assert_eq!(found, [Some(100.0), Some(198.0), Some(200.0)]);
    }
}
