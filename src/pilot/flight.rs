//! Flies Crashy Bird through every gap.

use bevy::prelude::*;

use crate::{
    game::{Flight, Press},
    grid::Direction,
};

pub(super) fn presses(world: &World) -> Vec<Press> {
    let Some(Flight { bird, pillars, .. }) = Flight::of(world) else {
        return Vec::new();
    };
    let Some(next) = pillars.iter().find(|pillar| pillar.x > bird.x) else {
        return Vec::new();
    };
    let direction = if next.gap < bird.y { Direction::Up } else { Direction::Down };
    // The climb is spread over the ticks that are left, so that it can be followed by eye.
    let steps = next.gap.abs_diff(bird.y).div_ceil(next.x.abs_diff(bird.x));
    vec![Press { player: 0, direction }; steps as usize]
}
