//! How far cells are from each other, by the ways that there are.

use std::collections::VecDeque;

use crate::grid::{Cell, Direction, Grid};

/// The steps to each cell that can be reached.
pub struct Spread {
    grid: Grid,
    steps: Vec<Option<u32>>,
    /// The nearest first.
    pub cells: Vec<Cell>,
}

impl Spread {
    /// `can_step` is asked about each cell to be entered, and the direction.
    pub fn from(grid: Grid, starts: &[Cell], can_step: &dyn Fn(Cell, Direction) -> bool) -> Self {
        let mut spread = Self {
            grid,
            steps: vec![None; grid.area()],
            cells: Vec::new(),
        };
        let mut queue = VecDeque::from_iter(starts.iter().map(|&cell| (cell, 0)));
        while let Some((cell, steps)) = queue.pop_front() {
            let Some(index) = grid
                .index(cell)
                .filter(|&index| spread.steps[index].is_none())
            else {
                continue;
            };
            spread.steps[index] = Some(steps);
            spread.cells.push(cell);
            for way in Direction::ALL {
                let next = grid.step(cell, way);
                if grid.index(next).is_some() && !spread.reaches(next) && can_step(next, way) {
                    queue.push_back((next, steps + 1));
                }
            }
        }
        spread
    }

    /// From the nearest start, or `None` if there is no way.
    pub fn steps_to(&self, cell: Cell) -> Option<u32> {
        self.steps[self.grid.index(cell)?]
    }

    /// Whether there is a way to the cell.
    pub fn reaches(&self, cell: Cell) -> bool {
        self.steps_to(cell).is_some()
    }

    /// Shuts each cell that has fewer than two open neighbours, until none is left.
    pub fn shut_dead_ends(grid: Grid, is_shut: &mut [bool]) {
        let mut suspects = Vec::from_iter(grid.cells());
        while let Some(cell) = suspects.pop() {
            let open = |cell| grid.index(cell).filter(|&index| !is_shut[index]);
            let around = Direction::ALL.map(|way| grid.step(cell, way));
            if let Some(index) = open(cell)
                && around.into_iter().filter_map(open).count() < 2
            {
                is_shut[index] = true;
                suspects.extend(around);
            }
        }
    }
}
