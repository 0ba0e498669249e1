//! The faults that players report of other Snakes' keys, pads and timing.

use std::time::Duration;

use bevy::{
    input::{ButtonState, keyboard::KeyboardFocusLost},
    prelude::{GamepadButton::*, KeyCode::*, *},
    window::{WindowFocused, WindowOccluded},
};
use coil_snake::{Direction, Outcome};

use crate::support::Game;

/// Classic, just after its first tick, with the head at (5, 7) going right.
fn moving() -> Game {
    let mut game = Game::of("classic");
    game.key(ArrowRight);
    assert_eq!(game.head(), (5, 7));
    game
}

#[test]
fn up_then_left_in_one_frame_turns_up_and_then_left() {
    let mut game = moving();
    game.keys(&[ArrowUp, ArrowLeft]);
    assert_eq!([game.ticks(1).head(), game.ticks(1).head()], [(5, 6), (4, 6)]);
}

#[test]
fn left_then_up_in_one_frame_turns_up_only() {
    let mut game = moving();
    assert_eq!(game.keys(&[ArrowLeft, ArrowUp]).ticks(2).head(), (5, 5));
    assert_eq!(game.run().outcome(), Outcome::Playing);
}

#[test]
fn a_press_is_taken_in_the_frame_that_reads_it_and_turns_the_snake_on_the_next_tick() {
    let mut game = moving();
    let before = game.position();
    assert_eq!(game.key(ArrowDown).tick(), 1);
    assert_ne!(game.position(), before);
    assert_eq!(game.ticks(1).head(), (5, 8));
}

#[test]
fn key_repeat_neither_speeds_the_snake_nor_fills_its_queue() {
    let mut game = moving();
    game.hold(ArrowUp).ticks(1).key(ArrowRight).ticks(1);
    for _ in 0..18 {
        game.key_message(ArrowUp, "?", ButtonState::Pressed, true).frames(1);
    }
    assert_eq!(game.head(), (8, 6));
    assert_eq!(game.key(ArrowDown).ticks(1).head(), (8, 7));
}

#[test]
fn a_minute_has_as_many_ticks_at_any_frame_rate() {
    for rate in [20, 60, 240] {
        let mut game = Game::with_rules("board.edge = 'wrap'\nfood.count = 0");
        let first = game.key(ArrowRight).tick();
        (0..60 * rate).for_each(|_| _ = game.frame_of(Duration::from_secs(1) / rate));
        assert!(
            (game.tick() - first).abs_diff(60_000 / 135) <= 1,
            "{} ticks at {rate}",
            game.tick()
        );
    }
}

#[test]
fn a_stall_advances_one_tick_and_a_slow_frame_catches_up() {
    let mut game = Game::with_rules("board.edge = 'wrap'\nfood.count = 0\nspeed.tick_ms = 40");
    let before = game.key(ArrowRight).tick();
    assert_eq!(game.frame_of(Duration::from_secs(2)).frames(1).tick(), before + 1);
    assert_eq!(game.frame_of(Duration::from_millis(240)).tick(), before + 7);
}

#[test]
fn leaving_the_window_or_the_tab_pauses_and_leaves_no_key_stuck() {
    let leave: [fn(&mut Game); 2] = [
        |game| _ = game.send(WindowFocused { window: game.window, focused: false }),
        |game| _ = game.send(WindowOccluded { window: game.window, occluded: true }),
    ];
    for leave in leave {
        let mut game = moving();
        game.hold(ArrowRight).hold(AltLeft).frames(1);
        leave(game.send(KeyboardFocusLost));
        assert_eq!((game.wait_ms(1000).state().to_owned(), game.tick()), ("Paused".into(), 1));
        assert_eq!(
            game.key(Enter).until_state("Playing").key(ArrowUp).ticks(1).heading(),
            Direction::Up
        );
    }
}

#[test]
fn a_window_that_has_yet_to_get_the_focus_does_not_pause() {
    let mut game = Game::of("console");
    let focus = |game: &mut Game, focused| {
        game.send(WindowFocused { window: game.window, focused }).frames(1).state().to_owned()
    };
    assert_eq!(
        [false, true, false].map(|focused| focus(&mut game, focused)),
        ["Get ready", "Get ready", "Paused"]
    );
}

#[test]
fn unplugging_the_pad_in_use_pauses_and_an_idle_one_does_not() {
    let mut game = moving();
    let [used, idle] = [game.plug_pad(), game.plug_pad()];
    assert!(game.stick(used, 0.0, 1.0).connect(idle, false).state().starts_with("Playing"));
    assert_eq!(game.connect(used, false).state(), "Paused");
    assert_eq!(game.wait_ms(1500).focused(), "Resume");
}

#[test]
fn presses_while_paused_are_lost_and_play_resumes_after_a_countdown() {
    let mut game = moving();
    game.keys(&[KeyP, ArrowUp]).keys(&[ArrowDown, KeyS, ArrowLeft]).key(KeyP);
    assert_eq!((game.wait_ms(600).state().to_owned(), game.tick()), ("Get ready".into(), 1));
    assert_eq!(game.ticks(2).head(), (7, 7));
}

#[test]
fn keys_mashed_at_death_do_nothing_for_half_a_second() {
    let mut game = moving();
    let last = game.until(|game| game.run().outcome() == Outcome::Lost).tick();
    for _ in 0..32 {
        assert_eq!(game.keys(&[Enter, KeyR, ArrowDown, Escape, Space]).tick(), last);
    }
    assert_eq!(game.wait_ms(60).focused(), "Play again");
    assert_eq!(game.key(Enter).state(), "Ready");
}

#[test]
fn the_keys_in_the_place_of_wasd_steer_on_any_layout() {
    for letters in [["ц", "ф", "ы", "в"], ["z", "q", "s", "d"]] {
        let mut game = moving();
        for ((key, letter), turn) in [KeyW, KeyA, KeyS, KeyD].into_iter().zip(letters).zip(0..) {
            game.key_message(key, letter, ButtonState::Pressed, false).frames(1);
            assert_eq!(game.ticks(1).heading(), Direction::Up.turned(-turn));
        }
    }
}

#[test]
fn a_drifting_stick_makes_no_press_and_a_wobbling_one_makes_one() {
    let mut game = Game::with_rules("food.count = 0\nspeed.tick_ms = 400");
    let pad = game.plug_pad();
    for (x, y) in [(0.2, -0.1), (-0.3, 0.3), (0.0, 0.45), (0.1, 0.0)] {
        assert_eq!(game.stick(pad, x, y).state(), "Ready");
    }
    for (x, y) in [(0.68, 0.72), (0.74, 0.66), (0.62, 0.78), (0.78, 0.62)].repeat(20) {
        game.stick(pad, x, y);
    }
    assert_eq!((game.head().0, game.heading()), (4, Direction::Up));
    assert_eq!(game.stick(pad, 1.0, 0.1).ticks(1).heading(), Direction::Right);
}

#[test]
fn a_browser_shortcut_is_not_a_game_key() {
    let mut game = moving();
    assert_eq!(game.hold(ControlLeft).keys(&[KeyR, KeyW]).ticks(1).head(), (6, 7));
}

#[test]
fn a_pad_plugged_in_late_plays_a_whole_loop_and_rumbles() {
    let mut game = Game::at_title();
    let pad = game.wait_ms(300).plug_pad();
    assert_eq!(game.button(pad, South).button(pad, DPadUp).head(), (4, 6));
    assert!(game.frames(1).shows("D-pad"));
    assert_eq!(game.button(pad, Start).state(), "Paused");
    assert_eq!(
        game.button(pad, East).until_state("Playing").button(pad, GamepadButton::Select).state(),
        "Ready"
    );
    game.stick(pad, 0.0, -1.0).stick(pad, 0.0, 0.0);
    game.until(|game| game.run().outcome() == Outcome::Lost).frames(4);
    assert!(
        !game
            .app
            .world()
            .resource::<Messages<bevy::input::gamepad::GamepadRumbleRequest>>()
            .is_empty()
    );
    assert_eq!(game.until_result().button(pad, South).state(), "Ready");
}
