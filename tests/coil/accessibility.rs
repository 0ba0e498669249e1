//! The settings that make the game easier to play: rebinding, two buttons, slower play and less
//! motion.

use bevy::{
    prelude::{KeyCode::*, *},
    window::WindowMode,
};
use coil_snake::Direction;

use crate::support::Game;

/// Opens the game at the start of Classic, and selects these items in Settings.
fn with_settings(ids: &[&str]) -> Game {
    let mut game = Game::of("classic");
    game.key(Escape)
        .choose(&["settings"])
        .choose(ids)
        .key(Escape)
        .key(Escape);
    assert_eq!(game.state(), "Ready");
    game
}

#[test]
fn a_rebound_key_and_button_work_persist_and_reset() {
    let mut game = Game::at_title();
    let pad = game.plug_pad();
    game.choose(&["settings", "controls", "action-up"])
        .key(KeyU)
        .choose(&["action-left"])
        .button(pad, GamepadButton::West);

    let mut next = game.another();
    let pad = next.plug_pad();
    assert_eq!(next.key(Enter).key(ArrowUp).state(), "Ready");

    next.key(KeyU).button(pad, GamepadButton::West).ticks(1);
    assert_eq!(next.head(), (3, 6));

    let chosen = game.stored("settings.json")["bindings"].take();
    game.choose(&["reset-controls"]).key(Enter);
    assert_eq!(
        game.stored("settings.json")["bindings"],
        chosen,
        "it asks first, with Cancel in focus"
    );

    game.choose(&["reset-controls", "reset-controls"]);
    assert_eq!(game.another().key(Enter).key(ArrowUp).head(), (4, 6));
}

#[test]
fn a_conflict_is_explained_and_leaves_no_action_without_a_key() {
    let mut game = Game::at_title();
    game.choose(&["settings", "controls", "action-pause"])
        .key(KeyM)
        .frames(1);
    assert_eq!(
        game.notice(),
        "M was in use for Mute, so Mute and Pause have traded."
    );
    assert_eq!(game.stored("settings.json")["muted"], false);
    assert!(game.focus("action-mute").focused().starts_with("Mute: P"));
}

#[test]
fn two_buttons_turn_left_and_right_of_the_way_the_snake_goes() {
    let mut game = with_settings(&["two-buttons"]);
    assert_eq!(game.key(ArrowRight).heading(), Direction::Down);

    game.keys(&[ArrowUp, ArrowLeft, ArrowLeft]);
    assert_eq!(game.ticks(1).heading(), Direction::Right);
    assert_eq!(game.ticks(1).heading(), Direction::Up);
}

#[test]
fn half_speed_takes_twice_as_long_and_has_its_own_records() {
    let mut game = with_settings(&["game-speed"]);
    assert_eq!(game.key(ArrowRight).wait_ms(4 * 270).tick(), 5);

    game.key(KeyR)
        .eat(1)
        .key(Escape)
        .choose(&["settings"])
        .focus("game-speed")
        .keys(&[ArrowRight; 5]);
    game.keys(&[Escape, Escape])
        .until_state("New record")
        .until_result();
    game.key(Enter).frames(1);
    assert!(
        !game.shows("Best"),
        "a run that was slow in part is a slow run"
    );

    game.eat(2).until_result();
    assert_eq!(game.recorded_scores().len(), 2);
}

#[test]
fn reduced_motion_leaves_out_the_sparks_and_stills_the_title() {
    let mut game = with_settings(&["reduced-motion"]);
    assert_eq!(game.eat(1).frames(8).count_named("Spark"), 0);

    let tick = game.key(Escape).choose(&["main-menu"]).frames(2).tick();
    assert_eq!(game.wait_ms(1000).tick(), tick);
}

#[test]
fn the_high_contrast_theme_is_one_step_away_and_persists_with_fullscreen() {
    let mut game = Game::at_title();
    game.choose(&["settings", "fullscreen", "theme", "theme"]);
    assert_eq!(game.focused(), "Theme: Contrast");

    let next = game.another();
    assert_eq!(next.resource::<ClearColor>().0, Color::srgb_u8(0, 0, 0));

    let window = next.app.world().get::<Window>(next.window).unwrap();
    assert_ne!(window.mode, WindowMode::Windowed);
}

#[test]
fn back_or_another_item_cancels_a_rebinding() {
    let mut game = Game::at_title();
    // The window is tall, so that the last item can be tapped while the first has the focus.
    let pad = game.resize(1280.0, 900.0).plug_pad();
    let unchanged = game.choose(&["settings", "controls"]).focused().to_owned();
    assert!(game.key(Enter).frames(1).shows("Cancel"));
    assert!(game.shows("Press a key or button"));
    assert_eq!(game.key(Escape).focused(), unchanged);

    game.key(Enter).button(pad, GamepadButton::East);
    assert_eq!(game.focused(), unchanged);

    game.key(Enter)
        .frames(1)
        .tap("Reset all")
        .key(Enter)
        .focus("action-up");
    assert_eq!(game.focused(), unchanged);
}

#[test]
fn two_buttons_on_a_phone_are_on_the_screen() {
    let mut game = with_settings(&["two-buttons"]);
    game.resize(390.0, 844.0)
        .stroke(&[vec2(200.0, 300.0)])
        .frames(2);
    assert!(!game.shows("Up button"));
    assert!(game.shows("Press a button to start"));

    game.tap("Right button").tap("Right button");
    assert_eq!(game.heading(), Direction::Down);
    assert_eq!(game.ticks(1).heading(), Direction::Left);
}
