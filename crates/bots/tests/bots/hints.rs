//! Tests that hints lead to a win from anywhere, and take back no more turns than they must.

use std::time::Duration;

use coil_bots::solver::{Hint, Hinter, Limits, Solver, Verdict};
use coil_rules::{
    game::{Outcome, Press, SeededRng, Sim},
    grid::Direction,
    mode::{DailyPuzzle, Mode, journey::Level},
    replay::Replay,
};

use crate::support::levels;

const AMPLE: Duration = Duration::from_secs(600);

fn replay_of(mode: &Mode, moves: &[Direction]) -> Replay {
    Sim::record(mode.clone(), 0, |sim| {
        for &direction in moves {
            sim.press(0, direction);
            sim.tick();
        }
    })
}

fn hint_after(hinter: &mut Hinter, mode: &Mode, moves: &[Direction], time: Duration) -> Hint {
    hinter.ask(&replay_of(mode, moves), time);
    hinter.think_for(AMPLE).unwrap()
}

/// Makes up to so many random moves that the snake survives, and none that wins.
fn wander(mode: &Mode, turns: usize, rng: &mut SeededRng) -> Vec<Direction> {
    let mut sim = Sim::new(mode.clone(), 0);
    let mut moves = Vec::new();
    for _ in 0..turns * 2 {
        let direction = Direction::ALL[rng.below(4)];
        let press = Press {
            player: 0,
            direction,
        };
        if !sim.is_backwards(press) && sim.take_turn(&[press], &[0]) {
            if !sim.run().is_playing() {
                break;
            }
            moves.push(direction);
        }
    }
    moves
}

/// Does what each hint says, and returns how often that was to undo.
fn follow_hints(mode: &Mode, mut moves: Vec<Direction>, time: Duration) -> u32 {
    let mut hinter = Hinter::new(mode, 0);
    let mut undos = 0;
    for _ in 0..200 {
        if replay_of(mode, &moves).play_to(u32::MAX).run().outcome() == Outcome::Won {
            return undos;
        }
        match hint_after(&mut hinter, mode, &moves, time) {
            Hint::Move(direction) => moves.push(direction),
            Hint::Undo(turns) => {
                moves.truncate(moves.len() - turns as usize);
                undos += 1;
            }
            other => panic!("{}: {other:?}", mode.name()),
        }
    }
    panic!("the hints of {} go round in circles", mode.name());
}

fn journey_puzzles() -> impl Iterator<Item = &'static Mode> {
    Level::all()
        .map(Level::mode)
        .filter(|mode| mode.is_puzzle())
}

#[test]
fn hints_lead_to_a_win_from_anywhere_with_at_most_one_undo() {
    let mut rng = SeededRng::new(1, 0);
    let mut undos = 0;
    // These have no solution in their mode, so every hint comes from the search.
    for puzzle in DailyPuzzle::all().take(21) {
        let mode = puzzle.mode();
        let count = follow_hints(&mode, wander(&mode, 20, &mut rng), AMPLE);
        assert!(count <= 1, "{}", puzzle.day());
        undos += count;
    }
    assert!(undos > 0);
}

#[test]
fn with_no_time_to_search_hints_lead_back_to_the_known_solution() {
    let mut rng = SeededRng::new(2, 0);
    assert_eq!(journey_puzzles().count(), 20);
    for mode in journey_puzzles() {
        let undos = follow_hints(mode, wander(mode, 20, &mut rng), Duration::ZERO);
        assert!(undos <= 1, "{}", mode.name());
    }
}

#[test]
fn one_turn_fewer_than_a_hint_takes_back_is_still_lost() {
    let mut rng = SeededRng::new(3, 0);
    let mut checked = 0;
    for puzzle in DailyPuzzle::all().take(14) {
        let mode = puzzle.mode();
        let mut moves = wander(&mode, 20, &mut rng);
        let Hint::Undo(turns) = hint_after(&mut Hinter::new(&mode, 0), &mode, &moves, AMPLE) else {
            continue;
        };
        moves.truncate(moves.len() + 1 - turns as usize);
        assert!(!can_be_won(&mode, &moves), "{}", puzzle.day());
        moves.pop();
        assert!(can_be_won(&mode, &moves), "{}", puzzle.day());
        checked += 1;
    }
    assert!(checked >= 5, "{checked}");
}

/// Tries every way on from a position, with no estimate and nothing shared with the solver.
fn can_be_won(mode: &Mode, moves: &[Direction]) -> bool {
    let mut sim = Sim::new(mode.clone(), 0);
    let mut open = vec![replay_of(mode, moves).play_to(u32::MAX).snapshot()];
    let mut seen = std::collections::HashSet::new();
    while let Some(position) = open.pop() {
        for direction in Direction::ALL {
            sim.restore(&position);
            let press = Press {
                player: 0,
                direction,
            };
            if sim.is_backwards(press) || !sim.take_turn(&[press], &[0]) {
                continue;
            }
            if sim.run().outcome() == Outcome::Won {
                return true;
            }
            let next = sim.snapshot();
            if seen.insert(next.position_key(false)) {
                open.push(next);
            }
        }
    }
    false
}

#[test]
fn a_puzzle_with_no_win_says_so_and_a_wrong_solution_is_not_believed() {
    let rules = levels::puzzle("...* .### .#E. ....", "play.solution = 'RR'");
    let mode = Mode::parse("dead-end", rules).unwrap();
    let limits = Limits {
        time: AMPLE,
        bytes: 1 << 30,
    };
    assert_eq!(
        Solver::new(&mode, 0, limits).search_for(AMPLE),
        Some(Verdict::Impossible)
    );

    let mut hinter = Hinter::new(&mode, 0);
    assert_eq!(
        hint_after(&mut hinter, &mode, &[Direction::Right], AMPLE),
        Hint::Impossible
    );
    assert_eq!(
        hint_after(&mut hinter, &mode, &[], Duration::ZERO),
        Hint::Unknown
    );
}
