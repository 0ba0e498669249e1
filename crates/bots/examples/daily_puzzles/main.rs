//! Makes more daily puzzles, and prints them as the next lines of `puzzles.txt`:
//!
//! ```sh
//! cargo run --release --package coil-bots --example daily_puzzles -- 7
//! ```
//!
//! For each day it draws a random board, and keeps each small change that brings the board nearer
//! to what that day of the week asks for. The date is the seed, so the result is always the same.

mod draft;
mod faults;
mod graph;
mod model;
mod weekdays;

use std::{collections::HashSet, process::ExitCode, time::Duration};

use chrono::{Datelike, NaiveDate};
use coil_bots::solver::{Limits, Solver, Verdict};
use coil_rules::{game::SeededRng, mode::DailyPuzzle};

use self::{draft::Draft, faults::count_faults, graph::Graph, model::Model, weekdays::Brief};

/// A board is given up when so many changes in a row have not made it better.
const PATIENCE: u32 = 600;
/// `coil solve` has 5 s to prove a puzzle, on any computer.
const PROOF_LIMITS: Limits = Limits {
    time: Duration::from_secs(2),
    bytes: 256_000_000,
};

fn main() -> ExitCode {
    let count = std::env::args().nth(1).and_then(|text| text.parse().ok());
    let Some(count) = count else {
        eprintln!("Say how many puzzles to make, such as 7.");
        return ExitCode::FAILURE;
    };

    let mut known_shapes = HashSet::new();
    for puzzle in DailyPuzzle::all() {
        known_shapes.insert(Draft::of(&puzzle.mode()).shape());
    }
    for day in DailyPuzzle::last_day().iter_days().skip(1).take(count) {
        println!("{}", make_line(day, &mut known_shapes));
    }
    ExitCode::SUCCESS
}

/// Tries boards until one is good, new and proved, and returns its line.
fn make_line(day: NaiveDate, known_shapes: &mut HashSet<String>) -> String {
    let mut rng = SeededRng::new(day.num_days_from_ce() as u64, 0);
    let brief = Brief::for_day(day, &mut rng);
    loop {
        let Some(draft) = improve(Draft::random(&brief, &mut rng), &brief, &mut rng) else {
            continue;
        };
        if let Some(solution) = prove(&draft)
            && known_shapes.insert(draft.shape())
        {
            return draft.line(&solution);
        }
    }
}

/// Changes a board until it has no fault. Returns `None` if that gets nowhere.
///
/// A change that makes no difference is kept too, since it may open the way to a better board.
fn improve(mut draft: Draft, brief: &Brief, rng: &mut SeededRng) -> Option<Draft> {
    let mut faults = count_faults(&draft, brief);
    let mut tries_left = PATIENCE;
    while faults > 0 {
        tries_left = tries_left.checked_sub(1)?;
        let changed = draft.changed(rng);
        let changed_faults = count_faults(&changed, brief);
        if changed_faults < faults {
            tries_left = PATIENCE;
        }
        if changed_faults <= faults {
            draft = changed;
            faults = changed_faults;
        }
    }

    draft.wall_up_unreachable_floor();
    (count_faults(&draft, brief) == 0).then_some(draft)
}

/// Has the game's own solver find a shortest win. It must be as long as the quick model's.
fn prove(draft: &Draft) -> Option<String> {
    let mode = draft.mode();
    mode.check().ok()?;
    let verdict = Solver::new(&mode, 0, PROOF_LIMITS).search_for(PROOF_LIMITS.time)?;
    let Verdict::Solved(moves) = verdict else {
        return None;
    };
    let par = Graph::shortest_win(&Model::new(draft), moves.len());
    assert_eq!(par, Some(moves.len()), "the model differs from the game");
    Some(moves.iter().map(|direction| direction.letter()).collect())
}
