//! Deals a seed to each run that was not given one.

use bevy::prelude::*;
use rand::{TryRng, rngs::SysRng};

use crate::game::Stream;

#[derive(Resource)]
pub(crate) struct Seeds(Stream);

impl Seeds {
    /// Without a number to start from, the seeds differ on every start.
    pub fn new(luck: Option<u64>) -> Self {
        Self(Stream::new(luck.unwrap_or_else(from_system), 0))
    }

    pub fn deal(&mut self) -> u64 {
        self.0.seed()
    }
}

fn from_system() -> u64 {
    SysRng.try_next_u64().unwrap_or_else(|_| chrono::Utc::now().timestamp_micros().cast_unsigned())
}

/// Never from the seeds, which two windows may share. It has 53 bits, as any JSON reader's numbers do.
pub(crate) fn unique_id() -> u64 {
    from_system() % (1 << 53)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn seeds_differ_from_start_to_start_unless_luck_is_given() {
        let first = |luck| {
            let mut seeds = Seeds::new(luck);
            [(); 2].map(|()| seeds.deal())
        };
        assert_ne!(first(None), first(None));
        assert_eq!(first(Some(7)), first(Some(7)));
    }
}
