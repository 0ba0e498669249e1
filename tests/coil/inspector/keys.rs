//! The keys of the mode, its twists and the theme.

use bevy::{
    input::{
        keyboard::Key,
        mouse::{MouseScrollUnit, MouseWheel},
        touch::TouchPhase,
    },
    prelude::{KeyCode::*, *},
};
use coil_rules::mode::Theme;
use coil_snake::Mode;

use super::driver::ONE_FOOD;
use crate::support::{Game, twists};

/// Returns the position of the widget that stands beside a key's name.
pub fn beside(game: &Game, key: &str) -> Vec2 {
    vec2(game.place("Selection").x + 84.0, game.place(key).y)
}

/// Switches the map on, and paints one wall in its top row.
pub fn paint_a_wall(game: &mut Game) -> &mut Game {
    let switch = beside(game, "map");
    game.click_at(switch).frames(3);
    game.click_at(switch + vec2(60.0, 0.0)).frames(3)
}

#[test]
fn an_error_stands_below_its_field_and_the_run_controls_stay_in_view() {
    let mut game = Game::of("classic").inspected();
    game.click("Mode").click("ignore").click("fold");
    let error = game.place("`snake.reverse` can be \"fold\" only with `snake.bite = \"cross\"`");
    assert!(game.place("reverse *").y < error.y);
    assert!(error.y < game.place("growth").y);
    assert_eq!(game.mode(), &Mode::shipped("classic").unwrap());

    let controls = game.place("Step one tick");
    game.point_at(game.place("reverse *")).wait_ms(1200);
    assert_eq!(game.texts_with("makes the tail the head").len(), 1);

    let wheel = MouseWheel {
        unit: MouseScrollUnit::Pixel,
        x: 0.0,
        y: -2000.0,
        window: game.window,
        phase: TouchPhase::Moved,
    };
    assert!(game.send(wheel).wait_ms(1000).has_text("[start]"));
    assert_eq!(game.place("Step one tick"), controls);
}

#[test]
fn a_theme_is_chosen_from_a_list_and_the_plot_times_frames_and_ticks() {
    let mut game = Game::of("wrap").inspected();
    let background = game.resource::<ClearColor>().0;
    game.click("Mode").click("lagoon").click("contrast");
    assert_ne!(game.resource::<ClearColor>().0, background);

    game.key(ArrowUp).ticks(3).frames(1);
    assert!(game.has_text("frame  15.000 ms"));
    let texts = game.texts();
    let mut times = texts.iter().filter(|text| text.ends_with(" ms"));
    assert!(times.any(|text| text.starts_with("tick ") && !text.ends_with(" 0.000 ms")));
}

#[test]
fn escape_closes_a_list_and_does_not_pause_the_game() {
    let mut game = Game::of("wrap").inspected();
    game.key(ArrowUp).click("Mode").click("lagoon");
    assert!(game.has_text("contrast"));
    assert!(
        !game
            .press_as(Escape, Key::Escape)
            .frames(12)
            .has_text("contrast")
    );
    assert!(game.state().starts_with("Playing"), "{}", game.state());

    assert!(
        game.press_as(Escape, Key::Escape)
            .state()
            .starts_with("Paused")
    );
}

#[test]
fn a_wall_that_is_painted_in_mid_run_keeps_the_tick_the_seed_and_the_pause() {
    let mut game = Game::at_title();
    game.choose(&["classic"]);
    let mut game = game.inspected();
    let before = game
        .click_times("Step one tick", 3)
        .click("Mode")
        .snapshot();

    assert_eq!(paint_a_wall(&mut game).walls().len(), 1);
    assert_eq!(game.wait_ms(500).snapshot(), before);
}

#[test]
fn a_key_that_lays_the_board_out_anew_restarts_with_the_seed_and_undo_returns_to_the_old_run() {
    let mut game = Game::at_title();
    game.choose(&["classic"]);
    let mut game = game.inspected();
    let before = game
        .click_times("Step one tick", 3)
        .click("Mode")
        .snapshot();

    game.enter_number(game.place("17"), 20);
    assert_eq!(game.mode().board.width, 20);
    assert_eq!(game.run().seed(), before.run().seed());
    assert_eq!(game.key(ArrowUp).wait_ms(500).tick(), 0);

    assert_eq!(game.with_ctrl(KeyZ).snapshot(), before);
    assert_eq!(game.mode().board.width, 17);
    assert_eq!(game.with_ctrl(KeyY).mode().board.width, 20);
}

#[test]
fn changed_keys_are_marked_and_listed_and_each_can_be_reset() {
    let mut game = Game::paused_in(ONE_FOOD);
    let original = game.mode().clone();
    game.click("Mode").click("wall").click("wrap");
    game.enter_number(game.place("135"), 90);
    assert!(game.has_text("edge *"));

    game.click("Changed keys: 2");
    assert!(game.has_text("speed.tick_ms: 135 ➡ 90"));
    let row = game.place("board.edge: \"wall\" ➡ \"wrap\"");
    game.click_at(game.place_near("Reset", row)).frames(12);
    assert_eq!(game.mode().board, original.board);
    assert_eq!(game.mode().speed.tick_ms, 90);

    // With every key as it was, the next run counts again.
    game.click("Changed keys: 1").click("Reset");
    assert_eq!(game.mode(), &original);
    assert!(game.shows("Tweaked"));
    assert!(!game.key(KeyR).frames(3).shows("Tweaked"));
}

#[test]
fn one_drag_of_a_slider_is_one_edit_and_undoing_it_later_stays_at_the_present_tick() {
    let mut game = Game::paused_in(ONE_FOOD);
    let slider = game.place("135") - Vec2::X * 60.0;
    game.drag(&[slider, slider - Vec2::X * 10.0, slider - Vec2::X * 25.0]);
    let tick_ms = game.mode().speed.tick_ms;
    assert_ne!(tick_ms, 135);
    assert_eq!(game.texts_with("Changed speed.tick_ms").len(), 1);

    game.click_times("Step one tick", 2).with_ctrl(KeyZ);
    assert_eq!(game.mode().speed.tick_ms, 135);
    assert_eq!(game.tick(), 2);
    assert_eq!(game.with_ctrl(KeyY).mode().speed.tick_ms, tick_ms);
}

#[test]
fn a_twists_setting_is_a_slider_that_takes_effect_at_once_and_is_saved() {
    let rules = "# Boom.\ntwists = ['mines', 'example:bonus']\nfood.count = 0";
    let mut game = twists::game(rules).inspected();
    game.click("Pause").click("Step one tick").click("Mode");
    assert!(game.has_text("[example:bonus]"));
    let fuse = game.place_near("3", game.place("fuse") + Vec2::X * 200.0);
    assert!(game.enter_number(fuse, 5).has_text("fuse *"));
    assert_eq!(game.tick(), 1);

    game.click("Save over own.toml");
    let saved = game.text_of("modes/own.toml");
    assert!(
        saved.starts_with("# Boom.") && saved.contains("[mines]\nfuse = 5"),
        "{saved}"
    );
    assert_eq!(
        &twists::known().parse_mode("own", saved).unwrap(),
        game.mode()
    );
}

#[test]
fn the_feel_is_tuned_and_undone_and_saved_with_the_theme_alone() {
    let mut game = Game::of("classic");
    game.resize(1280.0, 1400.0);
    let mut game = game.inspected();
    game.click("Theme");
    let shake = game.place_near("100", game.place("shake") + Vec2::X * 200.0);
    assert_eq!(
        game.enter_number(shake, 40).resource::<Theme>().feel.shake,
        40
    );
    assert_eq!(game.with_ctrl(KeyZ).resource::<Theme>().feel.shake, 100);

    game.with_ctrl(KeyY).click("Save the theme");
    let saved = Theme::parse("saved", game.text_of("themes/my-theme.toml")).unwrap();
    assert_eq!(&saved, game.resource::<Theme>());
    assert_eq!(saved.feel.shake, 40);
    assert!(!game.folder.path().join("modes").exists());
}

#[test]
fn a_setting_that_is_changed_before_the_first_tick_counts_for_the_opening() {
    let tuned = Game::with_rules("twists = ['dark']\ndark.radius = 3").snapshot();
    let mut game = Game::with_rules("twists = ['dark']").inspected();
    assert_ne!(game.click("Mode").snapshot(), tuned);
    let radius = game.place_near("5", game.place("radius") + Vec2::X * 200.0);
    assert_eq!(game.enter_number(radius, 3).snapshot(), tuned);
}
