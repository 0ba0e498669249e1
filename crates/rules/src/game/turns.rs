//! Turn-based play: one tick for each press, unless that press would kill.
//!
//! A death is found by trying the tick and taking it back, so that it may come from any twist.

use super::{Head, Press, Sim, Snapshot, steering::is_forbidden};
use crate::{grid::Direction, mode::Mode};

impl Head {
    /// Whether that direction leads into the snake's own neck, in a mode that ignores such a press.
    pub fn is_backwards(&self, direction: Direction, mode: &Mode) -> bool {
        self.is_alive() && is_forbidden(direction, self.facing, mode)
    }
}

impl Snapshot {
    /// Whether the press is ignored, since it leads into the snake's own neck.
    pub fn is_backwards(&self, press: Press, mode: &Mode) -> bool {
        let snake = self.snakes().get(press.player);
        snake.is_some_and(|snake| snake.head().is_backwards(press.direction, mode))
    }
}

impl Sim {
    /// Whether the press is ignored, since it leads into the snake's own neck.
    pub fn is_backwards(&self, press: Press) -> bool {
        let mode = self.world().resource::<Mode>();
        self.head(press.player)
            .is_some_and(|head| head.is_backwards(press.direction, mode))
    }

    /// Runs a tick with these presses, and takes it back if it kills a `guarded` player's snake.
    /// Returns whether the tick was kept.
    pub fn take_turn(&mut self, presses: &[Press], guarded: &[usize]) -> bool {
        let survives = self.try_turn(presses, guarded);
        if !survives {
            self.go_back_to_mark();
        }
        survives
    }

    /// Whether this press alone would make a turn that the snake survives. The run stays as it is.
    pub fn allows_turn(&mut self, press: Press) -> bool {
        if self.is_backwards(press) {
            return false;
        }
        let survives = self.try_turn(&[press], &[press.player]);
        self.go_back_to_mark();
        survives
    }

    /// Runs a tick, and returns whether every `guarded` player who was alive still is.
    fn try_turn(&mut self, presses: &[Press], guarded: &[usize]) -> bool {
        let living: Vec<_> = guarded
            .iter()
            .filter(|&&player| self.is_alive(player))
            .collect();
        self.mark();
        for press in presses {
            self.press(press.player, press.direction);
        }
        self.tick();
        living.into_iter().all(|&player| self.is_alive(player))
    }

    fn is_alive(&self, player: usize) -> bool {
        self.head(player).is_some_and(Head::is_alive)
    }

    fn head(&self, player: usize) -> Option<&Head> {
        let mut heads = self.world().try_query::<&Head>()?;
        heads.iter(self.world()).find(|head| head.snake == player)
    }
}
