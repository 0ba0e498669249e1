//! An index of what is on each cell, so that no rule has to search the entities.

mod drawing;
mod things;

use bevy_ecs::prelude::*;
use bevy_utils::default;

pub use self::things::Footing;
use crate::{
    grid::{Cell, Direction, Grid},
    mode::{Amendments, MapTile, Mode},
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
    /// So many of them are the map's own.
    fixed_portals: usize,
    has_things: bool,
    /// The cells that a placer has given out. Each counts as taken until it is read again.
    pub(super) claimed: Vec<Cell>,
}

#[derive(Clone, Copy, Default)]
struct Tile {
    food: Option<Entity>,
    segments: u32,
    wall: bool,
    /// A wall, or floor that no snake can reach.
    out_of_play: bool,
    arrow: Option<Direction>,
    lasting: bool,
    thing: bool,
    footing: Footing,
    /// A bit for each direction in which a head may not enter.
    barred: u8,
}

impl Tile {
    /// As the map has it.
    fn bare(&self) -> Self {
        Self {
            wall: self.wall,
            out_of_play: self.out_of_play,
            arrow: self.arrow,
            ..default()
        }
    }

    fn is_floor(&self) -> bool {
        !self.wall && self.footing == Footing::Clear
    }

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
        let (terrain, amendments) = (mode.terrain(), mode.amendments());
        let snakes = mode.players() * mode.snakes_per_player();
        let tile = |(tile, out_of_play)| match tile {
            MapTile::Wall | MapTile::Portal(_) => Tile {
                wall: true,
                out_of_play: true,
                ..default()
            },
            MapTile::OneWay(way) => Tile {
                arrow: Some(way),
                out_of_play,
                ..default()
            },
            _ => Tile {
                out_of_play,
                ..default()
            },
        };
        let mut board = Self {
            grid: terrain.grid,
            snakes,
            amendments,
            tiles: terrain
                .tiles
                .into_iter()
                .zip(mode.out_of_play())
                .map(tile)
                .collect(),
            segments: vec![0; terrain.grid.area() * snakes],
            fixed_portals: terrain.portals.len(),
            portals: terrain.portals,
            has_things: mode.has_things(),
            ..default()
        };
        board.clear();
        board
    }

    /// Leaves only the map.
    pub(super) fn clear(&mut self) {
        self.clear_portals();
        self.claimed.clear();
        self.tiles.iter_mut().for_each(|tile| *tile = tile.bare());
        self.segments.fill(0);
        let free_in = |row: &[Tile]| row.iter().filter(|tile| !tile.out_of_play).count() as u32;
        self.free_in_row = self
            .tiles
            .chunks(self.grid.width as usize)
            .map(free_in)
            .collect();
        self.free = self.free_in_row.iter().sum::<u32>() as usize;
        (self.uncovered, self.lasting_food) = (self.free, 0);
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
        self.grid.step_through(&self.portals, from, direction)
    }

    /// Whether the cell is on the board and no wall.
    pub fn is_floor(&self, cell: Cell) -> bool {
        self.tile(cell).is_some_and(Tile::is_floor)
    }

    /// Whether the cell is floor that a snake can reach, with none on it. It may hold food.
    pub fn is_open(&self, cell: Cell) -> bool {
        self.tile(cell).is_some_and(Tile::is_open)
    }

    /// The [`Food`](super::Food) entity on the cell.
    pub fn food_at(&self, cell: Cell) -> Option<Entity> {
        self.tile(cell)?.food
    }

    /// The board's shape.
    pub fn grid(&self) -> Grid {
        self.grid
    }

    /// Whether the cell is open, and holds neither food nor a [`Thing`](super::Thing).
    pub fn is_free(&self, cell: Cell) -> bool {
        self.tile(cell).is_some_and(Tile::is_free)
    }

    /// The way from a cell to its neighbour.
    pub fn direction(&self, from: Cell, to: Cell) -> Option<Direction> {
        Direction::ALL
            .into_iter()
            .find(|&direction| self.step(from, direction) == to)
    }

    /// Whether snakes fill all the floor, which wins a run.
    pub fn is_covered(&self) -> bool {
        self.uncovered == 0
    }

    pub(super) fn lasting_food(&self) -> u32 {
        self.lasting_food
    }

    /// How many segments of this snake lie on the cell, its head included.
    pub fn segments_at(&self, cell: Cell, snake: usize) -> u32 {
        self.slot(cell, snake).map_or(0, |slot| self.segments[slot])
    }

    pub(super) fn add_segment(&mut self, cell: Cell, snake: usize) {
        self.count_segment(cell, snake, 1);
    }

    pub(super) fn remove_segment(&mut self, cell: Cell, snake: usize) {
        self.count_segment(cell, snake, -1);
    }

    pub(super) fn add_food(&mut self, cell: Cell, food: Entity, lasting: bool) {
        self.edit(cell, |tile| {
            (tile.food, tile.lasting) = (Some(food), lasting)
        });
    }

    pub(super) fn take_food(&mut self, cell: Cell) -> Option<Entity> {
        let food = self.food_at(cell)?;
        self.edit(cell, |tile| (tile.food, tile.lasting) = (None, false));
        Some(food)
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
            self.edit(cell, |tile| {
                tile.segments = tile.segments.saturating_add_signed(change)
            });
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
