//! Every device can dash, and none does so by accident.

use bevy::{
    input::{
        gamepad::{RawGamepadButtonChangedEvent, RawGamepadEvent},
        touch::TouchPhase,
    },
    prelude::{KeyCode::*, *},
};
use coil_snake::{Direction, Gait, Replay};

use crate::support::Game;

const RULES: &str = "twists = ['dash']\ndash.cells = 100\nfood.count = 0\nsnake.length = 5
    board = { width = 30, height = 30, edge = 'wrap' }";

/// Returns a run that is under way, with its snake going right.
fn running() -> Game {
    let mut game = Game::with_rules(RULES);
    game.key(ArrowRight).ticks(2);
    game
}

/// Whether a player dashes once half a second has passed.
fn soon_dashes(game: &mut Game, player: usize) -> bool {
    let snapshot = game.wait_ms(560).snapshot();
    snapshot.snakes()[player].component() == Some(&Gait::Quick)
}

fn set_button(game: &mut Game, pad: Entity, button: GamepadButton, value: f32) {
    let change = RawGamepadButtonChangedEvent::new(pad, button, value);
    let world = game.app.world_mut();
    world.write_message(RawGamepadEvent::Button(change));
}

#[test]
fn space_or_the_way_that_the_snake_goes_dashes_for_as_long_as_it_is_held() {
    for key in [Space, ArrowRight, KeyD] {
        let mut game = running();
        assert!(game.shows("Space"));
        assert!(soon_dashes(game.hold(key), 0), "{key:?}");
        assert!(!soon_dashes(game.release(key), 0), "{key:?}");
    }
}

#[test]
fn a_key_that_has_turned_the_snake_does_not_dash_unless_a_direction_was_dashing() {
    let mut game = running();
    assert!(!soon_dashes(game.hold(ArrowUp), 0));
    assert!(soon_dashes(
        game.release(ArrowUp).frames(1).hold(ArrowUp),
        0
    ));

    game.hold(ArrowLeft).frames(1).release(ArrowUp);
    assert!(soon_dashes(&mut game, 0));
    assert_eq!(game.heading(), Direction::Left);

    game.release(ArrowLeft).hold(Space).frames(2);
    game.hold(ArrowDown).frames(1).release(Space);
    assert!(!soon_dashes(&mut game, 0));
}

#[test]
fn a_pad_dashes_with_its_button_a_trigger_or_a_fresh_push_of_the_stick() {
    let mut game = running();
    let pad = game.plug_pad();
    for button in [GamepadButton::South, GamepadButton::RightTrigger2] {
        set_button(&mut game, pad, button, 1.0);
        assert!(soon_dashes(&mut game, 0), "{button:?}");
        set_button(&mut game, pad, button, 0.0);
        assert!(!soon_dashes(&mut game, 0), "{button:?}");
    }

    assert!(!soon_dashes(game.stick(pad, 0.0, 1.0), 0));
    assert!(soon_dashes(
        game.stick(pad, 0.0, 0.0).stick(pad, 0.0, 1.0),
        0
    ));
    assert!(!soon_dashes(game.stick(pad, 0.0, 0.0), 0));
}

#[test]
fn a_finger_dashes_on_the_button_or_by_staying_down_after_a_swipe_straight_on() {
    let mut game = running();
    let middle = game.place_of("Over the board").center();
    let button = game.stroke(&[middle]).frames(2).place_of("Dash button");
    let button = button.center();
    assert!(soon_dashes(game.touch(TouchPhase::Started, button), 0));
    assert!(!soon_dashes(game.touch(TouchPhase::Ended, button), 0));

    for is_straight_on in [false, true] {
        let above = middle - Vec2::Y * 60.0;
        game.touch(TouchPhase::Started, middle);
        game.touch(TouchPhase::Moved, above);
        assert_eq!(soon_dashes(&mut game, 0), is_straight_on);
        assert!(!soon_dashes(game.touch(TouchPhase::Ended, above), 0));
    }
}

#[test]
fn with_two_buttons_a_turn_that_is_held_dashes() {
    let mut game = running();
    game.key(Escape).choose(&["settings", "two-buttons"]);
    game.key(Escape).key(Escape).until_state("Playing");
    assert!(!soon_dashes(game.key(ArrowLeft), 0));
    assert!(soon_dashes(game.hold(ArrowRight), 0));
    assert_eq!(game.heading(), Direction::Right);
    assert!(!soon_dashes(game.release(ArrowRight), 0));
}

#[test]
fn at_one_keyboard_each_dashes_with_their_own_keys_and_space_is_nobodys() {
    let starts =
        "start.snakes = [[[3, 3], [2, 3], [1, 3], [0, 3]], [[3, 9], [2, 9], [1, 9], [0, 9]]]";
    let mut game = Game::with_rules(&format!("{RULES}\n{starts}"));
    game.key(ArrowRight).ticks(1).hold(Space).hold(KeyD);
    assert!(!soon_dashes(&mut game, 0));
    assert!(soon_dashes(&mut game, 1));
}

#[test]
fn a_dash_ends_with_a_pause_and_is_in_the_run_that_is_continued_and_in_its_replay() {
    let mut game = running();
    assert!(soon_dashes(game.hold(Space), 0));
    game.key(Escape).release(Space).frames(1);

    let mut next = game.another();
    assert_eq!(next.key(Enter).snapshot(), game.snapshot());
    assert!(!soon_dashes(next.key(Enter).until_state("Playing"), 0));

    let end = next.key(Escape).snapshot();
    let code = next.unfinished_runs()[0]["replay"].take();
    let replay = Replay::decode(code.as_str().unwrap()).unwrap();
    assert_eq!(replay.last_moment(), end);
}
