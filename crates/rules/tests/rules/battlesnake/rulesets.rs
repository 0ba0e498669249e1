//! Tests royale, constrictor and wrapped, and the mode that the exact one has replaced.

use coil_rules::{
    game::{Hazards, Sim},
    mode::{Choices, Mode, Setup, Theme},
};
use serde_json::json;

use super::{of_each, position_with, sized};
use crate::support::Script;

const ROYALE: &str = "'battlesnake', 'battlesnake-royale'";

#[test]
fn royale_closes_one_line_from_any_side_after_every_25th_tick() {
    let mut sim = position_with(ROYALE, "[[[5, 5], [4, 5]]]", "snake.health = 9999");
    for tick in 1..=600 {
        let turn = ["D", "L", "U", "R"][(tick - 1) % 4];
        let hazards = sim.play(turn).snapshot().hazards().unwrap();
        assert_eq!(hazards.depths.iter().sum::<u32>(), tick as u32 / 25);
    }
    assert!(!sim.snapshot().hazards().unwrap().depths.contains(&0));
}

/// A royale whose three rightmost columns are hazards, with one snake just before them.
fn before_hazards(keys: &str) -> Sim {
    let mut sim = position_with(ROYALE, "[[[7, 5], [6, 5]]]", keys);
    sim.world_mut().resource_mut::<Hazards>().depths = [0, 3, 0, 0];
    sim
}

#[test]
fn a_hazard_costs_14_more_health_but_none_on_a_meal_and_is_named_when_it_kills() {
    let mut sim = before_hazards("start.food = [[9, 5]]");
    assert_eq!(of_each(sim.play("."), "health"), json!([85]));
    assert_eq!(of_each(sim.play("."), "health"), json!([100]));

    let mut weak = before_hazards("snake.health = 30");
    assert_eq!(of_each(weak.play("."), "death"), json!([null]));
    assert_eq!(of_each(weak.play("."), "death"), json!(["hazard"]));

    let mut fed = before_hazards("snake.health = 1\nstart.food = [[8, 5]]");
    assert_eq!(of_each(fed.play("."), "death"), json!([null]));
}

#[test]
fn a_constrictor_grows_once_it_is_uncoiled_and_has_full_health_and_no_food() {
    let mut sim = Sim::new(sized("battlesnake-constrictor", 1, 19), 3);
    let (x, _) = sim.body(0)[0];
    let inwards = if x < 9 { "R" } else { "L" };
    let mut lengths = Vec::new();
    for _ in 0..6 {
        assert_eq!(sim.food(), []);
        lengths.push(sim.play(inwards).body(0).len());
        assert_eq!(of_each(&sim, "health"), json!([100]));
    }
    assert_eq!(lengths, [3, 3, 4, 5, 6, 7]);
    assert_eq!(sim.run().top_score(), 6);
}

#[test]
fn a_wrapped_snake_goes_round_the_board() {
    let mut sim = Sim::new(sized("battlesnake-wrapped", 1, 7), 1);
    let head = sim.body(0)[0];
    assert_eq!(sim.play_on(7).body(0)[0], head);
    assert_eq!(of_each(&sim, "death"), json!([null]));
}

#[test]
fn the_menu_steps_through_the_three_boards_and_up_to_eight_snakes_with_as_many_people() {
    let setup = Setup {
        mode: Mode::shipped("battlesnake-royale").unwrap(),
        theme: Theme::default(),
    };
    let mut choices = Choices::new();
    let mut step = |option: &str, by: i32| {
        choices = setup.step(option, &choices, by).unwrap();
        setup.with(&choices).unwrap().mode
    };
    assert_eq!([(); 3].map(|()| step("size", 1).board.height), [19, 7, 11]);

    let crowd = |mode: Mode| (mode.players(), mode.play.bots);
    assert_eq!(crowd(step("start.coiled", -1)), (1, 0));
    assert_eq!(crowd(step("start.coiled", -1)), (8, 7));
    assert_eq!(crowd(step("play.bots", -1)), (8, 6));
    assert_eq!(crowd(step("start.coiled", -1)), (7, 5));
}

#[test]
fn the_table_of_the_retired_mode_keeps_its_name_and_its_medals() {
    let retired = Mode::shipped_with_rules(0xcd67_fc20).unwrap();
    assert_eq!(retired.name, "Battlesnake");
    assert!(retired.medals().is_some());
    assert_ne!(
        Mode::shipped("battlesnake").unwrap().fingerprint(),
        0xcd67_fc20
    );
}
