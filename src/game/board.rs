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
    /// Each portal's cell, and its exit.
    portals: Vec<(Cell, Cell)>,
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
    /// Whether that thing is solid.
    solid: bool,
}

impl Tile {
    fn is_uncovered(&self) -> bool {
        !self.out_of_play && !self.solid && self.segments == 0
    }

    fn is_free(&self) -> bool {
        self.is_uncovered() && self.food.is_none() && !self.thing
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
        Self { grid, players, tiles, segments, free_in_row, free, uncovered: free, ..default() }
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
        self.tile(cell).is_some_and(|tile| !tile.wall && !tile.solid)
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

    /// Whether the cell is open, and holds neither food nor a [`Thing`](super::Thing).
    pub fn is_free(&self, cell: Cell) -> bool {
        self.tile(cell).is_some_and(Tile::is_free)
    }

    /// The way from a cell to its neighbour.
    pub(crate) fn direction(&self, from: Cell, to: Cell) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&direction| self.step(from, direction) == to)
    }

    /// The steps between two cells if nothing were in the way, with at most one portal.
    pub(super) fn distance(&self, from: Cell, to: Cell) -> u32 {
        let through = |&(portal, exit): &(Cell, Cell)| {
            self.grid
                .distance(from, portal)
                .saturating_add(self.grid.distance(exit, to))
                .saturating_sub(1)
        };
        self.portals.iter().map(through).fold(self.grid.distance(from, to), u32::min)
    }

    /// Whether a portal leads from this cell, or to it.
    pub(super) fn is_portal(&self, cell: Cell) -> bool {
        self.portals.iter().any(|&(portal, exit)| portal == cell || exit == cell)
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

    pub(super) fn add_thing(&mut self, cell: Cell, is_solid: bool, exit: Option<Cell>) {
        self.edit(cell, |tile| (tile.thing, tile.solid) = (true, tile.solid || is_solid));
        self.portals.extend(exit.map(|exit| (cell, exit)));
    }

    /// Forgets all food and things.
    pub(super) fn clear_pieces(&mut self) {
        for index in 0..self.tiles.len() {
            let Tile { segments, wall, out_of_play, food, thing, .. } = self.tiles[index];
            if thing || food.is_some() {
                let bare = Tile { segments, wall, out_of_play, ..default() };
                self.edit(self.grid.cell(index), |tile| *tile = bare);
            }
        }
        self.portals.clear();
        self.is_stale = false;
    }

    pub(super) fn has_free_cell(&self) -> bool {
        self.free > 0
    }

    /// Draws evenly from the cells with no snake, wall, food or thing, of which there must be one.
    pub(super) fn draw_free_cell(&self, mut stream: Stream) -> Cell {
        let index = (0..MISSES)
            .map(|_| stream.below(self.tiles.len()))
            .find(|&index| self.tiles[index].is_free())
            .unwrap_or_else(|| self.nth_free(stream.below(self.free)));
        self.grid.cell(index)
    }

    /// Draws evenly from the free cells that fit, if any does.
    pub(super) fn draw_cell_where(
        &self,
        mut stream: Stream,
        fits: impl Fn(Cell) -> bool,
    ) -> Option<Cell> {
        let fits = |&index: &usize| self.tiles[index].is_free() && fits(self.grid.cell(index));
        let index = (0..MISSES).map(|_| stream.below(self.tiles.len())).find(fits).or_else(|| {
            let all: Vec<_> = (0..self.tiles.len()).filter(fits).collect();
            all.get(stream.below(all.len().max(1))).copied()
        });
        index.map(|index| self.grid.cell(index))
    }

    fn exit_of(&self, cell: Cell) -> Option<Cell> {
        self.portals.iter().find(|&&(portal, _)| portal == cell).map(|&(_, exit)| exit)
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
