//! Hashes that are the same on the desktop and in the browser, so that two games can compare them.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::Snapshot;

impl Snapshot {
    /// A hash of the whole snapshot, which is the same on every platform within one release.
    pub fn checksum(&self) -> u32 {
        crc32fast::hash(&hashed_bytes(self))
    }

    /// A hash that is the same for two positions that play on alike, however they were reached. The
    /// solver uses it to skip those that it has tried. `counts_time` says whether the tick matters.
    pub fn position_key(&self, counts_time: bool) -> u64 {
        let mut hasher = DefaultHasher::new();
        if counts_time {
            self.run.tick.hash(&mut hasher);
        }
        self.run.drawn.hash(&mut hasher);
        self.snakes.hash(&mut hasher);
        self.pieces.hash(&mut hasher);
        self.resources.hash(&mut hasher);
        self.draws.hash(&mut hasher);
        hasher.finish()
    }
}

/// All the bytes that a value feeds to a hasher. Equal values give equal bytes.
pub(super) fn hashed_bytes(value: &impl Hash) -> Vec<u8> {
    let mut bytes = Bytes(Vec::new());
    value.hash(&mut bytes);
    bytes.0
}

/// A hasher that only collects what it is given.
struct Bytes(Vec<u8>);

impl Hasher for Bytes {
    fn write(&mut self, bytes: &[u8]) {
        self.0.extend(bytes);
    }

    // Lengths are hashed as `usize` and an enum's variants as `isize`. Both are only 32 bits wide
    // in WebAssembly, so they are widened here.
    fn write_usize(&mut self, number: usize) {
        self.write_u64(number as u64);
    }

    fn write_isize(&mut self, number: isize) {
        self.write_i64(number as i64);
    }

    fn finish(&self) -> u64 {
        crc32fast::hash(&self.0).into()
    }
}
