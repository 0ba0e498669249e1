//! The twists that change the snake itself.

use coil_rules::game::Cause;

use super::*;

const DUEL: &str = "food.count = 0\nstart.snakes = [[[4, 1], [3, 1], [2, 1], [1, 1], [0, 1]], [[12, 11], [13, 11]]]";

#[test]
fn a_head_crosses_its_own_body_only_where_x_and_y_add_up_to_an_even_number() {
    let rules = "food.count = 0\nsnake.length = 8\nsnake.head = [8, 7]";
    assert_eq!(with("holes", rules).play("ULD.").deaths(), [None]);
    assert_eq!(
        with("holes", rules).play(".ULD").deaths(),
        [Some(Cause::Itself)]
    );
    let rivals = "start.snakes = [[[4, 5], [4, 6]], [[5, 4], [4, 4], [3, 4], [2, 4]]]";
    assert_eq!(
        with("holes", rivals).play(".").deaths(),
        [Some(Cause::Snake), None]
    );
}

#[test]
fn a_meal_makes_the_tail_the_head_which_waits_a_tick_and_forgets_its_presses() {
    let mut run = with("flip", "food.count = 0\nstart.food = [[4, 6]]");
    assert_eq!(run.play("[UL]").body(0), [(2, 7), (3, 7), (4, 7), (4, 6)]);
    assert_eq!(run.snapshot().snakes()[0].heading(), Left);
    assert_eq!([(); 2].map(|()| run.play(".").body(0)[0]), [(2, 7), (1, 7)]);
    assert_eq!(
        with("flip", "start.food = [[5, 7]]").play(".D.").body(0)[0],
        (2, 8)
    );
}

#[test]
fn a_twin_moves_turned_half_round_and_both_grow_and_score_as_one() {
    let mut run = with(
        "mirror",
        "food.count = 0\nsnake.head = [4, 2]\nstart.food = [[11, 11]]",
    );
    assert_eq!(run.play(".D").body(0), [(5, 3), (5, 2), (4, 2), (3, 2)]);
    assert_eq!(run.body(1), [(11, 11), (11, 12), (12, 12), (13, 12)]);
    let snakes = line(&run)["snakes"].take();
    assert_eq!(
        (
            &snakes[0]["score"],
            &snakes[0]["twin_of"],
            &snakes[1]["twin_of"]
        ),
        (&1.into(), &Value::Null, &0.into())
    );
    // It takes no presses of its own.
    run.press(1, Left);
    assert_eq!(run.play(".").body(1)[0], (11, 10));
}

#[test]
fn a_twins_death_is_its_players() {
    let map = format!(
        "{}\n{}#\n{}",
        ".".repeat(8),
        ".".repeat(7),
        "........\n".repeat(4)
    );
    let mut run = with(
        "mirror",
        &format!("board.map = '''\n{map}'''\nsnake.head = [2, 5]"),
    );
    assert_eq!(run.play("UL").deaths(), [None; 2]);
    assert_eq!(
        (run.play(".").deaths(), run.run().outcome()),
        (vec![Some(Cause::Wall); 2], Outcome::Lost)
    );
}

#[test]
fn mirrored_starts_are_moved_off_a_collision_course_and_food_keeps_off_the_centre() {
    let mut run = with("mirror", "food.count = 255");
    assert_eq!((run.body(0)[0], run.body(1)[0]), ((4, 6), (12, 8)));
    assert!(run.food().len() == 248 && !run.food().contains(&(8, 7)));
    assert_eq!(run.play_on(12).deaths(), [None; 2]);

    let mut party = with(
        "mirror",
        "start.snakes = [[[4, 3], [3, 3]], [[12, 11], [13, 11]]]",
    );
    assert_eq!(party.play_on(12).deaths(), [None; 4]);
}

#[test]
fn the_dead_turn_into_food_and_come_back_short_with_their_score() {
    let mut run = with("remains", &format!("{DUEL}\nstart.food = [[4, 0]]"));
    assert_eq!(
        (run.play("U.").deaths(), run.run().outcome()),
        (vec![Some(Cause::Wall), None], Outcome::Playing)
    );
    assert_eq!(run.food(), [(4, 0), (1, 1), (3, 1)]);
    assert_eq!(
        [7, 1].map(|ticks| run.play_on(ticks).deaths()[0]),
        [Some(Cause::Wall), None]
    );
    let body = run.body(0);
    assert!(
        body.len() == 3
            && steps(body[0], run.body(1)[0]) > 3
            && run.snapshot().snakes()[0].score() == 1
    );
    assert_eq!(
        [6, 1].map(|ticks| run.play_on(ticks).body(0) == body),
        [true, false]
    );
}

#[test]
fn with_remains_the_best_score_wins_at_the_limit_which_is_90_seconds_unless_one_is_set() {
    let mut run = with(
        "remains",
        &format!("{DUEL}\nstart.food = [[4, 0]]\nplay.max_ticks = 3"),
    );
    assert_eq!(
        run.play("U..").run().outcome(),
        Outcome::Over { winner: Some(0) }
    );
    let mut alone = with("remains", "speed.tick_ms = 100");
    assert_eq!(
        (alone.play_on(2000).run().tick(), alone.run().outcome()),
        (900, Outcome::Ended)
    );
}

#[test]
fn with_trails_a_tail_never_moves() {
    let mut run = with("trails", "start.food = [[5, 7]]\nsnake.max_length = 4");
    assert_eq!(
        (
            run.play("...U.").body(0).len(),
            run.body(0).pop(),
            run.run().top_score()
        ),
        (8, Some((2, 7)), 1)
    );
    assert_eq!(run.play("L....D.").deaths(), [Some(Cause::Itself)]);
    assert_eq!(
        with("trails", DUEL).play("U.").run().outcome(),
        Outcome::Over { winner: Some(1) }
    );
}
