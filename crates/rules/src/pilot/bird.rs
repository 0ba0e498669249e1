//! Flies Crashy Bird through every gap, in place of whichever pilot is seated.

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
    app.add_systems(
        FixedUpdate,
        fly.in_set(Tick::Begin).after(super::press_for_pilots),
    );
}

/// Presses up or down, towards the gap in the next pillar.
///
/// `Single` makes Bevy skip this system unless there is exactly one bird, so it never runs in
/// Snake.
fn fly(
    bird: Single<&Cell, With<Bird>>,
    gaps: Query<&Cell, With<Pillar>>,
    pilots: Res<Pilots>,
    mut commands: Commands,
) {
    if !pilots.steers(0) {
        return;
    }
    let gaps_ahead = gaps.iter().filter(|gap| gap.x > bird.x);
    let Some(gap) = gaps_ahead.min_by_key(|gap| gap.x) else {
        return;
    };

    let direction = if gap.y < bird.y {
        Direction::Up
    } else {
        Direction::Down
    };
    // The climb is spread over the ticks that are left, so that it can be followed by eye.
    let rows_to_go = gap.y.abs_diff(bird.y);
    let ticks_left = gap.x.abs_diff(bird.x);
    for _ in 0..rows_to_go.div_ceil(ticks_left) {
        commands.trigger(Press {
            player: 0,
            direction,
        });
    }
}
