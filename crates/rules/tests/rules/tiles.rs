//! Tests the tiles of a map, alone and among twists.
//!
//! A map is written on one line, with spaces between its rows. The snake's head starts at [1, 0],
//! heading right.

use coil_rules::{
    game::{Cause, Outcome, Sim},
    mode::Mode,
};
use serde_json::{Value, json};

use crate::support::{self, Script, levels::level, start};

/// Returns the run after a script has been played on a map.
fn after(map: &str, script: &str) -> Sim {
    let mut sim = start(&level(map, ""));
    sim.play(script);
    sim
}

/// Returns the `things` of the run's JSON.
fn things(sim: &Sim) -> Value {
    support::json(&sim.snapshot().to_json())["things"].take()
}

fn hits_wall(map: &str, script: &str) -> bool {
    after(map, script).deaths() == [Some(Cause::Wall)]
}

/// Returns the error for a level that must be refused.
fn refusal(map: &str, rules: &str) -> String {
    let error = Mode::parse("own", level(map, rules)).unwrap_err();
    error.to_string()
}

#[test]
fn a_step_into_a_portal_goes_on_from_its_twin_in_the_same_direction() {
    let rightwards = after("..1.. ..... .1... .....", ".");
    assert_eq!(rightwards.body(0), [(2, 2), (1, 0)]);

    let downwards = after("..... .1... ...1. .....", "D");
    assert_eq!(downwards.body(0), [(3, 3), (1, 0)]);

    let through_two = after("..1.. ..... .12.. ...2.", ".");
    assert_eq!(through_two.body(0)[0], (4, 3));

    assert!(hits_wall("..1.. ..... ....1 .....", "."));
    assert!(hits_wall("..1.. ..... .1#.. .....", "."));
}

#[test]
fn one_way_floor_is_a_wall_only_against_its_arrow() {
    assert!(hits_wall("..<.. ..... ..... .....", "."));
    for arrow in ["^", "v", ">"] {
        let map = format!("..{arrow}.. ..... ..... .....");
        assert_eq!(after(&map, "..").deaths(), [None]);
    }
}

#[test]
fn the_exit_is_floor_until_the_maps_food_is_eaten_and_none_is_replaced() {
    let mut sim = after("..E*. ..... ..... .....", ".");
    assert_eq!(sim.run().outcome(), Outcome::Playing);
    assert_eq!(sim.food(), [(3, 0)]);

    sim.play(".DL");
    assert_eq!(sim.run().outcome(), Outcome::Playing);
    assert_eq!(sim.food(), []);
    assert_eq!(sim.play("U").run().outcome(), Outcome::Won);

    let with_sealed_food = after("..E.. ..... ...## ...#*", ".");
    assert_eq!(with_sealed_food.run().outcome(), Outcome::Playing);

    let with_no_food = after("..E.. ..... ..... .....", ".");
    assert_eq!(with_no_food.run().outcome(), Outcome::Won);
}

#[test]
fn doors_are_walls_until_every_key_is_taken() {
    assert!(hits_wall("..kK. ..... ..... k....", ".."));
    assert_eq!(after("..kkK ..... ..... .....", "...").deaths(), [None]);
    assert_eq!(after("..K.. ..... ..... .....", ".").deaths(), [None]);
}

#[test]
fn a_crate_on_a_pad_becomes_food_and_opens_the_exit_and_a_stuck_one_stays() {
    let mut sim = after("..b.o ...E. ..... .....", ".");
    assert_eq!(
        things(&sim),
        json!([{"kind": "crate", "at": [3, 0]}, {"kind": "pad", "at": [4, 0]}])
    );
    sim.play(".");
    assert_eq!(things(&sim), json!([]));
    assert_eq!(sim.food(), [(4, 0)]);
    assert_eq!(sim.play("D").run().outcome(), Outcome::Won);

    for beyond in ["#", "b", "*", "k", "<"] {
        let map = format!("..b{beyond}. ..... ..... .....");
        assert!(hits_wall(&map, "."), "{beyond}");
    }

    let stuck = after("..b.. ..... ..... o....", "..D.LLUR.D..");
    assert_eq!(things(&stuck)[0], json!({"kind": "crate", "at": [4, 0]}));

    let through_portal = after("..b1. ..... .1... .....", ".");
    assert_eq!(things(&through_portal)[0]["at"], json!([2, 2]));
}

#[test]
fn things_lists_no_fixed_tile_and_only_modes_with_tiles_have_it() {
    let listed = json!([{"kind": "key", "at": [0, 2]}, {"kind": "door", "at": [1, 2]}]);
    assert_eq!(things(&after("..1.1 >*E.. kK... .....", "")), listed);
    assert_eq!(things(&after("..#.. ..... ..... .....", "")), Value::Null);
}

#[test]
fn food_falls_beyond_portals_and_doors_but_never_on_a_tile_or_out_of_reach() {
    let food = |map| start(&level(map, "food.count = 20")).food();
    assert_eq!(food("..1## ##### 1.k## ##K.#"), [(1, 2), (3, 3)]);
    assert_eq!(food("..<.# ##### ##### #####"), []);
    assert_eq!(food("..K.# ##### k#### #####"), []);
}

#[test]
fn of_several_snakes_the_one_on_the_exit_wins_whatever_its_score() {
    let rules = "start.snakes = [[[1, 0], [0, 0]], [[1, 3], [0, 3]]]";
    let mut sim = start(&level("..*.. ..... ..... ...E.", rules));
    sim.play("..");
    assert_eq!(sim.run().outcome(), Outcome::Over { winner: Some(1) });
}

#[test]
fn a_lone_portal_and_a_start_on_a_tile_are_refused_with_their_place() {
    let lone_portal = refusal("..... ...3. ..... .....", "");
    assert!(lone_portal.contains("line 3, column 4: `board.map` has 1 of portal 3"));
    assert!(refusal("..... .333. ..... .....", "").contains("3 of portal 3"));
    assert!(refusal(".k... ..... ..... .....", "").contains("[1, 0], on a tile"));

    let food_on_pad = refusal("..o.. ..... ..... .....", "start.food = [[2, 0]]");
    assert!(food_on_pad.contains("[2, 0], on a tile"));

    let indented = "
        start.snakes = [[[1, 0], [0, 0]]]
        board.map = '''
            >>>v
            ^##v
            ^##v
            ^<<E'''";
    assert!(
        Mode::parse("own", indented).is_ok(),
        "a map needs no plain floor"
    );
}

#[test]
fn a_twin_does_not_move_the_maps_food_out_of_a_dead_end() {
    let map = "........ ........ ......#. .....#*# ........ ........";
    let sim = start(&level(map, "twists = ['mirror']"));
    assert_eq!(sim.food(), [(6, 3)]);
}
