//! Pilots on the tiles of a map.

use coil_bots::pilots::pilot_named;
use coil_rules::{
    game::{Outcome, Sim},
    mode::Mode,
    replay::Replay,
};

use crate::support::{Script, levels::level, start, twist_cases::NAMES};

const BUSY: &str = "............ ..k..1..>>.. ............ .*..b..o..*. ............ \
    ..2..#K#..2. ............ .<<..1...E.. ............ ............";

#[test]
fn with_any_twist_a_run_on_tiles_replays_and_goes_on_alike_from_a_snapshot() {
    for (twist, seed) in NAMES.into_iter().flat_map(|twist| [(twist, 1), (twist, 2)]) {
        let mode = Mode::parse(
            "own",
            level(BUSY, &format!("food.count = 2\ntwists = ['{twist}']")),
        )
        .unwrap();
        let mut course = Vec::new();
        let replay = Sim::record(mode, seed, |sim| {
            sim.set_pilot(0, pilot_named("careful").unwrap());
            (0..120).for_each(|_| course.push(sim.play_on(1).snapshot()));
        });
        let mut again = Replay::decode(replay.encode().unwrap()).unwrap().play();
        for [before, after] in course.array_windows().step_by(7) {
            again.restore(before);
            assert_eq!(again.play_on(1).snapshot(), *after, "{twist}");
        }
        let last = &course[course.len() - 1];
        assert!(last.run().tick() > 5, "{twist}");
        assert!(
            last.find::<coil_rules::game::Thing>()
                .any(|(_, thing)| thing.kind() == "exit"),
            "{twist}"
        );
    }
}

#[test]
fn pilots_fetch_keys_take_portals_and_go_to_the_exit() {
    for pilot in ["greedy", "careful", "hunter", "perfect"] {
        let mut sim = start(&level(
            "....#.... ..1.#.1.. ....#.... .k..#.### ....#.K.E",
            "",
        ));
        sim.set_pilot(0, pilot_named(pilot).unwrap());
        assert_eq!(sim.play_on(300).run().outcome(), Outcome::Won, "{pilot}");
    }
}
