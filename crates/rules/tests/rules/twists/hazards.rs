//! The twists that bring new ways to die.

use coil_rules::game::Cause;

use super::*;

#[test]
fn poison_grows_near_each_food_and_costs_a_point_and_three_segments() {
    let mut run = with("poison", &(meals_ahead(2) + "\nsnake.length = 4"));
    let bad = places(run.play(".."), "poison");
    assert_eq!((bad.len(), run.body(0).len()), (2, 6));
    arrive(&mut run, bad[0], Right);
    assert_eq!(
        (run.run().top_score(), run.body(0).len(), run.deaths()),
        (1, 3, vec![None])
    );
    assert_eq!(
        (death(arrive(&mut run, bad[1], Right)), run.run().outcome()),
        ("poison".into(), Outcome::Lost)
    );

    let mut run = with("poison", "start.food = [[12, 3]]\nboard.edge = 'block'");
    assert!(steps(places(&run, "poison")[0], (12, 3)) <= 2);
    assert_eq!(
        [89, 1].map(|ticks| places(run.play_on(ticks), "poison").len()),
        [1, 0]
    );
}

/// After one meal, with its mine moved to [8, 6]. The head is at [5, 7].
fn mined() -> Sim {
    let mut run = with("mines", &meals_ahead(1));
    assert!(steps(places(run.play("."), "mine")[0], (5, 7)) > 3);
    let world = run.world_mut();
    let mut mines = world.query::<(&coil_rules::game::Thing, &mut Cell)>();
    *mines.single_mut(world).unwrap().1 = Cell::new(8, 6);
    run
}

#[test]
fn a_head_beside_a_mine_lights_it_and_gets_clear_by_going_straight_past() {
    let mut run = mined();
    let fuses = [(); 4].map(|()| things(run.play("."), "mine")[0]["fuse"].as_u64());
    assert_eq!(fuses, [None, Some(3), Some(2), Some(1)]);
    assert_eq!(
        (places(run.play("."), "mine"), run.deaths()),
        (vec![], vec![None])
    );
}

#[test]
fn a_blast_kills_a_head_in_the_three_by_three_and_a_mine_that_is_trodden_on_goes_off_at_once() {
    assert_eq!(death(mined().play("....U")), "mine");
    assert_eq!(death(mined().play("...U")), "mine");
    assert_eq!(death(mined().play("...D.")), Value::Null);
}

#[test]
fn every_fourth_meal_leaves_the_skin_as_walls_that_crumble() {
    let rules = meals_ahead(4) + "\nboard.edge = 'block'";
    let mut run = with("shed", &rules);
    let body = run.play("....").body(0);
    assert_eq!(places(&run, "skin"), []);
    assert_eq!(
        places(run.play_on(20), "skin"),
        Vec::from_iter(body.into_iter().rev())
    );
    assert_eq!(
        [25, 1, 6].map(|ticks| places(run.play_on(ticks), "skin").len()),
        [7, 6, 0]
    );

    assert_eq!(
        with("shed", &rules).play("....U.L...D.").deaths(),
        [Some(Cause::Wall)]
    );
    let too_few = meals_ahead(3) + "\nboard.edge = 'block'";
    assert_eq!(places(with("shed", &too_few).play_on(12), "skin"), []);
}

#[test]
fn health_falls_every_tick_a_meal_restores_it_and_none_is_death() {
    let health = |run: &Sim| line(run)["snakes"][0]["health"].as_u64().unwrap();
    let mut run = with(
        "hunger",
        "food.count = 0\nstart.food = [[8, 7]]\nboard.edge = 'block'",
    );
    assert_eq!(
        [0, 3, 1, 41].map(|ticks| health(run.play_on(ticks))),
        [42, 39, 42, 1]
    );
    assert_eq!(
        (death(&run), death(run.play("."))),
        (Value::Null, "hunger".into())
    );
    // A meal takes longer there.
    assert_eq!(health(&with("hunger locks", "")), 72);
    let bends = "snake.head = [2, 0]\nboard.map = '''\n.....\n####.\n.....\n.####\n.....'''";
    assert_eq!(health(&with("hunger", bends)), 16 + 12);
    assert_eq!(health(with("hunger", "snake.health = 100").play_on(1)), 99);
}

/// Round a square of two by two, so many times.
fn laps(count: usize) -> String {
    "DLUR".repeat(count)
}

#[test]
fn a_storm_warns_for_ten_ticks_floods_one_side_after_another_and_leaves_a_third_dry() {
    let mut run = with("storm", "food.count = 0\nsnake.head = [8, 7]");
    let top = Vec::from_iter((0..17).map(|x| (x, 0)));
    assert_eq!(
        (
            places(run.play(&laps(3)[..10]), "tide"),
            places(&run, "flood")
        ),
        (top.clone(), vec![])
    );
    assert_eq!(places(run.play(&laps(3)[2..11]), "flood"), []);
    assert_eq!(places(run.play("R"), "flood"), top);
    assert_eq!(
        places(&run, "tide"),
        Vec::from_iter((1..15).map(|y| (16, y)))
    );
    assert_eq!(
        (places(run.play(&laps(70)), "flood").len(), run.deaths()),
        (17 * 15 - 5 * 5, vec![None])
    );
    assert_eq!(death(run.play_on(5)), "flood");
}

#[test]
fn a_meal_drains_a_line_and_food_that_is_flooded_comes_again() {
    let mut run = with("storm", "start.food = [[3, 0]]\nsnake.head = [8, 7]");
    let food = run.play(&laps(5)).food();
    assert!(food.len() == 1 && food[0].1 > 0 && food[0].0 < 16);
    assert_eq!(places(&run, "flood").len(), 17);
    // The corner is still under water, since it is in the column that is about to be.
    assert_eq!(places(arrive(&mut run, food[0], Right), "flood"), [(16, 0)]);
}

#[test]
fn the_light_shrinks_to_two_cells_and_meals_widen_it() {
    let mut run = with(
        "dark",
        "food.count = 0\nstart.food = [[16, 5]]\nboard.edge = 'block'",
    );
    let mut light = |script: &str| {
        line(run.play(script))["snakes"][0]["light"]
            .as_u64()
            .unwrap()
    };
    assert_eq!(
        ["", "....", &".".repeat(40), "U.", "."].map(&mut light),
        [50, 46, 20, 32, 31]
    );
}
