//! Finds the earlier day on whose board a replay was played.

use chrono::NaiveDate;
use coil_rules::replay::Replay;

use super::Daily;

/// No daily was played before this day.
const EARLIEST_DAY: NaiveDate = NaiveDate::from_ymd_opt(2026, 12, 1).unwrap();

impl Daily {
    /// Returns the day on whose board a replay was played. A replay holds no date, but each day has
    /// a seed of its own.
    pub fn day_of(replay: &Replay, today: NaiveDate) -> Option<NaiveDate> {
        let first_day = EARLIEST_DAY.min(today);
        for day in first_day.iter_days().take_while(|&day| day <= today) {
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
