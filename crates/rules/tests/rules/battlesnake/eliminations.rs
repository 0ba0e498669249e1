//! Tests who dies in a tick, and of what.

use coil_rules::game::Outcome;
use serde_json::json;

use super::{of_each, position};
use crate::support::{Script, start};

const SECOND_WINS: Outcome = Outcome::Over { winner: Some(1) };

#[test]
fn a_snake_that_starves_harms_nobody_in_that_tick_though_under_hunger_it_still_does() {
    // The second snake eats, and then runs into the first as that starves.
    let snakes = "[[[6, 5], [5, 5], [4, 5], [3, 5]], [[5, 3], [5, 2], [5, 1]]]";
    let keys = "snake.health = 2\nstart.food = [[5, 4]]";
    let mut exact = position(snakes, keys);
    assert_eq!(exact.play("..").run().outcome(), SECOND_WINS);
    assert_eq!(of_each(&exact, "death"), json!(["hunger", null]));

    let mut hunger = start(&format!(
        "twists = ['hunger']\nfood.count = 0\nstart.snakes = {snakes}\n{keys}"
    ));
    assert_eq!(
        hunger.play("..").run().outcome(),
        Outcome::Over { winner: None }
    );
}

#[test]
fn a_longer_snake_that_starves_loses_a_head_on_meeting() {
    let snakes = "[[[3, 5], [2, 5], [1, 5], [0, 5]], [[7, 5], [8, 5]]]";
    let mut run = position(snakes, "snake.health = 2\nstart.food = [[6, 5]]");
    assert_eq!(run.play("..").run().outcome(), SECOND_WINS);
}

#[test]
fn a_snake_that_leaves_the_board_harms_nobody_in_that_tick() {
    let snakes = "[[[10, 5], [9, 5], [8, 5]], [[9, 4], [9, 3], [9, 2]]]";
    let mut run = position(snakes, "");
    assert_eq!(run.play(".").run().outcome(), SECOND_WINS);
    assert_eq!(of_each(&run, "death"), json!(["wall", null]));
}

#[test]
fn a_snake_that_bites_itself_is_still_in_the_way() {
    let snakes = "[[[6, 5], [5, 5], [4, 5], [3, 5]], [[6, 4], [6, 3], [6, 2]]]";
    let mut run = position(snakes, "");
    assert_eq!(of_each(run.play("L"), "death"), json!(["self", "snake"]));
}

#[test]
fn starving_comes_before_leaving_the_board_and_a_meal_before_starving() {
    let snakes = "[[[10, 5], [9, 5]], [[3, 3], [2, 3]]]";
    let mut run = position(snakes, "snake.health = 1\nstart.food = [[4, 3]]");
    assert_eq!(of_each(run.play("."), "death"), json!(["hunger", null]));
}

#[test]
fn two_heads_on_one_food_both_eat_and_a_meal_of_the_tick_before_counts_as_length() {
    let snakes = "[[[3, 5], [2, 5], [1, 5]], [[7, 5], [8, 5], [9, 5]]]";
    let mut equal = position(snakes, "start.food = [[5, 5]]");
    assert_eq!(of_each(equal.play(".."), "death"), json!(["head", "head"]));
    assert_eq!(equal.food(), []);

    let mut fed = position(snakes, "start.food = [[6, 5]]");
    assert_eq!(fed.play("..").run().outcome(), SECOND_WINS);
}

#[test]
fn a_tail_is_safe_to_follow_unless_its_snake_has_just_eaten() {
    let snakes = "[[[6, 5], [5, 5], [4, 5]], [[5, 3], [5, 2], [5, 1]]]";
    let mut hungry = position(snakes, "");
    assert_eq!(of_each(hungry.play(".."), "death"), json!([null, null]));
    let mut eating_now = position(snakes, "start.food = [[8, 5]]");
    assert_eq!(of_each(eating_now.play(".."), "death"), json!([null, null]));
    let mut fed = position(snakes, "start.food = [[7, 5]]");
    assert_eq!(of_each(fed.play(".."), "death"), json!([null, "snake"]));
}

#[test]
fn a_lone_snake_plays_on_when_it_has_filled_the_board() {
    let body = "[[[0, 1], [0, 2], [0, 3], [1, 3], [2, 3], [3, 3], [3, 2], [2, 2], [1, 2], [1, 1], \
        [2, 1], [3, 1], [3, 0], [2, 0], [1, 0], [0, 0]]]";
    let keys = format!("board = {{ width = 4, height = 4 }}\nstart.snakes = {body}");
    assert_eq!(start(&keys).play(".").run().outcome(), Outcome::Won);
    let mut exact = start(&format!("twists = ['battlesnake']\n{keys}"));
    assert_eq!(exact.play(".R").run().outcome(), Outcome::Playing);
}
