//! Writes down each press that counted.

use bevy::prelude::*;

use super::{Aids, Replay, TimedPress};
use crate::{
    game::{Run, Sim, Steered},
    mode::Mode,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Recording>().add_observer(record);
}

/// The presses of the run so far.
#[derive(Resource, Default)]
pub(crate) struct Recording(pub Vec<TimedPress>);

fn record(steered: On<Steered>, run: Res<Run>, mut recording: ResMut<Recording>) {
    // A pilot left running would fill the memory with a replay that is too long to keep.
    if run.tick() <= Replay::MAX_TICKS {
        recording.0.push(TimedPress { tick: run.tick(), press: steered.0 });
    }
}

impl Replay {
    /// The run that a world is recording, up to now.
    pub(crate) fn of(world: &World) -> Self {
        let run = world.resource::<Run>();
        let mut presses = world.resource::<Recording>().0.clone();
        // Players have separate queues, so the format keeps no order between them within a tick.
        presses.sort_by_key(|timed| (timed.tick, timed.press.player));
        Self {
            mode: world.resource::<Mode>().without_menu_keys(),
            seed: run.seed(),
            presses,
            last_tick: run.tick(),
            finished: !run.is_playing(),
            aids: Aids::NONE,
        }
    }
}

impl Sim {
    /// Plays a run with `play`, and gives its replay.
    pub fn record(mode: Mode, seed: u64, play: impl FnOnce(&mut Self)) -> Replay {
        let mut sim = Self::new(mode, seed);
        sim.add_plugins(plugin);
        play(&mut sim);
        Replay::of(sim.world())
    }
}
