//! The displays for speedrunners: splits against the best run, the count of attempts, and the
//! presses.

use bevy::prelude::{KeyCode::*, *};

use crate::support::{Game, file};

/// Opens a mode in which going right reaches 10 points on the tenth tick, and then crashes.
fn ten_in_a_row() -> Game {
    let cells: Vec<_> = (5..15).map(|x| format!("[{x}, 7]")).collect();
    Game::with_rules(&format!(
        "speed.tick_ms = 100\nfood.count = 0\nstart.food = [{}]",
        cells.join(", ")
    ))
}

/// Goes round in a small circle first, which makes every point of [`ten_in_a_row`] four ticks
/// later.
fn go_the_long_way(game: &mut Game) -> &mut Game {
    game.keys(&[ArrowUp, ArrowLeft])
        .ticks(1)
        .keys(&[ArrowDown])
        .ticks(1)
        .key(ArrowRight)
}

/// Returns the words on the panel of splits, in reading order, or an empty string if it is hidden.
fn cards(game: &mut Game) -> String {
    let mut nodes = game.frames(2).nodes();
    let Some(&(_, panel)) = nodes.iter().find(|(name, _)| name == "Splits") else {
        return String::new();
    };
    nodes.retain(|(name, place)| {
        name != "Splits" && panel.contains(place.min) && panel.contains(place.center())
    });
    nodes.sort_by_key(|(_, place)| (place.min.y as i32, place.min.x as i32));
    let words: Vec<_> = nodes.into_iter().map(|(words, _)| words).collect();
    words.join(" ")
}

#[test]
fn a_split_is_compared_with_the_quickest_before_it_and_every_attempt_counts() {
    let mut game = ten_in_a_row();
    assert_eq!(cards(&mut game), "");

    go_the_long_way(&mut game).until(|game| game.run().top_score() == 10);
    assert_eq!(cards(&mut game), "");
    // Beside a menu the cards stand side by side, so their headings are read first.
    assert_eq!(cards(game.until_result()), "Attempt 10 1 0:01.4");
    assert!(
        game.notice()
            .starts_with("New: your best time to 10 points")
    );

    assert_eq!(cards(game.key(Enter)), "Attempt 2 10 0:01.4");

    game.key(ArrowRight).ticks(9);
    assert_eq!(cards(&mut game), "Attempt 2 10 −0.4 0:01.0");
    assert!(game.until_result().frames(2).shows("−0.4"));

    game.choose(&["watch-replay"])
        .key(Escape)
        .until_result()
        .frames(2);
    assert!(game.shows("−0.4"));

    // An attempt that scores nothing takes no place in the table, but it counts.
    game.choose(&["play-again"]).key(ArrowUp).until_result();

    let mut next = game.another();
    go_the_long_way(next.choose(&["modes", "own", "play"]))
        .until(|game| game.run().top_score() == 10);
    assert_eq!(cards(&mut next), "Attempt 4 10 +0.4 0:01.4");
    assert_eq!(next.notice(), "", "the splits are explained only once");

    next.until_result()
        .choose(&["main-menu", "records", "table-"])
        .frames(1);
    assert!(next.shows("Attempts: 4"));
    assert!(next.shows("10: 0:01.0"));
}

#[test]
fn a_split_as_quick_as_the_best_is_neither_ahead_nor_behind() {
    let mut game = ten_in_a_row();
    game.key(ArrowRight)
        .until_result()
        .key(Enter)
        .frames(2)
        .key(ArrowRight)
        .ticks(9);
    assert_eq!(cards(&mut game), "Attempt 2 10 = 0:01.0");
}

#[test]
fn a_continued_run_keeps_its_splits_and_a_practice_run_sets_none() {
    let mut game = ten_in_a_row();
    go_the_long_way(&mut game)
        .until(|game| game.run().top_score() == 10)
        .quit();
    let mut next = game.another();
    next.choose(&["continue", "resume"]);
    assert_eq!(cards(next.until_result()), "Attempt 10 1 0:01.4");

    next.until_result()
        .choose(&["rewind"])
        .key(ArrowRight)
        .until_result();
    assert_eq!(cards(next.key(Enter)), "Attempt 2 10 0:01.4");
}

#[test]
fn a_full_board_is_the_last_split() {
    let rules = "board.map = \"....\\n####\\n####\\n####\"\nstart.snakes = [[[1, 0], [0, 0]]]\nstart.food = [[2, 0], [3, 0]]";
    let mut game = Game::with_rules(&format!("speed.tick_ms = 100\n{rules}"));
    game.key(ArrowRight)
        .until_state("New record")
        .until_result();
    assert!(cards(&mut game).contains("Full"), "{}", cards(&mut game));
    assert!(game.shows("0:00.2"), "{}", cards(&mut game));
}

#[test]
fn records_from_before_splits_were_kept_give_theirs_from_their_replays() {
    let mut game = ten_in_a_row();
    game.key(ArrowRight).until_result();
    let mut records = game.stored("records.json");
    let progress = records.as_object_mut().unwrap().remove("progress");
    assert!(progress.is_some());

    game.save(
        "records.json",
        serde_json::json!({ "format": 1, "data": records }).to_string(),
    );
    assert_eq!(
        cards(game.another().choose(&["modes", "own", "play"])),
        "Attempt 2 10 0:01.0"
    );
}

#[test]
fn the_sample_of_stored_progress_opens_whole() {
    let mut game = Game::at_title();
    game.save(
        "records.json",
        std::fs::read(file("tests/samples/1/records-with-progress.json")).unwrap(),
    );
    let mut next = game.another();
    next.choose(&["records", "table-"]).frames(1);
    assert!(next.shows("Attempts: 7"));
    assert!(next.shows("10: 0:14.2 · 25: 0:41.0"));
    assert_eq!(next.count_named("Bar"), 2);
    assert_eq!(next.notice(), "");
}

/// Returns the arrows on the lamps that are lit.
fn lit_lamps(game: &mut Game) -> String {
    let world = game.app.world_mut();
    let mut lamps = world.query::<(&Text, &BackgroundColor)>();
    lamps
        .iter(world)
        .filter(|(_, fill)| fill.0 != Color::NONE)
        .map(|(arrow, _)| arrow.as_str())
        .collect()
}

#[test]
fn presses_light_their_lamps_and_both_displays_can_be_switched() {
    let mut game = Game::at_title();
    game.choose(&["settings", "show-splits"])
        .key(Escape)
        .choose(&["classic"]);
    assert_eq!(cards(&mut game), "");

    game.key(Escape)
        .choose(&["settings", "show-presses"])
        .key(Escape)
        .key(Escape)
        .frames(2);

    assert_eq!(lit_lamps(game.key(ArrowUp)), "↑");
    assert_eq!(lit_lamps(game.wait_ms(200).key(ArrowLeft)), "←");
    assert_eq!(lit_lamps(game.wait_ms(200)), "");
    assert_eq!(cards(&mut game), "2 ← ↑ ↓ →");
}
