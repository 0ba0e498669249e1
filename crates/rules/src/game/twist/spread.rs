//! A breadth-first search of the board, for twists that need to know how far a cell is by foot.

use std::collections::VecDeque;

use crate::grid::{Cell, Direction, Grid};

/// The number of steps to each cell that can be reached from some starting cells.
pub struct Spread {
    grid: Grid,
    /// One entry for each cell, in row order.
    steps: Vec<Option<u32>>,
    /// The cells that can be reached, the nearest first.
    pub cells: Vec<Cell>,
}

impl Spread {
    /// Searches from `starts`. `can_step` says whether a cell can be entered in a direction.
    pub fn from(grid: Grid, starts: &[Cell], can_step: &dyn Fn(Cell, Direction) -> bool) -> Self {
        Self::within(u32::MAX, grid, starts, can_step)
    }

    /// Searches like [`from`](Self::from), but no further than this many steps.
    pub fn within(
        most_steps: u32,
        grid: Grid,
        starts: &[Cell],
        can_step: &dyn Fn(Cell, Direction) -> bool,
    ) -> Self {
        let mut spread = Self {
            grid,
            steps: vec![None; grid.area()],
            cells: Vec::new(),
        };
        let mut queue: VecDeque<(Cell, u32)> = starts.iter().map(|&cell| (cell, 0)).collect();
        while let Some((cell, steps)) = queue.pop_front() {
            let Some(index) = grid.index(cell) else {
                continue;
            };
            if spread.steps[index].is_some() {
                continue;
            }
            spread.steps[index] = Some(steps);
            spread.cells.push(cell);
            if steps == most_steps {
                continue;
            }

            for direction in Direction::ALL {
                let next = grid.step(cell, direction);
                let is_new = grid.index(next).is_some() && !spread.reaches(next);
                if is_new && can_step(next, direction) {
                    queue.push_back((next, steps + 1));
                }
            }
        }
        spread
    }

    /// The steps from the nearest start to this cell, or `None` if there is no way.
    pub fn steps_to(&self, cell: Cell) -> Option<u32> {
        self.steps[self.grid.index(cell)?]
    }

    /// Whether there is a way to the cell.
    pub fn reaches(&self, cell: Cell) -> bool {
        self.steps_to(cell).is_some()
    }

    /// Shuts each cell that has fewer than two open neighbours, until no such cell is left.
    ///
    /// `is_shut` has one entry for each cell, in row order.
    pub fn shut_dead_ends(grid: Grid, is_shut: &mut [bool]) {
        let mut to_check: Vec<Cell> = grid.cells().collect();
        while let Some(cell) = to_check.pop() {
            let Some(index) = grid.index(cell) else {
                continue;
            };
            if is_shut[index] {
                continue;
            }
            let neighbours = Direction::ALL.map(|direction| grid.step(cell, direction));
            let open_neighbours = neighbours
                .iter()
                .filter_map(|&neighbour| grid.index(neighbour))
                .filter(|&neighbour| !is_shut[neighbour])
                .count();
            if open_neighbours < 2 {
                is_shut[index] = true;
                to_check.extend(neighbours);
            }
        }
    }
}
