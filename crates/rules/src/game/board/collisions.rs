//! Answers what a head has run into, with every exception that a mode or a twist makes.

use bevy_ecs::prelude::*;

use super::Board;
use crate::{
    game::{Body, Head},
    grid::Cell,
    mode::{Bite, Tail},
};

/// What the board knows of one living snake, beside the cells that it covers.
#[derive(Clone, Copy)]
pub(super) struct IndexedSnake {
    head: Cell,
    length: usize,
    moved: bool,
    /// The cell that its tail has just moved out of.
    vacated: Option<Cell>,
}

/// Tells the board how each snake stands, just before the collisions are checked.
pub(super) fn index_heads(snakes: Query<(&Head, &Body, &Cell)>, mut board: ResMut<Board>) {
    board.living_snakes.fill(None);
    for (head, body, &cell) in &snakes {
        if head.is_alive()
            && let Some(entry) = board.living_snakes.get_mut(head.snake)
        {
            *entry = Some(IndexedSnake {
                head: cell,
                length: body.length(),
                moved: body.moved,
                vacated: body.vacated,
            });
        }
    }
}

impl Board {
    /// Whether the cell is off the board or a wall, or this head has entered it by a closed side.
    pub(in crate::game) fn has_wall(&self, cell: Cell, head: &Head) -> bool {
        let moved = self.snake_of(head).is_some_and(|snake| snake.moved);
        !self.is_floor(cell) || (moved && self.bars(cell, head.facing))
    }

    /// Whether this head shares the cell with its own body, where the mode makes that a crash.
    pub(in crate::game) fn has_own_body(&self, cell: Cell, head: &Head) -> bool {
        // The head is one of the segments on its cell.
        let is_on_body = self.segments_at(cell, head.snake) > 1;
        let vacated = self.snake_of(head).and_then(|snake| snake.vacated);
        let is_on_solid_tail = self.tail == Tail::Solid && vacated == Some(cell);
        (is_on_body || is_on_solid_tail) && self.bite == Bite::Die && !self.is_crossable(cell)
    }

    /// Whether another snake has a segment on the cell that is not its head.
    pub(in crate::game) fn has_other_body(&self, cell: Cell, head: &Head) -> bool {
        let segments = self.other_segments_at(cell, head);
        segments > 0 && segments > self.other_heads_at(cell, head).count() as u32
    }

    /// Whether the cell holds the head of another snake that is at least as long as this one.
    pub(in crate::game) fn has_equal_or_longer_head(&self, cell: Cell, head: &Head) -> bool {
        if self.other_segments_at(cell, head) == 0 {
            return false;
        }
        let length = self.snake_of(head).map_or(0, |snake| snake.length);
        self.other_heads_at(cell, head)
            .any(|other| other.length >= length)
    }

    fn snake_of(&self, head: &Head) -> Option<IndexedSnake> {
        *self.living_snakes.get(head.snake)?
    }

    fn other_segments_at(&self, cell: Cell, head: &Head) -> u32 {
        let all = self.tile(cell).map_or(0, |tile| tile.segments);
        all.saturating_sub(self.segments_at(cell, head.snake))
    }

    /// The other snakes whose heads are on the cell. It looks at every snake, so callers first
    /// check that another has a segment there.
    fn other_heads_at(&self, cell: Cell, head: &Head) -> impl Iterator<Item = IndexedSnake> {
        self.living_snakes
            .iter()
            .enumerate()
            .filter(|&(number, _)| number != head.snake)
            .filter_map(|(_, &snake)| snake)
            .filter(move |snake| snake.head == cell)
    }
}
