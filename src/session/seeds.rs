//! Deals a seed to each run that was not given one.

use bevy::prelude::*;
use coil_rules::{game::Stream, ids::random_number};

#[derive(Resource)]
pub(crate) struct Seeds(Stream);

impl Seeds {
    /// Without a number to start from, the seeds differ on every start.
    pub fn new(master_seed: Option<u64>) -> Self {
        Self(Stream::new(master_seed.unwrap_or_else(random_number), 0))
    }

    pub fn deal(&mut self) -> u64 {
        self.0.seed()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn seeds_differ_from_start_to_start_unless_a_master_seed_is_given() {
        let first = |master_seed| {
            let mut seeds = Seeds::new(master_seed);
            [(); 2].map(|()| seeds.deal())
        };
        assert_ne!(first(None), first(None));
        assert_eq!(first(Some(7)), first(Some(7)));
    }
}
