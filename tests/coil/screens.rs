//! What the map, the results, the records and the modes show a player, and when.

use bevy::prelude::{KeyCode::*, *};

use crate::support::{Game, friends::todays_puzzle, languages};

/// Counts the entities of this name that are not hidden.
fn count_visible(game: &mut Game, name: &str) -> usize {
    let world = game.app.world_mut();
    let mut named = world.query::<(&Name, &Visibility)>();
    let is_shown =
        |(own, shown): &(&Name, &Visibility)| own.as_str() == name && **shown != Visibility::Hidden;
    named.iter(world).filter(is_shown).count()
}

/// How far the head of the map's snake is from a level's stop, in pixels.
fn distance_from(game: &Game, level: &str) -> f32 {
    let head = game.place_of("Map head").center();
    head.distance(game.place_of(level).center())
}

#[test]
fn the_maps_snake_travels_to_the_chosen_level_and_no_further_than_is_open() {
    let mut game = Game::at_title();
    game.choose(&["journey"]).wait_ms(2500);
    assert!(distance_from(&game, "first-bite") < 32.0);

    game.tap("skip-level").frames(1);
    assert!(distance_from(&game, "hedgerows") > 80.0);
    assert!(distance_from(game.wait_ms(2500), "hedgerows") < 32.0);

    game.tap("knot").wait_ms(2500);
    assert_eq!(game.focused(), "Knot: 7, Locked");
    assert!(distance_from(&game, "hedgerows") < 32.0);
    assert_eq!(game.tap("first-bite").focused(), "First bite: 1, Skipped");
    assert_eq!(game.focus("journey.world").focused(), "World: 1 of 5");
}

#[test]
fn a_winner_goes_into_the_exit_and_its_stars_land_one_by_one() {
    let mut game = Game::at_title();
    game.choose(&["journey", "play"]).frames(2);
    assert_eq!(count_visible(&mut game, "Snake picture"), 1);

    game.win("first-bite");
    let mut counts = Vec::new();
    for _ in 0..100 {
        counts.push(count_visible(game.frames(1), "Star"));
    }
    counts.dedup();
    assert_eq!(counts, [0, 1, 2, 3]);
    assert_eq!(count_visible(&mut game, "Snake picture"), 0);

    game.choose(&["watch-replay"])
        .until(|game| game.state().ends_with("ended"));
    assert_eq!(count_visible(game.wait_ms(1200), "Snake picture"), 0);
    assert_eq!(
        count_visible(game.key(ArrowLeft).frames(2), "Snake picture"),
        1
    );
}

#[test]
fn a_solution_ends_with_try_it_now_which_starts_the_level() {
    let mut game = Game::at_title();
    game.choose(&["journey", "solution"]).frames(2);
    assert!(game.shows("Solution") && !game.shows("Bot-played"));
    game.until(|game| game.state().ends_with("ended")).frames(2);
    assert_eq!(game.detail(), "Try it now: Enter");
    assert_eq!(game.tap("Try it now").state(), "Ready");

    // From a pause it starts again too, and leaves no attempt behind.
    game.key(ArrowRight)
        .ticks(2)
        .key(Escape)
        .choose(&["watch-solution"]);
    game.until(|game| game.state().ends_with("ended"))
        .key(Enter)
        .frames(2);
    assert_eq!((game.state(), game.tick()), ("Ready", 0));
    assert_eq!(game.win("first-bite").stars(), "3 of 3 stars");
    game.key(Escape).key(Escape).frames(1);
    assert_eq!(game.count_named("continue"), 0);
}

#[test]
fn a_result_says_what_it_has_beaten_and_a_race_shows_what_to_beat() {
    let mut game = Game::of("classic");
    assert!(!game.shows("Best") && !game.shows("Attempt"));
    game.eat(2).key(KeyR).eat(5).crash();
    assert!(game.state().starts_with("New record"));
    assert!(game.detail().contains("Beats your old best of 2"));

    let best = game.run().top_score();
    game.key(Enter).key(ArrowUp).until_result();
    assert!(game.detail().contains(&format!("Your best is {best}")));

    assert!(
        game.choose(&["race-best"])
            .frames(5)
            .shows(&format!("Beat {best}"))
    );
    game.key(ArrowUp).until_result();
    assert!(
        game.detail()
            .contains(&format!("The ghost wins, 0 to {best}"))
    );
}

#[test]
fn a_daily_without_a_point_offers_no_race() {
    let mut game = Game::at_title();
    game.choose(&["daily", "play"])
        .key(ArrowUp)
        .ticks(1)
        .key(KeyR)
        .leave_run();
    game.choose(&["daily"]).frames(1);
    assert!(game.shows("Streak: 1 day"));
    assert_eq!(game.count_named("race-best"), 0);
}

#[test]
fn each_mix_has_its_own_name_in_the_records_and_starts_again_from_there() {
    let mut game = Game::at_title();
    game.play_classic(1);
    assert_eq!(game.choose(&["modes"]).focus("custom").focused(), "Custom");
    assert_eq!(game.choose(&["twists/mix"]).focused(), "Play");

    for twist in ["walls", "holes"] {
        game.choose(&[twist, "play"]).eat(1).key(KeyR).leave_run();
        game.choose(&["modes", "twists/mix"]);
    }
    game.back_to_title().choose(&["records"]).frames(1);
    assert_eq!(game.focused(), "Holes + Walls: 1");
    assert!(game.shows("Walls") && !game.shows("Mix"));

    game.key(Enter).choose(&["play"]).frames(2);
    assert_eq!(game.state(), "Ready");
    assert!(game.shows("Holes + Walls") && game.shows("Best 1"));
}

#[test]
fn a_table_says_only_how_it_differs_from_its_mode() {
    let mut game = Game::at_title();
    game.play_classic(1).choose(&["modes", "classic"]);
    game.focus("speed")
        .key(ArrowRight)
        .focus("board")
        .key(ArrowLeft);
    game.choose(&["play"]).eat(2).key(KeyR).leave_run();

    assert_eq!(game.choose(&["records"]).focused(), "Classic: 2");
    assert_eq!(game.status().note.as_deref(), Some("Small board, Fast"));
    assert_eq!(game.key(ArrowDown).focused(), "Classic: 1");
    assert_eq!(game.status().note, None);
}

#[test]
fn the_records_sum_up_only_once_there_is_a_run() {
    let mut game = Game::at_title();
    assert!(game.choose(&["records"]).shows("Your ten best runs"));
    assert!(!game.shows("of play"));

    game.back_to_title().play_classic(1);
    assert!(game.choose(&["records"]).shows("1 run, 1 point"));
}

#[test]
fn modes_start_with_the_recent_ones_and_suggest_one_that_is_new() {
    let mut game = Game::at_title();
    assert_eq!(game.choose(&["modes"]).focused_id(), "classic");
    assert_eq!(game.count_named("suggestion"), 0);

    game.choose(&["wrap", "play"]).eat(1).key(KeyR).leave_run();
    game.play_classic(1);
    let mut next = game.another();
    assert_eq!(next.choose(&["modes"]).focused_id(), "recent-classic");
    assert_eq!(next.key(ArrowRight).focused(), "Wrap: Best 1");
    assert_eq!(next.key(ArrowRight).focused_id(), "suggestion");
    assert_eq!(next.key(Enter).state(), "Crowd");
}

#[test]
fn dots_join_the_parts_of_a_body_until_its_tail_has_followed() {
    let mut game = Game::of("warp");
    assert_eq!(game.count_named("Jump"), 0);
    assert_eq!(game.eat(1).chase_food().count_named("Jump"), 1);
    // The snake is four cells long, and goes round a square of as many.
    for _ in 0..5 {
        let right_turn = [ArrowRight, ArrowDown, ArrowLeft, ArrowUp][game.heading() as usize];
        game.key(right_turn).ticks(1);
    }
    assert_eq!(game.run().top_score(), 1);
    assert_eq!(game.count_named("Jump"), 0);
}

#[test]
fn a_gold_with_hints_is_the_medal_of_a_puzzle_that_was_won_worse_without() {
    let mut game = Game::at_title();
    let puzzle = todays_puzzle();
    game.choose(&["puzzle", "play"])
        .key(KeyH)
        .until(|game| game.detail().starts_with("Hint"));
    game.solve(puzzle).back_to_title();
    assert!(game.focus("puzzle").focused().ends_with("Gold"));

    // A slower win without hints ranks higher among friends.
    let mut records = game.stored("records.json");
    for table in records["tables"].as_object_mut().unwrap().values_mut() {
        let mut slower = table["entries"][0].clone();
        slower["turns"] = (3 * puzzle.par()).into();
        slower["hints"].take();
        slower["run"].take();
        table["entries"].as_array_mut().unwrap().push(slower);
    }
    let file = serde_json::json!({ "format": 2, "data": records });
    game.save("records.json", file.to_string());
    assert!(game.another().focus("puzzle").focused().ends_with("Gold"));
}

#[test]
fn no_two_actions_have_one_name_in_any_language() {
    for tag in languages::tags() {
        let mut game = Game::speaking(&tag);
        game.choose(&["settings", "controls"]);
        let mut names = Vec::new();
        while game.focused_id() != "reset-controls" {
            let name = game.focused().split([':', '：']).next().unwrap().to_owned();
            assert!(!names.contains(&name), "{tag}: {name}");
            names.push(name);
            game.key(ArrowDown);
        }
    }
}
