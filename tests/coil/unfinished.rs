//! Runs that are left in the middle wait in Continue, and none is ended without asking.

use bevy::prelude::KeyCode::*;
use coil_snake::CoilPlugin;

use crate::support::{Game, calendar::pass_midnight, twists};

#[test]
fn a_run_waits_while_another_is_played_and_either_can_be_continued() {
    let mut game = Game::at_title();
    let classic = game.choose(&["classic"]).eat(2).key(Escape).snapshot();
    game.choose(&["main-menu", "daily", "play"])
        .key(ArrowUp)
        .ticks(1)
        .leave_run();
    assert_eq!(game.unfinished_scores(), [0, 2]);
    assert_eq!(game.counted_runs().len(), 0);

    let mut next = game.another();
    assert_eq!(next.focused(), "Continue: Daily: Portals, score 0");

    next.choose(&["unfinished"]).focus("run-2");
    assert!(next.focused().starts_with("Classic, score 2: "));
    assert_eq!(next.choose(&["run-2", "continue"]).snapshot(), classic);

    next.choose(&["resume"]).eat(3).give_up();
    assert_eq!(next.unfinished_scores(), [0]);
    assert_eq!(next.recorded_scores(), [[3]]);
}

#[test]
fn a_sixth_run_brings_a_question_and_the_oldest_ends_only_on_a_yes_with_its_own_date() {
    let mut game = Game::at_title();
    game.choose(&["classic"]).eat(2).leave_run();
    let own_date = game.unfinished_runs()[0]["date"].take();
    pass_midnight();
    for _ in 0..5 {
        assert_eq!(game.state(), "Title");
        game.choose(&["classic"]).eat(1).leave_run();
    }
    assert_eq!(game.state(), "End the oldest?");
    assert_eq!(game.focused(), "Not now");
    assert!(
        game.detail().starts_with("Classic, score 2"),
        "{}",
        game.detail()
    );

    game.key(Enter).frames(5);
    assert_eq!(game.state(), "Title");
    assert_eq!(game.unfinished_runs().len(), 6);

    game.choose(&["classic"])
        .eat(1)
        .leave_run()
        .choose(&["end-run"])
        .frames(5);
    assert_eq!(game.state(), "Title");
    assert_eq!(game.unfinished_scores(), [1; 6]);

    let records = game.stored("records.json");
    let mut tables = records["tables"].as_object().unwrap().values();
    let ended = &tables.next().unwrap()["entries"][0];
    assert_eq!(ended["score"], 2);
    assert_eq!(ended["date"], own_date);
    assert_ne!(game.unfinished_runs()[0]["date"], own_date);
}

#[test]
fn a_run_whose_twist_is_missing_waits_for_the_program_that_has_it() {
    let mut modded = twists::game("twists = ['example:bonus']");
    let position = modded.eat(1).key(Escape).snapshot().to_json();
    let mut plain = modded.quit().another();
    plain.choose(&["continue"]).frames(1);
    assert!(plain.notice().starts_with("Cannot continue"));

    for _ in 0..5 {
        plain.choose(&["classic"]).eat(1).leave_run();
    }
    assert!(plain.detail().starts_with("Classic"), "{}", plain.status());

    plain.choose(&["end-run"]);

    let mut modded = Game::open(
        CoilPlugin::default().twists(twists::known()),
        plain.folder.clone(),
    );
    modded.choose(&["unfinished", "run-5", "continue"]);
    assert_eq!(modded.snapshot().to_json(), position);
}

#[test]
fn two_windows_that_play_on_the_same_run_overwrite_nothing_and_it_counts_once() {
    let mut first = Game::of("classic");
    let mut second = first.eat(1).key(Escape).another();
    second.choose(&["continue", "resume"]).eat(3).key(Escape);
    first.key(Escape).eat(2).key(Escape);
    assert_eq!(first.unfinished_scores(), [2, 3]);

    second.key(KeyR);
    first.key(KeyR);
    assert!(first.unfinished_scores().is_empty());
    assert_eq!(first.recorded_scores(), [[3]]);
    assert_eq!(first.counted_runs().len(), 1);
}

#[test]
fn a_saved_mode_file_restarts_the_run_and_keeps_the_one_before() {
    let mut game = Game::with_rules("board.edge = 'wrap'");
    game.eat(1)
        .save("modes/own.toml", "board = { edge = 'wrap', width = 12 }")
        .until_state("Ready");
    game.key(ArrowUp).ticks(1).key(Escape);
    assert_eq!(game.unfinished_runs().len(), 2);
}
