//! What taking back eight ticks costs, against a frame at 60 Hz.

use std::hint::black_box;

use coil_snake::{Mode, Outcome, Sim, pilot_named};

use crate::measure::{median, report, seconds};

const TICKS: usize = 8;
const FRAME_MS: f64 = 1000.0 / 60.0;
/// With `remains` all four stay in the round to its end.
const PARTY: &str = "food.count = 3\nplay.max_ticks = 666
    start.snakes = [[[4, 3], [3, 3]], [[12, 11], [13, 11]], [[12, 3], [13, 3]], [[4, 11], [3, 11]]]";

/// The median and the slowest of a rollback from each eighth tick of a round, in milliseconds.
fn costs(twists: &str, bots: usize) -> (f64, f64) {
    let mode = Mode::parse("party", format!("twists = [{twists}]\n{PARTY}")).expect("it is valid");
    // In a rollback a bot does not think again, and `careful` stands in for it.
    let [mut truth, mut guess] = [(4, "hunter"), (bots, "careful")].map(|(pilots, name)| {
        let mut sim = Sim::new(mode.clone(), 1);
        (0..pilots).for_each(|player| sim.set_pilot(player, pilot_named(name).expect("it ships")));
        sim
    });
    let mut times = Vec::new();
    while truth.run().outcome() == Outcome::Playing {
        let saved = truth.snapshot();
        // The shown world plays the ticks again and saves each, and the settled one plays and hashes them.
        let mut roll_back = || {
            for _world in 0..2 {
                guess.restore(&saved);
                for _ in 0..TICKS {
                    guess.tick();
                    black_box(guess.snapshot().checksum());
                }
            }
        };
        times.push(1e3 * median((0..5).map(|_| seconds(&mut roll_back)).collect()));
        (0..TICKS).for_each(|_| truth.tick());
    }
    (median(times.clone()), times.into_iter().fold(0.0, f64::max))
}

pub fn run() {
    for (what, twists, bots) in [
        ("four people", "'remains'", 0),
        (
            "four people and five twists",
            "'remains', 'mirror', 'crates', 'storm', 'mines'",
            0,
        ),
        ("two people and two bots", "'remains'", 2),
    ] {
        let (typical, slowest) = costs(twists, bots);
        let what =
            format!("the slowest rollback of {TICKS} ticks with {what} (median {typical:.3} ms)");
        report(&what, slowest, FRAME_MS, "ms");
    }
}
