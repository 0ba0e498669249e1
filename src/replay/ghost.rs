//! Plays a replay in a world of its own, tick for tick with the run.

use bevy::prelude::*;

use crate::game::{AfterTick, Run, Sim};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(FixedUpdate, keep_step.in_set(AfterTick).run_if(resource_exists::<Ghost>));
}

/// The run being raced.
#[derive(Resource, Deref)]
pub(crate) struct Ghost(pub Sim);

// After a rollback it waits for the run to come level again.
fn keep_step(mut ghost: ResMut<Ghost>, run: Res<Run>) {
    if ghost.run().tick() < run.tick() {
        ghost.0.tick();
    }
}
