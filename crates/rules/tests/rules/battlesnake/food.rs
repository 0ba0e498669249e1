//! Tests when and where new food appears.

use std::collections::BTreeSet;

use coil_rules::{game::Sim, grid::Direction, mode::Mode};

use crate::support::Script;

/// A lone snake on 7 by 7 that wraps, whose head is at the left edge after one tick.
fn mode(keys: &str) -> Mode {
    let rules = "twists = ['battlesnake']\nboard = { width = 7, height = 7, edge = 'wrap' }\n\
        start.snakes = [[[6, 3], [5, 3]]]";
    Mode::parse("own", format!("{rules}\n{keys}")).unwrap()
}

/// The food after the first tick, for each of many seeds.
fn first_food(keys: &str) -> Vec<Vec<(i32, i32)>> {
    let mode = mode(keys);
    let mut sim = Sim::new(mode.clone(), 0);
    let mut all = Vec::new();
    for seed in 0..20_000 {
        sim.reset(mode.clone(), seed);
        all.push(sim.play(".").food());
    }
    all
}

#[test]
fn a_chance_of_15_brings_food_in_14_ticks_of_100_on_any_cell_that_is_not_beside_a_head() {
    let food = first_food("food.count = 0").concat();
    assert!((2700..2900).contains(&food.len()), "{}", food.len());

    let cells: BTreeSet<_> = food.into_iter().collect();
    let kept_clear = [(0, 3), (6, 3), (1, 3), (0, 2), (0, 4)];
    assert!(kept_clear.iter().all(|cell| !cells.contains(cell)));
    assert_eq!(cells.len(), 49 - kept_clear.len());
}

#[test]
fn food_can_lie_across_the_edge_from_a_head_and_where_a_snake_has_just_died() {
    let rules = "twists = ['battlesnake']\nboard = { width = 7, height = 7, edge = 'wrap' }\n\
        food.count = 0\nbattlesnake.food_chance = 0\nsnake.reverse = 'crash'\n\
        start.snakes = [[[0, 4], [0, 5]], [[4, 1], [3, 1], [2, 1]]]";
    let mut sim = Sim::new(Mode::parse("own", rules).unwrap(), 1);
    sim.world_mut().resource_mut::<Mode>().food.count = 49;
    sim.press(1, Direction::Left);
    let food = sim.play(".").food();
    assert!(food.contains(&(6, 3)) && food.contains(&(3, 1)));
    assert_eq!(food.len(), 49 - 4);
}

#[test]
fn any_food_counts_towards_the_least_and_a_tick_that_tops_it_up_brings_no_more() {
    let mut sim = Sim::new(
        mode("start.food = [[0, 3]]\nbattlesnake.food_chance = 100"),
        1,
    );
    assert_eq!(sim.play(".").food().len(), 1);

    let two = "start.food = [[0, 3], [3, 0]]\nbattlesnake.food_chance = 0";
    assert_eq!(Sim::new(mode(two), 1).play(".").food(), [(3, 0)]);
}
