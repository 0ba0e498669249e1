//! Seeks in a replay, from positions saved on one pass through it.

use super::Replay;
use crate::game::{Position, Score, Sim, restore};

/// A fixed number, so that a seek costs the same share of any replay and memory stays bounded.
const SAVED_POSITIONS: u32 = 128;
const LEAST_SPACING: u32 = 32;

/// A loaded replay, in which any tick is quick to reach.
pub struct Timeline {
    sim: Sim,
    spacing: u32,
    saved: Vec<Position>,
    /// The ticks in which someone scored.
    pub(crate) meals: Vec<u32>,
    /// Earlier than the replay says, if its presses end the run sooner.
    pub(crate) last_tick: u32,
}

impl Timeline {
    /// Plays the replay through once.
    pub fn new(replay: &Replay) -> Self {
        let spacing = replay.last_tick.div_ceil(SAVED_POSITIONS).max(LEAST_SPACING);
        let mut sim = replay.play();
        let mut scores = sim.world_mut().query::<&Score>();
        let (mut saved, mut meals, mut total) = (vec![sim.position()], Vec::new(), 0);
        while sim.run().is_playing() && sim.run().tick() < replay.last_tick {
            sim.tick();
            let (tick, points) =
                (sim.run().tick(), scores.iter(sim.world()).map(|score| score.0).sum());
            if points != total {
                total = points;
                meals.push(tick);
            }
            if tick.is_multiple_of(spacing) {
                saved.push(sim.position());
            }
        }
        Self { last_tick: sim.run().tick(), sim, spacing, saved, meals }
    }

    /// The position after a tick, or the last position.
    pub fn seek(&mut self, tick: u32) -> Position {
        let tick = tick.min(self.last_tick);
        restore(self.sim.world_mut(), &self.saved[(tick / self.spacing) as usize]);
        for _ in 0..tick % self.spacing {
            self.sim.tick();
        }
        self.sim.position()
    }
}
