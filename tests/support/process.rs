//! Child processes that end with the test that started them, and a way to wait for what they do.

use std::{process::Child, thread::sleep, time::Duration};

const MAX_POLLS: u32 = 2000;
const POLL_INTERVAL: Duration = Duration::from_millis(30);

/// A child process that is killed when this is dropped, even if the test panics.
pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        // Errors are ignored, because the process may have ended by itself.
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// Calls `poll` until it returns a value. After a minute or more, it panics and names `what`.
#[track_caller]
pub fn eventually<T>(what: &str, mut poll: impl FnMut() -> Option<T>) -> T {
    for _ in 0..MAX_POLLS {
        if let Some(found) = poll() {
            return found;
        }
        sleep(POLL_INTERVAL);
    }
    panic!("still waiting for {what}");
}
