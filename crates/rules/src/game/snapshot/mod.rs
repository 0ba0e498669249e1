//! A [`Snapshot`] is a copy of a run at one moment, as a plain value outside the ECS. JSON reports,
//! seeking in a replay, rewinding and online rollback all use it.

mod hashing;
mod journal;
mod memory;
mod opening;
mod piece;
#[cfg(feature = "inspector")]
mod position;
mod report;
mod restore;
mod saved;
mod snake;
mod text;

use std::sync::Arc;

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
use bevy_reflect::prelude::*;

#[cfg(feature = "inspector")]
pub use self::position::{BoardEdit, Position, PositionFile, Sample};
pub(super) use self::{
    journal::Journal,
    restore::despawn_all,
    saved::{Saved, SavedTypes},
};
use self::{piece::Piece, saved::find, snake::LastMove};
pub use self::{
    restore::{Restored, jump_to},
    snake::Snake,
};
use super::{
    Barred, Board, Body, Food, Hazards, Head, Portal, Run, Score, Solid, Temporary, Thing,
    twist::Draws,
};
use crate::{grid::Cell, mode::MapTile};

pub(super) fn plugin(app: &mut App) {
    let mut types = SavedTypes::default();
    types
        .add_component::<Score>()
        .add_component::<Thing>()
        .add_component::<Solid>()
        .add_component::<Temporary>()
        .add_component::<Portal>()
        .add_component::<Barred>();
    app.insert_resource(types);
}

/// A copy of everything in a run that changes, its twists' state included.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Snapshot {
    run: Run,
    snakes: Vec<Snake>,
    /// One entry for each snake. They are apart from the snakes, since the solver ignores them.
    last_moves: Vec<LastMove>,
    /// The food and the things, in row order. Snapshots with the same ones can share them.
    pieces: Arc<[Piece]>,
    /// The resources that twists have registered.
    resources: Vec<Saved>,
    draws: Draws,
    /// Whether the mode can have things at all, and so whether its JSON lists them.
    has_things: bool,
}

impl Snapshot {
    /// Copies the run out of a world that has the [`GamePlugin`](super::GamePlugin).
    pub fn of(world: &World) -> Self {
        let pieces = Piece::all(world)
            .into_iter()
            .map(|(_, piece)| piece)
            .collect();
        Self {
            pieces,
            ..Self::without_pieces(world)
        }
    }

    /// Copies all of the run but the food and the things, of which there can be very many.
    pub fn without_pieces(world: &World) -> Self {
        let mut heads = Vec::new();
        if let Some(mut query) = world.try_query::<(Entity, &Head, &Body)>() {
            heads.extend(query.iter(world));
        }
        heads.sort_by_cached_key(|(_, head, _)| head.snake);

        let mut snakes = Vec::with_capacity(heads.len());
        let mut last_moves = Vec::with_capacity(heads.len());
        for (entity, head, body) in heads {
            snakes.push(Snake::of(entity, head, body, world));
            last_moves.push(LastMove {
                moved: body.moved,
                vacated: body.vacated,
            });
        }
        Self {
            run: world.resource::<Run>().clone(),
            snakes,
            last_moves,
            pieces: Arc::default(),
            resources: world.resource::<SavedTypes>().resources_of(world),
            draws: world.resource::<Draws>().clone(),
            has_things: world.resource::<Board>().has_things(),
        }
    }

    /// The tick, the outcome and the rest of the run's progress.
    pub fn run(&self) -> &Run {
        &self.run
    }

    /// The snakes in the order of their players, the dead included, and then any that a twist has
    /// added.
    pub fn snakes(&self) -> &[Snake] {
        &self.snakes
    }

    /// The hazards, if the mode has a twist that makes any.
    pub fn hazards(&self) -> Option<Hazards> {
        find(&self.resources).copied()
    }

    /// The cells with food, in row order.
    pub fn food(&self) -> impl Iterator<Item = Cell> {
        self.pieces.iter().filter_map(Piece::food_cell)
    }

    /// The cells with food that passes the test, in row order.
    pub fn food_where(&self, test: fn(&Food) -> bool) -> impl Iterator<Item = Cell> {
        self.pieces
            .iter()
            .filter(move |piece| piece.food.as_ref().is_some_and(test))
            .filter_map(Piece::food_cell)
    }

    /// Each entity on the board with this component, in row order. Snakes are left out.
    pub fn find<C: Component + Reflect>(&self) -> impl Iterator<Item = (Cell, &C)> {
        self.pieces
            .iter()
            .filter_map(|piece| piece.cell.zip(find(&piece.components)))
    }

    /// The present cells of what the map has laid with this tile, in row order. A crate may have
    /// moved.
    pub fn laid(&self, tile: MapTile) -> impl Iterator<Item = Cell> {
        self.pieces
            .iter()
            .filter(move |piece| piece.is_laid_by(tile))
            .filter_map(|piece| piece.cell)
    }
}
