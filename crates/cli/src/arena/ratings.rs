//! Rates the pilots of a round robin, by the model of Bradley, Terry and Luce.
//!
//! Each pilot has a *strength*, and its chance to win a game is its share of the strengths at the
//! table. The ratings are the strengths that make the results most likely, on Elo's scale.

use std::f64::consts::LN_10;

use serde::Serialize;

use super::statistics::NORMAL_95;

/// A pilot that is ten times as strong as another has 400 points more.
const ELO_PER_LOG: f64 = 400.0 / LN_10;
/// Each pilot is credited with this many drawn games against one of strength 1. Without those, a
/// pilot that has won every game would have no finite rating.
const DRAWN_GAMES: f64 = 1.0;
/// The search for the strengths stops when none changes by more than this share.
const PRECISION: f64 = 1e-9;
const MAX_STEPS: usize = 100;

/// All the games of one set of pilots.
pub(super) struct Table {
    pub pilots: Vec<usize>,
    /// How many each has won. An undecided game is shared among them.
    pub wins: Vec<f64>,
}

/// A pilot's rating. The mean of all is 0.
#[derive(Serialize, Clone, Copy)]
pub(super) struct Rating {
    pub elo: f64,
    /// The 95% confidence interval.
    pub interval: [f64; 2],
}

type Matrix = Vec<Vec<f64>>;

/// Finds the logarithms of the strengths by Newton's method. How sharply the likelihood peaks
/// there gives the intervals.
pub(super) fn rate(pilots: usize, tables: &[Table]) -> Vec<Rating> {
    let mut logs = vec![0.0; pilots];
    let mut covariance = Matrix::new();
    for _ in 0..MAX_STEPS {
        let (slope, information) = slope_and_information(&logs, tables);
        covariance = invert(information);
        let steps: Vec<f64> = covariance.iter().map(|row| dot(row, &slope)).collect();
        let longest = steps.iter().map(|step| step.abs()).fold(0.0, f64::max);
        for (log, step) in logs.iter_mut().zip(steps) {
            // A long step could overshoot.
            *log += step / longest.max(1.0);
        }
        if longest < PRECISION {
            break;
        }
    }

    let mut ratings = Vec::new();
    for pilot in 0..pilots {
        // These weights take the mean from the pilot's own number.
        let mut weights = vec![-1.0 / pilots as f64; pilots];
        weights[pilot] += 1.0;
        let spread: Vec<f64> = covariance.iter().map(|row| dot(row, &weights)).collect();
        let elo = ELO_PER_LOG * dot(&weights, &logs);
        let margin = ELO_PER_LOG * NORMAL_95 * dot(&weights, &spread).sqrt();
        let interval = [elo - margin, elo + margin];
        ratings.push(Rating { elo, interval });
    }
    ratings
}

/// The first derivatives of the results' log-likelihood, and the negated second ones.
fn slope_and_information(logs: &[f64], tables: &[Table]) -> (Vec<f64>, Matrix) {
    let mut slope = vec![0.0; logs.len()];
    let mut information = vec![vec![0.0; logs.len()]; logs.len()];
    for (pilot, log) in logs.iter().enumerate() {
        let chance = 1.0 / (1.0 + (-log).exp());
        slope[pilot] = DRAWN_GAMES * (0.5 - chance);
        information[pilot][pilot] = DRAWN_GAMES * chance * (1.0 - chance);
    }

    for table in tables {
        let games: f64 = table.wins.iter().sum();
        let total: f64 = table.pilots.iter().map(|&pilot| logs[pilot].exp()).sum();
        let chance = |pilot: usize| logs[pilot].exp() / total;
        for (&pilot, wins) in table.pilots.iter().zip(&table.wins) {
            slope[pilot] += wins - games * chance(pilot);
            information[pilot][pilot] += games * chance(pilot);
            for &other in &table.pilots {
                information[pilot][other] -= games * chance(pilot) * chance(other);
            }
        }
    }
    (slope, information)
}

fn dot(first: &[f64], second: &[f64]) -> f64 {
    first
        .iter()
        .zip(second)
        .map(|(one, other)| one * other)
        .sum()
}

/// Inverts a positive definite matrix, by the elimination of Gauss and Jordan.
fn invert(mut matrix: Matrix) -> Matrix {
    for pivot in 0..matrix.len() {
        let divisor = std::mem::replace(&mut matrix[pivot][pivot], 1.0);
        let pivot_row: Vec<f64> = matrix[pivot].iter().map(|entry| entry / divisor).collect();
        for row in &mut matrix {
            let factor = std::mem::take(&mut row[pivot]);
            for (entry, pivot_entry) in row.iter_mut().zip(&pivot_row) {
                *entry -= factor * pivot_entry;
            }
        }
        matrix[pivot] = pivot_row;
    }
    matrix
}

#[cfg(test)]
mod tests {
    use coil_rules::game::SeededRng;

    use super::*;

    fn duel(pilots: [usize; 2], wins: [f64; 2]) -> Table {
        Table {
            pilots: pilots.into(),
            wins: wins.into(),
        }
    }

    #[test]
    fn ten_wins_for_one_are_400_points_and_a_clean_sweep_is_finite() {
        let ratings = rate(2, &[duel([0, 1], [100_000.0, 10_000.0])]);
        assert!((ratings[0].elo - 200.0).abs() < 0.1);
        assert!((ratings[1].elo + 200.0).abs() < 0.1);

        let sweep = rate(2, &[duel([0, 1], [0.0, 1e6])]);
        assert!((1000.0..3000.0).contains(&sweep[1].elo));
        assert!(sweep[1].interval[0] > 0.0);
    }

    #[test]
    fn about_95_percent_of_the_intervals_hold_the_true_rating() {
        let true_elo = [-150.0, -50.0, 20.0, 180.0];
        let mut held = 0;
        for trial in 0..500 {
            let mut rng = SeededRng::new(trial, 1);
            let mut tables = Vec::new();
            for [first, second] in [[0, 1], [0, 2], [0, 3], [1, 2], [1, 3], [2, 3]] {
                let chance =
                    1.0 / (1.0 + 10_f64.powf((true_elo[second] - true_elo[first]) / 400.0));
                let draws = (0..50).map(|_| rng.below(10_000) as f64);
                let wins = draws.filter(|&draw| draw < 10_000.0 * chance).count() as f64;
                tables.push(duel([first, second], [wins, 50.0 - wins]));
            }
            for (rating, elo) in rate(4, &tables).into_iter().zip(true_elo) {
                held += u32::from((rating.interval[0]..rating.interval[1]).contains(&elo));
            }
        }
        assert!((1860..=1940).contains(&held), "{held} of 2000");
    }
}
