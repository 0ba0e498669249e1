//! Splits against the best, the count of attempts, and the display of presses.

use bevy::prelude::{KeyCode::*, *};

use crate::support::{Game, file};

/// Going right reaches 10 points on the tenth tick, and then crashes.
fn ten_in_a_row() -> Game {
    let cells = Vec::from_iter((5..15).map(|x| format!("[{x}, 7]")));
    Game::with_rules(&format!(
        "speed.tick_ms = 100\nfood.count = 0\nstart.food = [{}]",
        cells.join(", ")
    ))
}

/// The same, four ticks later.
fn go_the_long_way(game: &mut Game) -> &mut Game {
    game.keys(&[ArrowUp, ArrowLeft])
        .ticks(1)
        .keys(&[ArrowDown])
        .ticks(1)
        .key(ArrowRight)
}

/// The words of the cards, from the top left.
fn cards(game: &mut Game) -> String {
    let mut nodes = game.frames(2).nodes();
    let Some(&(_, panel)) = nodes.iter().find(|(name, _)| name == "Splits") else {
        return String::new();
    };
    nodes.retain(|(name, place)| {
        name != "Splits" && panel.contains(place.min) && panel.contains(place.center())
    });
    nodes.sort_by_key(|(_, place)| (place.min.y as i32, place.min.x as i32));
    Vec::from_iter(nodes.into_iter().map(|(words, _)| words)).join(" ")
}

#[test]
fn a_split_is_compared_with_the_quickest_before_it_and_every_attempt_counts() {
    let mut game = ten_in_a_row();
    assert_eq!(cards(&mut game), "Attempt 1 10 −");
    go_the_long_way(&mut game).until(|game| game.run().top_score() == 10);
    assert_eq!(cards(&mut game), "Attempt 1 10 0:01.4 25 −");

    assert_eq!(cards(game.until_result().key(Enter)), "Attempt 2 10 0:01.4");
    game.key(ArrowRight).ticks(9);
    assert_eq!(cards(&mut game), "Attempt 2 10 −0.4 0:01.0 25 −");
    assert!(game.until_result().frames(2).shows("−0.4"));
    assert!(
        game.choose(&["watch-replay"])
            .key(Escape)
            .until_result()
            .frames(2)
            .shows("−0.4")
    );
    // One that scores nothing takes no place in the table.
    game.choose(&["play-again"]).key(ArrowUp).until_result();

    let mut next = game.another();
    go_the_long_way(next.choose(&["modes", "own", "play"]))
        .until(|game| game.run().top_score() == 10);
    assert_eq!(cards(&mut next), "Attempt 4 10 +0.4 0:01.4 25 −");
    next.until_result()
        .choose(&["main-menu", "records", "table-"])
        .frames(1);
    assert!(next.shows("Attempts: 4") && next.shows("10: 0:01.0"));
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
    assert_eq!(cards(&mut game), "Attempt 2 10 = 0:01.0 25 −");
}

#[test]
fn a_continued_run_keeps_its_splits_and_a_practice_run_sets_none() {
    let mut game = ten_in_a_row();
    go_the_long_way(&mut game)
        .until(|game| game.run().top_score() == 10)
        .quit();
    let mut next = game.another();
    assert_eq!(
        cards(next.choose(&["continue", "resume"])),
        "Attempt 1 10 0:01.4 25 −"
    );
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
    game.key(ArrowRight).until_state("You win").until_result();
    assert!(
        cards(&mut game).contains("Full") && game.shows("0:00.2"),
        "{}",
        cards(&mut game)
    );
}

#[test]
fn records_from_before_splits_were_kept_give_theirs_from_their_replays() {
    let mut game = ten_in_a_row();
    game.key(ArrowRight).until_result();
    let mut records = game.stored("records.json");
    assert!(
        records
            .as_object_mut()
            .unwrap()
            .remove("progress")
            .is_some()
    );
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
    assert!(next.shows("Attempts: 7") && next.shows("10: 0:14.2 · 25: 0:41.0"));
    assert_eq!((next.count_named("Bar"), next.notice()), (2, ""));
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
    let lit = |game: &mut Game| {
        let world = game.app.world_mut();
        let mut lamps = world.query::<(&Text, &BackgroundColor)>();
        String::from_iter(
            lamps
                .iter(world)
                .filter(|(_, fill)| fill.0 != Color::NONE)
                .map(|(sign, _)| sign.as_str()),
        )
    };
    assert_eq!(lit(game.key(ArrowUp)), "↑");
    assert_eq!(lit(game.wait_ms(200).key(ArrowLeft)), "←");
    assert_eq!(lit(game.wait_ms(200)), "");
    assert_eq!(cards(&mut game), "2 ← ↑ ↓ →");
}
