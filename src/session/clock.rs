//! Decides when the game ticks, by driving the engine's fixed timestep.

use std::time::Duration;

use bevy::{platform::time::Instant, prelude::*};
use coil_rules::{
    game::{AfterTick, Run, Ticking},
    mode::Mode,
    pilot::{Pilots, Scene},
    replay::Playback,
};

use super::{PlayKind, Session};
use crate::{
    screen::{Phase, Showing},
    storage::{Settings, Stored},
};

/// A frame this long is a stall, and does not catch up.
const STALL: Duration = Duration::from_millis(250);
/// Ticks and pilots get this much of a frame. Past that the game slows, so that it keeps answering.
const FRAME_BUDGET: Duration = Duration::from_millis(15);
/// The speed, in percent, at which turns are shown to someone who watches.
const WATCHED_TURNS: u32 = 40;
/// The fixed loop turns even when the game does not, because old messages are dropped only then.
const IDLE_STEP: Duration = Duration::from_millis(50);

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Clock::at_rate(1.0))
        .configure_sets(
            FixedUpdate,
            Ticking.run_if(|clock: Res<Clock>| clock.running && clock.put_off.is_zero()),
        )
        .add_systems(
            FixedUpdate,
            (
                wait_for_pilots
                    .before(Ticking)
                    .run_if(|clock: Res<Clock>, run: Res<Run>| clock.running && run.is_playing()),
                (note_pace, plan_next_tick).chain().in_set(AfterTick),
            ),
        )
        .add_systems(
            RunFixedMainLoop,
            (
                drive_fixed_time.in_set(RunFixedMainLoopSystems::BeforeFixedMainLoop),
                read_glide.in_set(RunFixedMainLoopSystems::AfterFixedMainLoop),
            ),
        );
}

#[derive(Resource, Reflect, Default)]
#[reflect(Resource)]
pub(crate) struct Clock {
    /// Stopped by the viewer or the inspector, whatever the screen.
    pub held: bool,
    /// The viewer's multiple of the normal speed.
    pub rate: f64,
    /// How much of the time from the latest tick to the next has passed, from 0 to 1.
    pub glide: f64,
    running: bool,
    /// The game speed in force, in percent.
    pace: u32,
    /// When this frame's ticks must stop.
    deadline: Option<Instant>,
    /// The time that this frame had no room for.
    put_off: Duration,
    /// What of that the glide does not hold, and the next frame makes up for if it can.
    owed: Duration,
}

impl Clock {
    // A full glide makes the first tick follow the first press at once.
    pub(super) fn at_rate(rate: f64) -> Self {
        Self {
            rate,
            glide: 1.0,
            pace: 100,
            ..default()
        }
    }

    /// How long a tick lasts on the wall clock.
    pub fn tick_length(&self, run: &Run) -> Duration {
        let speed = self.rate.max(0.01) * f64::from(self.pace) / 100.0;
        run.tick_length()
            .div_f64(speed)
            .max(Duration::from_micros(20))
    }

    /// Runs one tick now, and holds the clock after it.
    pub fn step(world: &mut World) {
        let mut clock = Self::tick_now(world);
        (clock.held, clock.glide) = (true, 1.0);
    }

    /// Runs one tick now, which the picture then glides through.
    pub fn take_turn(world: &mut World) {
        Self::tick_now(world).glide = 0.0;
    }

    fn tick_now(world: &mut World) -> Mut<'_, Self> {
        let mut clock = world.resource_mut::<Self>();
        (clock.running, clock.deadline, clock.put_off) = (true, None, Duration::ZERO);
        world.run_schedule(FixedUpdate);
        let mut clock = world.resource_mut::<Self>();
        clock.running = false;
        clock
    }

    /// Ends this frame's fixed loop.
    fn put_off_the_rest(&mut self, fixed: &mut Time<Fixed>) {
        self.put_off += fixed.overstep();
        fixed.discard_overstep(Duration::MAX);
    }
}

fn has_stopped(run: &Run, playback: Option<&Playback>) -> bool {
    !run.is_playing() || playback.is_some_and(|playback| run.tick() >= playback.0.last_tick)
}

fn drive_fixed_time(
    showing: Showing,
    run: Res<Run>,
    playback: Option<Res<Playback>>,
    settings: Res<Stored<Settings>>,
    real: Res<Time<Real>>,
    (session, mode): (Res<Session>, Res<Mode>),
    mut clock: ResMut<Clock>,
    mut frame: ResMut<Time<Virtual>>,
    mut fixed: ResMut<Time<Fixed>>,
) {
    let is_backdrop = session.kind == PlayKind::Backdrop;
    let is_own = !mode.play.turns && !session.kind.is_shared();
    let wanted = (showing.is(Phase::Playing) && is_own) || showing.is_watching() || is_backdrop;
    clock.running = wanted && !clock.held && !has_stopped(&run, playback.as_deref());
    clock.pace = match session.is_played() {
        true if !session.kind.is_shared() => settings.pace_in(&mode),
        false if mode.play.turns => WATCHED_TURNS,
        _ => 100,
    };
    (clock.deadline, clock.put_off) = (Some(Instant::now() + FRAME_BUDGET), Duration::ZERO);
    let owed = std::mem::take(&mut clock.owed);
    if !clock.running {
        return fixed.set_timestep(IDLE_STEP);
    }

    // The glide is what lasts from frame to frame, so a pause or a change of speed causes no jump.
    let step = clock.tick_length(&run);
    let passed = step.mul_f64(clock.glide.clamp(0.0, 1.0)).min(step);
    fixed.set_timestep(step);
    fixed.discard_overstep(Duration::MAX);
    fixed.accumulate_overstep(passed);
    // Nobody steers in the viewer, so there a slow frame may catch up.
    if real.delta() >= STALL && !showing.is_watching() {
        let until_next_tick = frame.delta().min(step - passed);
        frame.advance_by(until_next_tick);
    } else {
        fixed.accumulate_overstep(owed);
    }
}

fn wait_for_pilots(
    mut pilots: ResMut<Pilots>,
    scene: Scene,
    mut clock: ResMut<Clock>,
    mut fixed: ResMut<Time<Fixed>>,
) {
    if !pilots.think_until(clock.deadline, &scene) {
        // Making up for a slow guest would leave the snakes no time to glide.
        if pilots.waits_for_guest(&scene) {
            fixed.discard_overstep(Duration::MAX);
        }
        clock.put_off = fixed.timestep();
        clock.put_off_the_rest(&mut fixed);
    }
}

fn note_pace(clock: Res<Clock>, mut session: ResMut<Session>) {
    if session.is_played() && clock.pace < session.attempt.aids.pace {
        session.attempt.aids.pace = clock.pace;
    }
}

fn plan_next_tick(run: Res<Run>, mut clock: ResMut<Clock>, mut fixed: ResMut<Time<Fixed>>) {
    fixed.set_timestep(clock.tick_length(&run));
    if clock
        .deadline
        .is_some_and(|deadline| Instant::now() >= deadline)
    {
        clock.put_off_the_rest(&mut fixed);
    }
}

fn read_glide(
    run: Res<Run>,
    playback: Option<Res<Playback>>,
    mode: Res<Mode>,
    frame: Res<Time<Virtual>>,
    fixed: Res<Time<Fixed>>,
    mut clock: ResMut<Clock>,
) {
    if clock.running {
        let unspent = fixed.overstep() + clock.put_off;
        clock.glide = unspent.div_duration_f64(fixed.timestep()).min(1.0);
        clock.owed = unspent.saturating_sub(fixed.timestep()).min(STALL);
    } else if (mode.play.turns || has_stopped(&run, playback.as_deref())) && clock.glide < 1.0 {
        // The frame that takes a turn may have been long, if the game dozed until the press.
        let passed = if clock.glide == 0.0 {
            frame.delta().min(FRAME_BUDGET)
        } else {
            frame.delta()
        };
        clock.glide = (clock.glide + passed.div_duration_f64(clock.tick_length(&run))).min(1.0);
    }
}
