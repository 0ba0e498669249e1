//! Keeps a pilot from going without food for ever, by letting `careful` fetch its next meal.
//!
//! `greedy` does not see round a wall, and `hunter` and `champion` look only some ticks ahead. Each
//! can find a circle that looks better than any way out of it.

use coil_rules::grid::{Cell, Direction};

use super::{Pilot, Sight, careful::Careful};

/// A pilot may go without food for the time of this many trips along and across the board.
const CROSSINGS: i32 = 5;

/// A pilot that hands over to `careful` when it has not eaten for too long.
#[derive(Default)]
pub(super) struct WithPatience<P> {
    pilot: P,
    /// The pilot that steers from when the patience runs out until the next meal.
    forager: Option<Careful>,
    ticks_since_meal: i32,
}

impl<P: Pilot + Default> Pilot for WithPatience<P> {
    fn steer(&mut self, sight: &Sight) -> Option<Direction> {
        let board = sight.board();
        let patience = CROSSINGS * (board.width() + board.height());
        if self.ticks_since_meal > patience && self.forager.is_none() {
            self.forager = Some(Careful::default());
            // What the pilot remembers will be out of date when it steers again.
            self.pilot = P::default();
        }

        let way = match &mut self.forager {
            Some(forager) => forager.steer(sight)?,
            None => self.pilot.steer(sight)?,
        };

        let eats = board.food_at(board.step(sight.me().head(), way)).is_some();
        if eats || sight.food().is_empty() {
            self.ticks_since_meal = 0;
            self.forager = None;
        } else {
            self.ticks_since_meal = self.ticks_since_meal.saturating_add(1);
        }
        Some(way)
    }

    fn plan(&self) -> Vec<Cell> {
        match &self.forager {
            Some(forager) => forager.plan(),
            None => self.pilot.plan(),
        }
    }
}
