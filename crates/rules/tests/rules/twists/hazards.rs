//! Tests the twists that bring new ways to die.

use super::*;

#[test]
fn poison_grows_near_each_food_and_costs_a_point_and_three_segments() {
    let mut run = with("poison", &(meals_ahead(2) + "\nsnake.length = 4"));
    let poison = places(run.play(".."), "poison");
    assert_eq!(poison.len(), 2);
    assert_eq!(run.body(0).len(), 6);

    arrive(&mut run, poison[0], Right);
    assert_eq!(run.run().top_score(), 1);
    assert_eq!(run.body(0).len(), 3);
    assert_eq!(run.deaths(), [None]);

    arrive(&mut run, poison[1], Right);
    assert_eq!(death(&run), "poison");
    assert_eq!(run.run().outcome(), Outcome::Lost);

    let mut run = with("poison", "start.food = [[12, 3]]\nboard.edge = 'block'");
    assert!(steps(places(&run, "poison")[0], (12, 3)) <= 2);
    assert_eq!(places(run.play_on(89), "poison").len(), 1);
    assert_eq!(places(run.play_on(1), "poison").len(), 0);
}

/// Returns a run after one meal, with that meal's mine moved to [8, 6]. The head is at [5, 7].
fn mined() -> Sim {
    let mut run = with("mines", &meals_ahead(1));
    let mine = places(run.play("."), "mine")[0];
    assert!(steps(mine, (5, 7)) > 3);
    assert_eq!(line(&run)["things"].as_array().unwrap().len(), 1);
    move_things(&mut run, "mine", &[Cell::new(8, 6)]);
    run
}

#[test]
fn a_head_beside_a_mine_lights_it_and_gets_clear_by_going_straight_past() {
    let mut run = mined();
    for fuse in [None, Some(3), Some(2), Some(1)] {
        let mines = things(run.play("."), "mine");
        assert_eq!(mines[0]["fuse"].as_u64(), fuse);
    }
    assert_eq!(places(run.play("."), "mine"), []);
    assert_eq!(run.deaths(), [None]);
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
    let mut body_from_tail = run.play("....").body(0);
    body_from_tail.reverse();
    assert_eq!(places(&run, "skin"), []);
    assert_eq!(places(run.play_on(20), "skin"), body_from_tail);
    assert_eq!(places(run.play_on(25), "skin").len(), 7);
    assert_eq!(places(run.play_on(1), "skin").len(), 6);
    assert_eq!(places(run.play_on(6), "skin").len(), 0);

    let mut run = with("shed", &rules);
    assert_eq!(run.play("....U.L...D.").deaths(), [Some(Cause::Wall)]);

    let too_few = meals_ahead(3) + "\nboard.edge = 'block'";
    assert_eq!(places(with("shed", &too_few).play_on(12), "skin"), []);
}

fn health(run: &Sim) -> u64 {
    line(run)["snakes"][0]["health"].as_u64().unwrap()
}

#[test]
fn health_falls_every_tick_a_meal_restores_it_and_none_is_death() {
    let rules = "food.count = 0\nstart.food = [[8, 7]]\nboard.edge = 'block'";
    let mut run = with("hunger", rules);
    assert_eq!(health(&run), 42);
    assert_eq!(health(run.play_on(3)), 39);
    assert_eq!(health(run.play_on(1)), 42);
    assert_eq!(health(run.play_on(41)), 1);
    assert_eq!(death(&run), Value::Null);
    assert_eq!(death(run.play(".")), "hunger");

    // A snake has more health where a meal takes longer: behind a lock, or round bends.
    assert_eq!(health(&with("hunger locks", "")), 72);
    let bends = "
        snake.head = [2, 0]
        board.map = '''
            .....
            ####.
            .....
            .####
            .....
        '''";
    assert_eq!(health(&with("hunger", bends)), 16 + 12);

    assert_eq!(health(with("hunger", "snake.health = 100").play_on(1)), 99);
}

/// Returns a script that goes round a square of two by two, so many times.
fn laps(count: usize) -> String {
    "DLUR".repeat(count)
}

#[test]
fn a_storm_warns_for_ten_ticks_floods_one_side_after_another_and_leaves_a_third_dry() {
    let top_row: Vec<_> = (0..17).map(|x| (x, 0)).collect();
    let right_column: Vec<_> = (1..15).map(|y| (16, y)).collect();
    let mut run = with("storm", "food.count = 0\nsnake.head = [8, 7]");

    run.play("DLURDLURDL");
    assert_eq!(places(&run, "tide"), top_row);
    assert_eq!(places(&run, "flood"), []);

    run.play("URDLURDLU");
    assert_eq!(places(&run, "flood"), []);

    run.play("R");
    assert_eq!(places(&run, "flood"), top_row);
    assert_eq!(places(&run, "tide"), right_column);

    run.play(&laps(70));
    assert_eq!(places(&run, "flood").len(), 17 * 15 - 5 * 5);
    assert_eq!(run.deaths(), [None]);
    assert_eq!(death(run.play_on(5)), "flood");
}

#[test]
fn a_meal_drains_a_line_and_food_that_is_flooded_comes_again() {
    let mut run = with("storm", "start.food = [[3, 0]]\nsnake.head = [8, 7]");
    let food = run.play(&laps(5)).food();
    assert_eq!(food.len(), 1);
    let (x, y) = food[0];
    assert!(y > 0 && x < 16);
    assert_eq!(places(&run, "flood").len(), 17);

    // The corner stays under water, since it is also in the column that is about to be flooded.
    arrive(&mut run, food[0], Right);
    assert_eq!(places(&run, "flood"), [(16, 0)]);
}

fn light(run: &Sim) -> u64 {
    line(run)["snakes"][0]["light"].as_u64().unwrap()
}

#[test]
fn the_light_shrinks_to_two_cells_and_meals_widen_it() {
    let rules = "food.count = 0\nstart.food = [[16, 5]]\nboard.edge = 'block'";
    let mut run = with("dark", rules);
    assert_eq!(light(&run), 50);
    assert_eq!(light(run.play("....")), 46);
    assert_eq!(light(run.play(&".".repeat(40))), 20);
    assert_eq!(light(run.play("U.")), 32);
    assert_eq!(light(run.play(".")), 31);
}
