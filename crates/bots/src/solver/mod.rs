//! Looks for a win by playing: an A* search over the snapshots of a [`Sim`], so it knows every
//! rule.
//!
//! A *position* is a snapshot. The *frontier* holds the positions whose presses have yet to be
//! tried, ordered by the ticks that they have taken plus an estimate of the ticks to a win. The
//! solver takes the most promising one, restores it, tries each press, and adds what is new.

mod estimate;
mod hint;
mod routes;

use std::{
    cmp::{Ordering, Reverse},
    collections::BinaryHeap,
    time::Duration,
};

use bevy_platform::{collections::HashMap, time::Instant};
use coil_rules::{
    game::{Board, Outcome, Press, Sim, Snapshot},
    grid::Direction,
    mode::Mode,
};

use self::estimate::Estimator;
pub use self::hint::{Hint, Hinter};

/// One part in this many of the memory limit is left for the gaps between the allocator's blocks.
const SLACK: usize = 10;
/// Restoring a position and reading the next take the memory of about this many more positions.
const WORKING_COPIES: usize = 4;

/// How a search has ended.
#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    /// These presses win, one in each tick.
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

/// A search for a win of the first snake. It works a little at a time, so that it can share a
/// frame.
pub struct Solver {
    sim: Sim,
    estimator: Estimator,
    /// See [`tick_matters`].
    tick_matters: bool,
    /// The fewest ticks in which each position has been reached, by the position's key.
    fewest_ticks: HashMap<u64, u32>,
    /// Each press that has led somewhere new. Together they form a tree, from which a win is read.
    steps: Vec<Step>,
    frontier: BinaryHeap<Candidate>,
    time_left: Duration,
    max_bytes: usize,
    /// The memory that the snapshots of the frontier take together.
    snapshot_bytes: usize,
}

/// A press, and the step that came before it.
#[derive(Clone, Copy)]
struct Step {
    /// An index into [`Solver::steps`], or `None` for the first press of a run.
    previous: Option<u32>,
    direction: Direction,
}

/// A position on the frontier.
struct Candidate {
    /// The ticks that it has taken, plus the estimate of those still to go.
    cost: u32,
    /// The hash by which [`Solver::fewest_ticks`] knows the position.
    key: u64,
    /// The index of the step that led here, or `None` for the opening position.
    step: Option<u32>,
    position: Box<Snapshot>,
}

impl Solver {
    /// Prepares a search. In a turn-based mode it finds a shortest win, and in any other some win.
    pub fn new(mode: &Mode, seed: u64, limits: Limits) -> Self {
        let sim = Sim::new(mode.clone(), seed);
        let working_bytes = WORKING_COPIES * sim.snapshot().unshared_bytes();
        let mut solver = Self {
            sim,
            estimator: Estimator::new(mode),
            tick_matters: tick_matters(mode),
            fewest_ticks: HashMap::new(),
            steps: Vec::new(),
            frontier: BinaryHeap::new(),
            time_left: limits.time,
            max_bytes: limits.bytes - limits.bytes / SLACK,
            snapshot_bytes: working_bytes,
        };
        solver.add_to_frontier(None, None);
        solver
    }

    /// Searches from this position instead. After [`Verdict::Impossible`], the positions that were
    /// tried are not tried again.
    fn start_from(&mut self, position: &Snapshot) {
        let has_tried_all = self.frontier.is_empty();
        let has_deadline = self.sim.world().resource::<Mode>().play.max_ticks.is_some();
        if !has_tried_all {
            self.fewest_ticks.clear();
            self.frontier.clear();
        } else if !has_deadline {
            // With no last tick, a position that cannot win is no better for being reached sooner.
            for ticks in self.fewest_ticks.values_mut() {
                *ticks = 0;
            }
        }
        self.steps.clear();
        self.sim.restore(position);
        self.add_to_frontier(None, None);
    }

    /// How many positions the search has found so far.
    pub fn positions(&self) -> usize {
        self.fewest_ticks.len()
    }

    /// Searches on for about this long. Gives `None` if there is more to try.
    pub fn search_for(&mut self, time: Duration) -> Option<Verdict> {
        let start = Instant::now();
        let time = time.min(self.time_left);
        loop {
            let Some(candidate) = self.frontier.pop() else {
                return Some(Verdict::Impossible);
            };
            let position = &candidate.position;
            if position.run().outcome() == Outcome::Won {
                return Some(Verdict::Solved(self.presses_to(candidate.step)));
            }

            // A quicker way to the same position may have been found since this one was added.
            if self.fewest_ticks.get(&candidate.key) == Some(&position.run().tick()) {
                self.try_each_press(position, candidate.step);
            }

            // Only now is it known which parts of the snapshot the positions after it still share.
            let freed_bytes = position.unshared_bytes();
            self.snapshot_bytes = self.snapshot_bytes.saturating_sub(freed_bytes);
            if self.bytes_needed() > self.max_bytes {
                return Some(Verdict::Unknown);
            }

            if start.elapsed() >= time {
                self.time_left = self.time_left.saturating_sub(start.elapsed());
                if self.time_left.is_zero() {
                    return Some(Verdict::Unknown);
                }
                return None;
            }
        }
    }

    /// The most memory that the search will hold while it tries the next position's presses.
    fn bytes_needed(&self) -> usize {
        // A hash map has eight slots for every seven entries, and a byte beside each.
        let map_entry = (size_of::<(u64, u32)>() + 1) * 8 / 7 + 1;
        let map = &self.fewest_ticks;
        let frontier = &self.frontier;
        self.snapshot_bytes
            + peak_entries(map.len(), map.capacity()) * map_entry
            + peak_entries(self.steps.len(), self.steps.capacity()) * size_of::<Step>()
            + peak_entries(frontier.len(), frontier.capacity()) * size_of::<Candidate>()
    }

    /// Plays one tick in each direction from a position, which the step `previous` has led to.
    fn try_each_press(&mut self, from: &Snapshot, previous: Option<u32>) {
        for direction in Direction::ALL {
            let press = Press {
                player: 0,
                direction,
            };
            if from.is_backwards(press, self.sim.world().resource::<Mode>()) {
                continue;
            }

            self.sim.restore(from);
            self.sim.press(press.player, direction);
            self.sim.tick();
            if matches!(self.sim.run().outcome(), Outcome::Playing | Outcome::Won) {
                let step = Step {
                    previous,
                    direction,
                };
                self.add_to_frontier(Some(from), Some(step));
            }
        }
    }

    /// Keeps the position that the `Sim` is in, if it is new and may lead to a win. Only the
    /// opening position has no `parent` and no `step`.
    fn add_to_frontier(&mut self, parent: Option<&Snapshot>, step: Option<Step>) {
        let mut position = Box::new(self.sim.snapshot());
        // Where a snake may come back to life, dying is a press that would be refused.
        if position.snakes()[0].death().is_some() {
            return;
        }
        let key = position.position_key(self.tick_matters);
        let Some(ticks_to_go) = self.ticks_to_go(&position, key) else {
            return;
        };

        let tick = position.run().tick();
        self.fewest_ticks.insert(key, tick);
        if let Some(parent) = parent {
            position.share_with(parent);
        }
        self.snapshot_bytes += position.unshared_bytes();

        let mut step_index = None;
        if let Some(step) = step {
            step_index = Some(self.steps.len() as u32);
            self.steps.push(step);
        }
        self.frontier.push(Candidate {
            cost: tick.saturating_add(ticks_to_go),
            key,
            step: step_index,
            position,
        });
    }

    /// Estimates the position that the `Sim` is in. Gives `None` if that is not worth keeping,
    /// because it has been reached as soon before or cannot lead to a win.
    fn ticks_to_go(&self, position: &Snapshot, key: u64) -> Option<u32> {
        if position.run().outcome() == Outcome::Won {
            return Some(0);
        }
        if let Some(&fewest) = self.fewest_ticks.get(&key)
            && fewest <= position.run().tick()
        {
            return None;
        }
        let board = self.sim.world().resource::<Board>();
        self.estimator.ticks_to_win(position, board)
    }

    /// The presses from the opening position up to and with a step.
    fn presses_to(&self, last_step: Option<u32>) -> Vec<Direction> {
        let mut presses = Vec::new();
        let mut next = last_step;
        while let Some(index) = next {
            let step = self.steps[index as usize];
            presses.push(step.direction);
            next = step.previous;
        }
        presses.reverse();
        presses
    }
}

/// Whether the same board at another tick is another position, as where food comes by the clock.
fn tick_matters(mode: &Mode) -> bool {
    mode.food.every.is_some() || !mode.amendments().is_timeless
}

/// For how many entries a collection may hold memory while one position's presses are added to it.
/// One that fills up moves to an allocation of twice the size, and holds both for a moment.
fn peak_entries(length: usize, capacity: usize) -> usize {
    let is_about_to_grow = length + Direction::ALL.len() > capacity;
    if is_about_to_grow {
        3 * capacity
    } else {
        capacity
    }
}

impl Candidate {
    /// The heap gives the highest rank first: the cheapest, and of those the one that has got
    /// furthest.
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
