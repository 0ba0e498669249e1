//! Prints the nanoseconds of a Classic tick. It builds against every release, so that two can be compared.

use std::time::Instant;

use coil_snake::{Direction, Mode, Outcome, Sim};

const TICKS: u32 = 300_000;

fn main() {
    let mut sim = Sim::new(Mode::default(), 1);
    let start = Instant::now();
    for tick in 0..TICKS {
        // Round and round a square.
        if tick % 6 == 5 {
            sim.press(0, Direction::Down.turned((tick / 6 % 4) as i32));
        }
        sim.tick();
    }
    assert_eq!(sim.run().outcome(), Outcome::Playing);
    println!("{}", start.elapsed().as_nanos() / u128::from(TICKS));
}
