//! Modes and themes that a player writes.

use bevy::prelude::{KeyCode::*, *};
use coil_snake::Board;

use crate::support::Game;

fn width(game: &Game) -> i32 {
    game.app.world().resource::<Board>().width()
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
    assert_eq!(
        game.choose(&["modes"]).focus("oops").focused(),
        "oops: Broken"
    );
    assert!(
        game.frames(2)
            .shows("oops.toml, line 1: `board.width` must be")
    );
    assert_eq!(width(game.choose(&["tiny", "play"])), 6);
    assert_eq!(
        game.app.world().resource::<ClearColor>().0,
        Color::srgb_u8(0x10, 0x20, 0x30)
    );
}

#[test]
fn saving_the_running_modes_file_restarts_it_and_a_broken_save_keeps_the_rules() {
    let mut game = Game::with_rules("board = { width = 9, edge = 'wrap' }");
    game.key(ArrowUp)
        .wait_ms(600)
        .save("modes/own.toml", "board.width = 12");
    assert_eq!(
        (width(game.wait_ms(600)), game.state(), game.run().seed()),
        (12, "Ready", 1)
    );

    game.save("modes/own.toml", "board.width = ");
    assert!(
        game.wait_ms(600).notice().contains("own.toml, line 1"),
        "{}",
        game.notice()
    );
    assert_eq!(width(game.key(KeyR)), 12);
}

#[test]
fn a_dropped_mode_plays_and_a_dropped_picture_is_refused() {
    let mut game = Game::at_title();
    assert_eq!(
        (
            width(game.drop_file("wide.toml", "board.width = 40")),
            game.state()
        ),
        (40, "Ready")
    );
    assert!(
        game.drop_file("cat.png", "\0\u{1}PNG")
            .notice()
            .contains("cat.png: this is not a text file")
    );
    assert_eq!(width(&game), 40);
}

#[test]
fn an_empty_file_is_not_played_and_a_mode_with_a_blank_name_has_its_files_on_its_card() {
    let mut game = Game::at_title();
    let at_title = game.state().to_owned();
    assert!(
        game.drop_file("new.toml", "")
            .notice()
            .contains("new.toml: the file is empty")
    );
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
    let position = game.keys(&[ArrowUp, KeyS]).snapshot();
    assert_eq!(
        [0, 1].map(|player| position.snakes()[player].body()[0].y),
        [2, 10]
    );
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
    let played = |game: &Game| (width(game), game.run().tick_length().as_millis());
    assert_eq!(played(&game), (11, 90));
    assert_eq!(
        played(game.save("modes/own.toml", rules(20)).wait_ms(600)),
        (20, 90)
    );

    // Also while the game is closed, and when the file goes back to what it said.
    game.key(Escape)
        .choose(&["main-menu", "modes", "own", "board.width"]);
    let mut next = game.save("modes/own.toml", rules(10)).another();
    assert_eq!(played(next.choose(&["modes", "own", "play"])), (10, 90));
}

#[test]
fn a_file_that_notepad_named_is_read_and_one_that_is_left_out_says_why() {
    let mut game = Game::at_title();
    game.save("modes/mine.toml.txt", "about = 'Café'\nboard.width = 9")
        .save("modes/odd.rtf", "");
    assert!(
        game.choose(&["modes"])
            .focus("mine")
            .frames(1)
            .shows("Café")
    );
    assert!(
        game.focus("odd.rtf")
            .frames(1)
            .shows("a name that ends in .toml")
    );
    assert_eq!(width(game.choose(&["mine", "play"])), 9);
}

#[test]
fn saving_the_theme_in_use_changes_the_look_and_a_broken_save_keeps_it() {
    let background = |game: &mut Game| game.wait_ms(600).app.world().resource::<ClearColor>().0;
    let mut game = Game::at_title();
    game.save("modes/tiny.toml", "theme = 'ink'\nboard.edge = 'wrap'")
        .save("themes/ink.toml", "");
    game.choose(&["modes", "tiny", "play"])
        .key(ArrowUp)
        .wait_ms(600);
    let saved = Color::srgb_u8(0x10, 0x20, 0x30);
    assert_eq!(
        background(game.save("themes/ink.toml", "background = '#102030'")),
        saved
    );
    assert_eq!(
        background(game.save("themes/ink.toml", "background = 5")),
        saved
    );
    assert!(game.notice().starts_with("ink.toml, line 1") && game.state().starts_with("Playing"));
}
