//! Asks a pilot that is not seated.

use bevy_ecs::prelude::*;

use super::{Pilot, Scene};
use crate::grid::Direction;

/// A system that gives what the pilot would press for a player.
pub fn ask_pilot(
    (In(player), InMut(pilot)): (In<usize>, InMut<dyn Pilot>),
    scene: Scene,
) -> Option<Direction> {
    let (snakes, food) = (scene.snakes(), scene.food());
    let me = *snakes
        .iter()
        .find(|snake| snake.player() == player && snake.is_main())?;
    pilot.steer(&scene.sight(me, &snakes, &food))
}
