//! Tests one tick of Snake, rule by rule. Classic's snake starts at [4, 7], heading right.

use coil_rules::{
    game::{Cause, Outcome, Sim},
    mode::Mode,
};

use crate::support::{Script, json, start};

/// The rules for a snake that lies in a ring of four, with its head just left of its tail.
const RING: &str = "food.count = 0\nstart.snakes = [[[6, 2], [6, 3], [7, 3], [7, 2]]]\n";

/// Starts a run with these two bodies, and no food.
fn duel(first: &str, second: &str) -> Sim {
    start(&format!(
        "food.count = 0\nstart.snakes = [{first}, {second}]"
    ))
}

#[test]
fn two_quick_turns_make_a_u_turn_and_a_third_is_dropped() {
    let mut run = start("food.count = 0");
    assert_eq!(run.play("[DLD]..").body(0), [(2, 8), (3, 8), (4, 8)]);
}

#[test]
fn a_press_that_repeats_or_reverses_takes_no_place_in_the_queue() {
    let mut run = start("food.count = 0");
    assert_eq!(run.play("[RLUUDR].").body(0), [(5, 6), (4, 6), (4, 7)]);
}

#[test]
fn each_kind_of_edge_does_its_own_thing() {
    for (edge, head, death) in [
        ("wall", (4, -1), Some(Cause::Wall)),
        ("wrap", (4, 14), None),
        ("block", (4, 0), None),
    ] {
        let mut run = start(&format!("food.count = 0\nboard.edge = '{edge}'"));
        run.play("U").play_on(7);
        assert_eq!(run.body(0)[0], head, "{edge}");
        assert_eq!(run.deaths()[0], death, "{edge}");
    }
}

#[test]
fn a_blocked_snake_cannot_turn_into_its_neck() {
    let mut run = start("food.count = 0\nboard.edge = 'block'\nsnake.head = [4, 14]");
    assert_eq!(run.play("[DL].").body(0), [(4, 14), (3, 14), (2, 14)]);
    assert_eq!(run.play("U").body(0)[0], (4, 13));
}

#[test]
fn the_leaving_tail_is_safe_unless_it_is_solid() {
    assert_eq!(start(RING).play("RDLU").deaths(), [None]);

    let mut solid = start(&format!("{RING}snake.tail = 'solid'"));
    assert_eq!(solid.play("R").deaths(), [Some(Cause::Itself)]);
}

#[test]
fn the_body_kills_unless_it_may_be_crossed() {
    let long = "food.count = 0\nsnake.length = 5\n";
    assert_eq!(start(long).play("ULD").deaths(), [Some(Cause::Itself)]);

    let mut crossing = start(&format!("{long}snake.bite = 'cross'"));
    assert_eq!(crossing.play("ULD.").deaths(), [None]);
}

#[test]
fn a_swap_leads_with_the_tail_and_leaves_a_lump_where_it_was() {
    let mut run = start(
        "snake = { reverse = 'swap', growth = 'at_tail' }
        food.count = 0
        start.food = [[5, 7]]",
    );
    assert_eq!(run.play(".L").body(0), [(2, 7), (3, 7), (4, 7), (5, 7)]);
    assert_eq!(run.play("R").body(0), [(6, 7), (5, 7), (4, 7), (3, 7)]);
}

/// Starts a run in which the first snake is about to eat, with the second right behind its tail.
fn chase(growth: &str) -> Sim {
    start(&format!(
        "snake.growth = '{growth}'
        food.count = 0
        start.snakes = [[[5, 7], [4, 7]], [[3, 7], [2, 7]]]
        start.food = [[6, 7]]"
    ))
}

#[test]
fn with_growth_on_the_next_move_a_tail_can_be_followed_while_its_snake_eats_but_not_after() {
    let mut run = chase("at_once");
    assert_eq!(run.play_on(1).deaths(), [None, Some(Cause::Snake)]);

    let mut run = chase("next_move");
    assert_eq!(run.play_on(1).deaths(), [None, None]);
    assert_eq!(run.body(0).len(), 2);
    assert_eq!(run.play_on(1).deaths(), [None, Some(Cause::Snake)]);
    assert_eq!(run.body(0), [(7, 7), (6, 7), (5, 7)]);
}

#[test]
fn lumps_count_towards_the_greatest_length() {
    let mut run = start(
        "snake = { growth = 'at_tail', max_length = 4 }
        food.count = 0
        start.food = [[5, 7], [6, 7]]",
    );
    run.play_on(9);
    assert_eq!(run.body(0).len(), 4);
    assert_eq!(run.run().top_score(), 2);
}

#[test]
fn covering_every_floor_cell_wins() {
    let mut run = start(
        "board.map = '''
            ..##
            ..##
            ####
            ####
        '''
        start.snakes = [[[1, 0], [0, 0], [0, 1]]]",
    );
    assert_eq!(run.food(), [(1, 1)]);
    assert_eq!(run.play("D").run().outcome(), Outcome::Won);
}

#[test]
fn nothing_moves_after_the_end() {
    let mut run = start("play.max_ticks = 2");
    let last = run.play("..").snapshot();
    assert_eq!(last.run().outcome(), Outcome::Ended);
    assert_eq!(run.play("U.").snapshot(), last);
}

#[test]
fn points_shorten_the_tick_down_to_its_floor() {
    let mut run = start(
        "speed = { tick_ms = 135, speedup_percent = 10, min_tick_ms = 100 }
        food.count = 0
        start.food = [[5, 7], [6, 7], [7, 7]]",
    );
    for tick_ms in [122, 109, 100] {
        let position = json(&run.play(".").snapshot().to_json());
        assert_eq!(position["tick_ms"], tick_ms);
    }
}

#[test]
fn heads_that_meet_are_judged_by_length() {
    let short = "[[5, 5], [4, 5]]";
    let long = "[[7, 5], [8, 5], [9, 5]]";

    let mut unequal = duel(short, long);
    assert_eq!(unequal.play(".").deaths(), [Some(Cause::Head), None]);

    let mut equal = duel(short, "[[7, 5], [8, 5]]");
    equal.play(".");
    assert_eq!(equal.run().outcome(), Outcome::Over { winner: None });

    // Heads that start side by side pass each other, and each runs into the other's neck.
    let mut passing = duel("[[6, 5], [5, 5]]", long);
    assert_eq!(passing.play(".").deaths(), [Some(Cause::Snake); 2]);
}

#[test]
fn two_heads_on_one_food_both_score() {
    let mut run = start(
        "food.count = 0
        start = { snakes = [[[5, 5], [4, 5]], [[7, 5], [8, 5]]], food = [[6, 5]] }",
    );
    for snake in run.play(".").snapshot().snakes() {
        assert_eq!(snake.score(), 1);
    }
}

#[test]
fn a_dead_snake_is_off_the_board_from_the_next_tick() {
    let mut run = start(
        "food.count = 0
        start.snakes = [[[5, 0], [5, 1], [5, 2]], [[3, 1], [2, 1]], [[3, 9], [2, 9]]]",
    );
    assert_eq!(run.play("...").deaths(), [Some(Cause::Wall), None, None]);
}

#[test]
fn food_falls_evenly_even_on_a_crowded_board() {
    // Only three cells of 144 are free, so that a quarter of the draws use up their 64 tries.
    let solid_rows = "############\n".repeat(10);
    let map = format!("..##########\n{solid_rows}#.#.#.######");
    let rules = format!(
        "board.map = '''\n{map}'''
        board.unreachable = 'floor'
        start.snakes = [[[1, 0], [0, 0]]]"
    );
    let mode = Mode::parse("crowded", rules).unwrap();

    // The free cells are in columns 1, 3 and 5.
    let mut counts = [0; 3];
    for seed in 0..1500 {
        let (column, _) = Sim::new(mode.clone(), seed).food()[0];
        counts[column as usize / 2] += 1;
    }
    for count in counts {
        assert!((430..570).contains(&count), "{counts:?}");
    }
}

#[test]
fn two_players_on_one_seed_get_the_same_food_by_different_paths() {
    let rules = "board = { width = 60, height = 60 }\nfood = { count = 0, every = 2 }";
    assert_eq!(
        start(rules).play("U.........").food(),
        start(rules).play("D..R..D...").food()
    );
}

#[test]
fn a_seed_gives_the_same_food_in_every_release() {
    let mode = Mode::parse("three", "food.count = 3").unwrap();
    for (seed, food) in [
        (0, [(1, 3), (12, 11), (14, 14)]),
        (u64::MAX, [(12, 0), (9, 2), (0, 9)]),
    ] {
        assert_eq!(Sim::new(mode.clone(), seed).food(), food);
    }
}

#[test]
fn floor_that_no_snake_can_reach_gets_no_food_and_need_not_be_filled() {
    let rules = "
        board.map = '''
            ..#.
            ..#.
            ####
            ....
        '''
        start.snakes = [[[1, 0], [0, 0]]]
        food.count = 9";
    let mut run = start(rules);
    assert_eq!(run.food(), [(0, 1), (1, 1)]);
    assert_eq!(run.play("DL").run().outcome(), Outcome::Won);

    // Across edges that wrap, all of the floor is in reach.
    let wrapping = start(&format!("{rules}\nboard.edge = 'wrap'"));
    assert_eq!(wrapping.food().len(), 8);
}
