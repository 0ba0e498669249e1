//! Answers what the search for starts asks of a board: where a snake may lie, what is ahead of it,
//! and how much of the board is nearest to it.

use std::collections::VecDeque;

use crate::{
    grid::{Cell, Direction, Grid},
    mode::{MapTile, Mode, Terrain},
};

/// A board, with what has been worked out about each of its cells.
pub(super) struct Floor {
    pub grid: Grid,
    /// Whether the players share the board with wild snakes.
    pub is_crowded: bool,
    terrain: Terrain,
    // These three have an entry for each cell, in row order.
    is_ground: Vec<bool>,
    is_dead_end: Vec<bool>,
    has_food: Vec<bool>,
}

/// The heads that can get to a cell first.
#[derive(Clone, Copy)]
struct Nearest {
    /// How many steps they need.
    steps: u32,
    /// A bit for each of those heads, by its index.
    heads: u32,
}

impl Floor {
    /// Describes the mode's board, with this food on it beside the map's own.
    pub fn new(mode: &Mode, food: &[Cell]) -> Self {
        let terrain = mode.terrain();
        let grid = terrain.grid;
        let mut is_ground = Vec::new();
        let mut has_food = Vec::new();
        for (&tile, is_out_of_play) in terrain.tiles.iter().zip(mode.out_of_play()) {
            is_ground.push(tile.is_ground() && !is_out_of_play);
            has_food.push(tile == MapTile::Food);
        }
        for index in food.iter().filter_map(|&cell| grid.index(cell)) {
            has_food[index] = true;
        }
        Self {
            grid,
            is_crowded: mode.wild_snakes() > 0,
            is_dead_end: dead_ends(&terrain),
            terrain,
            is_ground,
            has_food,
        }
    }

    /// Returns whether a snake may lie on the cell.
    pub fn is_ground(&self, cell: Cell) -> bool {
        self.grid
            .index(cell)
            .is_some_and(|index| self.is_ground[index])
    }

    /// Returns whether a snake can safely run onto the cell, and food can lie there.
    pub fn is_runway(&self, cell: Cell) -> bool {
        let Some(index) = self.grid.index(cell) else {
            return false;
        };
        let is_bare = self.terrain.tiles[index] == MapTile::Floor;
        is_bare && self.is_ground[index] && !self.is_dead_end[index]
    }

    /// Returns whether food lies fewer than so many steps from the cell, if walls are ignored.
    pub fn has_food_nearer_than(&self, steps: u32, centre: Cell) -> bool {
        (0..steps as i32)
            .flat_map(|distance| cells_at(distance, centre))
            .filter_map(|cell| self.grid.index(cell))
            .any(|index| self.has_food[index])
    }

    /// Returns the cells straight ahead of a head, up to a wall or once round a board that wraps.
    pub fn line_of_sight(&self, head: Cell, heading: Direction) -> Vec<Cell> {
        let mut line = Vec::new();
        let mut cell = self.grid.step(head, heading);
        while let Some(tile) = self.terrain.tile(cell) {
            if cell == head || tile == MapTile::Wall {
                break;
            }
            line.push(cell);
            cell = self.grid.step(cell, heading);
        }
        line
    }

    /// Returns each head's *territory*: the number of cells that it can get to before all others.
    ///
    /// New food appears anywhere, so this says how often that head will be the nearest to it.
    pub fn territories(&self, heads: &[Cell]) -> Vec<usize> {
        // This is a breadth-first search from all the heads at once.
        let mut nearest: Vec<Option<Nearest>> = vec![None; self.grid.area()];
        let mut queue = VecDeque::new();
        let head_indexes = heads.iter().filter_map(|&head| self.grid.index(head));
        for (head, index) in head_indexes.enumerate() {
            nearest[index] = Some(Nearest {
                steps: 0,
                heads: 1 << head,
            });
            queue.push_back(index);
        }

        let mut territories = vec![0; heads.len()];
        while let Some(index) = queue.pop_front() {
            let Some(Nearest { steps, heads }) = nearest[index] else {
                continue;
            };
            // A cell that several heads are equally near to belongs to none of them.
            if heads.count_ones() == 1 {
                territories[heads.trailing_zeros() as usize] += 1;
            }

            let steps = steps + 1;
            for next in neighbours(&self.terrain, index) {
                match &mut nearest[next] {
                    None => {
                        nearest[next] = Some(Nearest { steps, heads });
                        queue.push_back(next);
                    }
                    Some(known) if known.steps == steps => known.heads |= heads,
                    Some(_) => {}
                }
            }
        }
        territories
    }
}

/// Returns the cells exactly so many steps from `centre`, in row order. Some may be off the board.
pub(super) fn cells_at(distance: i32, centre: Cell) -> Vec<Cell> {
    let mut cells = Vec::new();
    for down in -distance..=distance {
        let across = distance - down.abs();
        cells.push(Cell::new(centre.x - across, centre.y + down));
        if across > 0 {
            cells.push(Cell::new(centre.x + across, centre.y + down));
        }
    }
    cells
}

/// Iterates over the indexes of the cells one step away that are no walls. It follows portals, and
/// ignores arrows.
fn neighbours(terrain: &Terrain, index: usize) -> impl Iterator<Item = usize> {
    let grid = terrain.grid;
    let cell = grid.cell(index);
    Direction::ALL
        .into_iter()
        .filter_map(move |way| grid.index(grid.step_through(&terrain.portals, cell, way)))
        .filter(|&next| terrain.tiles[next] != MapTile::Wall)
}

/// Returns whether each cell is part of a corridor that leads nowhere, in row order.
///
/// Such corridors are filled in from their closed ends, one cell after another.
fn dead_ends(terrain: &Terrain) -> Vec<bool> {
    let mut is_dead_end = vec![false; terrain.grid.area()];
    let mut unchecked: Vec<usize> = (0..terrain.grid.area()).collect();
    while let Some(index) = unchecked.pop() {
        if is_dead_end[index] || terrain.tiles[index] == MapTile::Wall {
            continue;
        }
        let ways_on = neighbours(terrain, index)
            .filter(|&next| !is_dead_end[next])
            .count();
        if ways_on < 2 {
            is_dead_end[index] = true;
            unchecked.extend(neighbours(terrain, index));
        }
    }
    is_dead_end
}
