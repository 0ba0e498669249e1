//! Events, breakpoints and stepping by `Tick` set.

use bevy::prelude::{KeyCode::*, *};

use super::driver::ONE_FOOD;
use crate::support::Game;

const TWO_MEALS: &str = "food.count = 0\nstart.food = [[6, 7], [9, 7]]";

/// The rows of the list of events, each of which begins with its tick.
fn events(game: &Game) -> Vec<&str> {
    let mut rows = game.texts_with(": ");
    rows.retain(|row| row.starts_with(|first: char| first.is_ascii_digit()));
    rows
}

#[test]
fn events_are_listed_and_filtered_and_a_click_goes_there_and_selects() {
    let rules = "twists = ['mines']\nfood.count = 0\nstart.food = [[5, 7]]\nboard.height = 9";
    let mut game = Game::with_rules(&format!("{rules}\nsnake.head = [4, 7]")).inspected();
    game.key(ArrowRight).key(ArrowDown).until_result();
    let mine = events(&game)[1].to_owned();
    assert!(mine.starts_with("1: \"mine\" at ["), "{mine}");
    assert_eq!(
        events(&game),
        [
            "1: Snake 1 ate food at [5, 7], for a score of 1",
            &mine,
            "2: Player 1 pressed Down",
            "3: Snake 1 hit the bottom edge at [5, 9]"
        ]
    );

    assert_eq!(game.click(&mine).tick(), 1);
    assert_eq!(game.selected(), Some("Mine"));
    assert_eq!(
        game.click("3: Snake 1 hit the bottom edge at [5, 9]")
            .tick(),
        3
    );
    assert_eq!(game.selected(), Some("Head of snake 1"));

    assert_eq!(events(game.click("Press").click("Ate")).len(), 2);
    assert_eq!(events(game.click("Filter events").write("MINE")), [&mine]);
}

#[test]
fn the_run_stops_on_a_kind_of_event_even_within_a_long_frame() {
    let mut game = Game::with_rules(&format!("{TWO_MEALS}\nspeed.tick_ms = 10")).inspected();
    game.click("a meal").click("a death").key(ArrowRight);
    assert_eq!(
        game.frame_of(std::time::Duration::from_millis(200))
            .wait_ms(300)
            .tick(),
        2
    );
    assert!(game.has_text("Stopped at tick 2: Snake 1 ate food at [6, 7], for a score of 1"));
    assert_eq!(game.click("Pause").wait_ms(300).tick(), 5);

    assert_eq!(game.click("Pause").wait_ms(1500).tick(), 13);
    assert!(game.has_text("Stopped at tick 13: Snake 1 hit the right edge at [17, 7]"));
    assert_eq!(game.focused(), "");
    game.click("Pause").until_result();
}

#[test]
fn the_run_stops_on_a_tick_until_that_breakpoint_is_removed() {
    let mut game = Game::with_rules(ONE_FOOD).inspected();
    let field = game.place_near("1", game.place("Add"));
    game.enter_number(field, 4).click("Add");
    assert_eq!(game.key(ArrowRight).wait_ms(1500).tick(), 4);

    game.click("×").click("⏮").click("Pause").ticks(6);
}

#[test]
fn the_run_stops_when_a_chosen_field_changes() {
    let mut game = Game::with_rules(ONE_FOOD).inspected();
    game.click("Head of snake 1 [4, 7]");
    let row = game.areas("heading")[0];
    let dot = game.place_near("⏺", vec2(row.min.x, row.center().y));
    game.click_at(dot).frames(3);
    assert!(game.has_text("Head.heading of Head of snake 1"));

    game.key(ArrowRight).ticks(3).key(ArrowUp);
    let tick = game.tick() + 1;
    assert_eq!(game.wait_ms(1000).tick(), tick);
    let note = format!("Stopped at tick {tick}: Head.heading changed from Right to Up");
    assert!(game.has_text(&note));
}

#[test]
fn each_set_shows_what_it_spawned_despawned_and_changed() {
    let rules = "start.food = [[5, 7]]";
    let whole_tick = Game::paused_in(rules).click("Step one tick").snapshot();
    let mut game = Game::paused_in(rules);
    game.resize(1280.0, 1000.0);

    assert!(
        game.click("Step one set")
            .has_text("Begin has changed nothing.")
    );
    assert!(game.click("Step one set").has_text("Run: Run.tick 0 ➡ 1"));
    assert_eq!(game.head(), (4, 7));

    game.click("Step one set");
    assert!(game.has_text("Head of snake 1 [4, 7]: Cell [4, 7] ➡ [5, 7]"));
    assert_eq!(game.head(), (5, 7));
    assert_eq!(game.food(), [(5, 7)]);
    assert_eq!(
        game.click("Grow").refusal(),
        "Step to the end of this tick first."
    );

    game.click("Step one set");
    assert!(game.has_text("Despawned Food [5, 7]"));
    assert!(game.has_text("Spawned Segment 3 of snake 1 [2, 7]"));
    assert!(game.has_text("Head of snake 1 [5, 7]: Score.0 0 ➡ 1"));

    assert_eq!(
        game.click_times("Step one set", 2)
            .texts_with("Spawned Food")
            .len(),
        1
    );
    assert_eq!(game.click("Step one set").snapshot(), whole_tick);
    let times = game.texts_with(" µs");
    assert_eq!(times.len(), 7);
    assert!(!times.contains(&"0.0 µs"));
}

#[test]
fn a_crash_can_be_stepped_through_and_playing_on_finishes_the_tick() {
    let mut game = Game::paused_in("snake.head = [16, 7]");
    game.click_times("Step one set", 5).wait_ms(1000);
    assert!(game.run().is_playing());
    assert_eq!(game.head(), (17, 7));

    assert_eq!(game.click("Pause").until_result().tick(), 1);
    assert_eq!(events(&game), ["1: Snake 1 hit the right edge at [17, 7]"]);
}

#[test]
fn the_list_of_events_scrolls_to_the_tick_that_is_gone_to() {
    let mut game = Game::with_rules("food.count = 0\nspeed.tick_ms = 30").inspected();
    for key in [ArrowUp, ArrowLeft, ArrowDown, ArrowRight].repeat(5) {
        game.key(key).ticks(2);
    }
    let first = "1: Player 1 pressed Up";
    assert!(!game.until_result().has_text(first));
    assert!(game.click("⏮").has_text(first));
}
