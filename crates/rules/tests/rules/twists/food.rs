//! Tests the twists that change what food is, and how it is got.

use super::*;

#[test]
fn warp_brings_the_head_out_of_the_other_food_heading_the_same_way() {
    let mut run = with("warp", "start.food = [[6, 7]]");
    assert_eq!(run.food().len(), 2);
    assert_eq!(places(&run, "warp"), run.food());
    let other = *run.food().iter().find(|&&food| food != (6, 7)).unwrap();

    run.play("..");
    assert_eq!(run.body(0), [other, (5, 7), (4, 7), (3, 7)]);
    assert_eq!(run.run().top_score(), 1);
    assert_eq!(run.snapshot().snakes()[0].heading(), Right);
    assert_eq!(run.food().len(), 2);
    assert!(!run.food().contains(&other));

    let (x, y) = other;
    assert_eq!(run.play(".").body(0)[0], (x + 1, y));
}

#[test]
fn warp_keeps_each_pair_apart_and_takes_both_when_their_time_is_up() {
    let run = with("warp", "food.count = 3");
    let mut pairs: Vec<u64> = things(&run, "warp")
        .iter()
        .map(|warp| warp["pair"].as_u64().unwrap())
        .collect();
    pairs.sort_unstable();
    assert_eq!(pairs, [0, 0, 1, 1, 2, 2]);

    let mut run = with("warp", "food = { count = 0, every = 5, lifetime = 2 }");
    assert_eq!(places(run.play("....."), "warp").len(), 2);
    assert_eq!(places(run.play("."), "warp").len(), 2);
    assert_eq!(places(run.play("."), "warp").len(), 0);
    assert_eq!(run.food(), []);
}

#[test]
fn drift_moves_food_diagonally_every_third_tick_and_bounces_it() {
    let rules = "start.food = [[12, 3]]\nboard.edge = 'block'\nsnake.head = [16, 14]";
    let mut run = with("drift", rules);
    let mut food = (12, 3);
    let mut courses = Vec::new();
    for _ in 0..40 {
        assert_eq!(run.play("..").food(), [food]);
        let next = run.play(".").food()[0];
        courses.push((next.0 - food.0, next.1 - food.1));
        food = next;
    }
    assert!(courses.iter().all(|&(x, y)| x.abs() == 1 && y.abs() == 1));

    // The course changes only at a bounce.
    courses.dedup();
    assert!((4..8).contains(&courses.len()), "{courses:?}");
}

#[test]
fn a_lock_is_a_wall_until_its_key_is_taken_and_then_food() {
    let mut run = with("locks", "start.food = [[6, 7]]");
    assert_eq!(places(&run, "lock"), [(6, 7)]);
    assert_eq!(run.food(), []);
    assert_eq!(run.play("..").deaths(), [Some(Cause::Wall)]);

    let mut run = with("locks", "start.food = [[6, 7]]");
    let key = places(&run, "key")[0];
    arrive(&mut run, key, Right);
    assert_eq!(line(&run)["things"], json("[]"));
    assert_eq!(run.food(), [(6, 7)]);
    assert_eq!(run.run().top_score(), 0);

    arrive(&mut run, (6, 7), Right);
    assert_eq!(run.run().top_score(), 1);
    assert_eq!(places(&run, "lock").len(), 1);
    assert_eq!(places(&run, "key").len(), 1);
}

#[test]
fn a_key_opens_only_its_own_lock() {
    let mut run = with("locks", "food.count = 3");
    let key = things(&run, "key")[1].clone();
    let own_lock = things(&run, "lock")
        .into_iter()
        .find(|lock| lock["pair"] == key["pair"])
        .unwrap();

    arrive(&mut run, place(&key["at"]), Right);
    assert_eq!(run.food(), [place(&own_lock["at"])]);
    assert_eq!(places(&run, "lock").len(), 2);
}

/// Starts a run with a pad at [10, 7], and the crate moved to this cell.
fn crate_at(x: i32, y: i32) -> Sim {
    let mut run = with("crates", "start.food = [[10, 7]]");
    move_things(&mut run, "crate", &[Cell::new(x, y)]);
    run
}

#[test]
fn a_crate_is_pushed_along_and_becomes_food_on_a_pad() {
    let mut run = crate_at(7, 7);
    assert_eq!(places(&run, "pad"), [(10, 7)]);
    assert_eq!(run.food(), []);
    assert_eq!(places(run.play("...."), "crate"), [(9, 7)]);

    run.play(".");
    assert_eq!(run.food(), [(10, 7)]);
    assert_eq!(line(&run)["things"], json("[]"));

    run.play(".");
    assert_eq!(run.run().top_score(), 1);
    assert_eq!(places(&run, "crate").len(), 1);
}

#[test]
fn a_crate_that_cannot_reach_a_pad_appears_elsewhere_and_one_that_cannot_move_is_a_wall() {
    let mut run = crate_at(4, 1);
    let crates = places(run.play("U....."), "crate");
    assert_eq!(crates.len(), 1);
    let (_, row) = crates[0];
    assert!(row > 0);
    assert!(steps(crates[0], (4, 1)) > 3);
    assert_eq!(run.deaths(), [None]);

    let mut run = crate_at(4, 0);
    assert_eq!(run.play("U......").deaths(), [Some(Cause::Wall)]);
}

#[test]
fn a_shell_is_food_from_an_open_side_and_a_wall_from_any_other() {
    let mode = Mode::parse("test", "twists = ['shells']\nstart.food = [[6, 7]]").unwrap();
    let mut eaten = 0;
    let mut hit = 0;
    for seed in 0..12 {
        let mut run = Sim::new(mode.clone(), seed);
        let open_sides = things(&run, "shell")[0]["open"].as_array().unwrap().clone();
        assert!((1..=2).contains(&open_sides.len()));

        run.play("..");
        if open_sides.contains(&"left".into()) {
            assert_eq!(run.run().top_score(), 1);
            assert_eq!(run.deaths()[0], None);
            eaten += 1;
        } else {
            assert_eq!(run.run().top_score(), 0);
            assert_eq!(run.deaths()[0], Some(Cause::Wall));
            hit += 1;
        }
    }
    assert!(eaten > 0 && hit > 0);
}

#[test]
fn a_bonus_comes_with_every_fifth_meal_and_is_worth_less_and_less_until_it_goes() {
    let rules = meals_ahead(5) + "\nboard.edge = 'block'";
    assert_eq!(places(with("bonus", &rules).play("...."), "bonus"), []);

    for (wait, worth) in [(0, 5), (6, 4), (29, 1)] {
        let mut run = with("bonus", &rules);
        let bonus = things(run.play_on(5 + wait), "bonus").remove(0);
        assert_eq!(bonus["points"], worth);
        assert_eq!(bonus["ticks_left"], 30 - wait);

        arrive(&mut run, place(&bonus["at"]), Right);
        assert_eq!(run.run().top_score(), 5 + worth);
    }

    assert_eq!(places(with("bonus", &rules).play_on(35), "bonus"), []);
}

#[test]
fn a_lock_a_pad_a_shell_and_a_warp_all_stand_on_one_food() {
    let run = with("locks crates shells warp", "");
    let warps = places(&run, "warp");
    assert_eq!(warps.len(), 2);
    assert_eq!(run.food().len(), 0);
    assert_eq!(places(&run, "crate").len(), 2);
    for kind in ["lock", "pad", "shell"] {
        assert_eq!(places(&run, kind), warps, "{kind}");
    }
}

#[test]
fn of_two_crates_that_jam_each_other_along_an_edge_one_appears_elsewhere() {
    let mut run = with("crates", "start.food = [[10, 0], [12, 0]]\nfood.count = 2");
    move_things(&mut run, "crate", &[Cell::new(4, 0), Cell::new(5, 0)]);
    assert_eq!(places(run.play_on(7), "crate"), [(4, 0), (5, 0)]);

    let crates = places(run.play("."), "crate");
    assert_eq!(crates.len(), 2, "{crates:?}");
    assert!(crates.contains(&(5, 0)), "{crates:?}");
    assert!(!crates.contains(&(4, 0)), "{crates:?}");
}
