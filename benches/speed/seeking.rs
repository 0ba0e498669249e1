//! Measures what seeking in a replay costs, and how that grows with the replay.

use std::sync::atomic::Ordering::Relaxed;

use coil_snake::{Mode, Sim, Timeline, pilot_named};

use crate::measure::{BYTES_IN_USE, median_seconds, report, slowest};

/// A replay is sought at this many evenly spaced ticks, and at its start.
const SEEKS: u32 = 997;

/// What a replay of one length costs. The times are in seconds.
struct Costs {
    /// The time to play it from its start to its end.
    play: f64,
    /// The time to make its [`Timeline`].
    load: f64,
    slowest_seek: f64,
    /// The memory that its timeline takes.
    bytes: f64,
}

fn costs(ticks: u32) -> Costs {
    let rules = "board = { width = 36, height = 36 }";
    let mode = Mode::parse("large", rules).expect("the rules are valid");
    let replay = Sim::record(mode, 1, |sim| {
        sim.set_pilot(0, pilot_named("perfect").expect("it ships"));
        for _ in 0..ticks {
            sim.tick();
        }
    });
    assert_eq!(replay.last_tick(), ticks);

    let bytes_before = BYTES_IN_USE.load(Relaxed);
    let mut timeline = Timeline::new(&replay);
    let bytes = (BYTES_IN_USE.load(Relaxed) - bytes_before) as f64;

    let play = median_seconds(11, || drop(replay.play_to(ticks)));
    let load = median_seconds(11, || drop(Timeline::new(&replay)));
    let mut seeks = Vec::new();
    for place in 0..=SEEKS {
        let tick = ticks * place / SEEKS;
        seeks.push(median_seconds(3, || drop(timeline.seek(tick))));
    }

    Costs {
        play,
        load,
        slowest_seek: slowest(seeks),
        bytes,
    }
}

pub fn run() {
    let short = costs(5_000);
    let long = costs(50_000);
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
