//! Other programs, which end with the test that started them.

use std::{process::Child, thread::sleep, time::Duration};

const LOOKS: u32 = 2000;
const BETWEEN_LOOKS: Duration = Duration::from_millis(30);

pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        // It may have ended by itself.
        let _ = (self.0.kill(), self.0.wait());
    }
}

/// Looks again and again, for a minute or more.
#[track_caller]
pub fn eventually<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    for _ in 0..LOOKS {
        if let Some(found) = look() {
            return found;
        }
        sleep(BETWEEN_LOOKS);
    }
    panic!("still waiting for {what}");
}
