//! What many games say, and how surely.

use std::fmt;

use serde::Serialize;

/// 95% of a normal distribution lies within so many deviations of its mean.
const NORMAL_95: f64 = 1.959_964;

#[derive(Serialize)]
pub(super) struct Spread {
    mean: f64,
    /// Of the mean, at 95%.
    interval: [f64; 2],
    deviation: f64,
    min: f64,
    quartiles: [f64; 3],
    max: f64,
}

impl Spread {
    /// Of at least one value. The deviation is the sample's, and quartiles are interpolated.
    pub fn of(values: impl Iterator<Item = u32>) -> Self {
        let mut sorted: Vec<_> = values.map(f64::from).collect();
        sorted.sort_by(f64::total_cmp);
        let count = sorted.len() as f64;
        let mean = sorted.iter().sum::<f64>() / count;
        let variance = sorted
            .iter()
            .map(|value| (value - mean).powi(2))
            .sum::<f64>()
            / (count - 1.0).max(1.0);
        let quantile = |share: f64| {
            let place = share * (count - 1.0);
            let (below, above) = (
                sorted[place.floor() as usize],
                sorted[place.ceil() as usize],
            );
            below + (above - below) * place.fract()
        };
        let margin = NORMAL_95 * (variance / count).sqrt();
        Self {
            mean,
            interval: [mean - margin, mean + margin],
            deviation: variance.sqrt(),
            min: quantile(0.0),
            quartiles: [0.25, 0.5, 0.75].map(quantile),
            max: quantile(1.0),
        }
    }
}

impl fmt::Display for Spread {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            mean,
            interval,
            deviation,
            min,
            quartiles: [low, median, high],
            max,
        } = self;
        write!(
            f,
            "mean {mean:.1} ± {:.1}, deviation {deviation:.1}, ",
            interval[1] - mean
        )?;
        write!(f, "min {min}, quartiles {low} {median} {high}, max {max}")
    }
}

/// Wilson's 95% interval for the chance of a win, which also holds for few games or a clean sweep.
pub(super) fn win_interval(wins: usize, games: usize) -> [f64; 2] {
    let (wins, games, square) = (wins as f64, games as f64, NORMAL_95 * NORMAL_95);
    let margin = NORMAL_95 * (wins * (games - wins) / games + square / 4.0).sqrt();
    [-margin, margin].map(|by| ((wins + square / 2.0 + by) / (games + square)).clamp(0.0, 1.0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_spread_has_the_textbook_figures() {
        let Spread {
            mean,
            interval,
            deviation,
            min,
            quartiles,
            max,
        } = Spread::of([9, 2, 4, 4, 5, 5, 7, 4].into_iter());
        assert_eq!(
            (mean, min, quartiles, max),
            (5.0, 2.0, [4.0, 4.5, 5.5], 9.0)
        );
        assert!((deviation - 2.138).abs() < 0.001);
        assert!((interval[0] - 3.518).abs() < 0.001 && (interval[1] - 6.482).abs() < 0.001);
    }

    #[test]
    fn the_interval_of_wins_has_the_published_figures() {
        // Newcombe, "Two-sided confidence intervals for the single proportion", 1998.
        let published = [
            (81, 263, [0.2553, 0.3662]),
            (0, 20, [0.0, 0.1611]),
            (1, 29, [0.0061, 0.1718]),
        ];
        for (wins, games, interval) in published {
            assert_eq!(
                win_interval(wins, games).map(|end| (end * 1e4).round() / 1e4),
                interval
            );
        }
    }
}
