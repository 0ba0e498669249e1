//! Counts the run's ticks and sets their length.

use std::time::Duration;

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
use bevy_reflect::prelude::*;
use bevy_utils::default;

use super::{Departure, Head, Outcome, Steered, Stream, Tick};
use crate::mode::Mode;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Run>()
        .add_observer(count_press)
        .add_systems(FixedUpdate, count_tick.in_set(Tick::Steer));
}

/// The progress of the run as a whole.
#[derive(Resource, Reflect, Clone, Debug, Default, PartialEq, Eq, Hash)]
#[reflect(Resource)]
pub struct Run {
    pub(super) seed: u64,
    pub(super) tick: u32,
    pub(super) outcome: Outcome,
    /// How many pieces the core's chance has placed.
    pub(super) drawn: u64,
    /// How many presses have counted.
    pub presses: u32,
    /// In the order of their players.
    pub(crate) departures: Vec<Departure>,
    pub(super) top_score: u32,
    pub(super) tick_length: Duration,
    pub(super) elapsed: Duration,
}

/// A player's points, on the entity of the snake's [`Head`](super::Head) or of the bird.
#[derive(Component, Reflect, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[reflect(Component)]
pub struct Score(pub u32);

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

    /// The highest score of any player, but for those that `play.bots` counts.
    pub fn top_score(&self) -> u32 {
        self.top_score
    }

    /// How long the next tick lasts.
    pub fn tick_length(&self) -> Duration {
        self.tick_length
    }

    /// The lengths of all ticks so far, which is the same on any computer.
    pub fn elapsed(&self) -> Duration {
        self.elapsed
    }

    /// Whether it has yet to end.
    pub fn is_playing(&self) -> bool {
        self.outcome == Outcome::Playing
    }

    /// The stream of the next thing that chance places.
    pub(super) fn next_stream(&mut self) -> Stream {
        self.drawn += 1;
        Stream::new(self.seed, self.drawn)
    }

    pub(super) fn set_pace(&mut self, mode: &Mode, top_score: u32) {
        self.top_score = top_score;
        self.tick_length = tick_length(mode, top_score);
    }
}

fn count_tick(mut run: ResMut<Run>) {
    run.tick = run.tick.saturating_add(1);
    run.elapsed = run.elapsed.saturating_add(run.tick_length);
}

fn count_press(_: On<Steered>, mut run: ResMut<Run>) {
    run.presses = run.presses.saturating_add(1);
}

pub(super) fn top_score(scores: Query<(&Score, Option<&Head>)>, mode: &Mode) -> u32 {
    let counts = |head: Option<&Head>| head.is_none_or(|head| !mode.gives_to_bot(head.player));
    scores
        .iter()
        .filter(|&(_, head)| counts(head))
        .map(|(score, _)| score.0)
        .max()
        .unwrap_or(0)
}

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

fn tick_length(mode: &Mode, score: u32) -> Duration {
    let (floor, kept) = (
        f64::from(mode.speed.min_tick_ms),
        f64::from(100 - mode.speed.speedup_percent),
    );
    let mut millis = f64::from(mode.speed.tick_ms);
    // Multiplied out, because `powi` may round differently from one platform to the next.
    for _ in 0..score {
        if millis <= floor || mode.speed.speedup_percent == 0 {
            break;
        }
        millis = millis * kept / 100.0;
    }
    Duration::from_nanos((millis.max(floor) * 1e6) as u64)
}
