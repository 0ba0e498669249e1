//! Adds up the lifetime totals and each table's attempts.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Records, rules_prefix, tally::Counted};

/// A number of runs, with their points and their time added up.
#[derive(Serialize, Deserialize, Default, Clone, Copy, PartialEq)]
#[serde(default)]
pub(crate) struct Totals {
    pub runs: u64,
    pub points: u64,
    pub millis: u64,
}

impl Totals {
    fn of(run: &Counted) -> Self {
        Self {
            runs: 1,
            points: run.score.into(),
            millis: run.millis,
        }
    }

    fn plus(self, other: Self) -> Self {
        Self {
            runs: self.runs.saturating_add(other.runs),
            points: self.points.saturating_add(other.points),
            millis: self.millis.saturating_add(other.millis),
        }
    }

    /// Returns the larger of each figure.
    fn at_least(self, other: Self) -> Self {
        Self {
            runs: self.runs.max(other.runs),
            points: self.points.max(other.points),
            millis: self.millis.max(other.millis),
        }
    }
}

/// What one device had counted in format 1, which knew only its latest and its best runs by id.
#[derive(Serialize, Deserialize, Default, Clone, PartialEq)]
#[serde(default)]
pub(super) struct CarriedOver {
    pub totals: Totals,
    /// The number of attempts, by the key of a table or a day.
    pub attempts: BTreeMap<String, u64>,
    /// The ids of the runs in the tally that these figures include.
    pub runs: BTreeSet<u64>,
}

impl CarriedOver {
    /// Joins two copies of one history. It is not known which other runs both have counted, so the
    /// larger figures stand.
    fn join(&mut self, other: Self) {
        self.totals = self.totals.at_least(other.totals);
        for (key, attempts) in other.attempts {
            let own = self.attempts.entry(key).or_default();
            *own = attempts.max(*own);
        }
        self.runs.extend(other.runs);
    }
}

impl Records {
    /// Returns the lifetime totals.
    pub fn totals(&self) -> Totals {
        self.add_up(|_| true, |carried| carried.totals)
    }

    /// Counts the attempts at the table or the day with this key, including those that earned no
    /// place.
    pub fn attempts(&self, key: &str) -> u64 {
        let carried_attempts = |carried: &CarriedOver| Totals {
            runs: carried.attempts.get(key).copied().unwrap_or(0),
            ..Totals::default()
        };
        self.add_up(|run| run.key == key, carried_attempts).runs
    }

    /// Adds up the wanted runs of the tally, and the figures that were carried over from format 1.
    fn add_up(
        &self,
        is_wanted: impl Fn(&Counted) -> bool,
        figures_of: impl Fn(&CarriedOver) -> Totals,
    ) -> Totals {
        let mut total = Totals::default();
        // A run that carried figures include must not count twice, so those are summed apart.
        let mut included = vec![Totals::default(); self.carried_over.len()];
        for (id, run) in &self.tally.0 {
            if !is_wanted(run) {
                continue;
            }
            let mut all_carried = self.carried_over.iter();
            match all_carried.position(|carried| carried.runs.contains(id)) {
                Some(index) => included[index] = included[index].plus(Totals::of(run)),
                None => total = total.plus(Totals::of(run)),
            }
        }

        for (carried, included) in self.carried_over.iter().zip(included) {
            total = total.plus(figures_of(carried).at_least(included));
        }
        total
    }

    /// Keeps figures from format 1. Figures that share a run are of the same history at two times,
    /// and are joined. All others add up.
    pub(super) fn carry_over(&mut self, mut new: CarriedOver) {
        for own in std::mem::take(&mut self.carried_over) {
            if own.runs.is_disjoint(&new.runs) {
                self.carried_over.push(own);
            } else {
                new.join(own);
            }
        }
        self.carried_over.push(new);
        self.carried_over
            .sort_by_key(|carried| carried.runs.first().copied());
    }

    /// Whether these rules were played before the records had format 2.
    pub fn were_played_in_format_1(&self, fingerprint: u32) -> bool {
        let prefix = rules_prefix(fingerprint);
        self.carried_over
            .iter()
            .flat_map(|carried| carried.attempts.keys())
            .any(|key| key.starts_with(&prefix))
    }
}
