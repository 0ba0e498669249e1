//! A food or a thing in a snapshot.

use std::sync::Arc;

use bevy_ecs::prelude::*;

use super::{Saved, SavedTypes, find};
use crate::{
    game::{Food, FromMap, Segment, Thing},
    grid::Cell,
    mode::MapTile,
};

/// A copy of an entity of the run that is no part of a snake.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Piece {
    pub cell: Option<Cell>,
    /// This is kept apart from the other components, since a board can hold thousands of foods.
    pub food: Option<Food>,
    pub components: Arc<[Saved]>,
}

impl Piece {
    /// Copies an entity. It returns `None` if the entity has gone, or is not a piece.
    pub fn of(world: &World, entity: Entity) -> Option<Self> {
        if world.get_entity(entity).ok()?.contains::<Segment>() {
            return None;
        }
        let food = world.get::<Food>(entity).copied();
        let components = world.resource::<SavedTypes>().components_of(world, entity);
        if food.is_none() && components.is_empty() {
            return None;
        }
        // All default `Arc`s share one empty list, so plain food takes no allocation.
        let components = if components.is_empty() {
            Arc::default()
        } else {
            components.into()
        };
        Some(Self {
            cell: world.get(entity).copied(),
            food,
            components,
        })
    }

    /// Copies every piece. They are sorted by their contents, since each world orders its entities
    /// differently.
    pub fn all(world: &World) -> Vec<(Entity, Self)> {
        let mut pieces = Vec::new();
        for entity in world.resource::<SavedTypes>().pieces(world) {
            if let Some(piece) = Self::of(world, entity) {
                pieces.push((entity, piece));
            }
        }
        pieces.sort_unstable_by(|(_, first), (_, second)| first.sort_key().cmp(&second.sort_key()));
        pieces
    }

    /// Its cell, if it is food that can be eaten.
    pub fn food_cell(&self) -> Option<Cell> {
        if self.food?.is_withheld {
            return None;
        }
        self.cell
    }

    pub fn thing(&self) -> Option<&Thing> {
        find(&self.components)
    }

    /// Whether the map has put it on the board, with this tile.
    pub fn is_laid_by(&self, tile: MapTile) -> bool {
        let kind = self.thing().map_or(MapTile::Food.kind(), Thing::kind);
        kind == tile.kind() && find::<FromMap>(&self.components).is_some()
    }

    /// What sort of piece it is, or `None` for plain food. A restore may reuse an entity of the
    /// same kind, since that already looks right.
    pub fn kind(&self) -> Option<&str> {
        if let Some(thing) = self.thing() {
            return Some(thing.kind());
        }
        Some(self.components.first()?.value().reflect_type_path())
    }

    pub fn sort_key(&self) -> (Option<(i32, i32)>, &[Saved]) {
        (self.cell.map(Cell::row_order), &self.components)
    }
}
