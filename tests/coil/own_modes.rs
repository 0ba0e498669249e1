//! Modes and themes that a player writes.

use std::fs;

use bevy::prelude::{KeyCode::*, *};
use coil_snake::Board;

use crate::support::Game;

fn width(game: &Game) -> i32 {
    game.app.world().resource::<Board>().width()
}

fn save(game: &Game, name: &str, contents: &str) {
    let path = game.folder.path().join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, contents).unwrap();
}

#[test]
fn own_modes_join_the_menu_and_a_broken_one_is_listed_with_its_error() {
    let mut game = Game::at_title();
    save(&game, "modes/tiny.toml", "name = 'Tiny'\ntheme = 'ink'\nboard.width = 6");
    save(&game, "modes/oops.toml", "board.width = 2");
    save(&game, "themes/ink.toml", "background = '#102030'");
    assert_eq!(game.choose(&["More modes"]).focus("oops").focused(), "oops: Broken");
    assert!(game.frames(2).shows("oops.toml, line 1: `board.width` must be"));
    assert_eq!(width(game.choose(&["Tiny", "Play"])), 6);
    assert_eq!(game.app.world().resource::<ClearColor>().0, Color::srgb_u8(0x10, 0x20, 0x30));
}

#[test]
fn saving_the_running_modes_file_restarts_it_and_a_broken_save_keeps_the_rules() {
    let mut game = Game::with_rules("board = { width = 9, edge = 'wrap' }");
    save(game.key(ArrowUp).wait_ms(600), "modes/own.toml", "board.width = 12");
    assert_eq!((width(game.wait_ms(600)), game.state(), game.run().seed()), (12, "Ready", 1));

    save(&game, "modes/own.toml", "board.width = ");
    assert!(game.wait_ms(600).notice().contains("own.toml, line 1"), "{}", game.notice());
    assert_eq!(width(game.key(KeyR)), 12);
}

#[test]
fn a_dropped_mode_plays_and_a_dropped_picture_is_refused() {
    let mut game = Game::at_title();
    assert_eq!(
        (width(game.drop_file("wide.toml", "board.width = 40")), game.state()),
        (40, "Ready")
    );
    assert!(
        game.drop_file("cat.png", "\0\u{1}PNG")
            .notice()
            .contains("cat.png: this is not UTF-8 text")
    );
    assert_eq!(width(&game), 40);
}

#[test]
fn an_unknown_theme_gives_a_notice_and_the_default() {
    assert!(Game::with_rules("theme = 'lagon'").notice().contains("did you mean `lagoon`?"));
}

#[test]
fn each_snake_of_a_mode_has_its_own_keys() {
    let mut game = Game::with_rules("start.snakes = [[[4, 3], [3, 3]], [[4, 9], [3, 9]]]");
    let position = game.keys(&[ArrowUp, KeyS]).position();
    assert_eq!([0, 1].map(|player| position.snakes()[player].body()[0].y), [2, 10]);
}
