//! Deals a seed to each run that was not given one.

use bevy::prelude::*;
use coil_rules::{game::SeededRng, ids::random_number};

/// The random number generator from which runs get their seeds.
#[derive(Resource)]
pub(crate) struct Seeds(SeededRng);

impl Seeds {
    /// Starts the generator from a master seed. Without one, the seeds differ on every start.
    pub fn new(master_seed: Option<u64>) -> Self {
        Self(SeededRng::new(master_seed.unwrap_or_else(random_number), 0))
    }

    /// Returns the seed for the next run.
    pub fn deal(&mut self) -> u64 {
        self.0.seed()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn first_seeds(master_seed: Option<u64>) -> [u64; 2] {
        let mut seeds = Seeds::new(master_seed);
        [seeds.deal(), seeds.deal()]
    }

    #[test]
    fn seeds_differ_from_start_to_start_unless_a_master_seed_is_given() {
        assert_ne!(first_seeds(None), first_seeds(None));
        assert_eq!(first_seeds(Some(7)), first_seeds(Some(7)));
    }
}
