//! The date that every game of a test sees. It starts at noon, UTC, on 1 January 2027.

use std::{
    sync::{Arc, Mutex},
    time::{Duration, SystemTime},
};

use chrono::{DateTime, NaiveDate, Utc};

const START: Duration = Duration::from_secs(1_798_804_800);

thread_local! {
    static NOW: Arc<Mutex<SystemTime>> = Arc::new(Mutex::new(SystemTime::UNIX_EPOCH + START));
}

pub fn clock() -> impl Fn() -> SystemTime + Send + Sync + 'static {
    let now = NOW.with(Arc::clone);
    move || *now.lock().unwrap()
}

pub fn pass_midnight() {
    pass(Duration::from_hours(24));
}

pub fn pass(time: Duration) {
    NOW.with(|now| *now.lock().unwrap() += time);
}

pub fn today() -> NaiveDate {
    DateTime::<Utc>::from(clock()()).date_naive()
}
