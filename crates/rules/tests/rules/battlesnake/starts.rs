//! Tests the coiled starts and their food.

use std::collections::BTreeSet;

use coil_rules::{game::Sim, mode::Mode};
use serde_json::json;

use super::{of_each, sized};
use crate::support::Script;

#[test]
fn snakes_start_coiled_in_the_corners_or_at_the_sides_with_food_two_moves_outwards() {
    for side in [7, 11, 19] {
        for snakes in 1..=8 {
            let mut sim = Sim::new(sized("battlesnake", snakes, side as u32), 0);
            for seed in 0..20 {
                sim.reset(sized("battlesnake", snakes, side as u32), seed);
                assert_opening(&sim, snakes, side);
            }
        }
    }
}

fn assert_opening(sim: &Sim, snakes: usize, side: i32) {
    let middle = side / 2;
    let mut heads = BTreeSet::new();
    let mut in_corners = 0;
    for player in 0..snakes {
        let (x, y) = sim.body(player)[0];
        assert_eq!(sim.body(player), [(x, y); 3]);
        assert!(
            [x, y]
                .iter()
                .all(|place| [1, middle, side - 2].contains(place))
        );
        in_corners += usize::from(x != middle && y != middle);
        heads.insert((x, y));
    }
    assert_eq!(heads.len(), snakes);
    assert!(!heads.contains(&(middle, middle)));
    assert!([snakes.min(4), snakes.saturating_sub(4)].contains(&in_corners));

    let mut food = sim.food();
    assert!(food.contains(&(middle, middle)));
    food.retain(|&cell| cell != (middle, middle));
    let is_crowded = side == 7 && snakes > 4;
    assert_eq!(food.len(), if is_crowded { 0 } else { snakes });
    for (x, y) in food {
        let edges = [x, y]
            .into_iter()
            .filter(|place| [0, side - 1].contains(place));
        assert_eq!(edges.count(), 1);
        assert!(
            heads
                .iter()
                .any(|head| head.0.abs_diff(x) == 1 && head.1.abs_diff(y) == 1)
        );
    }
}

#[test]
fn every_pair_of_places_of_one_kind_comes_up() {
    let mode = sized("battlesnake", 2, 11);
    let mut sim = Sim::new(mode.clone(), 0);
    let mut pairs = BTreeSet::new();
    for seed in 0..300 {
        sim.reset(mode.clone(), seed);
        pairs.insert((sim.body(0)[0], sim.body(1)[0]));
    }
    assert_eq!(pairs.len(), 2 * 4 * 3);
}

#[test]
fn a_coiled_snake_goes_up_by_default_may_go_any_way_and_then_has_a_neck_to_die_on() {
    let lone = || Sim::new(sized("battlesnake", 1, 11), 1);
    let (x, y) = lone().body(0)[0];
    assert_eq!(lone().play(".").body(0), [(x, y - 1), (x, y), (x, y)]);
    assert_eq!(lone().play("D").body(0), [(x, y + 1), (x, y), (x, y)]);
    assert_eq!(of_each(lone().play("DU"), "death"), json!(["self"]));
}

#[test]
fn a_coiled_start_is_refused_with_its_cause_where_it_has_no_places() {
    let square = "board = { width = 7, height = 7 }";
    let walled = format!(
        "board.map = '''\n.......\n...#...\n{}'''",
        ".......\n".repeat(5)
    );
    for (keys, cause) in [
        ("", "a square board"),
        ("board = { width = 8, height = 8 }", "is odd"),
        ("board = { width = 5, height = 5 }", "at least 7"),
        (&walled, "[3, 1], on a wall"),
        (&format!("{square}\nstart.food = [[5, 5]]"), "on a snake"),
        (
            &format!("{square}\ntwists = ['mirror']"),
            "places the snakes",
        ),
        (
            &format!("{square}\ntwists = ['battlesnake-royale']"),
            "needs `battlesnake`",
        ),
        (
            &format!("{square}\ntwists = ['battlesnake', 'hunger']"),
            "a hunger of its own",
        ),
    ] {
        let error = Mode::parse("own", format!("start.coiled = 1\n{keys}")).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}
