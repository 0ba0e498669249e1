//! Pilots among twists, and any twists together under a pilot.

use coil_bots::pilots::pilot_named;
use coil_rules::{
    game::{Outcome, Sim},
    grid::{Cell, Direction},
    mode::Mode,
};
use serde_json::Value;

use crate::support::{Script, start, twist_cases::*};

mod together;

#[test]
fn careful_scores_a_median_of_ten_in_700_ticks_on_each_twist_for_one_snake_and_no_pilot_is_lost() {
    for name in &NAMES[..16] {
        let median = |pilot, seeds: u64| {
            let mut scores = Vec::from_iter((0..seeds).map(|seed| {
                let mut sim = Sim::new(Mode::shipped(name).unwrap(), seed);
                sim.set_pilot(0, pilot_named(pilot).unwrap());
                sim.play_on(700).run().top_score()
            }));
            scores.sort_unstable();
            scores[scores.len() / 2]
        };
        assert!(median("careful", 9) >= 10, "{name}");
        for pilot in ["greedy", "hunter", "perfect", "champion"] {
            assert!(median(pilot, 3) >= 5, "{pilot} on {name}");
        }
    }
}

#[test]
fn a_pilot_does_not_circle_over_a_warp_whose_food_is_held_back() {
    let mut sim = Sim::new(
        Mode::parse("both", "twists = ['crates', 'warp']").unwrap(),
        1,
    );
    sim.set_pilot(0, pilot_named("careful").unwrap());
    assert!(sim.play_on(700).run().top_score() >= 15);
}

#[test]
fn each_twist_has_a_mode_with_medals_that_is_classic_with_that_twist_alone() {
    for name in NAMES {
        let (mode, text) = (
            Mode::shipped(name).unwrap(),
            Mode::shipped(name).unwrap().to_toml(),
        );
        assert!(text.contains("medals.gold") && text.contains(&format!("twists = [\"{name}\"]")));
        let mut sim = Sim::new(mode, 1);
        if NAMES[16..].contains(&name) {
            (0..2).for_each(|player| sim.set_pilot(player, pilot_named("careful").unwrap()));
            assert!(
                matches!(sim.play_on(1000).run().outcome(), Outcome::Over { .. }),
                "{name}"
            );
        } else {
            assert_eq!(
                sim.play("U...L").snapshot(),
                with(name, "").play("U...L").snapshot()
            );
        }
    }
}
