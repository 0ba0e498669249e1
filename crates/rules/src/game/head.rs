//! What other code can ask of a [`Head`], and do to it.

use std::collections::VecDeque;

use super::{Cause, Died, Head, components::NextMove};
use crate::grid::{Cell, Direction};

impl Head {
    pub(super) fn new(player: usize, snake: usize, facing: Direction) -> Self {
        Self {
            player,
            snake,
            is_wild: false,
            heading: facing,
            facing,
            queue: VecDeque::new(),
            next_move: NextMove::Ahead,
            growth: 0,
            death: None,
            killer: None,
        }
    }

    /// The player who owns the snake, counting from 0.
    pub fn player(&self) -> usize {
        self.player
    }

    /// The snake's number among all snakes. A player's main snake has that player's number.
    pub fn snake(&self) -> usize {
        self.snake
    }

    /// Whether this is the snake that its player steers. A twist may give a player others.
    pub fn is_main(&self) -> bool {
        self.snake == self.player && !self.is_wild
    }

    /// Whether the snake is a [wild](crate::mode::Amendments::wild_snakes) one, and no player's.
    pub fn is_wild(&self) -> bool {
        self.is_wild
    }

    /// Whether this is the snake that this player steers.
    pub(super) fn is_steered_by(&self, player: usize) -> bool {
        self.player == player && self.is_main()
    }

    /// Where the snake goes next, unless a press turns it.
    pub fn heading(&self) -> Direction {
        self.heading
    }

    /// The direction of the snake's last move, which points from its neck to its head.
    pub fn facing(&self) -> Direction {
        self.facing
    }

    /// Where the snake will be going once it has made all its queued turns.
    pub fn intent(&self) -> Direction {
        self.queue.back().copied().unwrap_or(self.heading)
    }

    /// Whether the snake lives. A dead one is off the board, but keeps its entities and their
    /// cells.
    pub fn is_alive(&self) -> bool {
        self.death.is_none()
    }

    /// What the snake died of, or `None` while it lives.
    pub fn death(&self) -> Option<Cause> {
        self.death
    }

    pub(super) fn note_death(&mut self, death: &Died) {
        self.death = Some(death.cause);
        self.killer = death.killer;
    }

    /// Keeps the snake where it is for one move. Call it in [`Tick::Steer`](super::Tick::Steer).
    pub fn refuse_move(&mut self) {
        self.next_move = NextMove::Refused;
    }

    /// Makes the next move end on this cell, however far away. The body follows the same way.
    pub fn move_to(&mut self, cell: Cell) {
        self.next_move = NextMove::To(cell);
    }

    /// Adds segments, one with each of the next moves.
    ///
    /// A negative number takes them off the tail, down to a length of 2. That happens in the next
    /// [`Tick::Eat`](super::Tick::Eat), and only in a run that has twists.
    pub fn grow_by(&mut self, segments: i32) {
        self.growth = self.growth.saturating_add(segments);
    }
}
