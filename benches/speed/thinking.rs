//! How long the autopilot thinks.

use std::sync::mpsc::{Sender, channel};

use coil_snake::{Direction, Mode, Outcome, Pilot, Sight, Sim, pilot_named};

use crate::measure::{report, seconds};

const FRAME_MS: f64 = 1000.0 / 60.0;

struct Timed(Box<dyn Pilot>, Sender<f64>);

impl Pilot for Timed {
    fn steer(&mut self, sight: &Sight) -> Option<Direction> {
        let mut press = None;
        self.1.send(seconds(|| press = self.0.steer(sight))).expect("the game waits for its times");
        press
    }
}

/// The seconds that each decision of a whole game took.
fn game(seed: u64) -> Vec<f64> {
    let (sender, times) = channel();
    let mut sim = Sim::new(
        Mode::parse("30", "board = { width = 30, height = 30 }").expect("the rules are valid"),
        seed,
    );
    sim.set_pilot(0, Box::new(Timed(pilot_named("perfect").expect("it ships"), sender)));
    while sim.run().outcome() == Outcome::Playing {
        sim.tick();
    }
    times.try_iter().collect()
}

pub fn run() {
    // Each game is played twice and the quicker time counts, which leaves out the system's interruptions.
    let times: Vec<_> = (1..=3)
        .flat_map(|seed| game(seed).into_iter().zip(game(seed)).map(|(a, b)| a.min(b)))
        .collect();
    report(
        "the slowest decision on 30x30, against a 60 Hz frame",
        times.iter().copied().fold(0.0, f64::max) * 1e3,
        FRAME_MS,
        "ms",
    );
    println!("thinking in a whole game: {:.1} s", times.iter().sum::<f64>() / 3.0);
}
