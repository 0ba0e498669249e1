//! Measures what taking back eight ticks costs, against a frame at 60 Hz.

use std::hint::black_box;

use coil_snake::{Mode, Outcome, Sim, Snapshot, pilot_named};

use crate::measure::{FRAME_MS, median, median_seconds, report, slowest};

/// How many ticks a rollback takes back.
const TICKS: usize = 8;
const PLAYERS: usize = 4;
/// The rules of a round. With the twist `remains`, all four snakes stay in it to its end.
const PARTY: &str = "food.count = 3\nplay.max_ticks = 666
    start.snakes = [[[4, 3], [3, 3]], [[12, 11], [13, 11]], [[12, 3], [13, 3]], [[4, 11], [3, 11]]]";

/// A run in which this pilot steers the first `snakes` snakes.
fn piloted(mode: &Mode, pilot: &str, snakes: usize) -> Sim {
    let mut sim = Sim::new(mode.clone(), 1);
    for player in 0..snakes {
        sim.set_pilot(player, pilot_named(pilot).expect("it ships"));
    }
    sim
}

/// Does the work of one rollback in an online round. That has two worlds: the shown one plays the
/// ticks again and saves each, and the settled one plays and hashes them.
fn roll_back(sim: &mut Sim, saved: &Snapshot) {
    for _world in 0..2 {
        sim.restore(saved);
        for _ in 0..TICKS {
            sim.tick();
            black_box(sim.snapshot().checksum());
        }
    }
}

/// The milliseconds of a rollback from every eighth tick of a round.
fn rollback_millis(twists: &str, bots: usize) -> Vec<f64> {
    let mode = Mode::parse("party", format!("twists = [{twists}]\n{PARTY}")).expect("it is valid");
    let mut round = piloted(&mode, "hunter", PLAYERS);
    // In a rollback a bot does not think again, and `careful` stands in for it.
    let mut predicted = piloted(&mode, "careful", bots);

    let mut millis = Vec::new();
    while round.run().outcome() == Outcome::Playing {
        let saved = round.snapshot();
        millis.push(1e3 * median_seconds(5, || roll_back(&mut predicted, &saved)));
        for _ in 0..TICKS {
            round.tick();
        }
    }
    millis
}

fn report_rollbacks(what: &str, twists: &str, bots: usize) {
    let millis = rollback_millis(twists, bots);
    let typical = median(millis.clone());
    let what =
        format!("the slowest rollback of {TICKS} ticks with {what} (median {typical:.3} ms)");
    report(&what, slowest(millis), FRAME_MS, "ms");
}

pub fn run() {
    let five_twists = "'remains', 'mirror', 'crates', 'storm', 'mines'";
    report_rollbacks("four people", "'remains'", 0);
    report_rollbacks("four people and five twists", five_twists, 0);
    report_rollbacks("two people and two bots", "'remains'", 2);
}
