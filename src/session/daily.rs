//! One board a day, the same for everyone.

use chrono::{Datelike, NaiveDate, Utc};

use super::{Purpose, Session};
use crate::{
    game::Stream,
    mode::{Mode, shipped::TWISTS},
};

pub(crate) fn today() -> NaiveDate {
    Utc::now().date_naive()
}

pub(crate) fn session(day: NaiveDate) -> Session {
    let number = day.num_days_from_ce().unsigned_abs();
    let (name, text) = TWISTS[number as usize % TWISTS.len()];
    let mode = Mode::parse(name, text).expect("a test plays every twist");
    let seed = Stream::new(number.into(), 0).seed();
    Session { seed: Some(seed), ..Session::new(Purpose::Daily(day), mode) }
}

/// A result to paste into a chat, above its link.
pub(crate) fn boast(day: NaiveDate, score: u32, streak: usize) -> String {
    format!("Coil {day}, {}. Score {score}, streak {streak}.", session(day).mode.name())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        game::Sim,
        pilot::pilot_named,
        storage::{Entry, Records},
    };

    fn date(text: &str) -> NaiveDate {
        text.parse().unwrap()
    }

    #[test]
    fn every_day_of_a_year_has_its_own_seed_and_can_be_played() {
        let mut seeds = std::collections::HashSet::new();
        for day in date("2027-01-01").iter_days().take(365) {
            let Session { mode, seed, .. } = session(day);
            assert!(seeds.insert(seed));
            let mut sim = Sim::new(mode, seed.unwrap());
            sim.set_pilot(0, pilot_named("careful").unwrap());
            while sim.run().is_playing() && sim.run().top_score() < 5 && sim.run().tick() < 1000 {
                sim.tick();
            }
            assert_eq!(sim.run().top_score(), 5, "{day}");
        }
    }

    #[test]
    fn a_days_board_never_changes() {
        let Session { mode, seed, .. } = session(date("2027-01-01"));
        assert_eq!((mode.name().as_str(), seed), ("Daily: Portals", Some(3_932_692_800)));
    }

    #[test]
    fn a_streak_counts_days_in_a_row_and_survives_until_a_day_is_missed() {
        let mut records = Records::default();
        for day in ["2026-12-28", "2026-12-30", "2026-12-31", "2027-01-01"].map(date) {
            records.enter_daily(
                day,
                &Entry { date: day, score: 1, length: 4, millis: 1, replay: None },
            );
        }
        let streaks =
            ["2027-01-01", "2027-01-02", "2027-01-03"].map(|today| records.streak(date(today)));
        assert_eq!(streaks, [3, 3, 0]);
    }
}
