//! The statistics of an arena's report: means, quartiles and confidence intervals.

use std::fmt;

use serde::Serialize;

/// 95% of a normal distribution lies within this many standard deviations of its mean.
pub(super) const NORMAL_95: f64 = 1.959_964;

/// How a number, such as the score, is distributed over the games.
#[derive(Serialize)]
pub(super) struct Spread {
    mean: f64,
    /// The 95% confidence interval of the mean.
    interval: [f64; 2],
    /// The sample's standard deviation.
    deviation: f64,
    min: f64,
    quartiles: [f64; 3],
    max: f64,
}

impl Spread {
    /// Sums up the values, of which there must be at least one.
    pub fn of(values: impl Iterator<Item = u32>) -> Self {
        let mut sorted: Vec<f64> = values.map(f64::from).collect();
        sorted.sort_by(f64::total_cmp);

        let count = sorted.len() as f64;
        let mean = sorted.iter().sum::<f64>() / count;
        let sum_of_squares: f64 = sorted.iter().map(|value| (value - mean).powi(2)).sum();
        let variance = sum_of_squares / (count - 1.0).max(1.0);
        let margin = NORMAL_95 * (variance / count).sqrt();

        Self {
            mean,
            interval: [mean - margin, mean + margin],
            deviation: variance.sqrt(),
            min: quantile(&sorted, 0.0),
            quartiles: [0.25, 0.5, 0.75].map(|share| quantile(&sorted, share)),
            max: quantile(&sorted, 1.0),
        }
    }
}

/// The value that this share of the sorted values lies below. Between two values it is
/// interpolated.
fn quantile(sorted: &[f64], share: f64) -> f64 {
    let place = share * (sorted.len() - 1) as f64;
    let below = sorted[place.floor() as usize];
    let above = sorted[place.ceil() as usize];
    below + (above - below) * place.fract()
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
        let margin = interval[1] - mean;
        write!(
            f,
            "mean {mean:.1} ± {margin:.1}, deviation {deviation:.1}, "
        )?;
        write!(f, "min {min}, quartiles {low} {median} {high}, max {max}")
    }
}

/// Wilson's 95% interval for the chance of a win, which also holds for few games or a clean sweep.
pub(super) fn win_interval(wins: usize, games: usize) -> [f64; 2] {
    let wins = wins as f64;
    let games = games as f64;
    let z_squared = NORMAL_95 * NORMAL_95;

    let centre = wins + z_squared / 2.0;
    let margin = NORMAL_95 * (wins * (games - wins) / games + z_squared / 4.0).sqrt();
    let low = (centre - margin) / (games + z_squared);
    let high = (centre + margin) / (games + z_squared);
    [low.clamp(0.0, 1.0), high.clamp(0.0, 1.0)]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_spread_has_the_textbook_figures() {
        let spread = Spread::of([9, 2, 4, 4, 5, 5, 7, 4].into_iter());
        assert_eq!(spread.mean, 5.0);
        assert_eq!(spread.min, 2.0);
        assert_eq!(spread.quartiles, [4.0, 4.5, 5.5]);
        assert_eq!(spread.max, 9.0);
        assert!((spread.deviation - 2.138).abs() < 0.001);
        assert!((spread.interval[0] - 3.518).abs() < 0.001);
        assert!((spread.interval[1] - 6.482).abs() < 0.001);
    }

    #[test]
    fn the_interval_of_wins_has_the_published_figures() {
        // These are from Newcombe, "Two-sided confidence intervals for the single proportion",
        // 1998.
        let published = [
            (81, 263, [0.2553, 0.3662]),
            (0, 20, [0.0, 0.1611]),
            (1, 29, [0.0061, 0.1718]),
        ];
        for (wins, games, interval) in published {
            let rounded = win_interval(wins, games).map(|end| (end * 1e4).round() / 1e4);
            assert_eq!(rounded, interval);
        }
    }
}
