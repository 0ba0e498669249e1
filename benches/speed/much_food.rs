//! Measures what a turn and a tick cost on a board that is crowded with food.

use std::{fs, path::Path, process::Command};

use coil_snake::{Direction, Mode, Outcome, Sim};

use crate::measure::{compare, compare_timings, seconds};

/// The snake stays short, and starts in the corner so that a press can run it into the wall.
const CORNER: &str = "board = { width = 256, height = 256 }
    snake.max_length = 3
    start.snakes = [[[2, 0], [1, 0], [0, 0]]]";
/// These presses make four turns round a square. The first `U` is refused.
const LAP: &str = "RUDLU";
const LAPS: usize = 10_000;
const ROUNDS: usize = 7;

/// How long `coil sim` takes to start and to play this many laps.
fn seconds_of_sim(mode: &Path, laps: usize) -> f64 {
    let mut sim = Command::new(env!("CARGO_BIN_EXE_coil"));
    sim.args(["sim", "--moves", &LAP.repeat(laps), "--mode"])
        .arg(mode);
    seconds(|| assert!(sim.output().expect("it has been built").status.success()))
}

/// The time of one press in a turn-based mode. Only the program takes turns, so this times a long
/// run of it and a short one, and leaves out what both do.
fn seconds_of_a_press(foods: u32) -> f64 {
    let folder = tempfile::tempdir().expect("there is a temporary folder");
    let mode = folder.path().join("mode.toml");
    let rules = format!("{CORNER}\nplay.turns = true\nfood.count = {foods}");
    fs::write(&mode, rules).expect("it can be written");

    let long_run = seconds_of_sim(&mode, LAPS + 1);
    let short_run = seconds_of_sim(&mode, 1);
    (long_run - short_run) / (LAPS * LAP.len()) as f64
}

/// Gives a closure that plays one tick of a snake that goes round a square.
fn circling(twists: &str, foods: u32) -> impl FnMut() + use<> {
    let rules = format!("{CORNER}\ntwists = {twists}\nfood.count = {foods}");
    let mut sim = Sim::new(Mode::parse("feast", rules).expect("the rules are valid"), 1);
    move || {
        sim.press(0, Direction::Right.turned((sim.run().tick() % 4) as i32));
        sim.tick();
        assert_eq!(sim.run().outcome(), Outcome::Playing);
    }
}

pub fn run() {
    compare_timings(
        "a turn among 65,000 foods, against 30",
        ROUNDS,
        || seconds_of_a_press(65_000),
        || seconds_of_a_press(30),
    );

    for twists in [
        "['crates', 'locks', 'poison', 'shells', 'warp']",
        "['bonus', 'locks', 'mines', 'shells', 'warp']",
    ] {
        let what = format!("a tick with {twists} among 30,000 foods, against 30");
        compare(&what, 200, circling(twists, 30_000), circling(twists, 30));
    }
}
