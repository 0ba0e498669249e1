//! Today's date, from a clock that a test can replace.

use std::sync::Arc;

use bevy::prelude::*;
use chrono::{DateTime, Days, Local, NaiveDate, NaiveTime, Utc};

/// A function that tells the date and the time.
pub(crate) type WallClock = Arc<dyn Fn() -> DateTime<Utc> + Send + Sync>;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(First, update_today);
}

/// The date. This resource counts as changed only at midnight, UTC.
#[derive(Resource)]
pub(crate) struct Calendar {
    now: WallClock,
    /// Today's date in UTC, which is the same all over the world.
    pub today: NaiveDate,
}

impl Calendar {
    /// Makes a calendar that reads this clock, or else the system's.
    pub fn new(clock: Option<WallClock>) -> Self {
        let now = clock.unwrap_or_else(|| Arc::new(Utc::now));
        Self {
            today: now().date_naive(),
            now,
        }
    }

    /// Returns the date where the player is.
    pub fn local_date(&self) -> NaiveDate {
        (self.now)().with_timezone(&Local).date_naive()
    }

    /// Returns the time at which the next day's board comes, on the player's own clock.
    pub fn local_end_of_day(&self) -> NaiveTime {
        self.end_of_day().with_timezone(&Local).time()
    }

    /// Returns the minutes until the next day's board. It rounds up, so the last minute is not
    /// shown as 0.
    pub fn minutes_left_today(&self) -> u64 {
        let seconds = (self.end_of_day() - (self.now)()).num_seconds();
        u64::try_from(seconds).unwrap_or(0).div_ceil(60)
    }

    fn end_of_day(&self) -> DateTime<Utc> {
        (self.today + Days::new(1))
            .and_time(NaiveTime::MIN)
            .and_utc()
    }
}

/// Keeps the date current. It writes only a new date, since systems run when the calendar changes.
pub(super) fn update_today(mut calendar: ResMut<Calendar>) {
    let today = (calendar.now)().date_naive();
    if calendar.today != today {
        calendar.today = today;
    }
}
