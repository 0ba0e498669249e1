//! Plays a replay in a world of its own, tick for tick with the run.

use bevy_app::prelude::*;
use bevy_derive::Deref;
use bevy_ecs::prelude::*;

use super::Playback;
use crate::game::{AfterTick, Restored, Run, Sim};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        FixedUpdate,
        keep_step.in_set(AfterTick).run_if(resource_exists::<Ghost>),
    )
    .add_observer(follow_jump);
}

/// The earlier run that the player is racing.
#[derive(Resource, Deref)]
pub struct Ghost(pub Sim);

/// Ticks the ghost after each tick of the run. After a rollback, it waits for the run to catch up.
fn keep_step(mut ghost: ResMut<Ghost>, run: Res<Run>) {
    if ghost.run().tick() < run.tick() {
        ghost.0.tick();
    }
}

/// Brings the ghost to the run's tick when the run jumps, as it does on Undo.
///
/// `If` makes Bevy skip this observer while there is no ghost.
fn follow_jump(restored: On<Restored>, mut ghost: If<ResMut<Ghost>>, run: Res<Run>) {
    if !restored.is_jump {
        return;
    }
    let Ghost(sim) = &mut **ghost;
    if sim.run().tick() > run.tick() {
        let Playback(replay) = sim.world().resource::<Playback>();
        *sim = replay.play_to(run.tick());
    }
    for _ in sim.run().tick()..run.tick() {
        sim.tick();
    }
}
