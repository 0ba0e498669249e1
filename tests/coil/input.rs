//! Keys, pads and timing. Most of these tests are faults that players have reported of other Snake
//! games.

use std::time::Duration;

use bevy::{
    input::{gamepad::GamepadRumbleRequest, keyboard::KeyboardFocusLost},
    prelude::{GamepadButton::*, KeyCode::*, *},
    window::{WindowFocused, WindowOccluded},
    winit::RawWinitWindowEvent,
};
use coil_snake::{Direction, Outcome};

use crate::support::{Action, Game};

/// Opens Classic and plays its first tick, which leaves the head at (5, 7), going right.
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
    assert_eq!(game.ticks(1).head(), (5, 6));
    assert_eq!(game.ticks(1).head(), (4, 6));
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
    let before = game.snapshot();
    assert_eq!(game.key(ArrowDown).tick(), 1);
    assert_ne!(game.snapshot(), before);
    assert_eq!(game.ticks(1).head(), (5, 8));
}

#[test]
fn key_repeat_neither_speeds_the_snake_nor_fills_its_queue() {
    let mut game = moving();
    game.hold(ArrowUp).ticks(1).key(ArrowRight).ticks(1);
    for _ in 0..18 {
        game.repeat(ArrowUp).frames(1);
    }
    assert_eq!(game.head(), (8, 6));
    assert_eq!(game.key(ArrowDown).ticks(1).head(), (8, 7));
}

#[test]
fn a_minute_has_as_many_ticks_at_any_frame_rate() {
    for rate in [20, 60, 240] {
        let mut game = Game::with_rules("board.edge = 'wrap'\nfood.count = 0");
        let first = game.key(ArrowRight).tick();
        for _ in 0..60 * rate {
            game.frame_of(Duration::from_secs(1) / rate);
        }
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
    game.frame_of(Duration::from_secs(2)).frames(1);
    assert_eq!(game.tick(), before + 1);
    assert_eq!(game.frame_of(Duration::from_millis(240)).tick(), before + 7);
}

#[test]
fn leaving_the_window_or_the_tab_pauses_and_leaves_no_key_stuck() {
    let ways_to_leave: [Action; 2] = [
        |game| {
            game.send(WindowFocused {
                window: game.window,
                focused: false,
            })
        },
        |game| {
            game.send(WindowOccluded {
                window: game.window,
                occluded: true,
            })
        },
    ];
    for leave in ways_to_leave {
        let mut game = moving();
        game.hold(ArrowRight).hold(AltLeft).frames(1);
        game.send(KeyboardFocusLost);
        leave(&mut game);
        game.wait_ms(1000);
        assert_eq!(game.state(), "Paused");
        assert_eq!(game.tick(), 1);
        game.key(Enter).until_state("Playing").key(ArrowUp).ticks(1);
        assert_eq!(game.heading(), Direction::Up);
    }
}

#[test]
fn a_window_that_has_yet_to_get_the_focus_does_not_pause() {
    let mut game = Game::of("console");
    assert_eq!(game.set_focus(false).state(), "Get ready");
    assert_eq!(game.set_focus(true).state(), "Get ready");
    assert_eq!(game.set_focus(false).state(), "Paused");
}

#[test]
fn unplugging_the_pad_in_use_pauses_and_an_idle_one_does_not() {
    let mut game = moving();
    let used = game.plug_pad();
    let idle = game.plug_pad();
    game.stick(used, 0.0, 1.0).disconnect_pad(idle);
    assert!(game.state().starts_with("Playing"));
    assert_eq!(game.disconnect_pad(used).state(), "Paused");
    assert_eq!(game.wait_ms(1500).focused(), "Resume");
}

#[test]
fn presses_while_paused_are_lost_and_play_resumes_after_a_countdown() {
    let mut game = moving();
    game.keys(&[KeyP, ArrowUp])
        .keys(&[ArrowDown, KeyS, ArrowLeft])
        .key(KeyP);
    game.wait_ms(600);
    assert_eq!(game.state(), "Get ready");
    assert_eq!(game.tick(), 1);
    assert_eq!(game.ticks(2).head(), (7, 7));
}

#[test]
fn keys_mashed_at_death_do_nothing_for_half_a_second() {
    let mut game = moving();
    let last = game
        .until(|game| game.run().outcome() == Outcome::Lost)
        .tick();
    for _ in 0..32 {
        assert_eq!(game.keys(&[Enter, ArrowDown, Escape, Space]).tick(), last);
    }
    assert_eq!(game.wait_ms(60).focused(), "Play again");
    assert_eq!(game.key(Enter).state(), "Ready");
}

#[test]
fn the_keys_in_the_place_of_wasd_steer_on_any_layout() {
    for letters in [["ц", "ф", "ы", "в"], ["z", "q", "s", "d"]] {
        let mut game = moving();
        let keys = [KeyW, KeyA, KeyS, KeyD];
        let ways = [
            Direction::Up,
            Direction::Left,
            Direction::Down,
            Direction::Right,
        ];
        for index in 0..keys.len() {
            game.hold_as(keys[index], letters[index]).frames(1);
            assert_eq!(game.ticks(1).heading(), ways[index]);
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
    assert_eq!(game.head().0, 4);
    assert_eq!(game.heading(), Direction::Up);

    game.stick(pad, 1.0, 0.1).ticks(1);
    assert_eq!(game.heading(), Direction::Right);
}

#[test]
fn a_browser_shortcut_is_not_a_game_key() {
    let mut game = moving();
    game.hold(ControlLeft).keys(&[KeyR, KeyW]).ticks(1);
    assert_eq!(game.head(), (6, 7));
}

#[test]
fn a_pad_plugged_in_late_plays_a_whole_loop_and_rumbles() {
    let mut game = Game::at_title();
    let pad = game.wait_ms(300).plug_pad();
    assert_eq!(game.button(pad, South).button(pad, DPadUp).head(), (4, 6));
    assert!(game.frames(1).shows("D-pad"));
    assert_eq!(game.button(pad, Start).state(), "Paused");

    game.button(pad, East)
        .until_state("Playing")
        .button(pad, GamepadButton::Select);
    assert_eq!(game.state(), "Ready");

    game.stick(pad, 0.0, -1.0).stick(pad, 0.0, 0.0);
    game.until(|game| game.run().outcome() == Outcome::Lost)
        .frames(4);
    assert!(!game.resource::<Messages<GamepadRumbleRequest>>().is_empty());
    assert_eq!(game.until_result().button(pad, South).state(), "Ready");
}

#[test]
fn a_pad_does_nothing_while_another_window_has_the_focus() {
    let mut game = moving();
    let pad = game.plug_pad();
    game.set_focus(false)
        .button(pad, GamepadButton::Select)
        .button(pad, South)
        .stick(pad, 0.0, -1.0);
    game.wait_ms(900);
    assert_eq!(game.tick(), 1);
    assert_eq!(game.focused(), "Resume");
    assert_eq!(game.set_focus(true).button(pad, South).state(), "Get ready");
}

#[test]
fn a_modifier_whose_release_went_elsewhere_does_not_stick() {
    // A hidden tab runs no frames, so it hears at once that it was left and came back.
    let mut game = Game::at_title();
    let window = game.hold(ControlLeft).frames(1).window;
    game.send(WindowFocused {
        window,
        focused: false,
    })
    .set_focus(true);
    assert_eq!(game.key(Enter).state(), "Ready");

    // After a screenshot on macOS, only the next key's own flags say that Cmd is up.
    game.hold(SuperLeft).frames(1);
    game.app.world_mut().write_message(RawWinitWindowEvent {
        window_id: winit::window::WindowId::dummy(),
        event: winit::event::WindowEvent::ModifiersChanged(default()),
    });
    assert_eq!(game.key(ArrowUp).head(), (4, 6));
}

#[test]
fn shortcuts_and_labels_follow_the_layout_and_steering_keeps_its_place() {
    check_azerty();
    check_dvorak();
    check_colemak();

    // On a Cyrillic layout, Restart stays in the place of R.
    assert_eq!(moving().type_key(KeyR, "к").tick(), 0);

    // Crashy Bird's button A is the key that types an A.
    let mut bird = Game::of("bird");
    bird.key(Enter).type_key(KeyQ, "a");
    assert_eq!(bird.snapshot().bird().unwrap().y, 1);
}

fn check_azerty() {
    let mut azerty = moving();
    assert_eq!(azerty.type_key(KeyM, ",").notice(), "");

    azerty.type_key(Semicolon, "m").frames(1);
    assert_eq!(azerty.notice(), "Sound off");

    let mut next = azerty.another();
    assert!(next.open_party().frames(1).shows("ZQSD"));

    next.keys(&[Escape; 2]).choose(&["settings", "controls"]);
    assert!(next.focused().starts_with("Up: Up, Z"));
}

fn check_dvorak() {
    let mut dvorak = moving();
    assert_eq!(dvorak.type_key(KeyR, "p").state(), "Paused");
    assert_eq!(dvorak.type_key(KeyO, "r").state(), "Ready");
    assert_eq!(dvorak.type_key(KeyW, ",").head(), (4, 6));

    dvorak.hold(ControlLeft).type_key(KeyV, "k").frames(1);
    assert_eq!(dvorak.notice(), "");
    assert_ne!(dvorak.type_key(Period, "v").frames(1).notice(), "");
}

/// Colemak has R in the place of S. That key steers, so Restart moves to Backspace.
fn check_colemak() {
    let mut colemak = moving();
    colemak.type_key(KeyS, "r").ticks(1);
    assert_eq!(colemak.heading(), Direction::Down);
    assert!(colemak.shows("Backspace"));
    assert_eq!(colemak.key(Backspace).tick(), 0);
}

#[test]
fn a_key_that_the_player_chose_stays_where_it_is_on_their_layout() {
    let mut dvorak = Game::at_title();
    dvorak
        .choose(&["settings", "controls", "action-restart"])
        .type_key(KeyR, "p");
    let mut next = dvorak.another();
    next.key(Enter).key(ArrowUp).type_key(KeyR, "p");
    assert_eq!(next.state(), "Ready");
    assert_eq!(next.key(ArrowUp).type_key(KeyO, "r").state(), "Paused");
}

#[test]
fn a_pad_that_shares_a_seat_with_keys_rumbles_for_its_own_snake() {
    let mut game =
        Game::with_rules("start.snakes = [[[4, 7], [3, 7]], [[4, 1], [3, 1]]]\nfood.count = 0");
    let pads = [game.plug_pad(), game.plug_pad()];
    game.key(KeyW)
        .until(|game| game.run().outcome() != Outcome::Playing)
        .frames(4);
    let mut requests = game
        .app
        .world_mut()
        .resource_mut::<Messages<GamepadRumbleRequest>>();
    let rumbled: Vec<_> = requests.drain().map(|request| request.gamepad()).collect();
    assert_eq!(rumbled, [pads[1]]);
}
