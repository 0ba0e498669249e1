//! Today's date, from a clock that a test can replace.

use std::sync::Arc;

use bevy::prelude::*;
use chrono::{DateTime, Days, Local, NaiveDate, NaiveTime, Utc};

pub(crate) type WallClock = Arc<dyn Fn() -> DateTime<Utc> + Send + Sync>;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(First, turn_page);
}

/// It counts as changed at midnight, UTC.
#[derive(Resource)]
pub(crate) struct Calendar {
    now: WallClock,
    /// The same all over the world.
    pub today: NaiveDate,
}

impl Calendar {
    pub fn new(clock: Option<WallClock>) -> Self {
        let now = clock.unwrap_or_else(|| Arc::new(Utc::now));
        Self {
            today: now().date_naive(),
            now,
        }
    }

    /// The date where the player is.
    pub fn local_date(&self) -> NaiveDate {
        (self.now)().with_timezone(&Local).date_naive()
    }

    /// When the next day's board comes, on the player's own clock.
    pub fn local_end_of_day(&self) -> NaiveTime {
        self.end_of_day().with_timezone(&Local).time()
    }

    /// Rounded up, so that the last minute is not shown as none.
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

pub(super) fn turn_page(calendar: ResMut<Calendar>) {
    let today = (calendar.now)().date_naive();
    calendar
        .map_unchanged(|calendar| &mut calendar.today)
        .set_if_neq(today);
}
