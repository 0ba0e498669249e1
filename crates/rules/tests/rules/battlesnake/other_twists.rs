//! Tests that a mode file can combine Battlesnake's rules with any other twist.

use coil_rules::{
    game::{SeededRng, Sim},
    grid::Direction,
    mode::Mode,
    twists::Twists,
};

#[test]
fn with_any_other_twist_a_run_plays_the_same_after_a_restore_and_in_its_replay() {
    let mut played = 0;
    for (seed, other) in (0..).zip(Twists::default().listed()) {
        for start in [
            "start.coiled = 4",
            "start.snakes = [[[3, 3], [2, 3]], [[3, 6], [2, 6]]]",
        ] {
            for ruleset in ["battlesnake-royale", "battlesnake-constrictor"] {
                let rules = format!(
                    "twists = ['battlesnake', '{ruleset}', '{}']\n{start}\nfood.count = 9\n\
                     board = {{ width = 11, height = 11 }}\nsnake.health = 12",
                    other.name
                );
                if let Ok(mode) = Mode::parse("own", rules) {
                    assert_repeats(&mode, seed);
                    played += 1;
                }
            }
        }
    }
    // `hunger` is refused, and so is `mirror` with a coiled start.
    assert_eq!(played, 18 * 4 - 6);
}

fn assert_repeats(mode: &Mode, seed: u64) {
    let mut sim = Sim::recording(mode.clone(), seed);
    let mut restored = Sim::new(mode.clone(), seed + 1);
    let mut rng = SeededRng::new(seed, 1);
    while sim.run().is_playing() && sim.run().tick() < 60 {
        restored.restore(&sim.snapshot());
        let ways = [(); 4].map(|()| Direction::ALL[rng.below(4)]);
        for run in [&mut sim, &mut restored] {
            for (player, way) in ways.into_iter().enumerate() {
                run.press(player, way);
            }
            run.tick();
        }
        assert_eq!(restored.snapshot(), sim.snapshot(), "{:?}", mode.twists);
    }
    let replayed = sim.replay_so_far().play_to(u32::MAX).snapshot();
    assert_eq!(replayed.to_json(), sim.snapshot().to_json());
}
