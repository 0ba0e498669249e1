//! One tick of Snake, rule by rule.

use coil_rules::{
    game::{Cause, Outcome, Sim},
    mode::Mode,
};

use crate::support::{Script, json, start};

/// A ring of four, whose head is one step to the left of its tail.
const RING: &str = "food.count = 0\nstart.snakes = [[[6, 2], [6, 3], [7, 3], [7, 2]]]\n";

fn duel(first: &str, second: &str) -> Sim {
    start(&format!(
        "food.count = 0\nstart.snakes = [{first}, {second}]"
    ))
}

#[test]
fn two_quick_turns_make_a_u_turn_and_a_third_is_dropped() {
    assert_eq!(
        start("food.count = 0").play("[DLD]..").body(0),
        [(2, 8), (3, 8), (4, 8)]
    );
}

#[test]
fn a_press_that_repeats_or_reverses_takes_no_place_in_the_queue() {
    assert_eq!(
        start("food.count = 0").play("[RLUUDR].").body(0),
        [(5, 6), (4, 6), (4, 7)]
    );
}

#[test]
fn each_kind_of_edge_does_its_own_thing() {
    let at_edge = |edge: &str| {
        let mut run = start(&format!("food.count = 0\nboard.edge = '{edge}'"));
        run.play("U").play_on(7);
        (run.body(0)[0], run.deaths()[0])
    };
    assert_eq!(at_edge("wall"), ((4, -1), Some(Cause::Wall)));
    assert_eq!(at_edge("wrap"), ((4, 14), None));
    assert_eq!(at_edge("block"), ((4, 0), None));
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
    assert_eq!(
        start(&format!("{RING}snake.tail = 'solid'"))
            .play("R")
            .deaths(),
        [Some(Cause::Itself)]
    );
}

#[test]
fn the_body_kills_unless_it_may_be_crossed() {
    let long = "food.count = 0\nsnake.length = 5\n";
    assert_eq!(start(long).play("ULD").deaths(), [Some(Cause::Itself)]);
    assert_eq!(
        start(&format!("{long}snake.bite = 'cross'"))
            .play("ULD.")
            .deaths(),
        [None]
    );
}

#[test]
fn a_swap_leads_with_the_tail_and_leaves_a_lump_where_it_was() {
    let mut run = start(
        "snake = { reverse = 'swap', growth = 'at_tail' }\nfood.count = 0\nstart.food = [[5, 7]]",
    );
    assert_eq!(run.play(".L").body(0), [(2, 7), (3, 7), (4, 7), (5, 7)]);
    assert_eq!(run.play("R").body(0), [(6, 7), (5, 7), (4, 7), (3, 7)]);
}

#[test]
fn with_growth_on_the_next_move_a_tail_can_be_followed_while_its_snake_eats_but_not_after() {
    let chase = |growth: &str| {
        let snakes = "start.snakes = [[[5, 7], [4, 7]], [[3, 7], [2, 7]]]\nstart.food = [[6, 7]]";
        start(&format!(
            "snake.growth = '{growth}'\nfood.count = 0\n{snakes}"
        ))
    };
    assert_eq!(
        chase("at_once").play_on(1).deaths(),
        [None, Some(Cause::Snake)]
    );
    let mut run = chase("next_move");
    assert_eq!(
        (run.play_on(1).deaths(), run.body(0).len()),
        (vec![None, None], 2)
    );
    assert_eq!(run.play_on(1).deaths(), [None, Some(Cause::Snake)]);
    assert_eq!(run.body(0), [(7, 7), (6, 7), (5, 7)]);
}

#[test]
fn lumps_count_towards_the_greatest_length() {
    let mut run = start(
        "snake = { growth = 'at_tail', max_length = 4 }\nfood.count = 0\nstart.food = [[5, 7], [6, 7]]",
    );
    run.play_on(9);
    assert_eq!((run.body(0).len(), run.run().top_score()), (4, 2));
}

#[test]
fn covering_every_floor_cell_wins() {
    let mut run = start(
        "board.map = '''\n..##\n..##\n####\n####\n'''\nstart.snakes = [[[1, 0], [0, 0], [0, 1]]]",
    );
    assert_eq!(run.food(), [(1, 1)]);
    assert_eq!(run.play("D").run().outcome(), Outcome::Won);
}

#[test]
fn nothing_moves_after_the_end() {
    let mut run = start("play.max_ticks = 2");
    let last = run.play("..").snapshot();
    assert_eq!(
        (last.run().outcome(), run.play("U.").snapshot()),
        (Outcome::Ended, last.clone())
    );
}

#[test]
fn points_shorten_the_tick_down_to_its_floor() {
    let mut run = start(
        "speed = { tick_ms = 135, speedup_percent = 10, min_tick_ms = 100 }\nfood.count = 0\nstart.food = [[5, 7], [6, 7], [7, 7]]",
    );
    let lengths = [(); 3].map(|()| json(&run.play(".").snapshot().to_json())["tick_ms"].clone());
    assert_eq!(lengths, [122, 109, 100]);
}

#[test]
fn heads_that_meet_are_judged_by_length() {
    let (short, long) = ("[[5, 5], [4, 5]]", "[[7, 5], [8, 5], [9, 5]]");
    assert_eq!(
        duel(short, long).play(".").deaths(),
        [Some(Cause::Head), None]
    );
    assert_eq!(
        duel(short, "[[7, 5], [8, 5]]").play(".").run().outcome(),
        Outcome::Over { winner: None }
    );
    assert_eq!(
        duel("[[6, 5], [5, 5]]", long).play(".").deaths(),
        [Some(Cause::Snake); 2]
    );
}

#[test]
fn two_heads_on_one_food_both_score() {
    let mut run = start(
        "food.count = 0\nstart = { snakes = [[[5, 5], [4, 5]], [[7, 5], [8, 5]]], food = [[6, 5]] }",
    );
    assert!(
        run.play(".")
            .snapshot()
            .snakes()
            .iter()
            .all(|snake| snake.score() == 1)
    );
}

#[test]
fn a_dead_snake_is_off_the_board_from_the_next_tick() {
    let mut run = start(
        "food.count = 0\nstart.snakes = [[[5, 0], [5, 1], [5, 2]], [[3, 1], [2, 1]], [[3, 9], [2, 9]]]",
    );
    assert_eq!(run.play("...").deaths(), [Some(Cause::Wall), None, None]);
}

#[test]
fn food_falls_evenly_even_on_a_crowded_board() {
    // Three free cells in 144, so that a quarter of the draws use up their 64 tries.
    let map = format!(
        "..{}\n{}#.#.#.######",
        "#".repeat(10),
        "############\n".repeat(10)
    );
    let mode = Mode::parse(
        "crowded",
        format!("board.map = '''\n{map}'''\nboard.unreachable = 'floor'\nstart.snakes = [[[1, 0], [0, 0]]]"),
    )
    .unwrap();
    let mut counts = [0; 3];
    (0..1500).for_each(|seed| counts[Sim::new(mode.clone(), seed).food()[0].0 as usize / 2] += 1);
    assert!(
        counts.iter().all(|count| (430..570).contains(count)),
        "{counts:?}"
    );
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
    let food = |seed| Sim::new(Mode::parse("three", "food.count = 3").unwrap(), seed).food();
    assert_eq!(
        [food(0), food(u64::MAX)],
        [[(1, 3), (12, 11), (14, 14)], [(12, 0), (9, 2), (0, 9)]]
    );
}

#[test]
fn floor_that_no_snake_can_reach_gets_no_food_and_need_not_be_filled() {
    let rules = "board.map = '''\n..#.\n..#.\n####\n....'''\nstart.snakes = [[[1, 0], [0, 0]]]";
    let mut run = start(&format!("{rules}\nfood.count = 9"));
    assert_eq!(run.food(), [(0, 1), (1, 1)]);
    assert_eq!(run.play("DL").run().outcome(), Outcome::Won);
    // Across an edge that wraps, all of it is in reach.
    assert_eq!(
        start(&format!("{rules}\nfood.count = 9\nboard.edge = 'wrap'"))
            .food()
            .len(),
        8
    );
}
