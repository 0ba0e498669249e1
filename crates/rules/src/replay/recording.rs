//! Writes down each press that counted.

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;

use super::{Aids, Replay, TimedPress};
use crate::{
    game::{Restored, Run, Sim, Steered},
    mode::Mode,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Recording>()
        .add_observer(record)
        .add_observer(forget_later_presses);
}

/// The presses of the run so far.
#[derive(Resource, Default)]
pub struct Recording(pub Vec<TimedPress>);

fn record(steered: On<Steered>, run: Res<Run>, mut recording: ResMut<Recording>) {
    // A pilot left running would fill the memory with a replay that is too long to keep.
    if run.tick() <= Replay::MAX_TICKS {
        recording.0.push(TimedPress {
            tick: run.tick(),
            press: steered.0,
        });
    }
}

fn forget_later_presses(_: On<Restored>, run: Res<Run>, mut recording: ResMut<Recording>) {
    recording.0.truncate(run.presses as usize);
}

impl Recording {
    /// The run up to now.
    pub fn to_replay(&self, mode: &Mode, run: &Run) -> Replay {
        let mut presses = self.0.clone();
        TimedPress::sort(&mut presses);
        Replay {
            mode: mode.without_menu_keys(),
            seed: run.seed(),
            presses,
            departures: run.departures.clone(),
            last_tick: run.tick(),
            finished: !run.is_playing(),
            aids: Aids::NONE,
        }
    }
}

impl Sim {
    /// Plays a run with `play`, and gives its replay.
    pub fn record(mode: Mode, seed: u64, play: impl FnOnce(&mut Self)) -> Replay {
        let mut sim = Self::recording(mode, seed);
        play(&mut sim);
        sim.replay_so_far()
    }

    /// The opening position of a run whose presses are written down.
    pub fn recording(mode: Mode, seed: u64) -> Self {
        let mut sim = Self::new(mode, seed);
        sim.add_plugins(plugin);
        sim
    }

    /// Of one that is recording.
    pub fn replay_so_far(&self) -> Replay {
        self.world()
            .resource::<Recording>()
            .to_replay(self.world().resource(), self.run())
    }
}
