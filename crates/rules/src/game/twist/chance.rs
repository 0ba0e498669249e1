//! A stream of chance for each twist, so that none shifts the food or another twist.

use std::{collections::BTreeMap, marker::PhantomData};

use bevy_ecs::{prelude::*, system::SystemParam};

use super::Twist;
use crate::game::{Run, Stream};

/// How many decisions chance has made for each twist.
#[derive(Resource, Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(in crate::game) struct Draws(BTreeMap<&'static str, u32>);

impl Draws {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

/// A twist's own seeded numbers, which are the same on every platform and in every release.
#[derive(SystemParam)]
pub struct Chance<'w, T: Twist> {
    run: Res<'w, Run>,
    draws: ResMut<'w, Draws>,
    twist: PhantomData<fn() -> T>,
}

impl<T: Twist> Chance<'_, T> {
    /// Draws evenly from `0..bound`, and gives 0 if that is empty.
    pub fn below(&mut self, bound: u32) -> u32 {
        self.next_stream().below(bound.max(1) as usize) as u32
    }

    pub(super) fn next_stream(&mut self) -> Stream {
        let drawn = self.draws.0.entry(T::NAME).or_default();
        *drawn = drawn.wrapping_add(1);
        let name = crc32fast::hash(T::NAME.as_bytes());
        Stream::new(self.run.seed, u64::from(name) << 32 | u64::from(*drawn))
    }
}
