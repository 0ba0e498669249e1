//! A week's standing, which adds up everyone's places in its dailies. The lowest sum leads.

use chrono::{NaiveDate, Weekday};

use super::{Circle, Who};
use crate::storage::Contest;

/// The standing of one week, from Monday to Sunday.
pub(crate) struct Week {
    /// The timed boards and the puzzles that anyone has played in it, with the latest first.
    pub contests: Vec<Contest>,
    /// Everyone who has played any of those, with the leader first.
    pub totals: Vec<Total>,
}

/// One player's line of a [`Week`].
pub(crate) struct Total {
    /// It is counted from 1. Equal sums share a place.
    pub place: usize,
    pub who: Who,
    pub sum: usize,
    /// How many of the week's contests they have played.
    pub played: usize,
}

/// Returns the first day of a day's week.
pub(crate) fn monday_of(day: NaiveDate) -> NaiveDate {
    day.week(Weekday::Mon).first_day()
}

impl Circle<'_> {
    /// Works out the standing of the week that starts on this Monday.
    pub fn week(self, monday: NaiveDate) -> Week {
        let mut contests = Vec::new();
        let mut tables = Vec::new();
        for day in monday.iter_days().take(7) {
            for contest in [Contest::Puzzle(day), Contest::Daily(day)] {
                let table = self.standings(contest);
                if !table.is_empty() {
                    contests.insert(0, contest);
                    tables.push(table);
                }
            }
        }

        let friends = self.friends.friends.keys().map(|&id| Who::Friend(id));
        let order = |total: &Total| (total.sum, self.id_of(total.who));
        let mut totals = Vec::new();
        for who in friends.chain([Who::You]) {
            let mut total = Total {
                place: 1,
                who,
                sum: 0,
                played: 0,
            };
            for table in &tables {
                let placing = table.iter().find(|placing| placing.who == who);
                // Whoever has missed a daily comes after all who have played it.
                total.sum += placing.map_or(table.len() + 1, |placing| placing.place);
                total.played += usize::from(placing.is_some());
            }
            if total.played > 0 {
                let index = totals.partition_point(|other| order(other) < order(&total));
                totals.insert(index, total);
            }
        }

        let sums: Vec<usize> = totals.iter().map(|total| total.sum).collect();
        for total in &mut totals {
            total.place = 1 + sums.partition_point(|&sum| sum < total.sum);
        }
        Week { contests, totals }
    }
}
