//! Plays a replay by making its presses again, each before its tick.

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

/// The replay that is being played. While this resource exists, the replay steers.
#[derive(Resource)]
pub struct Playback(pub Arc<Replay>);

/// A run condition that stops the ticks where the recording stops, even if the run did not end.
fn has_ticks_left(playback: Option<Res<Playback>>, run: Res<Run>) -> bool {
    playback.is_none_or(|playback| run.tick() < playback.0.last_tick)
}

/// Triggers the presses and the departures that were recorded before this tick.
fn press_again(playback: Res<Playback>, run: Res<Run>, mut commands: Commands) {
    let replay = &playback.0;
    for &timed in replay.presses_after(run.tick()) {
        commands.queue(move |world: &mut World| timed.press.make(world));
    }
    for departure in &replay.departures {
        if departure.tick == run.tick() {
            commands.trigger(Leave(departure.player));
        }
    }
}

/// Ends the run at the tick at which it ended. A player may have done that, which no press shows.
fn end_on_time(playback: Res<Playback>, run: Res<Run>, mut commands: Commands) {
    let replay = &playback.0;
    if replay.finished && run.tick() == replay.last_tick {
        commands.queue(end_run);
    }
}

impl Replay {
    /// Returns the run at its opening position. Each [`Sim::tick`] then makes the recorded presses.
    pub fn play(&self) -> Sim {
        let mut sim = Sim::new(self.mode.clone(), self.seed);
        sim.add_plugins(plugin);
        let playback = Playback(Arc::new(self.clone()));
        sim.world_mut().insert_resource(playback);
        sim
    }

    /// Returns the run at a tick, or at its end if that comes first.
    pub fn play_to(&self, tick: u32) -> Sim {
        let mut sim = self.play();
        while sim.run().is_playing() && sim.run().tick() < tick.min(self.last_tick) {
            sim.tick();
        }
        sim
    }

    /// Returns the position at which the recording stops, with the presses that were queued there.
    pub fn last_moment(&self) -> Snapshot {
        let mut sim = self.play_to(self.last_tick);
        for timed in self.presses_after(self.last_tick) {
            timed.press.make(sim.world_mut());
        }
        sim.snapshot()
    }

    /// Iterates over the presses that were made between this tick and the next.
    pub fn presses_after(&self, tick: u32) -> impl Iterator<Item = &TimedPress> {
        let first = self.presses.partition_point(|timed| timed.tick < tick);
        self.presses[first..]
            .iter()
            .take_while(move |timed| timed.tick == tick)
    }
}
