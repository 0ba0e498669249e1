//! Counts whose segments lie on each cell, in the same time and memory for any number of snakes.
//!
//! A cell nearly always holds one snake or none, so its [`Tile`](super::Tile) names one. A second
//! snake gets there only by crashing, and is kept in a short list until it is gone again.

use super::Board;
use crate::grid::Cell;

/// The segments that one snake has on a cell.
#[derive(Clone, Copy, Default)]
pub(super) struct Occupant {
    snake: u32,
    /// With none, the cell has no occupant and `snake` means nothing.
    segments: u32,
}

/// A snake on a cell whose tile names another.
pub(super) struct Intruder {
    /// The cell's index in row order.
    index: usize,
    occupant: Occupant,
}

impl Occupant {
    fn is(self, snake: usize) -> bool {
        self.segments > 0 && self.snake as usize == snake
    }
}

impl Board {
    /// How many segments of this snake lie on the cell, its head included.
    pub fn segments_at(&self, cell: Cell, snake: usize) -> u32 {
        let Some(index) = self.grid.index(cell) else {
            return 0;
        };
        let tile = &self.tiles[index];
        if tile.occupant.is(snake) {
            return tile.occupant.segments;
        }
        match self.find_intruder(index, snake) {
            Some(place) => self.intruders[place].occupant.segments,
            None => 0,
        }
    }

    /// The number of the snake on this cell. Where several have crashed into each other, it may be
    /// any of them.
    pub fn snake_at(&self, cell: Cell) -> Option<usize> {
        let occupant = self.tile(cell)?.occupant;
        if occupant.segments == 0 {
            return None;
        }
        Some(occupant.snake as usize)
    }

    pub(in crate::game) fn add_segment(&mut self, cell: Cell, snake: usize) {
        let Some(index) = self.grid.index(cell) else {
            return;
        };
        let newcomer = Occupant {
            snake: snake as u32,
            segments: 1,
        };
        let occupant = self.tiles[index].occupant;
        if occupant.segments == 0 {
            self.tiles[index].occupant = newcomer;
        } else if occupant.is(snake) {
            self.tiles[index].occupant.segments += 1;
        } else if let Some(place) = self.find_intruder(index, snake) {
            self.intruders[place].occupant.segments += 1;
        } else {
            self.intruders.push(Intruder {
                index,
                occupant: newcomer,
            });
        }
        self.edit(cell, |tile| tile.segments += 1);
    }

    pub(in crate::game) fn remove_segment(&mut self, cell: Cell, snake: usize) {
        let Some(index) = self.grid.index(cell) else {
            return;
        };
        if self.tiles[index].occupant.is(snake) {
            self.tiles[index].occupant.segments -= 1;
            self.promote_intruder(index);
        } else if let Some(place) = self.find_intruder(index, snake) {
            self.intruders[place].occupant.segments -= 1;
            self.intruders.retain(|other| other.occupant.segments > 0);
        } else {
            return;
        }
        self.edit(cell, |tile| tile.segments -= 1);
    }

    /// Lets an intruder take over a tile that its occupant has left.
    fn promote_intruder(&mut self, index: usize) {
        if self.tiles[index].occupant.segments == 0
            && let Some(place) = self.intruders.iter().position(|other| other.index == index)
        {
            self.tiles[index].occupant = self.intruders.swap_remove(place).occupant;
        }
    }

    fn find_intruder(&self, index: usize, snake: usize) -> Option<usize> {
        self.intruders
            .iter()
            .position(|other| other.index == index && other.occupant.is(snake))
    }
}
