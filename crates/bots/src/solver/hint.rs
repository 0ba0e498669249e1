//! Finds a hint for a puzzle that is being played: the next move, or how many turns to undo.
//!
//! It searches for a win from where the player stands. If there is none, it tries the position
//! before that, and so on. Every win that it knows is remembered, so that following the hints needs
//! no more searching, and never goes round in a circle.

use std::time::Duration;

use bevy_platform::{collections::HashMap, time::Instant};
use coil_rules::{
    game::{Outcome, Sim, Snapshot},
    grid::Direction,
    mode::Mode,
    replay::Replay,
};

use super::{Limits, Solver, Verdict};

const MAX_BYTES: usize = 128_000_000;

/// What a player should do next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hint {
    /// This move leads towards a win.
    Move(Direction),
    /// A win is within reach again after taking back so many turns.
    Undo(u32),
    /// The puzzle cannot be won at all.
    Impossible,
    /// No win was found in time.
    Unknown,
}

/// Gives the hints for one puzzle.
pub struct Hinter {
    mode: Mode,
    seed: u64,
    /// The next move from each position from which a win is known, by the position's key.
    next_moves: HashMap<u64, Direction>,
    search: Option<Search>,
}

/// The search for one hint.
struct Search {
    solver: Solver,
    /// The positions of the run, from the opening to the one that is being searched from.
    positions: Vec<Snapshot>,
    /// How many later positions have turned out to be lost.
    turns_to_undo: u32,
    deadline: Instant,
}

impl Hinter {
    /// Prepares for a puzzle. It learns the mode's `play.solution`, if that wins.
    pub fn new(mode: &Mode, seed: u64) -> Self {
        let mut hinter = Self {
            mode: mode.clone(),
            seed,
            next_moves: HashMap::new(),
            search: None,
        };
        let letters = mode.play.solution.as_deref().unwrap_or_default().chars();
        let moves: Vec<Direction> = letters.filter_map(Direction::from_letter).collect();
        let opening = Sim::new(mode.clone(), seed).snapshot();
        hinter.learn(&opening, &moves);
        hinter
    }

    /// Whether it knows a win, to which it can lead back if a search takes too long.
    pub fn knows_a_win(&self) -> bool {
        !self.next_moves.is_empty()
    }

    /// Starts to look for a hint at the end of this run, and allows that so much time.
    pub fn ask(&mut self, run: &Replay, time: Duration) {
        let deadline = Instant::now() + time;
        let mut sim = run.play();
        let mut positions = vec![sim.snapshot()];
        for _ in 0..run.last_tick() {
            sim.tick();
            let mut position = sim.snapshot();
            position.share_with(&positions[positions.len() - 1]);
            positions.push(position);
        }

        let bytes = MAX_BYTES;
        let mut solver = Solver::new(&self.mode, self.seed, Limits { time, bytes });
        solver.start_from(&positions[positions.len() - 1]);
        self.search = Some(Search {
            solver,
            positions,
            turns_to_undo: 0,
            deadline,
        });
    }

    /// Works on what was [asked](Self::ask) for about this long. Gives `None` if it needs longer.
    pub fn think_for(&mut self, time: Duration) -> Option<Hint> {
        let mut search = self.search.take()?;
        let start = Instant::now();
        while let Some(position) = search.positions.last() {
            if let Some(&direction) = self.next_moves.get(&self.key_of(position)) {
                return match search.turns_to_undo {
                    0 => Some(Hint::Move(direction)),
                    turns => Some(Hint::Undo(turns)),
                };
            }
            if Instant::now() >= search.deadline {
                return Some(self.way_back_to_known_win(&search));
            }
            let Some(time_left) = time.checked_sub(start.elapsed()) else {
                self.search = Some(search);
                return None;
            };

            match search.solver.search_for(time_left) {
                Some(Verdict::Solved(moves)) => self.learn(position, &moves),
                Some(Verdict::Impossible) => search.go_back_one_turn(),
                Some(Verdict::Unknown) => return Some(self.way_back_to_known_win(&search)),
                None => {}
            }
        }
        Some(Hint::Impossible)
    }

    /// Counts the turns back to the latest position from which a win is known. Fewer might do.
    fn way_back_to_known_win(&self, search: &Search) -> Hint {
        let is_known = |position| self.next_moves.contains_key(&self.key_of(position));
        match search.positions.iter().rev().position(is_known) {
            Some(turns) => Hint::Undo(search.turns_to_undo + turns as u32),
            None => Hint::Unknown,
        }
    }

    /// Remembers each of these moves with the position that it is made in, if they win.
    fn learn(&mut self, from: &Snapshot, moves: &[Direction]) {
        let mut sim = Sim::new(self.mode.clone(), self.seed);
        sim.restore(from);
        let mut learned = Vec::new();
        for &direction in moves {
            learned.push((self.key_of(&sim.snapshot()), direction));
            sim.press(0, direction);
            sim.tick();
        }
        if sim.run().outcome() == Outcome::Won {
            self.next_moves.extend(learned);
        }
    }

    /// With a last tick, the key counts the time too, since a known win may come too late.
    fn key_of(&self, position: &Snapshot) -> u64 {
        let tick_matters = super::tick_matters(&self.mode) || self.mode.play.max_ticks.is_some();
        position.position_key(tick_matters)
    }
}

impl Search {
    fn go_back_one_turn(&mut self) {
        self.positions.pop();
        self.turns_to_undo += 1;
        if let Some(position) = self.positions.last() {
            self.solver.start_from(position);
        }
    }
}
