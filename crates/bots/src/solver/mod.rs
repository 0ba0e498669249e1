//! Looks for a win by playing: A* over the snapshots of a [`Sim`], so it knows every rule.

mod estimate;

use std::{
    cmp::{Ordering, Reverse},
    collections::BinaryHeap,
    time::Duration,
};

use bevy_platform::{collections::HashMap, time::Instant};
use coil_rules::{
    game::{Outcome, Press, Sim, Snapshot},
    grid::Direction,
    mode::Mode,
};

use self::estimate::Estimate;

/// One part in so many of the limit is left for the gaps between the allocator's blocks.
const SLACK: usize = 10;
/// Restoring a position and reading the next take the memory of about so many more.
const WORKING_COPIES: usize = 4;

/// How a search has ended.
#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    /// These presses win.
    Solved(Vec<Direction>),
    /// Every position that could lead to a win has been tried.
    Impossible,
    /// A limit was reached first.
    Unknown,
}

/// When a search gives up.
#[derive(Clone, Copy)]
pub struct Limits {
    /// How long it may search.
    pub time: Duration,
    /// How much memory it may take.
    pub bytes: usize,
}

/// It plays the first snake, and works a little at a time, so that it can share a frame.
pub struct Solver {
    sim: Sim,
    estimate: Estimate,
    counts_time: bool,
    /// The fewest ticks in which each position has been reached.
    known: HashMap<u64, u32>,
    /// Each press that has led somewhere new, after the step that came before it.
    steps: Vec<(Option<u32>, Direction)>,
    frontier: BinaryHeap<Candidate>,
    time_left: Duration,
    most_bytes: usize,
    /// What the snapshots of the frontier take together.
    snapshot_bytes: usize,
}

struct Candidate {
    /// Its ticks and its estimate together.
    cost: u32,
    key: u64,
    step: Option<u32>,
    position: Box<Snapshot>,
}

impl Solver {
    /// For a turn-based mode it finds a shortest win, and for another any win.
    pub fn new(mode: &Mode, seed: u64, limits: Limits) -> Self {
        let sim = Sim::new(mode.clone(), seed);
        let working_bytes = WORKING_COPIES * sim.snapshot().unshared_bytes();
        let mut solver = Self {
            estimate: Estimate::new(mode),
            counts_time: mode.food.every.is_some() || !mode.amendments().is_timeless,
            known: HashMap::new(),
            steps: Vec::new(),
            frontier: BinaryHeap::new(),
            time_left: limits.time,
            most_bytes: limits.bytes - limits.bytes / SLACK,
            snapshot_bytes: working_bytes,
            sim,
        };
        solver.note(None, None);
        solver
    }

    /// How many positions it has found so far.
    pub fn positions(&self) -> usize {
        self.known.len()
    }

    /// Gives `None` if it has more to try.
    pub fn search_for(&mut self, time: Duration) -> Option<Verdict> {
        let (start, time) = (Instant::now(), time.min(self.time_left));
        loop {
            let Some(Candidate {
                key,
                step,
                position,
                ..
            }) = self.frontier.pop()
            else {
                return Some(Verdict::Impossible);
            };
            if position.run().outcome() == Outcome::Won {
                return Some(Verdict::Solved(self.presses_to(step)));
            }
            // It may have been reached sooner since.
            if self.known.get(&key) == Some(&position.run().tick()) {
                self.try_each_press(&position, step);
            }
            // Only now is it known which of its parts the positions after it still need.
            self.snapshot_bytes = self
                .snapshot_bytes
                .saturating_sub(position.unshared_bytes());
            if self.bytes_needed() > self.most_bytes {
                return Some(Verdict::Unknown);
            }
            if start.elapsed() >= time {
                self.time_left = self.time_left.saturating_sub(start.elapsed());
                return self.time_left.is_zero().then_some(Verdict::Unknown);
            }
        }
    }

    /// The most that it will hold while it tries the next position's presses.
    fn bytes_needed(&self) -> usize {
        // A hash map has eight slots for every seven entries, and a byte beside each.
        let known_entry = (size_of::<(u64, u32)>() + 1) * 8 / 7 + 1;
        let step = size_of::<(Option<u32>, Direction)>();
        self.snapshot_bytes
            + table_bytes(self.known.len(), self.known.capacity(), known_entry)
            + table_bytes(self.steps.len(), self.steps.capacity(), step)
            + table_bytes(
                self.frontier.len(),
                self.frontier.capacity(),
                size_of::<Candidate>(),
            )
    }

    fn try_each_press(&mut self, from: &Snapshot, step: Option<u32>) {
        for direction in Direction::ALL {
            if from.is_backwards(
                Press {
                    player: 0,
                    direction,
                },
                self.sim.world().resource(),
            ) {
                continue;
            }
            self.sim.restore(from);
            self.sim.press(0, direction);
            self.sim.tick();
            if matches!(self.sim.run().outcome(), Outcome::Playing | Outcome::Won) {
                self.note(Some(from), Some((step, direction)));
            }
        }
    }

    /// Keeps the position that the `Sim` is in, if it is new and may lead to a win.
    fn note(&mut self, parent: Option<&Snapshot>, step: Option<(Option<u32>, Direction)>) {
        let mut position = Box::new(self.sim.snapshot());
        let (tick, has_won) = (
            position.run().tick(),
            position.run().outcome() == Outcome::Won,
        );
        // Where a snake may come back to life, dying is a press that would be refused.
        if position.snakes()[0].death().is_some() {
            return;
        }
        let key = position.position_key(self.counts_time);
        if !has_won && self.known.get(&key).is_some_and(|&sooner| sooner <= tick) {
            return;
        }
        let board = self.sim.world().resource();
        let Some(to_go) = (if has_won {
            Some(0)
        } else {
            self.estimate.of(&position, board)
        }) else {
            return;
        };
        self.known.insert(key, tick);
        if let Some(parent) = parent {
            position.share_with(parent);
        }
        self.snapshot_bytes += position.unshared_bytes();
        self.steps.extend(step);
        let step = step.map(|_| self.steps.len() as u32 - 1);
        self.frontier.push(Candidate {
            cost: tick.saturating_add(to_go),
            key,
            step,
            position,
        });
    }

    fn presses_to(&self, last: Option<u32>) -> Vec<Direction> {
        let steps = std::iter::successors(last, |&step| self.steps[step as usize].0);
        let mut presses = Vec::from_iter(steps.map(|step| self.steps[step as usize].1));
        presses.reverse();
        presses
    }
}

/// A table that fills up moves to one of twice the size, and holds both for a moment.
fn table_bytes(length: usize, capacity: usize, bytes_per_entry: usize) -> usize {
    let is_about_to_grow = length + Direction::ALL.len() > capacity;
    let entries = if is_about_to_grow {
        3 * capacity
    } else {
        capacity
    };
    entries * bytes_per_entry
}

impl Candidate {
    /// The cheapest first, and of those the one that has got furthest.
    fn rank(&self) -> (Reverse<u32>, u32, Option<u32>) {
        (Reverse(self.cost), self.position.run().tick(), self.step)
    }
}

impl Ord for Candidate {
    fn cmp(&self, other: &Self) -> Ordering {
        self.rank().cmp(&other.rank())
    }
}

impl PartialOrd for Candidate {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Candidate {
    fn eq(&self, other: &Self) -> bool {
        self.rank() == other.rank()
    }
}

impl Eq for Candidate {}

#[cfg(test)]
mod tests;
