//! The [`Run`] resource, which counts the ticks and says how long the next one lasts.

use std::time::Duration;

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
use bevy_reflect::prelude::*;
use bevy_utils::default;

use super::{Departure, Head, Outcome, Score, SeededRng, Split, Steered, Tick, outcome::judge};
use crate::mode::Mode;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Run>();
    app.add_observer(count_press);
    app.add_systems(FixedUpdate, count_tick.in_set(Tick::Steer));
    app.add_systems(FixedUpdate, keep_pace.in_set(Tick::Judge).after(judge));
}

/// The progress of the run as a whole.
#[derive(Resource, Reflect, Clone, Debug, Default, PartialEq, Eq, Hash)]
#[reflect(Resource)]
pub struct Run {
    pub(super) seed: u64,
    pub(super) tick: u32,
    pub(super) outcome: Outcome,
    /// How many random decisions the core has made. Twists count their own.
    pub(super) drawn: u64,
    /// How many presses have been accepted.
    pub presses: u32,
    /// The players who have left, in the order of their numbers.
    pub(crate) departures: Vec<Departure>,
    pub(super) top_score: u32,
    pub(super) tick_length: Duration,
    pub(super) elapsed: Duration,
    /// A twist can split a tick into two that are half as long. These two fields keep track.
    pub(super) split: Split,
    pub(super) short_ticks: u32,
}

impl Run {
    pub(super) fn new(mode: &Mode, seed: u64) -> Self {
        Self {
            seed,
            outcome: Outcome::Playing,
            tick_length: tick_length(mode, 0),
            ..default()
        }
    }

    /// The seed, which decides where food appears.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The number of the latest tick, or 0 before the first.
    pub fn tick(&self) -> u32 {
        self.tick
    }

    /// Whether and how the run has ended.
    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// Whether the run is still going.
    pub fn is_playing(&self) -> bool {
        self.outcome == Outcome::Playing
    }

    /// The highest score of any player. The bots of the mode's `play.bots` do not count.
    pub fn top_score(&self) -> u32 {
        self.top_score
    }

    /// How long the next tick lasts.
    pub fn tick_length(&self) -> Duration {
        match self.split {
            Split::Whole => self.tick_length,
            Split::FirstHalf | Split::SecondHalf => self.tick_length / 2,
        }
    }

    /// The lengths of all ticks so far, added up. No clock is read, so it is the same on any
    /// computer.
    pub fn elapsed(&self) -> Duration {
        self.elapsed
    }

    /// The generator for the core's next random decision.
    pub(super) fn next_rng(&mut self) -> SeededRng {
        self.drawn += 1;
        SeededRng::new(self.seed, self.drawn)
    }

    /// Notes the top score, and sets the speed that goes with it.
    pub(super) fn set_pace(&mut self, mode: &Mode, top_score: u32) {
        self.top_score = top_score;
        self.tick_length = tick_length(mode, top_score);
    }
}

fn count_tick(mut run: ResMut<Run>) {
    run.tick = run.tick.saturating_add(1);
    run.elapsed = run.elapsed.saturating_add(run.tick_length());
    run.advance_split();
}

fn count_press(_: On<Steered>, mut run: ResMut<Run>) {
    run.presses = run.presses.saturating_add(1);
}

/// Speeds the game up as the score rises.
pub(super) fn keep_pace(
    scores: Query<(&Score, Option<&Head>)>,
    mode: Res<Mode>,
    mut run: ResMut<Run>,
) {
    let top_score = top_score(scores, &mode);
    if top_score != run.top_score {
        run.set_pace(&mode, top_score);
    }
}

/// The highest score that is not a bot's. The `Head` is optional, since the bird has a score too.
pub(super) fn top_score(scores: Query<(&Score, Option<&Head>)>, mode: &Mode) -> u32 {
    let mut top_score = 0;
    for (score, head) in &scores {
        let is_bot = head.is_some_and(|head| mode.gives_to_bot(head.player));
        if !is_bot {
            top_score = top_score.max(score.0);
        }
    }
    top_score
}

/// Each point shortens a tick by the mode's `speed.speedup_percent`, down to `speed.min_tick_ms`.
fn tick_length(mode: &Mode, score: u32) -> Duration {
    let least_millis = f64::from(mode.speed.min_tick_ms);
    let percent_kept = f64::from(100 - mode.speed.speedup_percent);
    let mut millis = f64::from(mode.speed.tick_ms);
    // This is a loop because `powi` may round differently from one platform to the next.
    for _ in 0..score {
        if millis <= least_millis || mode.speed.speedup_percent == 0 {
            break;
        }
        millis = millis * percent_kept / 100.0;
    }
    Duration::from_nanos((millis.max(least_millis) * 1e6) as u64)
}
