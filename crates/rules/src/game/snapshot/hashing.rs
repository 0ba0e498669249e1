//! Hashes that are the same on the desktop and in the browser, so that peers can compare them.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::Snapshot;

impl Snapshot {
    /// A hash of the whole snapshot, which is the same on every platform within one release.
    pub fn checksum(&self) -> u32 {
        crc32fast::hash(&hashed_bytes(self))
    }

    /// The same for two positions that play on alike, however they were reached.
    pub fn position_key(&self, counts_time: bool) -> u64 {
        let Self {
            run,
            snakes,
            pieces,
            resources,
            draws,
            ..
        } = self;
        let (mut hasher, tick) = (DefaultHasher::new(), counts_time.then_some(run.tick));
        (tick, run.drawn, snakes, pieces, resources, draws).hash(&mut hasher);
        hasher.finish()
    }
}

/// All that a value feeds to a hasher.
pub(super) fn hashed_bytes(value: &impl Hash) -> Vec<u8> {
    let mut bytes = Bytes(Vec::new());
    value.hash(&mut bytes);
    bytes.0
}

struct Bytes(Vec<u8>);

impl Hasher for Bytes {
    fn write(&mut self, bytes: &[u8]) {
        self.0.extend(bytes);
    }

    // Lengths and variants are hashed as these two, which are half as wide in WebAssembly.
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
