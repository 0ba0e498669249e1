//! What a player sees of a mode that gives its twists other numbers.

use bevy::prelude::KeyCode::*;

use crate::support::{Game, twists};

const LONG_FUSE: &str = "name = 'Mines'\ntwists = ['mines']\nmines.fuse = 5";

fn fuse(game: &Game) -> u32 {
    game.mode().twist_settings()[0].value
}

#[test]
fn the_rule_on_screen_has_the_modes_number_and_continue_keeps_it() {
    let mut game = Game::with_rules(LONG_FUSE);
    assert!(game.frames(2).shows("it blows 5 steps later"));

    let position = game.eat(1).key(Escape).snapshot().to_json();
    let mut game = game.quit().another();
    game.choose(&["continue"]).frames(2);
    assert_eq!(game.snapshot().to_json(), position);
    assert_eq!(fuse(&game), 5);
}

#[test]
fn other_numbers_have_a_table_of_their_own_which_says_what_they_are() {
    let mut game = Game::with_rules(LONG_FUSE);
    game.eat(1).key(KeyR).leave_run();
    game.choose(&["modes", "mines", "play"]).eat(2).key(KeyR);
    let mut scores = game.leave_run().recorded_scores();
    scores.sort();
    assert_eq!(scores, [[1], [2]]);

    game.choose(&["records"]).frames(1);
    assert!(game.shows("Mines: fuse = 5"));
}

#[test]
fn the_editor_keeps_the_numbers_until_their_twist_is_switched_off() {
    let mut game = Game::with_rules(LONG_FUSE);
    game.leave_run()
        .choose(&["modes", "own", "edit-copy"])
        .frames(3);
    game.draw(&[(0, 0)]).frames(2);
    assert!(game.text_of("drafts.json").contains("mines.fuse = 5"));

    game.key(Escape)
        .choose(&["level-rules", "option-twists"])
        .focus("mines")
        .frames(2);
    assert!(game.shows("it blows 5 steps later"));
    game.choose(&["mines"]).frames(2);
    assert!(!game.text_of("drafts.json").contains("mines"));
}

#[test]
fn a_twist_from_outside_plays_by_its_own_table() {
    let mut game = twists::game("twists = ['example:bonus']\n['example:bonus']\nevery = 1");
    assert_eq!(game.eat(1).count_named("Bonus"), 1);
}
