//! Measures how long the proof of each daily puzzle takes, and a hint in each shipped puzzle.

use std::time::{Duration, Instant};

use coil_bots::solver::{Hinter, Limits, Solver, Verdict};
use coil_rules::{
    game::{Press, SeededRng, Sim},
    grid::Direction,
    mode::{DailyPuzzle, Mode, journey::Level},
    replay::Replay,
};

/// What `coil solve` is allowed for a daily puzzle.
const PROOF_LIMITS: Limits = Limits {
    time: Duration::from_secs(5),
    bytes: 512_000_000,
};
/// A hint is searched for this long here. The game stops sooner, and leads back to a known win.
const HINT_TIME: Duration = Duration::from_secs(5);
/// A hint is asked for after so many random presses.
const WALKS: [usize; 3] = [8, 30, 80];

fn main() {
    let mut proofs = Vec::new();
    let mut dailies = Vec::new();
    for puzzle in DailyPuzzle::all() {
        let mut mode = puzzle.mode();
        let start = Instant::now();
        let verdict = Solver::new(&mode, 0, PROOF_LIMITS).search_for(PROOF_LIMITS.time);
        assert!(matches!(verdict, Some(Verdict::Solved(_))));
        proofs.push(start.elapsed());

        mode.play.solution = Some(puzzle.solution().into());
        dailies.push(mode);
    }
    report("The proof of a daily puzzle", proofs);
    report("A hint in a daily puzzle", time_hints(&dailies));

    let mut journey: Vec<Mode> = Level::all().map(|level| level.mode().clone()).collect();
    journey.retain(Mode::is_puzzle);
    report("A hint in the journey", time_hints(&journey));
}

fn time_hints(modes: &[Mode]) -> Vec<Duration> {
    let mut rng = SeededRng::new(1, 0);
    let mut times = Vec::new();
    for mode in modes {
        for presses in WALKS {
            let run = random_walk(mode, presses, &mut rng);
            let start = Instant::now();
            let mut hinter = Hinter::new(mode, 0);
            hinter.ask(&run, HINT_TIME);
            while hinter.think_for(HINT_TIME).is_none() {}
            times.push(start.elapsed());
        }
    }
    times
}

/// Records those of so many random presses that the snake survives.
fn random_walk(mode: &Mode, presses: usize, rng: &mut SeededRng) -> Replay {
    let mut rehearsal = Sim::new(mode.clone(), 0);
    Sim::record(mode.clone(), 0, |sim| {
        for _ in 0..presses {
            let direction = Direction::ALL[rng.below(Direction::ALL.len())];
            let press = Press {
                player: 0,
                direction,
            };
            if !rehearsal.is_backwards(press) && rehearsal.take_turn(&[press], &[0]) {
                sim.press(0, direction);
                sim.tick();
            }
        }
    })
}

fn report(what: &str, mut times: Vec<Duration>) {
    times.sort();
    let count = times.len();
    let median = times[count / 2];
    let slowest = times[count - 1];
    println!("{what}: median {median:.0?}, slowest {slowest:.0?}, of {count}");
}
