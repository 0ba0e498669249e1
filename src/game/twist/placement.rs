//! Finds cells on which a twist can put something without being unfair.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Chance, Twist};
use crate::{
    game::{Board, Head},
    grid::{Cell, Direction},
};

/// Nothing appears within this many steps of a living head.
const SAFE_STEPS: u32 = 3;

/// Draws free cells that are more than three steps from every living head, by a twist's own chance.
///
/// A cell that it gives counts as taken at once, so one system can place several things.
#[derive(SystemParam)]
pub struct FairPlacer<'w, 's, T: Twist> {
    heads: Query<'w, 's, (&'static Head, &'static Cell)>,
    board: ResMut<'w, Board>,
    chance: Chance<'w, T>,
}

impl<'w, T: Twist> FairPlacer<'w, '_, T> {
    /// A cell for something that does not block the way for good, if there is one.
    pub fn cell(&mut self) -> Option<Cell> {
        self.take(false)
    }

    /// A cell on which a wall neither splits the floor nor makes a dead end, if there is one.
    pub fn cell_that_seals_nothing(&mut self) -> Option<Cell> {
        self.take(true)
    }

    /// The twist's chance, which a system that has a placer cannot ask for a second time.
    pub fn chance(&mut self) -> &mut Chance<'w, T> {
        &mut self.chance
    }

    fn take(&mut self, is_solid: bool) -> Option<Cell> {
        let living = self.heads.iter().filter(|(head, _)| head.is_alive());
        let heads: Vec<_> = living.map(|(_, &cell)| cell).collect();
        let board = &*self.board;
        let cell = board.draw_cell_where(self.chance.next_stream(), |cell| {
            heads.iter().all(|&head| board.distance(head, cell) > SAFE_STEPS)
                && (!is_solid || seals_nothing(board, cell))
        })?;
        self.board.add_thing(cell, is_solid, None);
        self.board.is_stale = true;
        Some(cell)
    }
}

/// Looks only at the cells around: if a snake can still get round the wall there, it can anywhere.
fn seals_nothing(board: &Board, cell: Cell) -> bool {
    let grid = board.grid();
    let has_floor = |way| board.is_floor(grid.step(cell, way));
    let corner = |way: Direction| grid.step(grid.step(cell, way), way.turned(1));
    let keeps_two_ways = |way: Direction| {
        let beside = grid.step(cell, way);
        (-1..=1).filter(|&turn| board.is_floor(grid.step(beside, way.turned(turn)))).count() >= 2
    };
    let sides = || Direction::ALL.into_iter().filter(|&way| has_floor(way));
    // A side that leads on clockwise is joined to the next. More than one that does not is a split.
    let breaks = sides().filter(|&way| !has_floor(way.turned(1)) || !board.is_floor(corner(way)));
    breaks.count() <= 1
        && sides().all(keeps_two_ways)
        && !Direction::ALL.into_iter().any(|way| board.is_portal(grid.step(cell, way)))
}
