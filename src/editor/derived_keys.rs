//! The keys of a mode file that follow from a level's rules: its solution, the marks that its
//! medals ask for, its kind of record and its seed.
//!
//! A change to the rules touches only those that it has made untrue.

use bevy::prelude::*;
use coil_rules::{
    grid::Direction,
    mode::{Mode, Record},
};

/// The seed that a puzzle gets if it has anything random in it, since a solution holds for only one
/// seed.
const SEED_OF_PUZZLES: u32 = 1;

/// Brings the keys into line with rules that have changed since `before`.
///
/// It returns whether medals that someone chose had to go, because their unit no longer applies.
pub(super) fn update(level: &mut Mode, before: &Mode) -> bool {
    level.play.solution = None;

    if level.has_goal() != before.has_goal() && level.play.record != Record::None {
        level.play.record = if level.has_goal() {
            Record::Time
        } else {
            Record::Score
        };
    }

    if needs_seed(level) {
        level.play.seed.get_or_insert(SEED_OF_PUZZLES);
    } else if needs_seed(before) && level.play.seed == Some(SEED_OF_PUZZLES) {
        level.play.seed = None;
    }

    let were_derived = marks_follow_from_solution(before);
    let has_other_unit = unit_of_marks(level) != unit_of_marks(before);
    if were_derived || has_other_unit {
        level.medals = default();
    }
    has_other_unit && !were_derived && before.medals().is_some()
}

/// Gives a puzzle its shortest solution, and marks if it has none that can be reached.
pub(super) fn take_solution(level: &mut Mode, shortest: &[Direction]) {
    let turns = shortest.len() as u32;
    level.play.solution = Some(shortest.iter().map(|way| way.letter()).collect());
    let hardest = level
        .medals()
        .and_then(|medals| medals.marks.last().copied());
    let has_reachable_marks = hardest.is_some_and(|(_, mark)| mark >= turns);
    if level.play.record == Record::Time && !has_reachable_marks {
        level.medals = default();
        level.medals.silver = Some(silver_for(turns));
        level.medals.gold = Some(turns);
    }
}

fn needs_seed(level: &Mode) -> bool {
    let may_be_random = level.restocks_food() || !level.twists.is_empty();
    level.play.turns && may_be_random
}

/// The turns that Silver allows: a quarter more than Gold does, and at least four more.
fn silver_for(gold: u32) -> u32 {
    gold + (gold / 4).max(4)
}

/// What the marks of a level's medals count.
#[derive(PartialEq)]
enum Unit {
    Points,
    Seconds,
    Turns,
}

fn unit_of_marks(level: &Mode) -> Unit {
    match level.play.record {
        Record::Time if level.play.turns => Unit::Turns,
        Record::Time => Unit::Seconds,
        Record::Score | Record::None => Unit::Points,
    }
}

/// Whether a level's marks look as if [`take_solution`] gave them, rather than a person.
fn marks_follow_from_solution(level: &Mode) -> bool {
    if unit_of_marks(level) != Unit::Turns {
        return false;
    }
    let Some(gold) = level.medals.gold else {
        return false;
    };
    let solution_length = level.play.solution.as_deref().map(count_turns);
    // A link carries the marks without the solution, so Silver's distance from Gold counts too.
    solution_length == Some(gold as usize) || level.medals.silver == Some(silver_for(gold))
}

fn count_turns(solution: &str) -> usize {
    solution
        .chars()
        .filter(|letter| !letter.is_whitespace())
        .count()
}
