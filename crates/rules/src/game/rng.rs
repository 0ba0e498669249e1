//! Random numbers that follow from a seed, and are the same on every platform and in every release.

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

/// A generator for one random decision, such as where one food appears.
///
/// Each decision gets a generator of its own. So a run has to remember only how many decisions it
/// has made, and one that uses more numbers does not shift the next.
#[derive(Clone)]
pub struct SeededRng(Xoshiro256PlusPlus);

impl SeededRng {
    /// The generator for the decision of this number. The same two arguments give the same numbers.
    pub fn new(seed: u64, number: u64) -> Self {
        // The seed is scrambled first. Otherwise decision 2 of one seed would be decision 1 of the
        // next.
        let key = Xoshiro256PlusPlus::seed_from_u64(seed).next_u64();
        Self(Xoshiro256PlusPlus::seed_from_u64(key.wrapping_add(number)))
    }

    /// Draws the seed for a run. It has only 32 bits, which keeps links short.
    pub fn seed(&mut self) -> u64 {
        self.below(u32::MAX as usize) as u64
    }

    /// Draws a number from `0..bound`, with each equally likely.
    ///
    /// This is written out because `rand` may change how it samples a range, which would break
    /// replays.
    pub fn below(&mut self, bound: usize) -> usize {
        let bound = bound as u32;
        // Numbers from here up are drawn again, since they would favour the low results.
        let unbiased_limit = u32::MAX - u32::MAX % bound;
        loop {
            let number = self.0.next_u32();
            if number < unbiased_limit {
                return (number % bound) as usize;
            }
        }
    }
}
