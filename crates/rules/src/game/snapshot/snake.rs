//! A snake in a snapshot: its cells as a list, with no entities.

use bevy_ecs::prelude::*;
use bevy_reflect::prelude::*;

use super::{Saved, SavedTypes, find};
use crate::{
    game::{Body, Cause, Head, Score, Segment},
    grid::{Cell, Direction},
};

/// One snake of a [`Snapshot`](super::Snapshot).
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Snake {
    pub(super) head: Head,
    /// Its cells, head first.
    pub(super) body: Vec<Cell>,
    /// The indexes in `body` of the segments that have a lump, in rising order.
    pub(super) lumps: Vec<u32>,
    /// The registered components of its head, such as its `Score`.
    pub(super) components: Vec<Saved>,
}

/// What a snake did in the latest tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct LastMove {
    pub moved: bool,
    /// The cell that its tail moved out of.
    pub vacated: Option<Cell>,
}

impl Snake {
    /// Copies the snake whose head is this entity.
    pub(super) fn of(entity: Entity, head: &Head, body: &Body, world: &World) -> Self {
        let mut cells = Vec::with_capacity(body.length());
        let mut lumps = Vec::new();
        for (index, segment) in body.with_head(entity).enumerate() {
            if let Some(&cell) = world.get::<Cell>(segment) {
                cells.push(cell);
            }
            if world.get::<Segment>(segment).is_some_and(|own| own.lump) {
                lumps.push(index as u32);
            }
        }
        Self {
            head: head.clone(),
            body: cells,
            lumps,
            components: world.resource::<SavedTypes>().components_of(world, entity),
        }
    }

    /// The snake's cells, head first.
    pub fn body(&self) -> &[Cell] {
        &self.body
    }

    /// The player who owns the snake, counting from 0.
    pub fn player(&self) -> usize {
        self.head.player
    }

    /// Whether a twist has added the snake, and it is no player's.
    pub fn is_wild(&self) -> bool {
        self.head.is_wild
    }

    /// Where the snake goes next, unless a press turns it.
    pub fn heading(&self) -> Direction {
        self.head.heading
    }

    /// Its player's points.
    pub fn score(&self) -> u32 {
        self.component::<Score>().map_or(0, |score| score.0)
    }

    /// What the snake died of, or `None` while it lives.
    pub fn death(&self) -> Option<Cause> {
        self.head.death
    }

    /// A registered component of its head.
    pub fn component<C: Component + Reflect>(&self) -> Option<&C> {
        find(&self.components)
    }

    /// Whether its tail will stay where it is in the next move, even if it eats nothing.
    pub fn grows_with_next_move(&self) -> bool {
        self.head.growth > 0 || self.has_lump_at(self.body.len() - 1)
    }

    pub(super) fn has_lump_at(&self, index: usize) -> bool {
        self.lumps.binary_search(&(index as u32)).is_ok()
    }

    pub(in crate::game) fn head(&self) -> &Head {
        &self.head
    }
}
