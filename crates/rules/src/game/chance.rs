//! Seeded numbers that are the same on every platform and in every release.

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

/// The numbers for one decision, keyed by a seed and the decision's number.
#[derive(Clone)]
pub struct Stream(Xoshiro256PlusPlus);

impl Stream {
    /// The same seed and number always give the same stream.
    pub fn new(seed: u64, number: u64) -> Self {
        // Scrambled first, or the streams of neighbouring seeds would be each other's, shifted by one.
        let key = Xoshiro256PlusPlus::seed_from_u64(seed).next_u64();
        Self(Xoshiro256PlusPlus::seed_from_u64(key.wrapping_add(number)))
    }

    /// Draws the seed of a run. It has 32 bits, which keeps links short.
    pub fn seed(&mut self) -> u64 {
        self.below(u32::MAX as usize) as u64
    }

    /// Draws evenly from `0..bound`. Written out because `rand` may change how it samples a range.
    pub fn below(&mut self, bound: usize) -> usize {
        let bound = bound as u32;
        let whole_rounds = u32::MAX - u32::MAX % bound;
        loop {
            let number = self.0.next_u32();
            if number < whole_rounds {
                return (number % bound) as usize;
            }
        }
    }
}
