//! Queues the cues of Crashy Bird, so that a point and a crash are seen and heard as a snake's are.

use bevy::prelude::*;
use coil_rules::{
    game::{
        AfterTick, Died, Run, Tick, Ticking, Twisting, TwistsAfter,
        bird::{Bird, Pillar},
    },
    grid::Cell,
};

use crate::view::{
    Cue,
    cues::{CRASH_GLIDE, CueQueue, queue_cues},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        FixedUpdate,
        (
            cue_point
                .after(Tick::Steer)
                .before(Tick::Move)
                .in_set(Ticking)
                // The inspector ends a step after this set.
                .in_set(TwistsAfter(Tick::Steer))
                // The bird takes no twists, so its order against them does not matter.
                .ambiguous_with(Twisting),
            cue_crash.in_set(AfterTick).after(queue_cues),
        ),
    );
}

/// Cues a point as a bite. A pillar in column 0 is about to leave the panel, which scores.
fn cue_point(
    bird: Single<&Cell, With<Bird>>,
    gaps: Query<&Cell, With<Pillar>>,
    run: Res<Run>,
    mut queue: ResMut<CueQueue>,
) {
    if gaps.iter().any(|gap| gap.x <= 0) {
        let point = Cue::Bite {
            player: 0,
            cell: **bird,
            points: 1,
            is_plain_food: false,
        };
        queue.push(run.tick(), point, 0.0);
    }
}

fn cue_crash(
    bird: Single<&Cell, With<Bird>>,
    mut deaths: MessageReader<Died>,
    run: Res<Run>,
    mut queue: ResMut<CueQueue>,
) {
    for death in deaths.read() {
        let crash = Cue::Crash {
            player: death.player,
            at: bird.centre(),
        };
        queue.push(run.tick(), crash, CRASH_GLIDE);
    }
}
