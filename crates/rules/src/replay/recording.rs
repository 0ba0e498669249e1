//! Records each press that counted, so that the run can be made into a [`Replay`].

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;

use super::{Aids, AnyPress, BotLog, Replay, TimedPress};
use crate::{
    game::{Held, Restored, Run, Sim, Steered},
    mode::Mode,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Recording>()
        .add_observer(record_turn)
        .add_observer(record_button)
        .add_observer(forget_later_presses);
}

/// What a replay needs of the run so far.
#[derive(Resource, Default)]
pub struct Recording {
    /// The presses, in the order in which they were made.
    pub presses: Vec<TimedPress>,
    /// What the bots from outside have answered. Whoever asks them keeps this.
    pub bot_log: Option<BotLog>,
}

/// Adds a turn to the recording. As an observer it runs at once, and so knows the press's tick.
fn record_turn(steered: On<Steered>, run: Res<Run>, mut recording: ResMut<Recording>) {
    recording.add(AnyPress::Turn(steered.0), run.tick());
}

fn record_button(held: On<Held>, run: Res<Run>, mut recording: ResMut<Recording>) {
    recording.add(AnyPress::Button(held.0), run.tick());
}

/// Drops the presses that were made after the snapshot that has just been restored.
fn forget_later_presses(_: On<Restored>, run: Res<Run>, mut recording: ResMut<Recording>) {
    recording.presses.truncate(run.presses as usize);
}

impl Recording {
    fn add(&mut self, press: AnyPress, tick: u32) {
        // A pilot left running would fill the memory with a replay that is too long to keep.
        if tick <= Replay::MAX_TICKS {
            self.presses.push(TimedPress { tick, press });
        }
    }

    /// Returns the replay of the run so far.
    pub fn to_replay(&self, mode: &Mode, run: &Run) -> Replay {
        let mut presses = self.presses.clone();
        TimedPress::sort(&mut presses);
        Replay {
            mode: mode.without_menu_keys(),
            seed: run.seed(),
            presses,
            departures: run.departures.clone(),
            last_tick: run.tick(),
            finished: !run.is_playing(),
            aids: Aids::NONE,
            names: Vec::new(),
            bot_log: self.bot_log.clone(),
        }
    }
}

impl Sim {
    /// Lets `play` play a run, and returns its replay.
    pub fn record(mode: Mode, seed: u64, play: impl FnOnce(&mut Self)) -> Replay {
        let mut sim = Self::recording(mode, seed);
        play(&mut sim);
        sim.replay_so_far()
    }

    /// Starts a run whose presses are recorded.
    pub fn recording(mode: Mode, seed: u64) -> Self {
        let mut sim = Self::new(mode, seed);
        sim.add_plugins(plugin);
        sim
    }

    /// Returns the replay of the run so far. It panics unless [`Sim::recording`] started the run.
    pub fn replay_so_far(&self) -> Replay {
        let recording = self.world().resource::<Recording>();
        let mode = self.world().resource::<Mode>();
        recording.to_replay(mode, self.run())
    }
}
