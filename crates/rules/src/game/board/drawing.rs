//! Draws a free cell evenly, in nearly constant time however full the board is.

use super::Board;
use crate::{game::Stream, grid::Cell};

/// After this many occupied cells, it draws from the free ones instead.
const MISSES: usize = 64;

impl Board {
    pub(in crate::game) fn has_free_cell(&self) -> bool {
        self.free > 0
    }

    /// Draws evenly from the cells with no snake, wall, food or thing, of which there must be one.
    pub(in crate::game) fn draw_free_cell(&self, mut stream: Stream) -> Cell {
        let index = (0..MISSES)
            .map(|_| stream.below(self.tiles.len()))
            .find(|&index| self.tiles[index].is_free())
            .unwrap_or_else(|| self.nth_free(stream.below(self.free)));
        self.grid.cell(index)
    }

    /// Draws evenly from the free cells that fit, if any does.
    pub(in crate::game) fn draw_cell_where(
        &self,
        mut stream: Stream,
        fits: impl Fn(Cell) -> bool,
    ) -> Option<Cell> {
        let fits = |&index: &usize| self.tiles[index].is_free() && fits(self.grid.cell(index));
        let index = (0..MISSES)
            .map(|_| stream.below(self.tiles.len()))
            .find(fits)
            .or_else(|| {
                let all: Vec<_> = (0..self.tiles.len()).filter(fits).collect();
                all.get(stream.below(all.len().max(1))).copied()
            });
        index.map(|index| self.grid.cell(index))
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
}
