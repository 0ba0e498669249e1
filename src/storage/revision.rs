//! Tells whether a file was built on one that was seen earlier, or was put in its place.
//!
//! A window writes all that it holds. So if a file names a write of some window, or a later write
//! of the same window, it lacks nothing of that write but what the player has deleted since.

use serde::{Deserialize, Serialize};

/// How many windows a revision names. A window that has dropped out merely merges what it holds
/// once more.
const WINDOWS_NAMED: usize = 16;

/// The last write of each window that the file was made from, the latest first.
#[derive(Serialize, Deserialize, Default, Clone)]
pub(super) struct Revision(Vec<Write>);

/// One write of a file: which window made it, and its number among that window's writes.
#[derive(Serialize, Deserialize, Clone, Copy, PartialEq)]
pub(super) struct Write {
    pub window: u64,
    pub number: u64,
}

impl Revision {
    /// Whether this revision comes from the earlier one, by one write or more.
    pub fn follows(&self, earlier: &Self) -> bool {
        let Some(known) = earlier.0.first() else {
            return false;
        };
        let includes_known = self
            .0
            .iter()
            .any(|write| write.window == known.window && write.number >= known.number);
        // If the file has changed with no write since, something other than Coil has changed it.
        let has_later_write = self.0.first() != Some(known);
        includes_known && has_later_write
    }

    /// Returns this revision with one more write as its latest.
    pub fn with(mut self, write: Write) -> Self {
        self.0.retain(|own| own.window != write.window);
        self.0.insert(0, write);
        self.0.truncate(WINDOWS_NAMED);
        self
    }
}
