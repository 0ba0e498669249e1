//! Plays a replay in a world of its own, tick for tick with the run.

use bevy::prelude::*;

use crate::game::{Sim, Tick};

pub(super) fn plugin(app: &mut App) {
    app.init_non_send::<Ghost>().add_systems(FixedUpdate, keep_step.in_set(Tick::Begin));
}

/// The run being raced, if there is one.
#[derive(Default)]
pub(crate) struct Ghost(pub Option<Sim>);

fn keep_step(mut ghost: NonSendMut<Ghost>) {
    if let Some(sim) = &mut ghost.0 {
        sim.tick();
    }
}
