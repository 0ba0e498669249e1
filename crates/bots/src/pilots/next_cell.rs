//! Gives every pilot a plan, even one that decides only a move at a time.

use coil_rules::grid::{Cell, Direction};

use super::{Pilot, Sight};

/// A pilot whose plan has at least the cell that its next move leads to.
#[derive(Default)]
pub(super) struct WithNextCell<P> {
    pilot: P,
    /// This is `None` until the pilot has steered.
    next_cell: Option<Cell>,
}

impl<P: Pilot> Pilot for WithNextCell<P> {
    fn steer(&mut self, sight: &Sight) -> Option<Direction> {
        let press = self.pilot.steer(sight);
        // With no press the snake goes straight on, even if that is its end.
        let way = press.unwrap_or(sight.me().heading());
        self.next_cell = Some(sight.board().step(sight.me().head(), way));
        press
    }

    fn plan(&self) -> Vec<Cell> {
        let mut cells = self.pilot.plan();
        if cells.is_empty() {
            cells.extend(self.next_cell);
        }
        cells
    }
}
