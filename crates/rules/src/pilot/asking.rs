//! Asks a pilot for one press, without seating it in [`Pilots`](super::Pilots).

use bevy_ecs::prelude::*;

use super::{Pilot, Scene};
use crate::grid::Direction;

/// Returns what the pilot would press for a player.
///
/// This system is in no schedule. Run it with `World::run_system_cached_with`, which passes the
/// player and the pilot. Bevy takes all of a system's input in its first parameter, hence the
/// tuple.
pub fn ask_pilot(
    (In(player), InMut(pilot)): (In<usize>, InMut<dyn Pilot>),
    scene: Scene,
) -> Option<Direction> {
    let snakes = scene.snakes();
    let food = scene.food();
    let me = *snakes
        .iter()
        .find(|snake| snake.player() == player && snake.needs_decision())?;
    pilot.steer(&scene.sight(me, &snakes, &food))
}
