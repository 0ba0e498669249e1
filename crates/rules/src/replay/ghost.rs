//! Plays a replay in a world of its own, tick for tick with the run.

use bevy_app::prelude::*;
use bevy_derive::Deref;
use bevy_ecs::prelude::*;

use super::{Playback, Replay};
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
    ghost.catch_up_with(&run);
}

impl Ghost {
    /// Plays a replay up to where a run of the same mode stands.
    pub fn beside(replay: &Replay, run: &Run) -> Self {
        let mut ghost = Self(replay.play());
        ghost.catch_up_with(run);
        ghost
    }

    /// Plays the ticks that begin before the run's next one. The two may split different ticks, so
    /// they are compared by time and not by number.
    fn catch_up_with(&mut self, run: &Run) {
        while next_tick_at(self.run()) < next_tick_at(run) {
            let tick = self.run().tick();
            self.0.tick();
            let has_run_out = self.run().tick() == tick;
            if has_run_out {
                return;
            }
        }
    }
}

/// When a run's next tick begins, in halves of a tick.
fn next_tick_at(run: &Run) -> u64 {
    run.half_ticks() + run.halves_to_next_tick()
}

/// Brings the ghost to the run's tick when the run jumps, as it does on Undo.
///
/// `If` makes Bevy skip this observer while there is no ghost.
fn follow_jump(restored: On<Restored>, mut ghost: If<ResMut<Ghost>>, run: Res<Run>) {
    if !restored.is_jump {
        return;
    }
    if next_tick_at(ghost.run()) > next_tick_at(&run) {
        let Playback(replay) = ghost.world().resource::<Playback>();
        ghost.0.0 = replay.play();
    }
    ghost.catch_up_with(&run);
}
