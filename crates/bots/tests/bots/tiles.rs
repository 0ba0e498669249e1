//! Tests pilots on the tiles of a map.

use coil_bots::pilots::pilot_named;
use coil_rules::{
    game::{Outcome, Sim, Thing},
    mode::Mode,
    replay::Replay,
};

use crate::support::{Script, levels::level, start, twist_cases::NAMES};

/// A map with every kind of tile.
const BUSY: &str = "............ ..k..1..>>.. ............ .*..b..o..*. ............ \
    ..2..#K#..2. ............ .<<..1...E.. ............ ............";

fn assert_goes_on_alike_from_snapshots(twist: &str, seed: u64) {
    let rules = level(BUSY, &format!("food.count = 2\ntwists = ['{twist}']"));
    let mode = Mode::parse("own", rules).unwrap();
    let mut snapshots = Vec::new();
    let replay = Sim::record(mode, seed, |sim| {
        sim.set_pilot(0, pilot_named("careful").unwrap());
        for _ in 0..120 {
            snapshots.push(sim.play_on(1).snapshot());
        }
    });

    let mut again = Replay::decode(replay.encode().unwrap()).unwrap().play();
    for [before, after] in snapshots.array_windows().step_by(7) {
        again.restore(before);
        assert_eq!(again.play_on(1).snapshot(), *after, "{twist}");
    }

    let last = snapshots.last().unwrap();
    let has_exit = last
        .find::<Thing>()
        .any(|(_, thing)| thing.kind() == "exit");
    assert!(last.run().tick() > 5, "{twist}");
    assert!(has_exit, "{twist}");
}

#[test]
fn with_any_twist_a_run_on_tiles_replays_and_goes_on_alike_from_a_snapshot() {
    for twist in NAMES {
        for seed in [1, 2] {
            assert_goes_on_alike_from_snapshots(twist, seed);
        }
    }
}

#[test]
fn pilots_fetch_keys_take_portals_and_go_to_the_exit() {
    let map = "....#.... ..1.#.1.. ....#.... .k..#.### ....#.K.E";
    for pilot in ["greedy", "careful", "hunter", "perfect"] {
        let mut sim = start(&level(map, ""));
        sim.set_pilot(0, pilot_named(pilot).unwrap());
        assert_eq!(sim.play_on(300).run().outcome(), Outcome::Won, "{pilot}");
    }
}
