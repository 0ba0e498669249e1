//! The facts about the board that stay the same all through a search, worked out once before it.

use std::collections::VecDeque;

use coil_rules::{
    game::Hazards,
    grid::{Cell, Grid},
};

use super::cells::Cells;
use crate::pilots::field::Field;

/// A hazard that costs more than this is reckoned at this much, so that no score overflows.
const MAX_DAMAGE: u32 = 100;

/// The shape of the floor, and where the food lay when the search began.
pub(super) struct Layout<const WORDS: usize> {
    grid: Grid,
    first_column: Cells<WORDS>,
    last_column: Cells<WORDS>,
    /// For each cell, the floor cells beside it.
    pub neighbours: Vec<Vec<u16>>,
    /// The floor that lies along a wall or an edge.
    pub rim: Cells<WORDS>,
    /// The cells that would be dark on a chessboard.
    pub dark_squares: Cells<WORDS>,
    /// The cells that cost more health than others.
    pub hazards: Cells<WORDS>,
    /// How much more that is.
    pub damage: i32,
    /// How many cells of floor there are.
    pub floor_area: i32,
    /// For how many ticks the evaluation's race for cells runs: about enough to cross the board.
    pub horizon: usize,
    /// For each cell, the steps to the nearest food with no snake in the way.
    pub steps_to_food: Vec<i32>,
}

impl<const WORDS: usize> Layout<WORDS> {
    pub fn new(field: &Field, floor: Cells<WORDS>, hazards: Option<Hazards>) -> Self {
        let grid = field.grid;
        let hazards = hazards.unwrap_or_default();
        let neighbours: Vec<Vec<u16>> = (0..grid.area())
            .map(|cell| floor_beside(cell, field, floor))
            .collect();
        let hemmed_in = (0..grid.area()).filter(|&cell| neighbours[cell].len() < 4);
        Self {
            grid,
            first_column: column(grid, 0),
            last_column: column(grid, grid.width - 1),
            rim: floor & Cells::of(hemmed_in),
            dark_squares: Cells::of((0..grid.area()).filter(|&cell| is_dark(grid.cell(cell)))),
            hazards: Cells::of(hazards.cells(grid).filter_map(|cell| grid.index(cell))),
            damage: hazards.damage.min(MAX_DAMAGE) as i32,
            floor_area: floor.count(),
            horizon: (grid.width + grid.height) as usize / 2 + 1,
            steps_to_food: steps_to_food(field, &neighbours),
            neighbours,
        }
    }

    /// The health that a move onto this cell costs, if there is no food on it.
    #[inline(always)]
    pub fn cost_of(&self, cell: usize) -> i32 {
        1 + self.damage * i32::from(self.hazards.has(cell))
    }

    /// How many pairs of these cells lie side by side or one above the other, within the board.
    #[inline(always)]
    pub fn count_pairs(&self, cells: Cells<WORDS>) -> i32 {
        let left = (cells - self.first_column).shifted_back(1);
        let above = cells.shifted_back(self.grid.width as usize);
        (left & cells).count() + (above & cells).count()
    }

    /// Every cell beside one of these, and perhaps some that are off the board.
    #[inline(always)]
    pub fn around(&self, cells: Cells<WORDS>) -> Cells<WORDS> {
        let width = self.grid.width as usize;
        let left = (cells - self.first_column).shifted_back(1);
        let right = (cells - self.last_column).shifted_forward(1);
        let above = cells.shifted_back(width);
        let below = cells.shifted_forward(width);
        let beside = left | right | above | below;
        if self.grid.wraps {
            beside | self.across_edges(cells)
        } else {
            beside
        }
    }

    /// The cells that these lead to by leaving the board at one edge and coming in at the other.
    fn across_edges(&self, cells: Cells<WORDS>) -> Cells<WORDS> {
        let width = self.grid.width as usize;
        let last_row = self.grid.area() - width;
        (cells & self.first_column).shifted_forward(width - 1)
            | (cells & self.last_column).shifted_back(width - 1)
            | cells.row_moved(width, 0, last_row)
            | cells.row_moved(width, last_row, 0)
    }
}

fn floor_beside<const WORDS: usize>(cell: usize, field: &Field, floor: Cells<WORDS>) -> Vec<u16> {
    field
        .neighbours(cell)
        .filter(|&neighbour| floor.has(neighbour))
        .map(|neighbour| neighbour as u16)
        .collect()
}

fn is_dark(cell: Cell) -> bool {
    (cell.x + cell.y) % 2 == 0
}

fn column<const WORDS: usize>(grid: Grid, x: i32) -> Cells<WORDS> {
    Cells::of((0..grid.area()).filter(|&cell| grid.cell(cell).x == x))
}

/// Searches breadth first from all the food at once. A cell with no way to any food gets 0.
fn steps_to_food(field: &Field, neighbours: &[Vec<u16>]) -> Vec<i32> {
    let mut steps = vec![0; neighbours.len()];
    let mut seen = field.food.clone();
    let mut queue: VecDeque<usize> = (0..steps.len()).filter(|&cell| field.food[cell]).collect();
    while let Some(cell) = queue.pop_front() {
        for &next in &neighbours[cell] {
            let next = usize::from(next);
            if !seen[next] {
                seen[next] = true;
                steps[next] = steps[cell] + 1;
                queue.push_back(next);
            }
        }
    }
    steps
}

#[cfg(test)]
mod tests {
    use super::*;
    use coil_rules::grid::Direction;

    #[test]
    fn a_flood_steps_as_the_grid_does_on_boards_of_every_shape() {
        for (width, height) in [(4, 4), (11, 11), (17, 15), (16, 16), (63, 5), (4, 90)] {
            for wraps in [false, true] {
                let grid = Grid {
                    width,
                    height,
                    wraps,
                };
                let floor = Cells::<6>::of(0..grid.area());
                let layout = Layout::new(&Field::empty(grid), floor, None);
                for (index, cell) in grid.cells().enumerate() {
                    let steps = Direction::ALL.map(|way| grid.index(grid.step(cell, way)));
                    let expected = Cells::of(steps.into_iter().flatten());
                    let found = layout.around(Cells::one(index)) & floor;
                    let difference = (found - expected) | (expected - found);
                    assert!(difference.is_empty(), "{grid:?} {cell}");
                }
            }
        }
    }
}
