//! Flies Crashy Bird through every gap.

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;

use super::Pilots;
use crate::{
    game::{
        Press, Tick,
        bird::{Bird, Pillar},
    },
    grid::{Cell, Direction},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(FixedUpdate, fly.in_set(Tick::Begin).after(super::press));
}

fn fly(
    bird: Single<&Cell, With<Bird>>,
    gaps: Query<&Cell, With<Pillar>>,
    pilots: Res<Pilots>,
    mut commands: Commands,
) {
    let ahead = gaps.iter().filter(|gap| pilots.steers(0) && gap.x > bird.x);
    let Some(gap) = ahead.min_by_key(|gap| gap.x) else {
        return;
    };
    let direction = if gap.y < bird.y {
        Direction::Up
    } else {
        Direction::Down
    };
    // The climb is spread over the ticks that are left, so that it can be followed by eye.
    for _ in 0..gap.y.abs_diff(bird.y).div_ceil(gap.x.abs_diff(bird.x)) {
        commands.trigger(Press {
            player: 0,
            direction,
        });
    }
}
