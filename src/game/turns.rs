//! Turn-based play: one tick for each press, unless that press would kill.

use super::{Press, Sim, Snapshot};
use crate::mode::{Mode, Reverse};

impl Snapshot {
    /// Whether the press points at the snake's own neck, in a mode that ignores that.
    pub(crate) fn is_backwards(&self, press: Press, mode: &Mode) -> bool {
        let snake = self.snakes().get(press.player).filter(|snake| snake.death().is_none());
        mode.snake.reverse == Reverse::Ignore
            && snake.is_some_and(|snake| press.direction == snake.facing().opposite())
    }
}

impl Sim {
    /// Runs a tick with these presses, and takes it back if it kills a `guarded` player's snake.
    /// Says whether it stands. A death is found by trying, so that it may come from any twist.
    pub(crate) fn take_turn(&mut self, presses: &[Press], guarded: &[usize]) -> bool {
        let before = self.snapshot();
        presses.iter().for_each(|press| self.press(press.player, press.direction));
        self.tick();
        let after = self.snapshot();
        let lives = |run: &Snapshot, player: usize| {
            run.snakes().get(player).is_some_and(|snake| snake.death().is_none())
        };
        if guarded.iter().any(|&player| lives(&before, player) && !lives(&after, player)) {
            self.restore(&before);
            return false;
        }
        true
    }
}
