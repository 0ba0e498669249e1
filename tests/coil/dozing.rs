//! The game uses next to no power while nothing moves, and is back at a touch.

use std::time::Duration;

use bevy::{
    prelude::{KeyCode::*, *},
    window::WindowFocused,
    winit::{UpdateMode, WinitSettings},
};

use crate::support::Game;

const PUZZLE: &str = "play.turns = true";

/// A game with no window has nothing that would read them.
fn with_settings(mut game: Game) -> Game {
    game.app.init_resource::<WinitSettings>();
    game
}

fn wait_between_frames(game: &Game) -> Option<Duration> {
    match game.app.world().resource::<WinitSettings>().focused_mode {
        UpdateMode::Continuous => None,
        UpdateMode::Reactive { wait, .. } => Some(wait),
    }
}

fn dozes(game: &Game) -> bool {
    wait_between_frames(game).is_some()
}

fn is_drawing(game: &mut Game) -> bool {
    game.app
        .world_mut()
        .query::<&Camera>()
        .single(game.app.world())
        .unwrap()
        .is_active
}

fn leave_alone(game: &mut Game, seconds: u32) -> &mut Game {
    (0..4 * seconds).fold(game, |game, _| game.frame_of(Duration::from_millis(250)))
}

#[test]
fn the_game_dozes_when_paused_or_left_and_a_pad_wakes_it() {
    let mut game = with_settings(Game::with_rules("board.edge = 'wrap'"));
    let pad = game.plug_pad();
    assert!(!dozes(game.key(ArrowUp).wait_ms(2000)));
    assert!(dozes(game.key(KeyP).wait_ms(2000)));
    assert!(!dozes(game.button(pad, GamepadButton::DPadDown)));

    let window = game.choose(&["main-menu"]).window;
    assert!(!dozes(game.wait_ms(2000)));
    game.app
        .world_mut()
        .get_mut::<Window>(window)
        .unwrap()
        .focused = false;
    assert!(dozes(
        game.send(WindowFocused {
            window,
            focused: false
        })
        .wait_ms(1700)
    ));
    assert!(!is_drawing(&mut game) && is_drawing(game.resize(800.0, 600.0)));
}

#[test]
fn every_menu_left_alone_for_a_minute_rests_its_backdrop_until_a_key() {
    let paths: [&[&str]; 11] = [
        &[],
        &["journey"],
        &["daily"],
        &["modes"],
        &["modes", "dark"],
        &["modes", "trails"],
        &["modes", "twists/mix"],
        &["create"],
        &["looks"],
        &["records"],
        &["settings"],
    ];
    for path in paths {
        let mut game = with_settings(Game::at_title());
        assert!(!dozes(leave_alone(game.choose(path), 20)), "{path:?}");
        let tick = leave_alone(&mut game, 40).tick();
        let drawn = (0..16).filter(|_| is_drawing(game.frame_of(Duration::from_millis(250))));
        assert!(
            drawn.count() <= 1 && dozes(&game) && game.tick() == tick,
            "{path:?}"
        );
        assert!(
            !dozes(game.key(ArrowDown)) && is_drawing(&mut game),
            "{path:?}"
        );
    }
}

#[test]
fn a_run_against_the_clock_dozes_only_before_and_after() {
    let mut game = with_settings(Game::with_rules("board.edge = 'wrap'\nfood.count = 0"));
    assert!(dozes(leave_alone(&mut game, 60)));
    assert!(!dozes(leave_alone(game.key(ArrowUp), 60)));

    let mut game = with_settings(Game::of("classic"));
    assert!(dozes(leave_alone(game.key(ArrowUp).until_result(), 60)));
}

#[test]
fn a_puzzle_dozes_while_it_waits_and_the_press_that_wakes_it_is_a_move() {
    let mut game = with_settings(Game::with_rules(PUZZLE));
    for (tick, key) in [(1, ArrowUp), (2, ArrowRight)] {
        assert!(dozes(leave_alone(&mut game, 6)));
        assert!(!dozes(game.key(key)) && is_drawing(&mut game));
        assert_eq!(game.tick(), tick);
    }
}

#[test]
fn a_pad_is_looked_at_often_enough_for_a_puzzle() {
    let mut game = with_settings(Game::with_rules(PUZZLE));
    game.plug_pad();
    assert_eq!(
        wait_between_frames(leave_alone(&mut game, 6)),
        Some(Duration::from_millis(50))
    );
}
