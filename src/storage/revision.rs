//! Tells a file that has grown from one seen earlier from a file that was put in its place.
//!
//! A window writes all that it holds. So a file that names a write of some window, or a later write
//! of the same window, lacks nothing of it but what the player has deleted since.

use serde::{Deserialize, Serialize};

/// A window that has seen none of these merely merges what it holds once more.
const WINDOWS_NAMED: usize = 16;

/// The last write of each window that the file was made from, the latest first.
#[derive(Serialize, Deserialize, Default, Clone)]
pub(super) struct Revision(Vec<Write>);

#[derive(Serialize, Deserialize, Clone, Copy, PartialEq)]
pub(super) struct Write {
    pub window: u64,
    pub number: u64,
}

impl Revision {
    pub fn follows(&self, earlier: &Self) -> bool {
        let Some(known) = earlier.0.first() else {
            return false;
        };
        let includes = |own: &Write| own.window == known.window && own.number >= known.number;
        // With no write since, it is something other than Coil that has changed the file.
        self.0.iter().any(includes) && self.0.first() != Some(known)
    }

    pub fn with(mut self, write: Write) -> Self {
        self.0.retain(|own| own.window != write.window);
        self.0.insert(0, write);
        self.0.truncate(WINDOWS_NAMED);
        self
    }
}
