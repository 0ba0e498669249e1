//! Decides when the game ticks, by driving the engine's fixed timestep.

use std::time::Duration;

use bevy::prelude::*;

use super::{Purpose, Screen, Session};
use crate::{
    game::{Run, Tick, Ticking},
    replay::Playback,
    storage::{Settings, Stored},
};

/// A frame this long is a stall, and does not catch up.
const STALL: Duration = Duration::from_millis(250);
/// The fixed loop turns even when the game does not, because old messages are dropped only then.
const IDLE_STEP: Duration = Duration::from_millis(50);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Clock>()
        .configure_sets(FixedUpdate, Ticking.run_if(|clock: Res<Clock>| clock.running))
        .add_systems(FixedUpdate, follow_speedup.in_set(Ticking).after(Tick::Judge))
        .add_systems(
            RunFixedMainLoop,
            (
                wind.in_set(RunFixedMainLoopSystems::BeforeFixedMainLoop),
                read_glide.in_set(RunFixedMainLoopSystems::AfterFixedMainLoop),
            ),
        );
}

#[derive(Resource, Reflect)]
#[reflect(Resource)]
pub(crate) struct Clock {
    /// Stopped by the viewer or the inspector, whatever the screen.
    pub held: bool,
    /// The viewer's multiple of the normal speed.
    pub rate: f64,
    /// How much of the time from the latest tick to the next has passed, from 0 to 1.
    pub glide: f64,
    running: bool,
    /// The rate, times the player's game speed.
    speed: f64,
}

impl Default for Clock {
    // A full glide makes the first tick follow the first press at once.
    fn default() -> Self {
        Self { held: false, rate: 1.0, glide: 1.0, running: false, speed: 1.0 }
    }
}

impl Clock {
    /// How long a tick lasts on the wall clock.
    pub fn tick_length(&self, run: &Run) -> Duration {
        run.tick_length().div_f64(self.speed).max(Duration::from_micros(20))
    }

    /// Runs one tick now, and holds the clock after it.
    pub fn step(world: &mut World) {
        world.resource_mut::<Self>().running = true;
        world.run_schedule(FixedUpdate);
        let mut clock = world.resource_mut::<Self>();
        (clock.running, clock.held, clock.glide) = (false, true, 1.0);
    }
}

fn has_stopped(run: &Run, playback: Option<&Playback>) -> bool {
    !run.is_playing() || playback.is_some_and(|playback| run.tick() >= playback.0.last_tick)
}

fn wind(
    screen: Res<State<Screen>>,
    run: Res<Run>,
    playback: Option<Res<Playback>>,
    settings: Res<Stored<Settings>>,
    real: Res<Time<Real>>,
    mut session: ResMut<Session>,
    mut clock: ResMut<Clock>,
    mut frame: ResMut<Time<Virtual>>,
    mut fixed: ResMut<Time<Fixed>>,
) {
    let wanted = matches!(screen.get(), Screen::Playing | Screen::Viewer)
        || session.purpose == Purpose::Backdrop;
    clock.running = wanted && !clock.held && !has_stopped(&run, playback.as_deref());
    let pace = if session.is_played() { settings.pace() } else { 100 };
    clock.speed = clock.rate.max(0.01) * f64::from(pace) / 100.0;
    if !clock.running {
        return fixed.set_timestep(IDLE_STEP);
    }
    if pace < session.attempt.pace {
        session.attempt.pace = pace;
    }

    // The glide is what lasts from frame to frame, so a pause or a change of speed causes no jump.
    let step = clock.tick_length(&run);
    let passed = step.mul_f64(clock.glide.clamp(0.0, 1.0)).min(step);
    fixed.set_timestep(step);
    fixed.discard_overstep(Duration::MAX);
    fixed.accumulate_overstep(passed);
    // Nobody steers in the viewer, so there a slow frame may catch up.
    if real.delta() >= STALL && *screen.get() != Screen::Viewer {
        let until_next_tick = frame.delta().min(step - passed);
        frame.advance_by(until_next_tick);
    }
}

fn follow_speedup(run: Res<Run>, clock: Res<Clock>, mut fixed: ResMut<Time<Fixed>>) {
    fixed.set_timestep(clock.tick_length(&run));
}

fn read_glide(
    run: Res<Run>,
    playback: Option<Res<Playback>>,
    frame: Res<Time<Virtual>>,
    fixed: Res<Time<Fixed>>,
    mut clock: ResMut<Clock>,
) {
    if clock.running {
        clock.glide = fixed.overstep_fraction_f64();
    } else if has_stopped(&run, playback.as_deref()) && clock.glide < 1.0 {
        clock.glide =
            (clock.glide + frame.delta().div_duration_f64(clock.tick_length(&run))).min(1.0);
    }
}
