//! Keeping the rules and the position as mode files.

use bevy::prelude::KeyCode::*;
use coil_snake::{Mode, Sim};

use super::{driver::ONE_FOOD, keys::paint_a_wall};
use crate::support::Game;

fn saved(game: &Game, file: &str) -> Mode {
    Mode::parse("saved", game.text_of(&format!("modes/{file}"))).unwrap()
}

#[test]
fn an_edited_key_takes_effect_and_saves_as_a_mode_file() {
    let mut game = Game::of("classic").inspected();
    game.click("Mode").click("wall").click("wrap");
    game.click("Save as a mode file");
    assert!(game.key(ArrowUp).ticks(30).shows("Tweaked"));

    let text = saved(&game, "my-mode.toml").to_toml();
    assert!(text.contains("board.edge = \"wrap\""));
    assert!(!text.contains("start.snakes"));
    assert!(!text.contains("about"));
}

#[test]
fn the_map_is_painted_on_a_grid_and_saved_over_the_file_with_its_comments() {
    let mut game = Game::with_rules("# Mine.\n[board]\nedge = 'wall' # Sharp.\n").inspected();
    game.click("Mode").click("wall").click("wrap");
    paint_a_wall(&mut game).click("Save over own.toml");

    let saved = game.text_of("modes/own.toml");
    let start = "# Mine.\n[board]\nedge = \"wrap\" # Sharp.\nmap = ";
    assert!(saved.starts_with(start), "{saved}");
    assert_eq!(saved[start.len()..].matches('#').count(), 1);
    assert_eq!(&Mode::parse("own", saved).unwrap(), game.mode());
    assert_eq!(game.wait_ms(1000).notice(), "");
}

#[test]
fn a_mode_file_starts_with_the_snake_that_was_grown() {
    let mut game = Game::of("classic").inspected();
    game.click_times("Grow", 2).click("Step one tick");
    let mode = saved(game.click("Save as a mode file"), "my-mode.toml");
    let bodies = mode.bodies();
    assert_eq!(bodies[0].len(), 5);
    assert_eq!(bodies[0][0], coil_snake::Cell::new(4, 7));
}

#[test]
fn a_position_is_saved_with_what_it_lacks_and_opens_in_the_editor() {
    let mut game = Game::paused_in(ONE_FOOD);
    game.key(ArrowUp).click_times("Step one tick", 2);
    game.choose_on_cell((12, 3), "Add a wall");
    game.click("file name")
        .write("corner")
        .click("Save this position");
    let board = game.snapshot().marks(game.mode());

    let mode = saved(&game, "corner.toml");
    assert_eq!(Sim::new(mode.clone(), 1).snapshot().marks(&mode), board);
    assert!(game.has_text("The tick is 0, and not 2."));
    assert!(
        game.text_of("modes/corner.toml")
            .contains("# - The tick is 0, and not 2.")
    );

    game.click("Open it in the editor");
    assert!(game.shows("Try"), "{}", game.status());
    assert_eq!(game.tick(), 0);
    assert_eq!(game.snapshot().marks(game.mode()), board);
}
