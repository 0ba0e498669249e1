//! The key `start.coiled`, with which each snake starts with all its segments on one cell.
//!
//! There are eight such places. They lie one cell in from the edge: four in the corners, and four
//! in the middle of the sides.

use super::{Mode, check::Fault};
use crate::{grid::Cell, localization::phrase};

/// On a smaller board the places would touch.
const SMALLEST_SIDE: u32 = 7;

impl Mode {
    /// Returns how many snakes start coiled, or `None` if they start stretched out.
    pub fn coiled_snakes(&self) -> Option<usize> {
        if !self.has_snakes() || self.start.snakes.is_some() {
            return None;
        }
        Some(self.start.coiled? as usize)
    }

    /// Returns the places for coiled snakes: the four corners, and then the four sides.
    pub fn coiling_places(&self) -> [[Cell; 4]; 2] {
        let near = 1;
        let middle = self.grid().width / 2;
        let far = self.grid().width - 2;
        let corners = [(near, near), (far, far), (far, near), (near, far)];
        let sides = [(near, middle), (far, middle), (middle, near), (middle, far)];
        [corners, sides].map(|places| places.map(|(x, y)| Cell::new(x, y)))
    }

    /// Returns the bodies of so many snakes, on the first of the places.
    pub(super) fn coiled_bodies(&self, snakes: usize) -> Vec<Vec<Cell>> {
        let mut bodies = Vec::new();
        for place in self.coiling_places().into_iter().flatten().take(snakes) {
            bodies.push(vec![place; self.snake.length as usize]);
        }
        bodies
    }

    /// Checks that the board has a middle and eight places, and that no twist lays out the snakes.
    pub(super) fn check_coiled_start(&self) -> Result<(), Fault> {
        let side = self.board.width;
        let has_middle = !side.is_multiple_of(2);
        if side != self.board.height || side < SMALLEST_SIDE || !has_middle {
            let reason = phrase!("rule-coiled-board", least = SMALLEST_SIDE);
            return Err(Fault::new("start.coiled", reason));
        }
        if self.amendments().opening_bodies.is_some() {
            return Err(Fault::new("twists", "rule-coiled-twist"));
        }
        Ok(())
    }
}
