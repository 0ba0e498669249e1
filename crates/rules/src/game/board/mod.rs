//! A table of what is on each cell, so that no rule has to search the entities.
//!
//! The entities are the truth, and the board is only an index of them. A core system that moves a
//! segment or spawns food tells the board, and `reindex` can rebuild all of it at any time.

mod collisions;
mod random_cells;
mod segments;
mod things;
mod tile;

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
use bevy_utils::default;

pub use self::tile::Footing;
use self::{
    collisions::{IndexedSnake, index_heads},
    segments::Intruder,
    tile::Tile,
};
use super::{Food, Head, Tick, collision::detect_collisions};
use crate::{
    grid::{Cell, Direction, Grid},
    mode::{Amendments, Bite, MapTile, Mode, Tail},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Board>();
    app.add_systems(
        FixedUpdate,
        index_heads.in_set(Tick::Collide).before(detect_collisions),
    );
}

/// The board's shape, and what is on each cell.
#[derive(Resource)]
pub struct Board {
    grid: Grid,
    /// One for each cell, row by row.
    tiles: Vec<Tile>,
    /// The snakes that share a cell with the one that its tile names.
    intruders: Vec<Intruder>,
    /// One entry for each snake, by its number. A dead snake's is `None`.
    living_snakes: Vec<Option<IndexedSnake>>,
    /// Each portal's cell, and the cell of its exit. The map's own come first.
    portals: Vec<(Cell, Cell)>,
    map_portal_count: usize,
    /// The map's exits, arrows and portals, in row order.
    fixed_tiles: Vec<(Cell, MapTile)>,
    /// The cells that a `FairPlacer` has given out. Each counts as taken until it is indexed again.
    pub(super) claimed: Vec<Cell>,
    totals: Totals,

    // These are copied from the mode.
    amendments: Amendments,
    /// What a twist's `crossable_cells` has said of each cell. It is empty if none has that.
    crossable_cells: Vec<bool>,
    bite: Bite,
    tail: Tail,
    has_things: bool,
}

/// Counts of the tiles of each sort, so that no rule has to count them.
#[derive(Default)]
struct Totals {
    free: u32,
    free_in_row: Vec<u32>,
    uncovered: u32,
    lasting_food: u32,
}

impl Totals {
    fn add(&mut self, tile: &Tile, row: usize) {
        if tile.is_free() {
            self.free += 1;
            self.free_in_row[row] += 1;
        }
        if tile.is_uncovered() {
            self.uncovered += 1;
        }
        if tile.has_lasting_food {
            self.lasting_food += 1;
        }
    }

    fn subtract(&mut self, tile: &Tile, row: usize) {
        if tile.is_free() {
            self.free -= 1;
            self.free_in_row[row] -= 1;
        }
        if tile.is_uncovered() {
            self.uncovered -= 1;
        }
        if tile.has_lasting_food {
            self.lasting_food -= 1;
        }
    }
}

/// The board before any run has started has no cells.
impl Default for Board {
    fn default() -> Self {
        Self {
            grid: default(),
            tiles: Vec::new(),
            intruders: Vec::new(),
            living_snakes: Vec::new(),
            portals: Vec::new(),
            map_portal_count: 0,
            fixed_tiles: Vec::new(),
            claimed: Vec::new(),
            totals: default(),
            amendments: default(),
            crossable_cells: Vec::new(),
            bite: Bite::Die,
            tail: Tail::Safe,
            has_things: false,
        }
    }
}

impl Board {
    /// The mode's map, with nothing on it.
    pub(super) fn new(mode: &Mode) -> Self {
        let terrain = mode.terrain();
        let fixed_tiles = terrain
            .cells()
            .filter(|(_, tile)| tile.is_fixed())
            .collect();
        let mut tiles = Vec::with_capacity(terrain.grid.area());
        for (map_tile, is_out_of_play) in terrain.tiles.into_iter().zip(mode.out_of_play()) {
            tiles.push(Tile::from_map(map_tile, is_out_of_play));
        }

        let amendments = mode.amendments();
        let crossable_cells = match amendments.crossable_cells {
            Some(cells_of) => cells_of(mode),
            None => Vec::new(),
        };

        let mut board = Self {
            grid: terrain.grid,
            tiles,
            living_snakes: vec![None; mode.snake_count()],
            map_portal_count: terrain.portals.len(),
            portals: terrain.portals,
            fixed_tiles,
            amendments,
            crossable_cells,
            bite: mode.snake.bite,
            tail: mode.snake.tail,
            has_things: mode.has_things(),
            ..default()
        };
        board.clear();
        board
    }

    /// Forgets every snake, food and thing, and leaves only the map.
    pub(super) fn clear(&mut self) {
        self.clear_portals();
        self.claimed.clear();
        self.intruders.clear();
        self.totals = Totals {
            free_in_row: vec![0; self.grid.height as usize],
            ..default()
        };
        for (row, tiles) in self.tiles.chunks_mut(self.grid.width as usize).enumerate() {
            for tile in tiles {
                *tile = tile.emptied();
                self.totals.add(tile, row);
            }
        }
    }

    /// The board's shape.
    pub fn grid(&self) -> Grid {
        self.grid
    }

    /// The number of columns.
    pub fn width(&self) -> i32 {
        self.grid.width
    }

    /// The number of rows.
    pub fn height(&self) -> i32 {
        self.grid.height
    }

    /// The next cell in this direction, across an edge that wraps and through portals. It may be
    /// off the board.
    pub fn step(&self, from: Cell, direction: Direction) -> Cell {
        self.grid.step_through(&self.portals, from, direction)
    }

    /// The direction in which one step leads from one cell to the other, if any does.
    pub fn direction(&self, from: Cell, to: Cell) -> Option<Direction> {
        Direction::ALL
            .into_iter()
            .find(|&direction| self.step(from, direction) == to)
    }

    /// Whether the cell is on the board, and is not a wall.
    pub fn is_floor(&self, cell: Cell) -> bool {
        self.tile(cell).is_some_and(Tile::is_floor)
    }

    /// Whether the cell is floor that a snake can reach, with no snake on it. It may hold food.
    pub fn is_open(&self, cell: Cell) -> bool {
        self.tile(cell).is_some_and(Tile::is_open)
    }

    /// Whether the cell is open, and holds neither food nor a [`Thing`](super::Thing).
    pub fn is_free(&self, cell: Cell) -> bool {
        self.tile(cell).is_some_and(Tile::is_free)
    }

    /// How many floor cells a snake has yet to cover in order to fill the board.
    pub fn uncovered(&self) -> usize {
        self.totals.uncovered as usize
    }

    /// Whether snakes fill all the floor.
    pub fn is_covered(&self) -> bool {
        self.totals.uncovered == 0
    }

    /// Whether snakes fill all the floor, in a mode where that wins a run.
    pub(super) fn is_won_by_covering(&self) -> bool {
        self.is_covered() && !self.amendments.outlasts_full_board
    }

    /// The [`Food`] entity on the cell.
    pub fn food_at(&self, cell: Cell) -> Option<Entity> {
        self.tile(cell)?.food
    }

    /// The food that this head can eat on its cell. There is none if it has hit a closed side of
    /// the cell.
    pub(super) fn food_for(&self, cell: Cell, head: &Head) -> Option<Entity> {
        if self.bars(cell, head.facing) {
            return None;
        }
        self.food_at(cell)
    }

    /// Whether there is less food than the mode's `food.count`, and it is the core's to serve.
    /// Crashy Bird never has any.
    pub(super) fn lacks_food(&self, mode: &Mode) -> bool {
        mode.has_snakes() && !self.amendments.serves_food && self.lasting_food() < mode.food.count
    }

    /// How much of the food on the board counts towards the mode's `food.count`.
    pub fn lasting_food(&self) -> u32 {
        self.totals.lasting_food
    }

    pub(super) fn add_food(&mut self, cell: Cell, entity: Entity, food: &Food) {
        self.edit(cell, |tile| {
            tile.food = Some(entity);
            tile.has_lasting_food = food.lasting;
        });
    }

    /// Takes the food off a cell, and returns its entity for the caller to despawn.
    pub(super) fn take_food(&mut self, cell: Cell) -> Option<Entity> {
        let food = self.food_at(cell)?;
        self.edit(cell, |tile| {
            tile.food = None;
            tile.has_lasting_food = false;
        });
        Some(food)
    }

    fn tile(&self, cell: Cell) -> Option<&Tile> {
        let index = self.grid.index(cell)?;
        Some(&self.tiles[index])
    }

    /// Changes a tile, and keeps the totals true. Every change that they depend on goes here.
    fn edit(&mut self, cell: Cell, change: impl FnOnce(&mut Tile)) {
        let Some(index) = self.grid.index(cell) else {
            return;
        };
        let tile = &mut self.tiles[index];
        let row = cell.y as usize;
        self.totals.subtract(tile, row);
        change(tile);
        self.totals.add(tile, row);
    }
}
