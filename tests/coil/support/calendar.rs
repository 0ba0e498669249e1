//! A fake wall clock, which every game of a test shares. It starts at noon UTC on 1 January 2027,
//! and moves only when the test moves it.

use std::{
    sync::{Arc, Mutex},
    time::{Duration, SystemTime},
};

use chrono::{DateTime, Local, NaiveDate, Utc};

/// The time at which each test starts, counted from the Unix epoch.
const START: Duration = Duration::from_secs(1_798_804_800);

thread_local! {
    /// The current time. Each test runs on a thread of its own, so it has a clock of its own.
    static NOW: Arc<Mutex<SystemTime>> = Arc::new(Mutex::new(SystemTime::UNIX_EPOCH + START));
}

/// Returns a function that reads this test's clock from any thread.
pub fn clock() -> impl Fn() -> SystemTime + Send + Sync + 'static {
    let now = NOW.with(Arc::clone);
    move || *now.lock().unwrap()
}

/// Moves the clock on to the same time of the next day.
pub fn pass_midnight() {
    pass(Duration::from_hours(24));
}

/// Moves the clock on by this long.
pub fn pass(time: Duration) {
    NOW.with(|now| *now.lock().unwrap() += time);
}

/// Returns the clock's date in UTC.
pub fn today() -> NaiveDate {
    DateTime::<Utc>::from(clock()()).date_naive()
}

/// Returns the clock's date in the local time zone, written as the game writes it in English.
pub fn local_date() -> String {
    let now = DateTime::<Local>::from(clock()());
    now.format("%-d %b %Y").to_string()
}
