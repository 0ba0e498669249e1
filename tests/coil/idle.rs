//! The game goes idle while nothing moves, so that it uses next to no power, and any input wakes
//! it.

use std::time::Duration;

use bevy::{
    prelude::{KeyCode::*, *},
    window::WindowFocused,
    winit::{UpdateMode, WinitSettings},
};

use crate::support::Game;

const PUZZLE: &str = "play.turns = true";
const QUARTER_SECOND: Duration = Duration::from_millis(250);

/// Adds the settings through which the game asks for fewer frames. A game with no window lacks
/// them.
fn with_winit_settings(mut game: Game) -> Game {
    game.app.init_resource::<WinitSettings>();
    game
}

/// Returns how long the event loop may sleep between frames, or `None` if it must not sleep.
fn wait_between_frames(game: &Game) -> Option<Duration> {
    match game.resource::<WinitSettings>().focused_mode {
        UpdateMode::Continuous => None,
        UpdateMode::Reactive { wait, .. } => Some(wait),
    }
}

fn is_idle(game: &Game) -> bool {
    wait_between_frames(game).is_some()
}

fn is_drawing(game: &mut Game) -> bool {
    let world = game.app.world_mut();
    let mut cameras = world.query::<&Camera>();
    cameras.single(world).unwrap().is_active
}

/// Lets this many seconds pass with no input, in long frames.
fn leave_alone(game: &mut Game, seconds: u32) -> &mut Game {
    for _ in 0..4 * seconds {
        game.frame_of(QUARTER_SECOND);
    }
    game
}

#[test]
fn the_game_goes_idle_when_paused_or_left_and_a_pad_wakes_it() {
    let mut game = with_winit_settings(Game::with_rules("board.edge = 'wrap'"));
    let pad = game.plug_pad();
    assert!(!is_idle(game.key(ArrowUp).wait_ms(2000)));
    assert!(is_idle(game.key(KeyP).wait_ms(2000)));
    assert!(!is_idle(game.button(pad, GamepadButton::DPadDown)));

    game.choose(&["main-menu"]).wait_ms(2000);
    assert!(!is_idle(&game));

    let window = game.window;
    game.app
        .world_mut()
        .get_mut::<Window>(window)
        .unwrap()
        .focused = false;
    game.send(WindowFocused {
        window,
        focused: false,
    })
    .wait_ms(1700);
    assert!(is_idle(&game));
    assert!(!is_drawing(&mut game));
    assert!(is_drawing(game.resize(800.0, 600.0)));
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
        let mut game = with_winit_settings(Game::at_title());
        assert!(!is_idle(leave_alone(game.choose(path), 20)), "{path:?}");
        let tick = leave_alone(&mut game, 40).tick();
        let mut frames_drawn = 0;
        for _ in 0..16 {
            if is_drawing(game.frame_of(QUARTER_SECOND)) {
                frames_drawn += 1;
            }
        }
        assert!(frames_drawn <= 1, "{path:?}");
        assert!(is_idle(&game), "{path:?}");
        assert_eq!(game.tick(), tick, "{path:?}");
        game.key(ArrowDown);
        assert!(!is_idle(&game), "{path:?}");
        assert!(is_drawing(&mut game), "{path:?}");
    }
}

#[test]
fn a_run_against_the_clock_is_idle_only_before_and_after() {
    let mut game = with_winit_settings(Game::with_rules("board.edge = 'wrap'\nfood.count = 0"));
    assert!(is_idle(leave_alone(&mut game, 60)));
    assert!(!is_idle(leave_alone(game.key(ArrowUp), 60)));

    let mut game = with_winit_settings(Game::of("classic"));
    assert!(is_idle(leave_alone(game.key(ArrowUp).until_result(), 60)));
}

#[test]
fn a_puzzle_is_idle_while_it_waits_and_the_press_that_wakes_it_is_a_move() {
    let mut game = with_winit_settings(Game::with_rules(PUZZLE));
    for (tick, key) in [(1, ArrowUp), (2, ArrowRight)] {
        assert!(is_idle(leave_alone(&mut game, 6)));
        game.key(key);
        assert!(!is_idle(&game));
        assert!(is_drawing(&mut game));
        assert_eq!(game.tick(), tick);
    }
}

#[test]
fn a_pad_is_looked_at_often_enough_for_a_puzzle() {
    let mut game = with_winit_settings(Game::with_rules(PUZZLE));
    game.plug_pad();
    assert_eq!(
        wait_between_frames(leave_alone(&mut game, 6)),
        Some(Duration::from_millis(50))
    );
}
