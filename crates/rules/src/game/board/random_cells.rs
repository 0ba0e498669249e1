//! Picks a free cell at random, in nearly constant time however full the board is.
//!
//! Replays depend on exactly which random numbers are drawn here, so that must never change.

use super::Board;
use crate::{game::SeededRng, grid::Cell};

/// This many cells of the whole board are tried at random, before the search turns to the free
/// ones.
const MAX_GUESSES: usize = 64;

impl Board {
    pub(in crate::game) fn has_free_cell(&self) -> bool {
        self.totals.free > 0
    }

    /// Picks one of the cells that have no snake, wall, food or thing. There must be one.
    pub(in crate::game) fn random_free_cell(&self, mut rng: SeededRng) -> Cell {
        for _ in 0..MAX_GUESSES {
            let index = rng.below(self.tiles.len());
            if self.tiles[index].is_free() {
                return self.grid.cell(index);
            }
        }
        self.nth_free_cell(rng.below(self.totals.free as usize))
    }

    /// Picks one of the free cells for which `fits` is true, if there is one.
    pub(in crate::game) fn random_free_cell_where(
        &self,
        mut rng: SeededRng,
        fits: &dyn Fn(Cell) -> bool,
    ) -> Option<Cell> {
        let will_do = |index: usize| self.tiles[index].is_free() && fits(self.grid.cell(index));
        for _ in 0..MAX_GUESSES {
            let index = rng.below(self.tiles.len());
            if will_do(index) {
                return Some(self.grid.cell(index));
            }
        }

        let candidates: Vec<usize> = (0..self.tiles.len())
            .filter(|&index| will_do(index))
            .collect();
        if candidates.is_empty() {
            return None;
        }
        Some(self.grid.cell(candidates[rng.below(candidates.len())]))
    }

    /// The free cell that has so many other free cells before it, in row order.
    fn nth_free_cell(&self, mut to_skip: usize) -> Cell {
        let mut row = 0;
        while to_skip >= self.totals.free_in_row[row] as usize {
            to_skip -= self.totals.free_in_row[row] as usize;
            row += 1;
        }
        let row_start = row * self.grid.width as usize;
        let index = (row_start..self.tiles.len())
            .filter(|&index| self.tiles[index].is_free())
            .nth(to_skip)
            .expect("`edit` keeps the totals true");
        self.grid.cell(index)
    }
}
