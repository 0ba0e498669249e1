//! The keys that follow from a level's rules: its solution, its marks, its record and its seed.
//! A change to the rules touches only those that it has made untrue.

use bevy::prelude::*;
use coil_rules::{
    grid::Direction,
    mode::{Mode, Record},
};

/// A proof holds only for the seed that it was found with, so a puzzle with chance in it gets one.
const SEED_OF_PUZZLES: u32 = 1;

/// Says whether medals that someone chose had to go, because they are now in the wrong unit.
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
    let has_chance = level.restocks_food() || !level.twists.is_empty();
    level.play.turns && has_chance
}

fn silver_for(gold: u32) -> u32 {
    gold + (gold / 4).max(4)
}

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

fn marks_follow_from_solution(level: &Mode) -> bool {
    let (Unit::Turns, Some(gold)) = (unit_of_marks(level), level.medals.gold) else {
        return false;
    };
    let turns_of = |moves: &String| {
        moves
            .chars()
            .filter(|letter| !letter.is_whitespace())
            .count()
    };
    let is_length_of_solution = level.play.solution.as_ref().map(turns_of) == Some(gold as usize);
    // A link carries the marks without the solution.
    is_length_of_solution || level.medals.silver == Some(silver_for(gold))
}
