//! The daily puzzle, over several days.

use bevy::prelude::KeyCode::*;
use coil_rules::mode::DailyPuzzle;

use crate::support::{Game, calendar::pass_midnight, friends::*};

fn win_today(game: &mut Game) {
    game.back_to_title()
        .choose(&["puzzle", "play"])
        .solve(todays_puzzle());
}

#[test]
fn a_win_shows_its_turns_against_par_and_keeps_a_streak() {
    let mut game = Game::at_title();
    assert_eq!(game.focus("puzzle").focused(), "Puzzle: Medium · Par 33");
    win_today(&mut game);
    assert!(game.shows("33 turns, par 33 · No hints") && game.shows("Streak: 1 day"));
    assert_eq!(game.focused(), "Share the result");

    pass_midnight();
    win_today(&mut game);
    assert!(game.shows("Streak: 2 days"));
    game.back_to_title().choose(&["records"]);
    assert_eq!(game.focused(), "Daily puzzle: 2 days");
    assert!(!game.frames(1).shows("table-"));

    pass_midnight();
    pass_midnight();
    assert!(
        game.another()
            .choose(&["puzzle"])
            .frames(1)
            .shows("Streak: 0 days")
    );
}

#[test]
fn the_calendar_opens_past_days_which_keep_no_streak_and_no_later_ones() {
    let first = todays_puzzle();
    pass_midnight();
    pass_midnight();
    let mut game = Game::at_title();
    game.choose(&["puzzle", "calendar"]);
    assert_eq!(game.focused_id(), "2027-01-03");
    assert_eq!(
        game.keys(&[ArrowRight, Enter]).frames(1).notice(),
        "Come back on that day."
    );

    game.keys(&[ArrowLeft, ArrowLeft, ArrowLeft, Enter])
        .choose(&["play"]);
    assert_eq!(DailyPuzzle::with_rules(game.mode()), Some(first));
    assert!(game.solve(first).shows("Streak: 0 days"));
    game.choose(&["calendar"]);
    assert_eq!(game.focused(), "1 Jan 2027: Medium · Par 33, Gold");
}

#[test]
fn an_attempt_that_was_left_goes_on_and_its_hints_outlast_a_restart() {
    let puzzle = todays_puzzle();
    let mut game = Game::at_title();
    game.choose(&["puzzle", "play"]).key(KeyH).frames(2);
    game.arrows(&puzzle.solution()[..3]).leave_run();

    let mut next = game.another();
    assert_eq!(next.choose(&["puzzle", "play"]).tick(), 3);
    next.choose(&["restart"]).solve(puzzle);
    assert!(next.shows("33 turns, par 33 · Hints: 1"));
}

#[test]
fn a_friends_solution_stays_hidden_until_the_puzzle_is_won() {
    let puzzle = todays_puzzle();
    let mut game = Game::at_title();
    let unsigned = puzzle_win(puzzle).encode().unwrap();
    for code in [unsigned, signed(&[(1, "Ana", puzzle_win(puzzle))])] {
        game.receive(&code);
        assert_eq!((game.state(), game.tick()), ("Daily puzzle", 0));
    }
    assert!(game.ranks()[0].starts_with("1. Ana: 33 turns, Win it first"));
    assert_eq!(game.choose(&["rank-1"]).frames(2).state(), "Daily puzzle");
    game.back_to_title()
        .choose(&["create", "challenges", "challenge-1", "open"]);
    game.frames(2);
    assert_eq!((game.state(), game.tick()), ("Daily puzzle", 0));
    assert_eq!(
        game.back_to_title().focus("puzzle").focused(),
        "Puzzle: Ana leads"
    );

    win_today(&mut game);
    assert!(game.shows("You share first place.") && !game.shows("Next"));
    game.back_to_title().choose(&["puzzle"]);
    assert_eq!(game.ranks(), ["1. You: 33 turns", "1. Ana: 33 turns"]);
    game.choose(&["rank-2"]).frames(2);
    assert_eq!(game.count_named("Snake picture"), 2);
}

#[test]
fn after_the_last_puzzle_the_title_leads_to_the_calendar() {
    for _ in 0..=DailyPuzzle::all().count() {
        pass_midnight();
    }
    let mut game = Game::at_title();
    assert_eq!(game.focus("puzzle").focused(), "Puzzle: None on this day");
    assert_eq!(
        game.key(Enter).focused_id(),
        DailyPuzzle::last_day().to_string()
    );
}
