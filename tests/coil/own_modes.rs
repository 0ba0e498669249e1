//! Modes and themes that a player writes.

use bevy::prelude::{KeyCode::*, *};
use coil_snake::Board;

use crate::support::Game;

/// Returns the width of the board, which tells these tests' modes apart.
fn width(game: &Game) -> i32 {
    game.resource::<Board>().width()
}

fn tick_ms(game: &Game) -> u128 {
    game.run().tick_length().as_millis()
}

#[test]
fn own_modes_join_the_menu_and_a_broken_one_is_listed_with_its_error() {
    let mut game = Game::at_title();
    game.save(
        "modes/tiny.toml",
        "name = 'Tiny'\ntheme = 'ink'\nboard.width = 6",
    );
    game.save("modes/oops.toml", "board.width = 2");
    game.save("themes/ink.toml", "background = '#102030'");
    game.choose(&["modes"]).focus("oops");
    assert_eq!(game.focused(), "oops: Broken");

    game.frames(2);
    assert!(game.shows("oops.toml, line 1: `board.width` must be"));
    assert_eq!(width(game.choose(&["tiny", "play"])), 6);
    assert_eq!(
        game.resource::<ClearColor>().0,
        Color::srgb_u8(0x10, 0x20, 0x30)
    );
}

#[test]
fn saving_the_running_modes_file_restarts_it_and_a_broken_save_keeps_the_rules() {
    let mut game = Game::with_rules("board = { width = 9, edge = 'wrap' }");
    game.key(ArrowUp)
        .wait_ms(600)
        .save("modes/own.toml", "board.width = 12");
    game.wait_ms(600);
    assert_eq!(width(&game), 12);
    assert_eq!(game.state(), "Ready");
    assert_eq!(game.run().seed(), 1);

    game.save("modes/own.toml", "board.width = ");
    game.wait_ms(600);
    assert!(
        game.notice().contains("own.toml, line 1"),
        "{}",
        game.notice()
    );
    assert_eq!(width(game.key(KeyR)), 12);
}

#[test]
fn a_dropped_mode_plays_and_a_dropped_picture_is_refused() {
    let mut game = Game::at_title();
    game.drop_file("wide.toml", "board.width = 40");
    assert_eq!(width(&game), 40);
    assert_eq!(game.state(), "Ready");

    game.drop_file("cat.png", "\0\u{1}PNG");
    assert!(game.notice().contains("cat.png: this is not a text file"));
    assert_eq!(width(&game), 40);
}

#[test]
fn an_empty_file_is_not_played_and_a_mode_with_a_blank_name_has_its_files_on_its_card() {
    let mut game = Game::at_title();
    let at_title = game.state().to_owned();
    game.drop_file("new.toml", "");
    assert!(game.notice().contains("new.toml: the file is empty"));
    assert_eq!(game.state(), at_title);

    game.save("modes/blank.toml", "name = ''\nboard.width = 9");
    assert_eq!(game.choose(&["modes"]).focus("blank").focused(), "blank");
}

#[test]
fn an_unknown_theme_gives_a_notice_and_the_default() {
    assert!(
        Game::with_rules("theme = 'lagon'")
            .notice()
            .contains("did you mean `lagoon`?")
    );
}

#[test]
fn each_snake_of_a_mode_has_its_own_keys() {
    let mut game = Game::with_rules("start.snakes = [[[4, 3], [3, 3]], [[4, 9], [3, 9]]]");
    let snapshot = game.keys(&[ArrowUp, KeyS]).snapshot();
    assert_eq!(snapshot.snakes()[0].body()[0].y, 2);
    assert_eq!(snapshot.snakes()[1].body()[0].y, 10);
}

#[test]
fn a_key_changed_in_the_file_wins_over_an_earlier_choice_and_other_choices_stay() {
    let rules = |width| format!("board.width = {width}\nplay.options = ['board.width', 'speed']");
    let mut game = Game::at_title();
    game.save("modes/own.toml", rules(10)).choose(&[
        "modes",
        "own",
        "board.width",
        "speed",
        "play",
    ]);
    assert_eq!(width(&game), 11);
    assert_eq!(tick_ms(&game), 90);

    game.save("modes/own.toml", rules(20)).wait_ms(600);
    assert_eq!(width(&game), 20);
    assert_eq!(tick_ms(&game), 90);

    // The same holds while the game is closed, and when the file goes back to what it said before.
    game.key(Escape)
        .choose(&["main-menu", "modes", "own", "board.width"]);
    let mut next = game.save("modes/own.toml", rules(10)).another();
    next.choose(&["modes", "own", "play"]);
    assert_eq!(width(&next), 10);
    assert_eq!(tick_ms(&next), 90);
}

#[test]
fn a_file_that_notepad_named_is_read_and_one_that_is_left_out_says_why() {
    let mut game = Game::at_title();
    game.save("modes/mine.toml.txt", "about = 'Café'\nboard.width = 9")
        .save("modes/odd.rtf", "");
    game.choose(&["modes"]).focus("mine").frames(1);
    assert!(game.shows("Café"));

    game.focus("odd.rtf").frames(1);
    assert!(game.shows("a name that ends in .toml"));
    assert_eq!(width(game.choose(&["mine", "play"])), 9);
}

#[test]
fn saving_the_theme_in_use_changes_the_look_and_a_broken_save_keeps_it() {
    let mut game = Game::at_title();
    game.save("modes/tiny.toml", "theme = 'ink'\nboard.edge = 'wrap'")
        .save("themes/ink.toml", "");
    game.choose(&["modes", "tiny", "play"])
        .key(ArrowUp)
        .wait_ms(600);
    let saved = Color::srgb_u8(0x10, 0x20, 0x30);

    game.save("themes/ink.toml", "background = '#102030'")
        .wait_ms(600);
    assert_eq!(game.resource::<ClearColor>().0, saved);

    game.save("themes/ink.toml", "background = 5").wait_ms(600);
    assert_eq!(game.resource::<ClearColor>().0, saved);
    assert!(game.notice().starts_with("ink.toml, line 1"));
    assert!(game.state().starts_with("Playing"));
}
