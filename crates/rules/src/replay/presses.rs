//! What a replay keeps of a player's input: each turn, and each change of the button.

use bevy_ecs::prelude::*;

use crate::game::{Hold, Press};

/// A press, and when it was made.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TimedPress {
    /// How many ticks had run before the press.
    pub tick: u32,
    /// Who pressed, and what.
    pub press: AnyPress,
}

/// Either of the two things that a player can do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AnyPress {
    /// A direction is pressed.
    Turn(Press),
    /// The button goes down or comes up.
    Button(Hold),
}

impl TimedPress {
    /// Sorts presses by tick, then by player, and then with the turns before the button.
    ///
    /// Each player has a queue of their own, so it does not matter which of two pressed first.
    pub(super) fn sort(presses: &mut [Self]) {
        presses.sort_by_key(|timed| {
            let is_button = matches!(timed.press, AnyPress::Button(_));
            (timed.tick, timed.press.player(), is_button)
        });
    }
}

impl AnyPress {
    /// Returns who has pressed, counting from 0.
    pub fn player(self) -> usize {
        match self {
            Self::Turn(press) => press.player,
            Self::Button(hold) => hold.player,
        }
    }

    /// Makes the press in a world, at once.
    pub fn make(self, world: &mut World) {
        match self {
            Self::Turn(press) => world.trigger(press),
            Self::Button(hold) => world.trigger(hold),
        }
        world.flush();
    }
}
