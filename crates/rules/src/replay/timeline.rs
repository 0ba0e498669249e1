//! Seeks in a replay, starting from snapshots that were saved on one pass through it.

use std::time::Duration;

use bevy_ecs::{message::MessageCursor, prelude::*};
use bevy_platform::time::Instant;

use super::{Crash, Replay};
use crate::{
    game::{Died, Head, Score, Sim, Snapshot},
    mode::Mode,
};

/// How many snapshots a long replay gets. With a fixed number, memory stays bounded and a seek
/// plays the same share of any replay.
const SAVED_SNAPSHOTS: u32 = 128;
/// The fewest ticks between two snapshots.
const MIN_SPACING: u32 = 32;
/// How often loading looks at the clock, which takes about as long as a tick does.
const TICKS_BETWEEN_CLOCK_READS: u32 = 64;

/// A loaded replay, in which any tick is quick to reach.
pub struct Timeline {
    sim: Sim,
    /// The number of ticks from one snapshot to the next.
    spacing: u32,
    snapshots: Vec<Snapshot>,
    /// The ticks in which someone scored.
    pub meals: Vec<u32>,
    /// The last crash of each player who is dead at the end, from the earliest. A run of one player
    /// has none.
    pub crashes: Vec<Crash>,
    /// The tick at which the run stops. It may end sooner than the replay says.
    pub last_tick: u32,
}

impl Timeline {
    /// Plays the replay through once, however long that takes.
    pub fn new(replay: &Replay) -> Self {
        let mut loader = TimelineLoader::new(replay);
        loader.load_for(Duration::MAX);
        loader.finish()
    }

    /// Returns the position after a tick, or the last position if the run stops sooner.
    pub fn seek(&mut self, tick: u32) -> Snapshot {
        let tick = tick.min(self.last_tick);
        let latest_snapshot = &self.snapshots[(tick / self.spacing) as usize];
        self.sim.restore(latest_snapshot);
        for _ in 0..tick % self.spacing {
            self.sim.tick();
        }
        self.sim.snapshot()
    }
}

/// Makes a [`Timeline`] a little at a time, since playing through a long replay takes seconds.
pub struct TimelineLoader {
    timeline: Timeline,
    /// The query for the scores. Outside a system, a `QueryState` does the job of a `Query`.
    scores: QueryState<(&'static Score, Option<&'static Head>)>,
    /// The sum of the players' scores after the latest tick.
    points: u32,
    /// How far the deaths have been read. It is `None` in a run of one player.
    deaths: Option<MessageCursor<Died>>,
}

impl TimelineLoader {
    /// Starts at the opening position, and plays nothing yet.
    pub fn new(replay: &Replay) -> Self {
        let spacing = replay.last_tick.div_ceil(SAVED_SNAPSHOTS).max(MIN_SPACING);
        let mut sim = replay.play();
        let scores = sim.world_mut().query();
        let snapshots = vec![sim.snapshot()];
        let timeline = Timeline {
            sim,
            spacing,
            snapshots,
            meals: Vec::new(),
            crashes: Vec::new(),
            last_tick: replay.last_tick,
        };
        Self {
            timeline,
            scores,
            points: 0,
            deaths: (replay.mode.players() > 1).then(MessageCursor::default),
        }
    }

    /// Plays on for about this long, and returns whether it has got to the end.
    pub fn load_for(&mut self, time: Duration) -> bool {
        let start = Instant::now();
        while self.has_ticks_left() {
            let tick = self.play_tick();
            if tick.is_multiple_of(TICKS_BETWEEN_CLOCK_READS) && start.elapsed() >= time {
                return false;
            }
        }
        true
    }

    fn has_ticks_left(&self) -> bool {
        let run = self.timeline.sim.run();
        run.is_playing() && run.tick() < self.timeline.last_tick
    }

    /// Plays one tick, saves what the timeline keeps of it, and returns its number.
    fn play_tick(&mut self) -> u32 {
        let timeline = &mut self.timeline;
        timeline.sim.tick();
        let tick = timeline.sim.run().tick();

        let mut points = 0;
        for (score, head) in self.scores.iter(timeline.sim.world()) {
            if !head.is_some_and(Head::is_wild) {
                points += score.0;
            }
        }
        if points != self.points {
            self.points = points;
            timeline.meals.push(tick);
        }
        if tick.is_multiple_of(timeline.spacing) {
            timeline.snapshots.push(timeline.sim.snapshot());
        }
        self.note_crashes();
        tick
    }

    fn note_crashes(&mut self) {
        let Some(deaths) = &mut self.deaths else {
            return;
        };
        let Timeline { sim, crashes, .. } = &mut self.timeline;
        for death in deaths.read(sim.world().resource()) {
            if sim.world().resource::<Mode>().is_wild(death.player) {
                continue;
            }
            // Of two deaths of one player in a tick, the first counts.
            let tick = sim.run().tick();
            crashes.retain(|earlier| earlier.player != death.player || earlier.tick == tick);
            if crashes.iter().all(|other| other.player != death.player) {
                crashes.push(Crash::of(death, &sim.snapshot()));
            }
        }
    }

    /// Returns how much has been loaded, from 0 to 1.
    pub fn progress(&self) -> f32 {
        self.timeline.sim.run().tick() as f32 / self.timeline.last_tick.max(1) as f32
    }

    /// Returns the timeline, as far as it has been loaded.
    pub fn finish(mut self) -> Timeline {
        let end = self.timeline.sim.snapshot();
        let is_still_dead = |crash: &Crash| end.snakes()[crash.player].death().is_some();
        self.timeline.crashes.retain(is_still_dead);
        Timeline {
            last_tick: self.timeline.sim.run().tick(),
            ..self.timeline
        }
    }
}
