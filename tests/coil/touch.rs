//! Playing with a finger on a phone.

use bevy::prelude::*;
use coil_snake::Direction;

use crate::support::Game;

/// Opens the game at the title, in a window the size of an upright phone.
fn phone() -> Game {
    let mut game = Game::at_title();
    game.resize(390.0, 844.0);
    game
}

#[test]
fn swipes_chain_without_lifting_the_finger() {
    let mut game = phone();
    game.tap("Classic").stroke(&[
        vec2(200.0, 500.0),
        vec2(202.0, 470.0),
        vec2(200.0, 440.0),
        vec2(170.0, 438.0),
    ]);
    assert_eq!(game.head(), (4, 6));
    assert_eq!(game.ticks(1).head(), (3, 6));
    assert!(game.shows("Swipe"));
}

#[test]
fn a_trembling_or_diagonal_finger_makes_no_zigzag() {
    let mut game = phone();
    game.tap("Classic").stroke(&[
        vec2(200.0, 500.0),
        vec2(205.0, 494.0),
        vec2(240.0, 460.0),
        vec2(270.0, 428.0),
    ]);
    assert_eq!(game.state(), "Ready");
}

#[test]
fn a_finger_scrolls_to_a_setting_turns_on_arrows_steers_and_pauses() {
    let mut game = phone();
    game.resize(320.0, 568.0)
        .stroke(&[vec2(160.0, 480.0), vec2(160.0, 300.0)]);
    assert_eq!(game.state(), "Title");

    game.tap("Settings")
        .stroke(&[vec2(100.0, 480.0), vec2(100.0, 200.0)])
        .tap("Screen arrows");
    assert_eq!(game.focused(), "Screen arrows: On");

    game.tap("Back button")
        .stroke(&[vec2(160.0, 300.0), vec2(160.0, 520.0)]);
    game.tap("Classic").tap("Down button");
    assert_eq!(game.heading(), Direction::Down);
    assert_eq!(game.tap("Pause button").state(), "Paused");

    game.tap("Resume").until_state("Playing");
}
