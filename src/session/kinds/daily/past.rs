//! A race on the board of an earlier day. It is filed under that day, and keeps no streak.

use bevy::prelude::*;
use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::Daily;
use crate::{
    mode::Mode,
    replay::Replay,
    session::{PlayKind, ResumableKinds, Session},
    storage::Ranking,
};

/// No daily was played before this day.
const EARLIEST_DAY: NaiveDate = NaiveDate::from_ymd_opt(2026, 12, 1).unwrap();

pub(super) fn plugin(app: &mut App) {
    ResumableKinds::add::<PastDaily>(app, "past-daily");
}

#[derive(Serialize, Deserialize)]
pub(crate) struct PastDaily(pub NaiveDate);

impl PlayKind for PastDaily {
    fn ranking<'a>(&self, _: &'a Mode, pace: u32) -> Option<Ranking<'a>> {
        Some(Ranking::Daily { day: self.0, pace })
    }
}

impl Daily {
    /// The day on whose board a replay was played. A replay holds no date, but each day has a seed
    /// of its own.
    pub fn day_of(replay: &Replay, today: NaiveDate) -> Option<NaiveDate> {
        for day in EARLIEST_DAY.min(today).iter_days().take_while(|&day| day <= today) {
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

impl Session {
    /// The day whose board is being played.
    pub fn day(&self) -> Option<NaiveDate> {
        let today = self.kind::<Daily>().map(|daily| daily.0);
        today.or(self.kind::<PastDaily>().map(|daily| daily.0))
    }
}
