//! Lets a twist split a tick in two, so that some snakes can move twice while others move once.
//!
//! Both halves are ticks like any other, in which every rule runs. So a quick snake misses no food
//! and no wall, and can turn on every cell.

use std::time::Duration;

use bevy_ecs::prelude::*;
use bevy_reflect::prelude::*;

use crate::{game::Run, grid::Cell};

/// Which part of a whole tick the latest one is.
#[derive(Reflect, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Split {
    /// It has not been split.
    #[default]
    Whole,
    /// The next tick is its other half.
    FirstHalf,
    /// It completes the tick before it.
    SecondHalf,
}

/// Tells pilots and the picture how a head moves in a tick that is split.
#[derive(Component, Reflect, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Gait {
    /// It moves in every tick, and none is split.
    #[default]
    Steady,
    /// It moves in both halves.
    Quick,
    /// It has had its move in the first half, and sits out the second.
    Slow,
    /// It has sat out the second half, and is still drawn on its way from the first.
    Resting {
        /// The [`Body::moved`](crate::game::Body::moved) of the first half.
        moved: bool,
        /// The [`Body::vacated`](crate::game::Body::vacated) of the first half.
        vacated: Option<Cell>,
    },
}

impl Run {
    /// Makes the present tick the first of two that each last half as long. It does nothing in a
    /// tick that is a half already. Call it in [`Tick::Steer`](crate::game::Tick::Steer) or later.
    pub fn split_tick(&mut self) {
        if self.split == Split::Whole {
            self.split = Split::FirstHalf;
        }
    }

    /// Which part of a whole tick the latest one is.
    pub fn split(&self) -> Split {
        self.split
    }

    /// How long a tick lasts that is not split.
    pub fn whole_tick_length(&self) -> Duration {
        self.tick_length
    }

    /// How far the run has come, in halves of a tick. Two runs that split different ticks agree on
    /// this, and a mode's `play.max_ticks` is measured by it.
    pub fn half_ticks(&self) -> u64 {
        (2 * u64::from(self.tick)).saturating_sub(self.short_ticks.into())
    }

    /// The halves of a tick from the latest tick to the next.
    pub fn halves_to_next_tick(&self) -> u64 {
        match self.split {
            Split::Whole => 2,
            Split::FirstHalf | Split::SecondHalf => 1,
        }
    }

    /// Moves on to the tick that has just been counted.
    pub(in crate::game) fn advance_split(&mut self) {
        if self.split != Split::Whole {
            self.short_ticks += 1;
        }
        self.split = match self.split {
            Split::FirstHalf => Split::SecondHalf,
            Split::Whole | Split::SecondHalf => Split::Whole,
        };
    }
}
