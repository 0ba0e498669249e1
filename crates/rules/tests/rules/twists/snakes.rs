//! Tests the twists that change the snake itself.

use super::*;

/// The rules for a long snake near the top edge and a short one far from it, with no food.
const DUEL: &str = "
    food.count = 0
    start.snakes = [[[4, 1], [3, 1], [2, 1], [1, 1], [0, 1]], [[12, 11], [13, 11]]]";

#[test]
fn a_head_crosses_its_own_body_only_where_x_and_y_add_up_to_an_even_number() {
    let rules = "food.count = 0\nsnake.length = 8\nsnake.head = [8, 7]";
    let mut on_hole = with("holes", rules);
    assert_eq!(on_hole.play("ULD.").deaths(), [None]);

    let mut beside_hole = with("holes", rules);
    assert_eq!(beside_hole.play(".ULD").deaths(), [Some(Cause::Itself)]);

    let rivals = "start.snakes = [[[4, 5], [4, 6]], [[5, 4], [4, 4], [3, 4], [2, 4]]]";
    let mut into_rival = with("holes", rivals);
    assert_eq!(into_rival.play(".").deaths(), [Some(Cause::Snake), None]);
}

#[test]
fn a_meal_makes_the_tail_the_head_which_waits_a_tick_and_forgets_its_presses() {
    let mut run = with("flip", "food.count = 0\nstart.food = [[4, 6]]");
    assert_eq!(run.play("[UL]").body(0), [(2, 7), (3, 7), (4, 7), (4, 6)]);
    assert_eq!(run.snapshot().snakes()[0].heading(), Left);
    assert_eq!(run.play(".").body(0)[0], (2, 7));
    assert_eq!(run.play(".").body(0)[0], (1, 7));

    // A press that is made during the wait counts.
    let mut run = with("flip", "start.food = [[5, 7]]");
    assert_eq!(run.play(".D.").body(0)[0], (2, 8));
}

#[test]
fn a_twin_moves_turned_half_round_and_both_grow_and_score_as_one() {
    let rules = "food.count = 0\nsnake.head = [4, 2]\nstart.food = [[11, 11]]";
    let mut run = with("mirror", rules);
    assert_eq!(run.play(".D").body(0), [(5, 3), (5, 2), (4, 2), (3, 2)]);
    assert_eq!(run.body(1), [(11, 11), (11, 12), (12, 12), (13, 12)]);

    let snakes = line(&run)["snakes"].take();
    assert_eq!(snakes[0]["score"], 1);
    assert_eq!(snakes[0]["twin_of"], Value::Null);
    assert_eq!(snakes[1]["twin_of"], 0);

    // The twin takes no presses of its own.
    run.press(1, Left);
    assert_eq!(run.play(".").body(1)[0], (11, 10));
}

#[test]
fn a_twins_death_is_its_players() {
    let rules = "
        snake.head = [2, 5]
        board.map = '''
            ........
            .......#
            ........
            ........
            ........
            ........
        '''";
    let mut run = with("mirror", rules);
    assert_eq!(run.play("UL").deaths(), [None; 2]);
    assert_eq!(run.play(".").deaths(), [Some(Cause::Wall); 2]);
    assert_eq!(run.run().outcome(), Outcome::Lost);
}

#[test]
fn mirrored_starts_are_moved_off_a_collision_course_and_food_keeps_off_the_centre() {
    let mut run = with("mirror", "food.count = 255");
    assert_eq!(run.body(0)[0], (4, 6));
    assert_eq!(run.body(1)[0], (12, 8));
    assert_eq!(run.food().len(), 248);
    assert!(!run.food().contains(&(8, 7)));
    assert_eq!(run.play_on(12).deaths(), [None; 2]);

    let two_players = "start.snakes = [[[4, 3], [3, 3]], [[12, 11], [13, 11]]]";
    let mut party = with("mirror", two_players);
    assert_eq!(party.play_on(12).deaths(), [None; 4]);
}

#[test]
fn the_dead_turn_into_food_and_come_back_short_with_their_score() {
    let mut run = with("remains", &format!("{DUEL}\nstart.food = [[4, 0]]"));
    assert_eq!(run.play("U.").deaths(), [Some(Cause::Wall), None]);
    assert_eq!(run.run().outcome(), Outcome::Playing);
    assert_eq!(run.food(), [(4, 0), (1, 1), (3, 1)]);

    assert_eq!(run.play_on(7).deaths()[0], Some(Cause::Wall));
    assert_eq!(run.play_on(1).deaths()[0], None);
    let body = run.body(0);
    assert_eq!(body.len(), 3);
    assert!(steps(body[0], run.body(1)[0]) > 3);
    assert_eq!(run.snapshot().snakes()[0].score(), 1);

    // It waits before it sets off again.
    assert_eq!(run.play_on(6).body(0), body);
    assert_ne!(run.play_on(1).body(0), body);
}

#[test]
fn with_remains_the_best_score_wins_at_the_limit_which_is_90_seconds_unless_one_is_set() {
    let rules = format!("{DUEL}\nstart.food = [[4, 0]]\nplay.max_ticks = 3");
    let mut run = with("remains", &rules);
    run.play("U..");
    assert_eq!(run.run().outcome(), Outcome::Over { winner: Some(0) });

    let mut alone = with("remains", "speed.tick_ms = 100");
    alone.play_on(2000);
    assert_eq!(alone.run().tick(), 900);
    assert_eq!(alone.run().outcome(), Outcome::Ended);
}

#[test]
fn with_trails_a_tail_never_moves() {
    let mut run = with("trails", "start.food = [[5, 7]]\nsnake.max_length = 4");
    let body = run.play("...U.").body(0);
    assert_eq!(body.len(), 8);
    assert_eq!(body.last(), Some(&(2, 7)));
    assert_eq!(run.run().top_score(), 1);
    assert_eq!(run.play("L....D.").deaths(), [Some(Cause::Itself)]);

    let mut duel = with("trails", DUEL);
    duel.play("U.");
    assert_eq!(duel.run().outcome(), Outcome::Over { winner: Some(1) });
}
