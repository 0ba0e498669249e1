//! Gives each twist random numbers of its own, so that turning one on changes neither where food
//! appears nor what another twist does.

use std::{collections::BTreeMap, marker::PhantomData};

use bevy_ecs::{prelude::*, system::SystemParam};

use super::Twist;
use crate::game::{Run, SeededRng};

/// How many random decisions each twist has made, by its name.
#[derive(Resource, Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(in crate::game) struct Draws(BTreeMap<&'static str, u32>);

impl Draws {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

/// A system parameter for a twist's random numbers. They follow from the run's seed, and are the
/// same on every platform and in every release.
#[derive(SystemParam)]
pub struct Chance<'w, T: Twist> {
    run: Res<'w, Run>,
    draws: ResMut<'w, Draws>,
    twist: PhantomData<fn() -> T>,
}

impl<T: Twist> Chance<'_, T> {
    /// Draws a number from `0..bound`, with each equally likely. It returns 0 if that range is
    /// empty.
    pub fn below(&mut self, bound: u32) -> u32 {
        self.next_rng().below(bound.max(1) as usize) as u32
    }

    /// The generator for the twist's next random decision.
    pub(super) fn next_rng(&mut self) -> SeededRng {
        let drawn = self.draws.0.entry(T::NAME).or_default();
        *drawn = drawn.wrapping_add(1);
        // The twist's name fills the high half of the decision's number, which the core leaves at
        // 0.
        let name_hash = u64::from(crc32fast::hash(T::NAME.as_bytes()));
        SeededRng::new(self.run.seed, name_hash << 32 | u64::from(*drawn))
    }
}
