//! What seeking in a replay costs, and how that grows with the replay.

use std::sync::atomic::Ordering::Relaxed;

use coil_snake::{Mode, Sim, Timeline, pilot_named};

use crate::measure::{BYTES_IN_USE, median, report, seconds};

const SEEKS: u32 = 997;

struct Costs {
    play: f64,
    load: f64,
    slowest_seek: f64,
    bytes: f64,
}

fn typical(times: u32, mut work: impl FnMut()) -> f64 {
    median((0..times).map(|_| seconds(&mut work)).collect())
}

fn costs(ticks: u32) -> Costs {
    let mode =
        Mode::parse("large", "board = { width = 36, height = 36 }").expect("the rules are valid");
    let replay = Sim::record(mode, 1, |sim| {
        sim.set_pilot(0, pilot_named("perfect").expect("it ships"));
        (0..ticks).for_each(|_| sim.tick());
    });
    assert_eq!(replay.last_tick(), ticks);

    let before = BYTES_IN_USE.load(Relaxed);
    let mut timeline = Timeline::new(&replay);
    Costs {
        bytes: (BYTES_IN_USE.load(Relaxed) - before) as f64,
        play: typical(11, || drop(replay.play_to(ticks))),
        load: typical(11, || drop(Timeline::new(&replay))),
        slowest_seek: (0..=SEEKS)
            .map(|place| typical(3, || drop(timeline.seek(ticks * place / SEEKS))))
            .fold(0.0, f64::max),
    }
}

pub fn run() {
    let (short, long) = (costs(5_000), costs(50_000));
    report(
        "the slowest seek in 50,000 ticks, against playing them",
        long.slowest_seek * 1e3,
        long.play * 1e3,
        "ms",
    );
    report(
        "the slowest seek in 50,000 ticks, against 5,000",
        long.slowest_seek * 1e3,
        short.slowest_seek * 1e3,
        "ms",
    );
    report(
        "loading 50,000 ticks, against 5,000",
        long.load * 1e3,
        short.load * 1e3,
        "ms",
    );
    report(
        "memory for 50,000 ticks, against 5,000",
        long.bytes / 1e3,
        short.bytes / 1e3,
        "kB",
    );
}
