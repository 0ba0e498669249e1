//! A [`Position`] is a moment of a run together with the rules that hold at that moment. The
//! inspector edits positions, and its history keeps them.

mod as_file;
mod board_edits;
mod checks;
mod numbers;
mod samples;
mod snake_edits;

use std::sync::Arc;

use bevy_ecs::{entity::EntityHashSet, prelude::*};

pub use self::{as_file::PositionFile, board_edits::BoardEdit, samples::Sample};
use super::{Snake, Snapshot, jump_to};
use crate::{
    game::{Body, Cell, Head, Segment, lay_out, start},
    mode::Mode,
};

/// All that it takes to go on with a run from one moment. It is cheap to clone.
#[derive(Clone, Debug, PartialEq)]
pub struct Position {
    /// The rules, which the inspector may have changed since the run began.
    pub mode: Arc<Mode>,
    /// The snakes, the food and all else that changes.
    pub snapshot: Arc<Snapshot>,
}

impl Position {
    /// Joins rules and a snapshot that fits them.
    pub fn new(mode: Mode, snapshot: Snapshot) -> Self {
        Self {
            mode: Arc::new(mode),
            snapshot: Arc::new(snapshot),
        }
    }

    /// Copies the position out of a world.
    pub fn of(world: &World) -> Self {
        Self::new(world.resource::<Mode>().clone(), Snapshot::of(world))
    }

    /// The number of the latest tick.
    pub fn tick(&self) -> u32 {
        self.snapshot.run.tick
    }

    /// Whether the two have the same food and things, and their snakes on the same cells.
    pub fn has_same_board_as(&self, other: &Self) -> bool {
        let bodies = self.snapshot.snakes.iter().map(Snake::body);
        let other_bodies = other.snapshot.snakes.iter().map(Snake::body);
        bodies.eq(other_bodies) && self.snapshot.pieces == other.snapshot.pieces
    }

    /// Puts a world into this position as a visible jump, whatever mode it was playing.
    pub fn jump(&self, world: &mut World) {
        let old_mode = world.resource::<Mode>();
        if !has_same_parts(old_mode, &self.mode) {
            lay_out(world, Mode::clone(&self.mode), self.snapshot.run.seed);
        } else if *old_mode != *self.mode {
            world.insert_resource(Mode::clone(&self.mode));
        }
        jump_to(world, &self.snapshot);
    }

    /// Puts a world that has this mode into this position, even if a change by hand has damaged a
    /// snake there, as by despawning a segment. Only then do the run's entities get new ids.
    pub fn repair(&self, world: &mut World) {
        if !self.has_whole_snakes_in(world) {
            start(world, Mode::clone(&self.mode), self.snapshot.run.seed);
            jump_to(world, &self.snapshot);
            return;
        }
        self.snapshot.restore(world);
    }

    /// Whether a world has as many snakes as this, numbered in order, each with all of its entities.
    pub fn has_whole_snakes_in(&self, world: &mut World) -> bool {
        let count = self.snapshot.snakes.len();
        let mut segments = world.query_filtered::<(), (With<Segment>, With<Cell>)>();
        let mut numbers = Vec::new();
        let mut seen = EntityHashSet::new();
        for (entity, head, body) in world.query::<(Entity, &Head, &Body)>().iter(world) {
            numbers.push(head.snake);
            for segment in body.with_head(entity) {
                if segments.get(world, segment).is_err() || !seen.insert(segment) {
                    return false;
                }
            }
        }
        numbers.sort_unstable();
        numbers.into_iter().eq(0..count) && segments.iter(world).count() == seen.len()
    }
}

/// Whether the two modes need the same systems and the same number of snakes.
fn has_same_parts(first: &Mode, second: &Mode) -> bool {
    first.game == second.game
        && first.twists == second.twists
        && first.players() == second.players()
        && first.has_tiles() == second.has_tiles()
}

/// What to call a snake in a sentence, by its own number.
fn snake_name(snake: usize) -> String {
    format!("snake {}", snake + 1)
}
