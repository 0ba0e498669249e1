//! Hints in a puzzle, on every device, and the looks that the journey's stars earn.

use bevy::prelude::{GamepadButton, KeyCode::*};
use coil_rules::mode::journey::Level;

use crate::support::{Game, levels::puzzle};

/// Asks for a hint by key, and returns it.
fn hint(game: &mut Game) -> String {
    game.key(KeyH)
        .until(|game| game.detail().starts_with("Hint"));
    game.detail().to_owned()
}

#[test]
fn a_hint_gives_the_next_move_or_counts_down_the_turns_to_undo() {
    let mut game = Game::of("take-your-time");
    assert_eq!(hint(&mut game), "Hint: Right");
    assert_eq!(game.frames(1).count_named("Hint arrow"), 1);

    // The lane to the exit has no way back.
    game.arrows("DD").frames(1);
    assert_eq!(
        (game.detail(), game.count_named("Hint arrow")),
        ("No way on. Undo: Z", 0)
    );
    assert_eq!(hint(&mut game), "Hint: undo 2 turns");
    assert_eq!(game.key(KeyZ).frames(1).detail(), "Hint: undo 1 turn");
    assert!(!game.key(KeyZ).frames(1).detail().starts_with("Hint"));
}

#[test]
fn a_win_with_hints_says_so_also_after_continue_and_in_the_records() {
    let mut game = Game::of("take-your-time");
    hint(&mut game);
    hint(&mut game);
    hint(game.arrows("R"));
    game.leave_run();

    let mut next = game.another();
    next.choose(&["continue", "resume"])
        .arrows("RRUULLLLLLDDRRRDD");
    assert!(next.until_result().detail().contains("Hints: 2"));
    next.choose(&["play-again"]).arrows("RRRUULLLLLLDDRRRDD");
    assert!(!next.until_result().shows("Hints:"));

    next.choose(&["main-menu", "records", "table-"]);
    assert!(
        !next
            .focus("place-1-")
            .status()
            .to_string()
            .contains("Hints")
    );
    assert!(next.key(ArrowDown).focused().ends_with("18 turns"));
    assert!(next.status().to_string().ends_with("Hints: 2"));
}

#[test]
fn a_pad_and_a_finger_get_a_hint_in_a_level_with_no_stored_solution() {
    let rules = puzzle("..#E ..#. .... ....", "");
    let mut game = Game::with_rules(&rules);
    let pad = game.plug_pad();
    game.button(pad, GamepadButton::North)
        .until(|game| game.detail() == "Hint: Down");

    let mut game = Game::with_rules(&rules);
    game.stroke(&[bevy::math::Vec2::splat(5.0)]).frames(2);
    game.tap("Hint button")
        .until(|game| game.detail() == "Hint: Down");
}

#[test]
fn a_timed_mode_has_no_hints_and_a_hopeless_puzzle_says_so() {
    let mut game = Game::of("classic");
    assert!(!game.key(KeyH).frames(3).shows("Hint:"));

    let mut game = Game::with_rules(&puzzle("...* .### .#E. ....", ""));
    game.key(KeyH)
        .until(|game| game.notice() == "This puzzle cannot be won.");
    assert!(!game.shows("Hints:"));
}

#[test]
fn hint_gets_other_controls_where_its_own_were_given_away_before_it_existed() {
    let mut game = Game::at_title();
    let bindings = r#"{"pause": {"keys": ["KeyH"], "button": "North", "rebound": true}}"#;
    game.save(
        "settings.json",
        format!(r#"{{"format": 1, "data": {{"bindings": {bindings}}}}}"#),
    );
    let mut next = game.another();
    next.choose(&["settings", "controls"]).focus("action-hint");
    assert!(
        next.focused().starts_with("Hint: Del"),
        "{}",
        next.focused()
    );
    assert!(!next.focused().ends_with('Y'), "{}", next.focused());
}

#[test]
fn the_journeys_stars_earn_a_skin() {
    let mut game = Game::at_title();
    game.choose(&["looks"]).focus("skin-blossom");
    assert!(game.focused().ends_with("Stars of the journey: 0 of 10"));

    game.key(Escape).choose(&["journey"]);
    for level in Level::all().take(7) {
        if level.mode().play.turns {
            let solution = level.mode().play.solution.as_ref().unwrap();
            game.frames(2).tap("play").frames(2).arrows(solution);
            game.until_result().key(Escape);
        } else {
            game.frames(2).tap("skip-level");
        }
        game.wait_ms(500);
    }
    game.back_to_title()
        .choose(&["looks", "skin-blossom"])
        .frames(1);
    assert_eq!(game.focused(), "Blossom: In use");
}
