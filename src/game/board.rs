//! An index of what is on each cell, so that no rule has to search the entities.

use bevy::prelude::*;

use super::Stream;
use crate::{
    grid::{Cell, Direction, Grid},
    mode::Mode,
};

/// After this many occupied cells, food is drawn from the free ones instead.
const MISSES: usize = 64;

/// The board's shape, and what is on each cell.
#[derive(Resource, Default)]
pub struct Board {
    grid: Grid,
    players: usize,
    tiles: Vec<Tile>,
    /// For each cell and then each player, how many segments lie there.
    segments: Vec<u32>,
    free_in_row: Vec<u32>,
    free: usize,
    /// Floor cells that no snake covers.
    uncovered: usize,
    lasting_food: u32,
}

#[derive(Clone, Copy, Default)]
struct Tile {
    food: Option<Entity>,
    segments: u32,
    wall: bool,
    /// A wall, or floor that no snake can reach.
    out_of_play: bool,
    lasting: bool,
}

impl Tile {
    fn is_uncovered(&self) -> bool {
        !self.out_of_play && self.segments == 0
    }

    fn is_free(&self) -> bool {
        self.is_uncovered() && self.food.is_none()
    }
}

impl Board {
    pub(super) fn new(mode: &Mode) -> Self {
        let (grid, players) = (mode.grid(), mode.players());
        let tile = |(wall, out_of_play)| Tile { wall, out_of_play, ..default() };
        let tiles: Vec<_> = mode.walls().into_iter().zip(mode.out_of_play()).map(tile).collect();
        let free_in_row: Vec<_> = tiles
            .chunks(grid.width as usize)
            .map(|row| row.iter().filter(|tile| tile.is_free()).count() as u32)
            .collect();
        let free = free_in_row.iter().sum::<u32>() as usize;
        let segments = vec![0; tiles.len() * players];
        Self { grid, players, tiles, segments, free_in_row, free, uncovered: free, lasting_food: 0 }
    }

    /// The number of columns.
    pub fn width(&self) -> i32 {
        self.grid.width
    }

    /// The number of rows.
    pub fn height(&self) -> i32 {
        self.grid.height
    }

    /// The next cell that way, across the edge if the board wraps. It may be off the board.
    pub fn step(&self, from: Cell, direction: Direction) -> Cell {
        self.grid.step(from, direction)
    }

    /// Whether the cell is on the board and no wall.
    pub fn is_floor(&self, cell: Cell) -> bool {
        self.tile(cell).is_some_and(|tile| !tile.wall)
    }

    /// Whether the cell is floor that a snake can reach, with none on it. It may hold food.
    pub fn is_open(&self, cell: Cell) -> bool {
        self.tile(cell).is_some_and(Tile::is_uncovered)
    }

    /// The [`Food`](super::Food) entity on the cell.
    pub fn food_at(&self, cell: Cell) -> Option<Entity> {
        self.tile(cell)?.food
    }

    pub(crate) fn grid(&self) -> Grid {
        self.grid
    }

    pub(crate) fn is_covered(&self) -> bool {
        self.uncovered == 0
    }

    pub(super) fn lasting_food(&self) -> u32 {
        self.lasting_food
    }

    pub(super) fn segments_at(&self, cell: Cell, player: usize) -> u32 {
        self.slot(cell, player).map_or(0, |slot| self.segments[slot])
    }

    pub(super) fn add_segment(&mut self, cell: Cell, player: usize) {
        self.count_segment(cell, player, 1);
    }

    pub(super) fn remove_segment(&mut self, cell: Cell, player: usize) {
        self.count_segment(cell, player, -1);
    }

    pub(super) fn add_food(&mut self, cell: Cell, food: Entity, lasting: bool) {
        self.edit(cell, |tile| (tile.food, tile.lasting) = (Some(food), lasting));
    }

    pub(super) fn take_food(&mut self, cell: Cell) -> Option<Entity> {
        let food = self.food_at(cell)?;
        self.edit(cell, |tile| (tile.food, tile.lasting) = (None, false));
        Some(food)
    }

    pub(super) fn has_free_cell(&self) -> bool {
        self.free > 0
    }

    /// Draws evenly from the cells with no snake, wall or food, of which there must be one.
    pub(super) fn draw_free_cell(&self, mut stream: Stream) -> Cell {
        let index = (0..MISSES)
            .map(|_| stream.below(self.tiles.len()))
            .find(|&index| self.tiles[index].is_free())
            .unwrap_or_else(|| self.nth_free(stream.below(self.free)));
        self.grid.cell(index)
    }

    fn nth_free(&self, mut n: usize) -> usize {
        let mut row = 0;
        while n >= self.free_in_row[row] as usize {
            n -= self.free_in_row[row] as usize;
            row += 1;
        }
        (row * self.grid.width as usize..self.tiles.len())
            .filter(|&index| self.tiles[index].is_free())
            .nth(n)
            .expect("`edit` keeps the counts true")
    }

    fn tile(&self, cell: Cell) -> Option<&Tile> {
        self.grid.index(cell).map(|index| &self.tiles[index])
    }

    fn slot(&self, cell: Cell, player: usize) -> Option<usize> {
        let index = self.grid.index(cell).filter(|_| player < self.players)?;
        Some(index * self.players + player)
    }

    fn count_segment(&mut self, cell: Cell, player: usize, change: i32) {
        if let Some(slot) = self.slot(cell, player) {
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
