//! A run at one moment, as a plain value. Reports, seeking, rewinding and resuming all use it.

mod hashing;
mod journal;
mod memory;
mod report;
mod restore;
mod saved;

use std::sync::Arc;

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
use bevy_reflect::prelude::*;

pub use self::restore::{Restored, jump_to};
use self::saved::find;
pub(super) use self::{
    journal::Journal,
    restore::despawn_all,
    saved::{Saved, SavedTypes},
};
use super::{
    Barred, Board, Body, Cause, Food, FromMap, Head, Portal, Run, Score, Segment, Solid, Temporary,
    Thing, tiles::laid_by, twist::Draws,
};
use crate::{
    grid::{Cell, Direction},
    mode::{MapTile, Mode},
};

pub(super) fn plugin(app: &mut App) {
    let mut types = SavedTypes::default();
    types.add_component::<Score>().add_component::<Thing>();
    types.add_component::<Solid>().add_component::<Temporary>();
    types.add_component::<Portal>().add_component::<Barred>();
    app.insert_resource(types);
}

/// A copy of everything in a run that changes, its twists' state included.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Snapshot {
    run: Run,
    snakes: Vec<Snake>,
    /// For each snake, whether it moved in the latest tick, and the cell that its tail left.
    last_moves: Vec<(bool, Option<Cell>)>,
    /// In row order.
    pieces: Arc<[Piece]>,
    resources: Vec<Saved>,
    draws: Draws,
    has_things: bool,
}

/// One snake of a [`Snapshot`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Snake {
    head: Head,
    body: Vec<Cell>,
    /// The places in `body` that carry a lump.
    lumps: Vec<u32>,
    components: Vec<Saved>,
}

/// An entity of the run that is no part of a snake.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Piece {
    cell: Option<Cell>,
    /// Apart from the other components, since a board can hold thousands of them.
    food: Option<Food>,
    components: Arc<[Saved]>,
}

impl Snake {
    /// The snake's cells, head first.
    pub fn body(&self) -> &[Cell] {
        &self.body
    }

    /// Where it goes next unless a press turns it.
    pub fn heading(&self) -> Direction {
        self.head.heading
    }

    /// Its points.
    pub fn score(&self) -> u32 {
        find(&self.components).map_or(0, |&Score(points)| points)
    }

    /// What it died of.
    pub fn death(&self) -> Option<Cause> {
        self.head.death
    }

    pub(super) fn head(&self) -> &Head {
        &self.head
    }

    fn of(entity: Entity, head: &Head, body: &Body, world: &World) -> Self {
        let segments = || body.with_head(entity);
        let has_lump = |segment| {
            world
                .get::<Segment>(segment)
                .is_some_and(|segment| segment.lump)
        };
        Self {
            head: head.clone(),
            body: segments()
                .filter_map(|segment| world.get(segment).copied())
                .collect(),
            lumps: (0..)
                .zip(segments())
                .filter(|&(_, id)| has_lump(id))
                .map(|(at, _)| at)
                .collect(),
            components: world.resource::<SavedTypes>().components_of(world, entity),
        }
    }
}

impl Snake {
    /// Whose snake this is, counting from 0.
    pub fn player(&self) -> usize {
        self.head.player
    }

    /// A registered component of its head.
    pub fn component<C: Component + Reflect>(&self) -> Option<&C> {
        find(&self.components)
    }

    /// Whether its tail will stay where it is, even if it eats nothing.
    pub fn grows_with_next_move(&self) -> bool {
        self.head.growth > 0 || self.lumps.last() == Some(&(self.body.len() as u32 - 1))
    }
}

impl Piece {
    /// `None` if the entity has gone, or is no piece.
    fn of(world: &World, entity: Entity) -> Option<Self> {
        if world.get_entity(entity).ok()?.contains::<Segment>() {
            return None;
        }
        let food = world.get::<Food>(entity).copied();
        let components = world.resource::<SavedTypes>().components_of(world, entity);
        if food.is_none() && components.is_empty() {
            return None;
        }
        // The default is shared, so plain food takes no allocation.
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

    /// Sorted by what they hold, since the order of entities differs from world to world.
    fn all(world: &World) -> Vec<(Entity, Self)> {
        let mut pieces = Vec::new();
        for entity in world.resource::<SavedTypes>().pieces(world) {
            if let Some(piece) = Self::of(world, entity) {
                pieces.push((entity, piece));
            }
        }
        pieces.sort_unstable_by(|(_, a), (_, b)| a.sort_key().cmp(&b.sort_key()));
        pieces
    }

    fn food_cell(&self) -> Option<Cell> {
        self.food.filter(|food| !food.is_withheld).and(self.cell)
    }

    /// What an entity must have been for this piece to take it over, looks and all.
    fn kind(&self) -> Option<&str> {
        let thing = find::<Thing>(&self.components).map(Thing::kind);
        thing.or_else(|| Some(self.components.first()?.value().reflect_type_path()))
    }

    fn sort_key(&self) -> (Option<(i32, i32)>, &[Saved]) {
        (self.cell.map(|cell| (cell.y, cell.x)), &self.components)
    }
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

    /// All but the food and the things, of which there can be very many.
    pub fn without_pieces(world: &World) -> Self {
        let mut heads = Vec::new();
        if let Some(mut query) = world.try_query::<(Entity, &Head, &Body)>() {
            heads.extend(query.iter(world));
        }
        heads.sort_unstable_by_key(|(_, head, _)| head.snake);
        let snake = |&(id, head, body)| Snake::of(id, head, body, world);
        Self {
            run: world.resource::<Run>().clone(),
            snakes: heads.iter().map(snake).collect(),
            last_moves: heads
                .iter()
                .map(|(.., body)| (body.moved, body.left))
                .collect(),
            pieces: Arc::default(),
            resources: world.resource::<SavedTypes>().resources_of(world),
            draws: world.resource::<Draws>().clone(),
            has_things: world.resource::<Board>().has_things(),
        }
    }

    /// What the mode itself lays out, before chance and twists have added to it.
    pub(super) fn opening(mode: &Mode, seed: u64) -> Self {
        let snake = |(place, body): (usize, Vec<Cell>)| {
            let facing = mode
                .grid()
                .direction(body[1], body[0])
                .unwrap_or(mode.snake.heading);
            let components = vec![Saved::component(&Score(0))];
            Snake {
                head: Head::new(place % mode.players(), place, facing),
                body,
                lumps: Vec::new(),
                components,
            }
        };
        let food = |&cell| Piece {
            cell: Some(cell),
            food: Some(Food::LASTING),
            components: Arc::default(),
        };
        let laid = |(cell, tile)| {
            let food = (tile == MapTile::Food).then_some(Food::worth(1, 1));
            Some(Piece {
                cell: Some(cell),
                food,
                components: laid_by(tile)?.into(),
            })
        };
        let lasting = mode
            .start
            .food
            .iter()
            .filter(|_| mode.has_snakes())
            .map(food);
        let snakes: Vec<_> = mode
            .opening_bodies()
            .into_iter()
            .enumerate()
            .map(snake)
            .collect();
        Self {
            run: Run::new(mode, seed),
            last_moves: vec![(false, None); snakes.len()],
            snakes,
            pieces: lasting
                .chain(mode.terrain().cells().filter_map(laid))
                .collect(),
            resources: Vec::new(),
            draws: Draws::default(),
            has_things: mode.has_things(),
        }
    }

    /// Adds a segment behind a snake's tail: on a free cell, or else in its next move.
    pub fn grow(&mut self, player: usize, board: &Board) {
        let Some(Snake { head, body, .. }) = self.snakes.get_mut(player) else {
            return;
        };
        let [.., before, tail] = body[..] else {
            return;
        };
        let straight = board.direction(before, tail).unwrap_or(Direction::Left);
        let behind = [0, 1, -1].map(|turn| board.step(tail, straight.turned(turn)));
        match behind.into_iter().find(|&cell| board.is_free(cell)) {
            Some(cell) => body.push(cell),
            None => head.grow_by(1),
        }
        self.last_moves[player].1 = None;
    }

    /// The tick, the outcome and the rest of the run's progress.
    pub fn run(&self) -> &Run {
        &self.run
    }

    /// The snakes in the order of their players, the dead included, and then any that a twist has added.
    pub fn snakes(&self) -> &[Snake] {
        &self.snakes
    }

    /// The cells with food, in row order.
    pub fn food(&self) -> impl Iterator<Item = Cell> {
        self.pieces.iter().filter_map(Piece::food_cell)
    }

    /// The cells with such food, in row order.
    pub fn food_where(&self, is_so: fn(&Food) -> bool) -> impl Iterator<Item = Cell> {
        let fits = move |piece: &&Piece| piece.food.as_ref().is_some_and(is_so);
        self.pieces.iter().filter(fits).filter_map(Piece::food_cell)
    }

    /// Each entity on the board with this component, in row order. Snakes are left out.
    pub fn find<C: Component + Reflect>(&self) -> impl Iterator<Item = (Cell, &C)> {
        self.pieces
            .iter()
            .filter_map(|piece| piece.cell.zip(find(&piece.components)))
    }

    /// Where what the map has laid with this tile is now, in row order.
    pub fn laid(&self, tile: MapTile) -> impl Iterator<Item = Cell> {
        let is_wanted = move |piece: &&Piece| {
            let kind = find::<Thing>(&piece.components).map_or(MapTile::Food.kind(), Thing::kind);
            kind == tile.kind() && find::<FromMap>(&piece.components).is_some()
        };
        self.pieces
            .iter()
            .filter(is_wanted)
            .filter_map(|piece| piece.cell)
    }
}
