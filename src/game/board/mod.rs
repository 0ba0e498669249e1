//! An index of what is on each cell, so that no rule has to search the entities.

mod drawing;
mod things;

use bevy::prelude::*;

pub(crate) use self::things::Footing;
use crate::{
    grid::{Cell, Direction, Grid},
    mode::{Amendments, Mode},
};

/// The board's shape, and what is on each cell.
#[derive(Resource, Default)]
pub struct Board {
    grid: Grid,
    snakes: usize,
    amendments: Amendments,
    tiles: Vec<Tile>,
    /// For each cell and then each snake, how many segments lie there.
    segments: Vec<u32>,
    free_in_row: Vec<u32>,
    free: usize,
    /// Floor cells that no snake covers, and no wall that stays.
    uncovered: usize,
    lasting_food: u32,
    /// Each portal's cell, and its exit.
    portals: Vec<(Cell, Cell)>,
    /// The cells that have had food or a thing since all were last read. Only twists need it.
    marked: Option<Vec<Cell>>,
    /// Whether food or a thing has gone without the index being told.
    pub(super) is_stale: bool,
}

#[derive(Clone, Copy, Default)]
struct Tile {
    food: Option<Entity>,
    segments: u32,
    wall: bool,
    /// A wall, or floor that no snake can reach.
    out_of_play: bool,
    lasting: bool,
    thing: bool,
    footing: Footing,
    /// A bit for each direction in which a head may not enter.
    barred: u8,
}

impl Tile {
    fn is_uncovered(&self) -> bool {
        !self.out_of_play && self.footing != Footing::Solid && self.segments == 0
    }

    fn is_open(&self) -> bool {
        self.is_uncovered() && self.footing == Footing::Clear
    }

    fn is_free(&self) -> bool {
        self.is_open() && self.food.is_none() && !self.thing
    }
}

impl Board {
    pub(super) fn new(mode: &Mode) -> Self {
        let (grid, amendments) = (mode.grid(), mode.amendments());
        let snakes = mode.players() * if amendments.twins.is_some() { 2 } else { 1 };
        let tile = |(wall, out_of_play)| Tile { wall, out_of_play, ..default() };
        let tiles: Vec<_> = mode.walls().into_iter().zip(mode.out_of_play()).map(tile).collect();
        let free_in_row: Vec<_> = tiles
            .chunks(grid.width as usize)
            .map(|row| row.iter().filter(|tile| tile.is_free()).count() as u32)
            .collect();
        let free = free_in_row.iter().sum::<u32>() as usize;
        let segments = vec![0; tiles.len() * snakes];
        let (marked, uncovered) = ((!mode.twists.is_empty()).then(Vec::new), free);
        Self {
            grid,
            snakes,
            amendments,
            tiles,
            segments,
            free_in_row,
            free,
            uncovered,
            marked,
            ..default()
        }
    }

    /// The number of columns.
    pub fn width(&self) -> i32 {
        self.grid.width
    }

    /// The number of rows.
    pub fn height(&self) -> i32 {
        self.grid.height
    }

    /// The next cell that way, across an edge that wraps and through portals. It may be off the board.
    pub fn step(&self, from: Cell, direction: Direction) -> Cell {
        // Once for each portal, so that a ring of them ends in a wall.
        self.portals.iter().fold(self.grid.step(from, direction), |to, _| {
            self.exit_of(to).map_or(to, |exit| self.grid.step(exit, direction))
        })
    }

    /// Whether the cell is on the board and no wall.
    pub fn is_floor(&self, cell: Cell) -> bool {
        self.tile(cell).is_some_and(|tile| !tile.wall && tile.footing == Footing::Clear)
    }

    /// Whether the cell is floor that a snake can reach, with none on it. It may hold food.
    pub fn is_open(&self, cell: Cell) -> bool {
        self.tile(cell).is_some_and(Tile::is_open)
    }

    /// The [`Food`](super::Food) entity on the cell.
    pub fn food_at(&self, cell: Cell) -> Option<Entity> {
        self.tile(cell)?.food
    }

    pub(crate) fn grid(&self) -> Grid {
        self.grid
    }

    /// Whether the cell is open, and holds neither food nor a [`Thing`](super::Thing).
    pub fn is_free(&self, cell: Cell) -> bool {
        self.tile(cell).is_some_and(Tile::is_free)
    }

    /// The way from a cell to its neighbour.
    pub(crate) fn direction(&self, from: Cell, to: Cell) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&direction| self.step(from, direction) == to)
    }

    pub(crate) fn is_covered(&self) -> bool {
        self.uncovered == 0
    }

    pub(super) fn lasting_food(&self) -> u32 {
        self.lasting_food
    }

    pub(crate) fn segments_at(&self, cell: Cell, snake: usize) -> u32 {
        self.slot(cell, snake).map_or(0, |slot| self.segments[slot])
    }

    pub(super) fn add_segment(&mut self, cell: Cell, snake: usize) {
        self.count_segment(cell, snake, 1);
    }

    pub(super) fn remove_segment(&mut self, cell: Cell, snake: usize) {
        self.count_segment(cell, snake, -1);
    }

    pub(super) fn add_food(&mut self, cell: Cell, food: Entity, lasting: bool) {
        self.edit(cell, |tile| (tile.food, tile.lasting) = (Some(food), lasting));
        self.mark(cell);
    }

    pub(super) fn take_food(&mut self, cell: Cell) -> Option<Entity> {
        let food = self.food_at(cell)?;
        self.edit(cell, |tile| (tile.food, tile.lasting) = (None, false));
        Some(food)
    }

    fn exit_of(&self, cell: Cell) -> Option<Cell> {
        self.portals.iter().find(|&&(portal, _)| portal == cell).map(|&(_, exit)| exit)
    }

    fn tile(&self, cell: Cell) -> Option<&Tile> {
        self.grid.index(cell).map(|index| &self.tiles[index])
    }

    fn slot(&self, cell: Cell, snake: usize) -> Option<usize> {
        let index = self.grid.index(cell).filter(|_| snake < self.snakes)?;
        Some(index * self.snakes + snake)
    }

    fn count_segment(&mut self, cell: Cell, snake: usize, change: i32) {
        if let Some(slot) = self.slot(cell, snake) {
            self.segments[slot] = self.segments[slot].saturating_add_signed(change);
            self.edit(cell, |tile| tile.segments = tile.segments.saturating_add_signed(change));
        }
    }

    /// The one place where a tile changes, so that the totals follow.
    fn edit(&mut self, cell: Cell, change: impl FnOnce(&mut Tile)) {
        let Some(index) = self.grid.index(cell) else {
            return;
        };
        let before = self.tiles[index];
        change(&mut self.tiles[index]);
        let after = self.tiles[index];
        let row = &mut self.free_in_row[cell.y as usize];
        *row = *row + u32::from(after.is_free()) - u32::from(before.is_free());
        self.free = self.free + usize::from(after.is_free()) - usize::from(before.is_free());
        self.uncovered =
            self.uncovered + usize::from(after.is_uncovered()) - usize::from(before.is_uncovered());
        self.lasting_food =
            self.lasting_food + u32::from(after.lasting) - u32::from(before.lasting);
    }
}
