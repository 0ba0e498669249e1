//! Tests that pilots cope with each twist, and that each twist has a mode of its own.

mod settings;
mod together;

use coil_bots::pilots::pilot_named;
use coil_rules::{
    game::{Outcome, Sim},
    mode::Mode,
};

use crate::support::{
    Script,
    twist_cases::{NAMES, with},
};

/// The first this many of [`NAMES`] are twists for one snake, and the rest need rivals.
const SOLO_TWISTS: usize = 16;

/// A pilot's median score after 700 ticks of a shipped mode, over this many seeds.
fn median_score(pilot: &str, mode: &str, seeds: u64) -> u32 {
    let mut scores = Vec::new();
    for seed in 0..seeds {
        let mut sim = Sim::new(Mode::shipped(mode).unwrap(), seed);
        sim.set_pilot(0, pilot_named(pilot).unwrap());
        scores.push(sim.play_on(700).run().top_score());
    }
    scores.sort_unstable();
    scores[scores.len() / 2]
}

#[test]
fn careful_scores_a_median_of_ten_in_700_ticks_on_each_twist_for_one_snake_and_no_pilot_is_lost() {
    for name in &NAMES[..SOLO_TWISTS] {
        assert!(median_score("careful", name, 9) >= 10, "{name}");
        for pilot in ["greedy", "hunter", "perfect", "champion"] {
            assert!(median_score(pilot, name, 3) >= 5, "{pilot} on {name}");
        }
    }
}

#[test]
fn a_pilot_does_not_circle_over_a_warp_whose_food_is_held_back() {
    let mode = Mode::parse("both", "twists = ['crates', 'warp']").unwrap();
    let mut sim = Sim::new(mode, 1);
    sim.set_pilot(0, pilot_named("careful").unwrap());
    assert!(sim.play_on(700).run().top_score() >= 15);
}

#[test]
fn each_twist_has_a_mode_with_medals_that_is_classic_with_that_twist_alone() {
    for name in NAMES {
        let mode = Mode::shipped(name).unwrap();
        let text = mode.to_toml();
        assert!(text.contains("medals.gold"));
        assert!(text.contains(&format!("twists = [\"{name}\"]")));

        let mut sim = Sim::new(mode, 1);
        if NAMES[..SOLO_TWISTS].contains(&name) {
            let classic_with_twist = with(name, "").play("U...L").snapshot();
            assert_eq!(sim.play("U...L").snapshot(), classic_with_twist);
        } else {
            for player in 0..2 {
                sim.set_pilot(player, pilot_named("careful").unwrap());
            }
            let outcome = sim.play_on(1000).run().outcome();
            assert!(matches!(outcome, Outcome::Over { .. }), "{name}");
        }
    }
}
