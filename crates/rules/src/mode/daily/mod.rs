//! What everyone plays on the same day: one timed board with its seed, and one puzzle.

mod mix;
mod puzzle;

use chrono::{Datelike, NaiveDate};

pub use self::puzzle::DailyPuzzle;
use super::{Mode, shipped::DAILIES};
use crate::{game::SeededRng, replay::Replay};

/// The timed daily of this date.
pub struct Daily(pub NaiveDate);

impl Daily {
    /// No daily was played before this day.
    pub const EARLIEST_DAY: NaiveDate = NaiveDate::from_ymd_opt(2026, 12, 1).unwrap();

    /// Returns the day's number, from which its board and its seed follow.
    fn number(&self) -> u32 {
        self.0.num_days_from_ce().unsigned_abs()
    }

    /// Returns the day's rules.
    pub fn mode(&self) -> Mode {
        if self.0 >= mix::FIRST_DAY {
            return mix::of_day(self.number());
        }
        let (name, text) = DAILIES[self.number() as usize % DAILIES.len()];
        Mode::parse(name, text).expect("a test plays every daily")
    }

    /// Returns the day's seed, which has 32 bits.
    pub fn seed(&self) -> u64 {
        SeededRng::new(self.number().into(), 0).seed()
    }

    /// Returns the day on whose board a replay was played, unless that is after `latest`. A replay
    /// holds no date, but each day has a seed of its own.
    pub fn day_of(replay: &Replay, latest: NaiveDate) -> Option<NaiveDate> {
        let first_day = Self::EARLIEST_DAY.min(latest);
        for day in first_day.iter_days().take_while(|&day| day <= latest) {
            let daily = Daily(day);
            if daily.seed() == replay.seed
                && daily.mode().fingerprint() == replay.mode.fingerprint()
            {
                return Some(day);
            }
        }
        None
    }
}
