//! Decides which of two pilots is stronger, after as few games as will do.
//!
//! A fixed test is wrong far more often than it claims if one looks at it after every game. This
//! one may be looked at as often as one likes, since it is a *test by betting*. A gambler starts
//! with 1 and bets against a claim, such as "the first pilot scores at most 50%". If the claim is
//! true, no way of betting has a better chance than 1 in N of ever reaching N. That is Ville's
//! inequality. So a gambler who does reach N has refuted the claim, with an error rate of 1 in N.

use serde::Serialize;

/// The most that equal pilots are called unequal. Each of the two ways gets half of it.
const FALSE_DIFFERENCE_RATE: f64 = 0.05;
/// The most that pilots are called equal when one is stronger by the margin or more.
const MISSED_DIFFERENCE_RATE: f64 = 0.05;
/// A gambler splits the money among these bets, each a share of the most that could be lost. Small
/// ones find a small difference, and large ones find a large one quickly.
const STAKES: [f64; 6] = [0.025, 0.05, 0.1, 0.2, 0.4, 0.8];

/// The test of the first pilot's *score*: its share of the wins, with half for an undecided game.
pub(super) struct SequentialTest {
    /// In percentage points.
    margin: u32,
    first_is_stronger: Gambler,
    second_is_stronger: Gambler,
    first_lacks_margin: Gambler,
    second_lacks_margin: Gambler,
    pairs: u32,
    total_score: f64,
}

/// What a [`SequentialTest`] can find.
#[derive(Serialize, Clone, Copy, Debug, PartialEq)]
#[serde(rename_all = "snake_case")]
pub(super) enum Decision {
    First,
    Second,
    Equal,
}

/// What the report says of the test.
#[derive(Serialize)]
pub(super) struct Verdict {
    /// This is `None` if the games ran out first.
    stronger: Option<Decision>,
    /// The first pilot's score, from 0 to 1.
    score: f64,
    margin: f64,
    false_difference_rate: f64,
    missed_difference_rate: f64,
    pub sentence: String,
}

/// Bets that a score from 0 to 1 has a mean above a claimed one.
struct Gambler {
    claimed: f64,
    /// What each of the [`STAKES`] has made of 1.
    capitals: [f64; STAKES.len()],
    /// The highest mean that those have had.
    peak: f64,
}

impl Gambler {
    fn above(claimed: f64) -> Self {
        Self {
            claimed,
            capitals: [1.0; STAKES.len()],
            peak: 1.0,
        }
    }

    fn bet(&mut self, score: f64) {
        for (capital, stake) in self.capitals.iter_mut().zip(STAKES) {
            *capital *= 1.0 + stake * (score - self.claimed) / self.claimed;
        }
        let mean = self.capitals.iter().sum::<f64>() / STAKES.len() as f64;
        self.peak = self.peak.max(mean);
    }

    fn has_won(&self, error_rate: f64) -> bool {
        self.peak * error_rate >= 1.0
    }
}

impl SequentialTest {
    pub fn new(margin: u32) -> Self {
        let behind_by_margin = 0.5 - f64::from(margin) / 100.0;
        Self {
            margin,
            first_is_stronger: Gambler::above(0.5),
            second_is_stronger: Gambler::above(0.5),
            first_lacks_margin: Gambler::above(behind_by_margin),
            second_lacks_margin: Gambler::above(behind_by_margin),
            pairs: 0,
            total_score: 0.0,
        }
    }

    /// Counts the first pilot's score in a pair of games. The two games of one seed are alike, so
    /// only whole pairs are independent of each other.
    pub fn add(&mut self, score: f64) {
        self.pairs += 1;
        self.total_score += score;
        self.first_is_stronger.bet(score);
        self.second_is_stronger.bet(1.0 - score);
        self.first_lacks_margin.bet(1.0 - score);
        self.second_lacks_margin.bet(score);
    }

    /// What has been found, or `None` if it takes more games.
    pub fn decision(&self) -> Option<Decision> {
        if self.first_is_stronger.has_won(FALSE_DIFFERENCE_RATE / 2.0) {
            Some(Decision::First)
        } else if self.second_is_stronger.has_won(FALSE_DIFFERENCE_RATE / 2.0) {
            Some(Decision::Second)
        } else if self.first_lacks_margin.has_won(MISSED_DIFFERENCE_RATE)
            && self.second_lacks_margin.has_won(MISSED_DIFFERENCE_RATE)
        {
            Some(Decision::Equal)
        } else {
            None
        }
    }

    pub fn verdict(&self, names: [&str; 2]) -> Verdict {
        let score = self.total_score / f64::from(self.pairs);
        Verdict {
            stronger: self.decision(),
            score,
            margin: f64::from(self.margin) / 100.0,
            false_difference_rate: FALSE_DIFFERENCE_RATE,
            missed_difference_rate: MISSED_DIFFERENCE_RATE,
            sentence: self.sentence(names, 100.0 * score),
        }
    }

    fn sentence(&self, [first, second]: [&str; 2], percent: f64) -> String {
        let games = 2 * self.pairs;
        let stronger = |winner: &str, loser: &str, percent: f64| {
            let rate = 100.0 * FALSE_DIFFERENCE_RATE;
            format!(
                "{winner} is stronger than {loser}: it scored {percent:.1}% in {games} games, and equal pilots are told apart at most {rate}% of the time."
            )
        };
        let bound = 50 + self.margin;
        let rate = 100.0 * MISSED_DIFFERENCE_RATE;
        match self.decision() {
            Some(Decision::First) => stronger(first, second, percent),
            Some(Decision::Second) => stronger(second, first, 100.0 - percent),
            Some(Decision::Equal) => format!(
                "{first} and {second} are about equal: the first scored {percent:.1}% in {games} games, and a pilot that truly scores {bound}% is missed at most {rate}% of the time."
            ),
            None => format!(
                "Not decided: {first} scored {percent:.1}% against {second} in {games} games, which is too few to tell; raise --games."
            ),
        }
    }
}

#[cfg(test)]
mod tests {
    use coil_rules::game::SeededRng;

    use super::*;

    const TRIALS: u64 = 1000;

    /// How many trials end in this decision, if the first pilot wins so many percent of its games.
    fn count(decision: Decision, percent: usize, pairs_are_alike: bool) -> u64 {
        let mut count = 0;
        for trial in 0..TRIALS {
            let mut rng = SeededRng::new(trial, 1);
            let mut game = || f64::from(rng.below(100) < percent);
            let mut test = SequentialTest::new(5);
            while test.decision().is_none() {
                let first = game();
                let second = if pairs_are_alike { first } else { game() };
                test.add((first + second) / 2.0);
            }
            count += u64::from(test.decision() == Some(decision));
        }
        count
    }

    #[test]
    fn it_is_wrong_no_more_often_than_it_says_however_alike_a_pairs_games_are() {
        for alike in [false, true] {
            assert!(count(Decision::Equal, 50, alike) >= TRIALS * 95 / 100);
            assert!(count(Decision::First, 55, alike) >= TRIALS * 95 / 100);
            assert!(count(Decision::Second, 45, alike) >= TRIALS * 95 / 100);
        }
    }

    #[test]
    fn a_clean_sweep_takes_ten_pairs() {
        let mut test = SequentialTest::new(5);
        while test.decision().is_none() {
            test.add(0.0);
        }
        assert_eq!((test.decision(), test.pairs), (Some(Decision::Second), 10));
    }
}
