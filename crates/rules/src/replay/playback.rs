//! Makes a replay's presses again, each before its tick.

use std::sync::Arc;

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;

use super::{Replay, TimedPress};
use crate::game::{AfterTick, Leave, Run, Sim, Snapshot, Tick, Ticking, end_run};

pub(super) fn plugin(app: &mut App) {
    app.configure_sets(FixedUpdate, Ticking.run_if(has_ticks_left))
        .add_systems(
            FixedUpdate,
            (
                press_again.in_set(Tick::Begin),
                end_on_time.in_set(AfterTick),
            )
                .distributive_run_if(resource_exists::<Playback>),
        );
}

/// While this exists, the replay steers.
#[derive(Resource)]
pub struct Playback(pub Arc<Replay>);

fn has_ticks_left(playback: Option<Res<Playback>>, run: Res<Run>) -> bool {
    playback.is_none_or(|playback| run.tick() < playback.0.last_tick)
}

fn press_again(playback: Res<Playback>, run: Res<Run>, mut commands: Commands) {
    for timed in playback.0.presses_after(run.tick()) {
        commands.trigger(timed.press);
    }
    for departure in playback
        .0
        .departures
        .iter()
        .filter(|left| left.tick == run.tick())
    {
        commands.trigger(Leave(departure.player));
    }
}

fn end_on_time(playback: Res<Playback>, run: Res<Run>, mut commands: Commands) {
    if playback.0.finished && run.tick() == playback.0.last_tick {
        commands.queue(end_run);
    }
}

impl Replay {
    /// The opening position of the run. Each [`Sim::tick`] then makes the recorded presses.
    pub fn play(&self) -> Sim {
        let mut sim = Sim::new(self.mode.clone(), self.seed);
        sim.add_plugins(plugin)
            .world_mut()
            .insert_resource(Playback(Arc::new(self.clone())));
        sim
    }

    /// The run at a tick, or at its end if that comes first.
    pub fn play_to(&self, tick: u32) -> Sim {
        let mut sim = self.play();
        while sim.run().is_playing() && sim.run().tick() < tick.min(self.last_tick) {
            sim.tick();
        }
        sim
    }

    /// Where the recording stops, with the presses that were waiting there.
    pub fn last_moment(&self) -> Snapshot {
        let mut sim = self.play_to(self.last_tick);
        for timed in self.presses_after(self.last_tick) {
            sim.press(timed.press.player, timed.press.direction);
        }
        sim.snapshot()
    }

    /// The presses made between this tick and the next.
    fn presses_after(&self, tick: u32) -> impl Iterator<Item = &TimedPress> {
        let first = self.presses.partition_point(|timed| timed.tick < tick);
        self.presses[first..]
            .iter()
            .take_while(move |timed| timed.tick == tick)
    }
}
