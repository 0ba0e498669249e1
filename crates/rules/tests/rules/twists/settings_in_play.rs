//! Tests what the twists' settings do to a run, and that they may change in the middle of one.

use coil_rules::{
    game::{Harmful, Sim, reindex},
    grid::{Cell, Direction::Right},
    mode::Mode,
};

use super::move_things;
use crate::support::{Script, twist_cases::*};

/// Changes a setting under the run, as the inspector does.
fn tune(run: &mut Sim, twist: &str, name: &str, value: u32) {
    let world = run.world_mut();
    let mut mode = world.resource::<Mode>().clone();
    mode.set_twist_setting(twist, name, value);
    world.insert_resource(mode);
    reindex(world);
}

/// Starts a run with these keys and so many foods straight ahead.
fn with_meals(twists: &str, keys: &str, meals: i32) -> Sim {
    with(twists, &format!("{}\n{keys}", meals_ahead(meals)))
}

#[test]
fn a_mine_is_lit_from_its_reach_burns_for_its_fuse_and_warns_pilots_of_both() {
    let mut run = with_meals("mines", "mines = { fuse = 4, reach = 2 }", 1);
    move_things(run.play("."), "mine", &[Cell::new(9, 9)]);
    assert!(things(run.play("."), "mine")[0]["fuse"].is_null());
    assert_eq!(things(run.play("."), "mine")[0]["fuse"], 4);

    let world = run.world_mut();
    let &Harmful(tick, reach) = world.query::<&Harmful>().single(world).unwrap();
    assert_eq!((tick, reach), (7, 2));
    assert!(death(run.play("...")).is_null());
    assert_eq!(death(run.play(".")), "mine");
}

#[test]
fn the_light_starts_at_its_radius_shrinks_to_its_least_and_follows_a_change_at_once() {
    let light = |run: &Sim| line(run)["snakes"][0]["light"].take();
    let keys = "board.edge = 'wrap'\ndark = { radius = 4, least_radius = 3 }";
    let mut run = with_meals("dark", keys, 0);
    assert_eq!(light(&run), 40);
    assert_eq!(light(run.play_on(15)), 30);

    let before = run.snapshot();
    tune(&mut run, "dark", "radius", 1);
    assert_eq!(run.snapshot(), before);
    assert_eq!(light(run.play(".")), 10);

    // A snapshot holds no setting, so going back keeps the new one.
    run.restore(&before);
    assert_eq!(light(&run), 30);
    assert_eq!(light(run.play(".")), 10);
}

#[test]
fn a_snake_flips_only_at_every_third_meal() {
    let mut run = with_meals("flip", "flip.every = 3", 3);
    assert_eq!(run.play("..").body(0)[0], (6, 7));
    assert_eq!(run.play(".").body(0)[0], (2, 7));
}

#[test]
fn a_trail_grows_only_in_every_third_tick() {
    let mut run = with_meals("trails", "trails.every = 3", 0);
    assert_eq!(run.play("..").body(0).len(), 3);
    assert_eq!(run.play(".").body(0).len(), 4);
    assert_eq!(run.play("......").body(0).len(), 6);
}

#[test]
fn a_body_can_be_crossed_only_on_the_diagonals_that_the_mode_says() {
    // The head comes back to [6, 7], where x + y is 13, or to [5, 7], where it is 12.
    let keys = "snake.length = 5\nholes.every = 3";
    assert!(!death(with_meals("holes", keys, 0).play("...ULD")).is_null());
    assert!(death(with_meals("holes", keys, 0).play("..ULD")).is_null());

    let mut run = with_meals("holes", "snake.length = 5", 0);
    tune(run.play(".."), "holes", "every", 5);
    assert!(!death(run.play("ULD")).is_null());
}

#[test]
fn only_the_twins_meals_earn_the_bonus() {
    let keys = "food.count = 0\nsnake.head = [4, 2]\nstart.food = [[5, 2], [10, 12]]";
    let mut run = with("mirror", &format!("{keys}\nmirror.twin_bonus = 4"));
    assert_eq!(run.play(".").run().top_score(), 1);
    assert_eq!(run.play(".").run().top_score(), 6);
}

#[test]
fn a_meal_gives_back_its_share_of_health() {
    let keys = "food.count = 0\nstart.food = [[10, 7]]\nsnake.health = 20";
    let mut run = with("hunger", &format!("{keys}\nhunger.refill_percent = 10"));
    assert_eq!(line(run.play("......"))["snakes"][0]["health"], 17);
}

#[test]
fn a_toadstool_that_is_on_the_board_already_costs_what_the_mode_says_now() {
    let mut run = with("poison", "snake.length = 4\npoison.segments = 20");
    tune(&mut run, "poison", "segments", 2);
    let toadstool = places(&run, "poison")[0];
    arrive(&mut run, toadstool, Right);
    assert!(death(&run).is_null());
    assert_eq!(run.body(0).len(), 2);
}

#[test]
fn a_count_that_is_past_a_lowered_setting_is_due_at_the_next_meal() {
    let mut run = with_meals("bonus", "", 4);
    tune(run.play("..."), "bonus", "every", 2);
    assert_eq!(things(run.play("."), "bonus").len(), 1);
}
