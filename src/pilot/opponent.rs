//! Bots that can be copied, so that a rollback takes back what they remember too.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Pilot, Scene, Sight, careful::Careful, greedy::Greedy, hunter::Hunter};
use crate::grid::Direction;

#[derive(Serialize, Deserialize, Clone, Copy, Debug, PartialEq)]
pub(crate) enum Strength {
    Greedy,
    Careful,
    Hunter,
}

impl Strength {
    pub const ALL: [Self; 3] = [Self::Greedy, Self::Careful, Self::Hunter];

    pub fn name(self) -> &'static str {
        ["greedy", "careful", "hunter"][self as usize]
    }
}

#[derive(Clone)]
pub(crate) struct Opponent(Mind);

#[derive(Clone)]
enum Mind {
    Greedy,
    Careful(Careful),
    Hunter(Hunter),
}

impl Opponent {
    pub fn new(strength: Strength) -> Self {
        Self(match strength {
            Strength::Greedy => Mind::Greedy,
            Strength::Careful => Mind::Careful(default()),
            Strength::Hunter => Mind::Hunter(default()),
        })
    }
}

impl Pilot for Opponent {
    fn steer(&mut self, sight: &Sight) -> Option<Direction> {
        match &mut self.0 {
            Mind::Greedy => Greedy.steer(sight),
            Mind::Careful(careful) => careful.steer(sight),
            Mind::Hunter(hunter) => hunter.steer(sight),
        }
    }
}

/// A system that gives what a pilot would press for a player, without seating it.
pub(crate) fn ask_pilot(
    (In(player), InMut(pilot)): (In<usize>, InMut<dyn Pilot>),
    scene: Scene,
) -> Option<Direction> {
    let (snakes, food) = (scene.snakes(), scene.food());
    let me = *snakes.iter().find(|snake| snake.player() == player && !snake.is_twin())?;
    pilot.steer(&scene.sight(me, &snakes, &food))
}
