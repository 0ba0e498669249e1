//! The twists that change what food is, and how it is got.

use coil_rules::game::Cause;

use super::*;

#[test]
fn warp_brings_the_head_out_of_the_other_food_heading_the_same_way() {
    let mut run = with("warp", "start.food = [[6, 7]]");
    let other = *run.food().iter().find(|&&food| food != (6, 7)).unwrap();
    assert_eq!((run.food().len(), places(&run, "warp")), (2, run.food()));
    assert_eq!(run.play("..").body(0), [other, (5, 7), (4, 7), (3, 7)]);
    assert_eq!(
        (run.run().top_score(), run.snapshot().snakes()[0].heading()),
        (1, Right)
    );
    assert!(run.food().len() == 2 && !run.food().contains(&other));
    assert_eq!(run.play(".").body(0)[0], (other.0 + 1, other.1));
}

#[test]
fn warp_keeps_each_pair_apart_and_takes_both_when_their_time_is_up() {
    let pairs = things(&with("warp", "food.count = 3"), "warp");
    let mut numbers = Vec::from_iter(pairs.iter().map(|gate| gate["pair"].as_u64().unwrap()));
    numbers.sort_unstable();
    assert_eq!(numbers, [0, 0, 1, 1, 2, 2]);

    let mut run = with("warp", "food = { count = 0, every = 5, lifetime = 2 }");
    assert_eq!(
        [".....", ".", "."].map(|script| places(run.play(script), "warp").len()),
        [2, 2, 0]
    );
    assert_eq!(run.food(), []);
}

#[test]
fn drift_moves_food_diagonally_every_third_tick_and_bounces_it() {
    let mut run = with(
        "drift",
        "start.food = [[12, 3]]\nboard.edge = 'block'\nsnake.head = [16, 14]",
    );
    let (mut at, mut courses) = ((12, 3), Vec::new());
    for _ in 0..40 {
        assert_eq!(run.play("..").food(), [at]);
        let next = run.play(".").food()[0];
        courses.push((next.0 - at.0, next.1 - at.1));
        at = next;
    }
    assert!(courses.iter().all(|&(x, y)| x.abs() == 1 && y.abs() == 1));
    courses.dedup();
    assert!((4..8).contains(&courses.len()), "{courses:?}");
}

#[test]
fn a_lock_is_a_wall_until_its_key_is_taken_and_then_food() {
    let mut run = with("locks", "start.food = [[6, 7]]");
    assert_eq!((places(&run, "lock"), run.food()), (vec![(6, 7)], vec![]));
    assert_eq!(run.play("..").deaths(), [Some(Cause::Wall)]);

    let mut run = with("locks", "start.food = [[6, 7]]");
    let key = places(&run, "key")[0];
    arrive(&mut run, key, Right);
    assert_eq!(
        (
            line(&run)["things"].take(),
            run.food(),
            run.run().top_score()
        ),
        (json("[]"), vec![(6, 7)], 0)
    );
    assert_eq!(arrive(&mut run, (6, 7), Right).run().top_score(), 1);
    assert_eq!(
        (places(&run, "lock").len(), places(&run, "key").len()),
        (1, 1)
    );
}

#[test]
fn a_key_opens_only_its_own_lock() {
    let mut run = with("locks", "food.count = 3");
    let key = things(&run, "key")[1].clone();
    let own = things(&run, "lock")
        .into_iter()
        .find(|lock| lock["pair"] == key["pair"])
        .unwrap();
    assert_eq!(
        arrive(&mut run, place(&key["at"]), Right).food(),
        [place(&own["at"])]
    );
    assert_eq!(places(&run, "lock").len(), 2);
}

/// With a pad at [10, 7], and the crate moved to this cell.
fn crate_at(x: i32, y: i32) -> Sim {
    let mut run = with("crates", "start.food = [[10, 7]]");
    let world = run.world_mut();
    let mut things = world.query::<(&coil_rules::game::Thing, &mut Cell)>();
    *things
        .iter_mut(world)
        .find(|(thing, _)| thing.kind() == "crate")
        .unwrap()
        .1 = Cell::new(x, y);
    run
}

#[test]
fn a_crate_is_pushed_along_and_becomes_food_on_a_pad() {
    let mut run = crate_at(7, 7);
    assert_eq!((places(&run, "pad"), run.food()), (vec![(10, 7)], vec![]));
    assert_eq!(places(run.play("...."), "crate"), [(9, 7)]);
    assert_eq!(
        (run.play(".").food(), line(&run)["things"].take()),
        (vec![(10, 7)], json("[]"))
    );
    assert_eq!(
        (run.play(".").run().top_score(), places(&run, "crate").len()),
        (1, 1)
    );
}

#[test]
fn a_crate_that_cannot_reach_a_pad_appears_elsewhere_and_one_that_cannot_move_is_a_wall() {
    let mut run = crate_at(4, 1);
    let [moved] = places(run.play("U....."), "crate")[..] else {
        panic!()
    };
    assert!(moved.1 > 0 && steps(moved, (4, 1)) > 3 && run.deaths() == [None]);

    let mut run = crate_at(4, 0);
    assert_eq!(run.play("U......").deaths(), [Some(Cause::Wall)]);
}

#[test]
fn a_shell_is_food_from_an_open_side_and_a_wall_from_any_other() {
    let (mut eaten, mut hit) = (0, 0);
    for seed in 0..12 {
        let mut run = Sim::new(
            Mode::parse("test", "twists = ['shells']\nstart.food = [[6, 7]]").unwrap(),
            seed,
        );
        let open = things(&run, "shell")[0]["open"].as_array().unwrap().clone();
        assert!((1..=2).contains(&open.len()));
        let is_open = open.contains(&"left".into());
        let wanted = if is_open {
            (1, None)
        } else {
            (0, Some(Cause::Wall))
        };
        assert_eq!((run.play("..").run().top_score(), run.deaths()[0]), wanted);
        *(if is_open { &mut eaten } else { &mut hit }) += 1;
    }
    assert!(eaten > 0 && hit > 0);
}

#[test]
fn a_bonus_comes_with_every_fifth_meal_and_is_worth_less_and_less_until_it_goes() {
    let rules = meals_ahead(5) + "\nboard.edge = 'block'";
    assert_eq!(places(with("bonus", &rules).play("...."), "bonus"), []);
    for (wait, worth) in [(0, 5), (6, 4), (29, 1)] {
        let mut run = with("bonus", &rules);
        let mouse = things(run.play_on(5 + wait), "bonus").remove(0);
        assert_eq!(
            (&mouse["points"], &mouse["ticks_left"]),
            (&worth.into(), &(30 - wait).into())
        );
        assert_eq!(
            arrive(&mut run, place(&mouse["at"]), Right)
                .run()
                .top_score(),
            5 + worth
        );
    }
    assert_eq!(places(with("bonus", &rules).play_on(35), "bonus"), []);
}

#[test]
fn a_lock_a_pad_a_shell_and_a_warp_all_stand_on_one_food() {
    let run = with("locks crates shells warp", "");
    let cells = places(&run, "warp");
    assert_eq!(
        (cells.len(), run.food().len(), places(&run, "crate").len()),
        (2, 0, 2)
    );
    assert!(
        ["lock", "pad", "shell"]
            .into_iter()
            .all(|kind| places(&run, kind) == cells)
    );
}

#[test]
fn of_two_crates_that_jam_each_other_along_an_edge_one_appears_elsewhere() {
    let mut run = with("crates", "start.food = [[10, 0], [12, 0]]\nfood.count = 2");
    let world = run.world_mut();
    let mut things = world.query::<(&coil_rules::game::Thing, &mut Cell)>();
    let crates = things
        .iter_mut(world)
        .filter(|(thing, _)| thing.kind() == "crate");
    crates
        .zip(4..)
        .for_each(|((_, mut cell), x)| *cell = Cell::new(x, 0));
    assert_eq!(places(run.play_on(7), "crate"), [(4, 0), (5, 0)]);
    let after = places(run.play("."), "crate");
    assert!(
        after.len() == 2 && after.contains(&(5, 0)) && !after.contains(&(4, 0)),
        "{after:?}"
    );
}
