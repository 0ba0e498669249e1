//! What stays the same all through a search.

use std::collections::VecDeque;

use coil_rules::grid::Grid;

use super::cells::Cells;
use crate::pilots::field::Field;

pub(super) struct Ground<const WORDS: usize> {
    grid: Grid,
    /// The first column and the last.
    sides: [Cells<WORDS>; 2],
    /// For each cell, those beside it that are floor.
    pub neighbours: Vec<Vec<u16>>,
    /// The floor that lies along a wall or an edge.
    pub rim: Cells<WORDS>,
    pub(crate) floor_area: i32,
    /// How many ticks the race for cells runs: about enough to cross the board.
    pub(crate) horizon: usize,
    /// For each cell, with no snake in the way.
    pub steps_to_food: Vec<i32>,
}

impl<const WORDS: usize> Ground<WORDS> {
    pub fn new(field: &Field, floor: Cells<WORDS>) -> Self {
        let (grid, cells) = (field.grid, 0..field.grid.area());
        let beside = |cell| field.neighbours(cell).filter(|&next| floor.has(next));
        let neighbours: Vec<Vec<_>> = cells
            .clone()
            .map(|cell| beside(cell).map(|next| next as u16).collect())
            .collect();
        let column = |x| Cells::of(cells.clone().filter(|&cell| grid.cell(cell).x == x));
        Self {
            grid,
            sides: [column(0), column(grid.width - 1)],
            rim: floor & Cells::of(cells.clone().filter(|&cell| neighbours[cell].len() < 4)),
            floor_area: floor.count(),
            horizon: (grid.width + grid.height) as usize / 2 + 1,
            steps_to_food: steps_to_food(field, &neighbours),
            neighbours,
        }
    }

    /// Every cell beside one of these, and perhaps some that are off the board.
    #[inline(always)]
    pub fn around(&self, cells: Cells<WORDS>) -> Cells<WORDS> {
        let (width, [left, right]) = (self.grid.width as usize, self.sides);
        let sideways = (cells - left).earlier(1) | (cells - right).later(1);
        let inside = sideways | cells.earlier(width) | cells.later(width);
        if self.grid.wraps {
            inside | self.across_edges(cells)
        } else {
            inside
        }
    }

    fn across_edges(&self, cells: Cells<WORDS>) -> Cells<WORDS> {
        let (width, [left, right]) = (self.grid.width as usize, self.sides);
        let last_row = self.grid.area() - width;
        (cells & left).later(width - 1)
            | (cells & right).earlier(width - 1)
            | cells.row_moved(width, 0, last_row)
            | cells.row_moved(width, last_row, 0)
    }
}

/// It is 0 for a cell with no way to any.
fn steps_to_food(field: &Field, neighbours: &[Vec<u16>]) -> Vec<i32> {
    let (mut steps, mut is_seen) = (vec![0; neighbours.len()], field.food.clone());
    let mut queue = VecDeque::from_iter((0..steps.len()).filter(|&cell| is_seen[cell]));
    while let Some(cell) = queue.pop_front() {
        for next in neighbours[cell].iter().map(|&next| usize::from(next)) {
            if !std::mem::replace(&mut is_seen[next], true) {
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
                let ground = Ground::new(&Field::empty(grid), floor);
                for (index, cell) in grid.cells().enumerate() {
                    let steps = Direction::ALL.map(|way| grid.index(grid.step(cell, way)));
                    let expected = Cells::of(steps.into_iter().flatten());
                    let found = ground.around(Cells::one(index)) & floor;
                    assert!(
                        ((found - expected) | (expected - found)).is_empty(),
                        "{grid:?} {cell}"
                    );
                }
            }
        }
    }
}
