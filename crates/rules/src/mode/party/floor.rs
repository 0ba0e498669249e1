//! What the search for starts knows of a board: where a snake may lie, and how far it is from where.

use std::collections::VecDeque;

use crate::{
    grid::{Cell, Direction, Grid},
    mode::{MapTile, Mode, Terrain},
};

pub(super) struct Floor {
    pub grid: Grid,
    terrain: Terrain,
    // These three have an entry for each cell, in row order.
    is_ground: Vec<bool>,
    is_dead_end: Vec<bool>,
    has_food: Vec<bool>,
}

impl Floor {
    /// The mode's board, with this food on it beside the map's own.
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
            is_dead_end: dead_ends(&terrain),
            terrain,
            is_ground,
            has_food,
        }
    }

    pub fn is_ground(&self, cell: Cell) -> bool {
        self.grid
            .index(cell)
            .is_some_and(|index| self.is_ground[index])
    }

    /// Whether a snake can safely run onto the cell, and food can lie there.
    pub(crate) fn is_runway(&self, cell: Cell) -> bool {
        let Some(index) = self.grid.index(cell) else {
            return false;
        };
        let is_bare = self.terrain.tiles[index] == MapTile::Floor;
        is_bare && self.is_ground[index] && !self.is_dead_end[index]
    }

    /// Whether food lies fewer than so many steps from the cell, walls aside.
    pub(crate) fn has_food_nearer_than(&self, steps: u32, cell: Cell) -> bool {
        let has_food = |cell| {
            self.grid
                .index(cell)
                .is_some_and(|index| self.has_food[index])
        };
        (0..steps as i32).any(|distance| cells_at(distance, cell).into_iter().any(has_food))
    }

    /// The cells straight ahead of a head, up to a wall or once round a board that wraps.
    pub(crate) fn line_of_sight(&self, head: Cell, heading: Direction) -> Vec<Cell> {
        let mut line = Vec::new();
        let mut cell = self.grid.step(head, heading);
        while cell != head
            && self
                .terrain
                .tile(cell)
                .is_some_and(|tile| tile != MapTile::Wall)
        {
            line.push(cell);
            cell = self.grid.step(cell, heading);
        }
        line
    }

    /// For each of these heads, the number of cells that it can get to before all the others. New
    /// food appears anywhere, so this is how often it will be the nearest.
    pub(crate) fn territories(&self, heads: &[Cell]) -> Vec<usize> {
        // Each cell's steps from the nearest heads, and a bit for each of those heads.
        let mut nearest: Vec<Option<(u32, u32)>> = vec![None; self.grid.area()];
        let mut queue = VecDeque::new();
        for (seat, index) in heads
            .iter()
            .filter_map(|&head| self.grid.index(head))
            .enumerate()
        {
            nearest[index] = Some((0, 1 << seat));
            queue.push_back(index);
        }

        let mut territories = vec![0; heads.len()];
        while let Some(index) = queue.pop_front() {
            let Some((steps, seats)) = nearest[index] else {
                continue;
            };
            if seats.count_ones() == 1 {
                territories[seats.trailing_zeros() as usize] += 1;
            }
            for next in neighbours(&self.terrain, index) {
                match &mut nearest[next] {
                    None => {
                        nearest[next] = Some((steps + 1, seats));
                        queue.push_back(next);
                    }
                    Some((known_steps, tied)) if *known_steps == steps + 1 => *tied |= seats,
                    Some(_) => {}
                }
            }
        }
        territories
    }
}

/// The cells that are just so many steps from this one, in row order. Some may be off the board.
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

/// The cells one step away that are no walls. Portals count, and arrows do not.
fn neighbours(terrain: &Terrain, index: usize) -> impl Iterator<Item = usize> {
    let grid = terrain.grid;
    let step = move |way| grid.index(grid.step_through(&terrain.portals, grid.cell(index), way));
    Direction::ALL
        .into_iter()
        .filter_map(step)
        .filter(|&next| terrain.tiles[next] != MapTile::Wall)
}

/// Whether each cell is part of a corridor that leads nowhere. It fills them in from their ends.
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
