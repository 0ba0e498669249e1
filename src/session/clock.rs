//! Decides when the game ticks, by driving the engine's fixed timestep.
//!
//! The rules run in `FixedUpdate`. In each frame the engine adds the frame's time to a store in
//! `Time<Fixed>`, called the overstep, and runs `FixedUpdate` once for each whole timestep in it.
//! The systems here work around that loop:
//!
//! 1. Before it, `drive_fixed_time` decides whether the game runs, and how long a tick is.
//! 2. In it, `wait_for_pilots` and `plan_next_tick` end the loop early if the frame is out of time.
//! 3. After it, `update_glide` tells the view how far the game is between two ticks.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, platform::time::Instant, prelude::*};
use coil_rules::{
    game::{AfterTick, Run, Ticking},
    mode::Mode,
    pilot::{Pilots, Scene},
    replay::Playback,
};

use super::{PlayKind, Session};
use crate::{
    screen::{Phase, Showing},
    storage::{FULL_PACE, Settings, Stored},
};

/// A frame that takes this long is a stall. The game does not catch up on the ticks that it missed.
const STALL: Duration = Duration::from_millis(250);
/// The time that ticks and pilots get in a frame. Past it the game slows, and stays responsive.
const FRAME_BUDGET: Duration = Duration::from_millis(15);
/// The game speed, in percent, at which a turn-based run is shown to someone who watches.
const WATCHED_TURNS_PACE: u32 = 40;
/// The timestep while the game does not run. The fixed loop must go on even then, because the
/// engine drops old messages only after it has run.
const IDLE_STEP: Duration = Duration::from_millis(50);
/// The lowest rate that counts, so that a tick is never endless.
const LOWEST_RATE: f64 = 0.01;
/// The shortest that a tick can be. The engine refuses a timestep of zero.
const SHORTEST_TICK: Duration = Duration::from_micros(20);

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Clock::at_rate(1.0))
        // Every system of the rules is in the set `Ticking`, so one run condition stops them all.
        .configure_sets(FixedUpdate, Ticking.run_if(may_tick))
        .add_systems(
            FixedUpdate,
            (
                wait_for_pilots.before(Ticking).run_if(is_run_advancing),
                (record_slowest_pace, plan_next_tick)
                    .chain()
                    .in_set(AfterTick),
            ),
        )
        .add_systems(
            RunFixedMainLoop,
            (
                drive_fixed_time.in_set(RunFixedMainLoopSystems::BeforeFixedMainLoop),
                update_glide.in_set(RunFixedMainLoopSystems::AfterFixedMainLoop),
            ),
        );
}

/// Whether the game ticks, how fast, and how far it is between two ticks.
#[derive(Resource, Reflect, Default)]
#[reflect(Resource)]
pub(crate) struct Clock {
    /// Whether the viewer or the inspector has stopped the game, whatever the screen.
    pub held: bool,
    /// Whether the inspector is showing a moment within a tick, when a head may be inside a wall.
    #[reflect(ignore, clone)]
    pub is_in_mid_tick: bool,
    /// A multiple of the normal speed, which the viewer changes.
    pub rate: f64,
    /// How much of the time from the latest tick to the next has passed, from 0 to 1.
    pub glide: f64,
    /// Whether the game ticks in this frame.
    running: bool,
    /// The game speed in force, in percent.
    pace: u32,
    /// When this frame's ticks must stop.
    deadline: Option<Instant>,
    /// The game time that was left unplayed when this frame ran out of its budget.
    put_off: Duration,
    /// The unplayed time beyond one whole tick, which the next frame makes up for if it can.
    owed: Duration,
}

impl Clock {
    /// Makes the clock for a new run. Its glide is full, so the first tick follows the first press
    /// at once.
    pub fn at_rate(rate: f64) -> Self {
        Self {
            rate,
            glide: 1.0,
            pace: FULL_PACE,
            ..default()
        }
    }

    /// Returns how long a tick lasts in real time.
    pub fn tick_length(&self, run: &Run) -> Duration {
        let speed = self.rate.max(LOWEST_RATE) * f64::from(self.pace) / f64::from(FULL_PACE);
        run.tick_length().div_f64(speed).max(SHORTEST_TICK)
    }

    /// Stops the game at once, with the picture on the cells that the snakes hold.
    pub fn hold(&mut self) {
        self.held = true;
        self.running = false;
        self.glide = 1.0;
    }

    /// Runs one tick now, and holds the clock after it.
    pub fn step(world: &mut World) {
        Self::tick_now(world);
        world.resource_mut::<Self>().hold();
    }

    /// Runs one tick now, which the picture then glides through.
    pub fn take_turn(world: &mut World) {
        Self::tick_now(world);
        world.resource_mut::<Self>().glide = 0.0;
    }

    /// Runs `FixedUpdate` once by hand, outside the engine's fixed loop.
    fn tick_now(world: &mut World) {
        let mut clock = world.resource_mut::<Self>();
        clock.running = true;
        clock.deadline = None;
        clock.put_off = Duration::ZERO;

        world.run_schedule(FixedUpdate);
        world.resource_mut::<Self>().running = false;
    }

    /// Ends this frame's fixed loop, by taking away the time that it has left to play.
    fn end_fixed_loop(&mut self, fixed_time: &mut Time<Fixed>) {
        self.put_off += fixed_time.overstep();
        fixed_time.discard_overstep(Duration::MAX);
    }
}

/// A run condition: the clock runs, and this frame has not run out of time.
fn may_tick(clock: Res<Clock>) -> bool {
    clock.running && clock.put_off.is_zero()
}

/// A run condition: the clock runs, and the run has not ended.
fn is_run_advancing(clock: Res<Clock>, run: Res<Run>) -> bool {
    clock.running && run.is_playing()
}

/// The run in the world, with what decides whether and how fast it should tick.
#[derive(SystemParam)]
struct CurrentRun<'w> {
    run: Res<'w, Run>,
    mode: Res<'w, Mode>,
    session: Res<'w, Session>,
    /// The replay that is being shown. This resource exists only then.
    playback: Option<Res<'w, Playback>>,
}

impl CurrentRun<'_> {
    /// Whether the run has ended, or its replay has no more ticks to show.
    fn has_stopped(&self) -> bool {
        let is_replay_over = match &self.playback {
            Some(playback) => self.run.tick() >= playback.0.last_tick,
            None => false,
        };
        !self.run.is_playing() || is_replay_over
    }

    /// Whether time passing makes this run tick, on the screen that is showing.
    fn follows_clock(&self, showing: &Showing) -> bool {
        if showing.is_watching() || self.session.kind == PlayKind::Backdrop {
            return true;
        }
        // A turn-based run ticks at each press, and an online round runs its ticks itself.
        let waits_for_presses = self.mode.play.turns && self.session.has_person();
        let ticks_elsewhere = waits_for_presses || self.session.kind.is_shared();
        showing.is(Phase::Playing) && !ticks_elsewhere
    }

    /// Returns the game speed in percent. The player's setting holds only for their own runs.
    fn pace(&self, settings: &Settings) -> u32 {
        let is_played = self.session.is_played();
        if is_played && !self.session.kind.is_shared() {
            settings.pace_in(&self.mode)
        } else if !is_played && self.mode.play.turns {
            WATCHED_TURNS_PACE
        } else {
            FULL_PACE
        }
    }
}

/// Decides whether the game runs in this frame, and sets up the engine's fixed loop to match.
fn drive_fixed_time(
    showing: Showing,
    current: CurrentRun,
    settings: Res<Stored<Settings>>,
    real_time: Res<Time<Real>>,
    mut virtual_time: ResMut<Time<Virtual>>,
    mut fixed_time: ResMut<Time<Fixed>>,
    mut clock: ResMut<Clock>,
) {
    clock.running = current.follows_clock(&showing) && !clock.held && !current.has_stopped();
    clock.pace = current.pace(&settings);
    clock.deadline = Some(Instant::now() + FRAME_BUDGET);
    clock.put_off = Duration::ZERO;
    let owed = std::mem::take(&mut clock.owed);
    if !clock.running {
        fixed_time.set_timestep(IDLE_STEP);
        return;
    }

    // The overstep is worked out anew from the glide, which is a fraction of a tick. So neither a
    // pause nor a change of speed makes the picture jump.
    let step = clock.tick_length(&current.run);
    let passed = step.mul_f64(clock.glide.clamp(0.0, 1.0)).min(step);
    fixed_time.set_timestep(step);
    fixed_time.discard_overstep(Duration::MAX);
    fixed_time.accumulate_overstep(passed);

    // After a stall the frame is cut short at the next tick, since a burst of ticks would crash the
    // snake. Nobody steers in the viewer, so there a slow frame may catch up.
    if real_time.delta() >= STALL && !showing.is_watching() {
        let until_next_tick = virtual_time.delta().min(step - passed);
        virtual_time.advance_by(until_next_tick);
    } else {
        fixed_time.accumulate_overstep(owed);
    }
}

/// Lets the pilots choose their presses, and puts the tick off if they need more than this frame.
fn wait_for_pilots(
    mut pilots: ResMut<Pilots>,
    scene: Scene,
    mut clock: ResMut<Clock>,
    mut fixed_time: ResMut<Time<Fixed>>,
) {
    let have_all_decided = pilots.think_until(clock.deadline, &scene);
    if have_all_decided {
        return;
    }

    // Time lost to a slow bot from outside is dropped. Making up for it would leave the snakes no
    // time to glide.
    if pilots.waits_for_guest(&scene) {
        fixed_time.discard_overstep(Duration::MAX);
    }
    // The engine has already taken this tick's timestep out of the overstep.
    clock.put_off = fixed_time.timestep();
    clock.end_fixed_loop(&mut fixed_time);
}

/// Notes the lowest game speed of the attempt, which decides the table of records that it goes in.
fn record_slowest_pace(clock: Res<Clock>, mut session: ResMut<Session>) {
    if session.is_played() && clock.pace < session.attempt.aids.pace {
        session.attempt.aids.pace = clock.pace;
    }
}

/// Sets the length of the next tick, since a run may speed up, and ends the loop at the deadline.
fn plan_next_tick(run: Res<Run>, mut clock: ResMut<Clock>, mut fixed_time: ResMut<Time<Fixed>>) {
    fixed_time.set_timestep(clock.tick_length(&run));
    if let Some(deadline) = clock.deadline
        && Instant::now() >= deadline
    {
        clock.end_fixed_loop(&mut fixed_time);
    }
}

/// Works out how far the game is between two ticks, so that the view can draw smooth movement.
fn update_glide(
    current: CurrentRun,
    virtual_time: Res<Time<Virtual>>,
    fixed_time: Res<Time<Fixed>>,
    mut clock: ResMut<Clock>,
) {
    if clock.running {
        let unspent = fixed_time.overstep() + clock.put_off;
        clock.glide = unspent.div_duration_f64(fixed_time.timestep()).min(1.0);
        clock.owed = unspent.saturating_sub(fixed_time.timestep()).min(STALL);
        return;
    }

    // The clock does not run after a turn or after a run's last tick, yet that move must be shown.
    let finishes_move = current.mode.play.turns || current.has_stopped();
    if finishes_move && clock.glide < 1.0 {
        // The frame that takes a turn may have been long, if the game was idle until the press.
        let passed = if clock.glide == 0.0 {
            virtual_time.delta().min(FRAME_BUDGET)
        } else {
            virtual_time.delta()
        };
        let progress = passed.div_duration_f64(clock.tick_length(&current.run));
        clock.glide = (clock.glide + progress).min(1.0);
    }
}
