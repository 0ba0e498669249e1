//! Seeks in a replay, from snapshots saved on one pass through it.

use std::time::Duration;

use bevy_ecs::prelude::*;
use bevy_platform::time::Instant;

use super::Replay;
use crate::game::{Score, Sim, Snapshot};

/// A fixed number, so that a seek costs the same share of any replay and memory stays bounded.
const SAVED_SNAPSHOTS: u32 = 128;
const LEAST_SPACING: u32 = 32;
/// Reading the clock takes about as long as a tick.
const TICKS_BETWEEN_CLOCK_READS: u32 = 64;

/// A loaded replay, in which any tick is quick to reach.
pub struct Timeline {
    sim: Sim,
    spacing: u32,
    saved: Vec<Snapshot>,
    /// The ticks in which someone scored.
    pub meals: Vec<u32>,
    /// Earlier than the replay says, if its presses end the run sooner.
    pub last_tick: u32,
}

/// The pass that makes a [`Timeline`]. It is made a little at a time, since a long one takes seconds.
pub struct TimelineLoader {
    timeline: Timeline,
    scores: QueryState<&'static Score>,
    points: u32,
}

impl Timeline {
    /// Plays the replay through once.
    pub fn new(replay: &Replay) -> Self {
        let mut loader = TimelineLoader::new(replay);
        loader.load_for(Duration::MAX);
        loader.finish()
    }

    /// The position after a tick, or the last position.
    pub fn seek(&mut self, tick: u32) -> Snapshot {
        let tick = tick.min(self.last_tick);
        self.sim
            .restore(&self.saved[(tick / self.spacing) as usize]);
        for _ in 0..tick % self.spacing {
            self.sim.tick();
        }
        self.sim.snapshot()
    }
}

impl TimelineLoader {
    /// Plays nothing yet.
    pub fn new(replay: &Replay) -> Self {
        let spacing = replay
            .last_tick
            .div_ceil(SAVED_SNAPSHOTS)
            .max(LEAST_SPACING);
        let mut sim = replay.play();
        let (scores, saved) = (sim.world_mut().query(), vec![sim.snapshot()]);
        let timeline = Timeline {
            sim,
            spacing,
            saved,
            meals: Vec::new(),
            last_tick: replay.last_tick,
        };
        Self {
            timeline,
            scores,
            points: 0,
        }
    }

    /// Says whether it has got to the end.
    pub fn load_for(&mut self, time: Duration) -> bool {
        let (
            Timeline {
                sim,
                spacing,
                saved,
                meals,
                last_tick,
            },
            start,
        ) = (&mut self.timeline, Instant::now());
        while sim.run().is_playing() && sim.run().tick() < *last_tick {
            sim.tick();
            let (tick, points) = (
                sim.run().tick(),
                self.scores.iter(sim.world()).map(|score| score.0).sum(),
            );
            if points != self.points {
                self.points = points;
                meals.push(tick);
            }
            if tick.is_multiple_of(*spacing) {
                saved.push(sim.snapshot());
            }
            if tick.is_multiple_of(TICKS_BETWEEN_CLOCK_READS) && start.elapsed() >= time {
                return false;
            }
        }
        true
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        self.timeline.sim.run().tick() as f32 / self.timeline.last_tick.max(1) as f32
    }

    /// The timeline, as far as it has been loaded.
    pub fn finish(self) -> Timeline {
        Timeline {
            last_tick: self.timeline.sim.run().tick(),
            ..self.timeline
        }
    }
}
