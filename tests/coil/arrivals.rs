//! Whatever is dropped on the game or comes by a link is kept once, and replaces nothing.

use std::fs;

use bevy::prelude::KeyCode::*;
use serde_json::json;

use crate::support::{
    Game, calendar, file, golden, levels,
    levels::{level, puzzle},
};

/// An empty level in the format of GNOME Nibbles.
const NIBBLES: &str = "┏━━━━━━━━━━┓\n┃▶.........┃\n┃..........┃\n┃..........┃\n┗━━━━━━━━━━┛\n";
/// A small level in the format of nSnake.
const NSNAKE: &str = "name = Nook\nstart\n#######\n#@    #\n#  #  #\n#     #\n#######\nend\n";

/// Returns a puzzle that is won in two turns.
fn short_level() -> String {
    puzzle("...E .... .... ....", "medals.gold = 2")
}

/// Returns a puzzle that is won in five turns.
fn long_level() -> String {
    puzzle(".... .... .... ...E", "medals.gold = 5")
}

/// Returns the code of a level named "Two doors".
fn link() -> String {
    fs::read_to_string(file("tests/samples/1/level.coil")).unwrap()
}

#[test]
fn a_dropped_level_of_any_kind_plays_and_is_in_my_levels_once_after_a_restart() {
    let mut game = Game::at_title();
    for (name, text) in [
        ("pen.gnl", NIBBLES),
        ("x.nsnake", NSNAKE),
        ("line.toml", &short_level()),
    ] {
        for _ in 0..2 {
            assert_eq!(game.drop_file(name, text).state(), "Ready", "{name}");
        }
    }
    assert_eq!(game.level_names(), ["line", "Nook", "pen"]);
    assert!(game.mode_files().is_empty());

    game.leave_run().choose(&["modes"]).frames(1);
    assert!(!game.shows("Your own"));

    let mut next = game.another();
    next.choose(&["create", "level-", "play"])
        .arrows("RR")
        .until_result();
    assert!(next.shows("Gold is yours"));
}

#[test]
fn a_record_set_on_arrival_is_the_kept_levels_own() {
    // It leaves the snake's body to the defaults, which the editor would spell out.
    let typed = "board.map = '''\n........\n........\n......E.\n........\n'''\nfood.count = 0
        play = { turns = true, record = 'time' }\nsnake.head = [4, 2]";
    let mut game = Game::at_title();
    game.drop_file("typed.toml", typed)
        .arrows("RR")
        .until_result()
        .choose(&["main-menu", "create"]);
    assert_eq!(game.choose(&["level-"]).focused(), "Play: Best 2 turns");

    game.key(Enter).arrows("RR").until_result();
    assert_eq!(game.recorded_scores().len(), 1);
}

#[test]
fn different_files_of_one_name_are_all_kept_and_their_cards_tell_them_apart() {
    let mut game = Game::at_title();
    game.drop_file("level-1.toml", &short_level())
        .drop_file("level-1.toml", &long_level());
    game.drop_file("wide.toml", "board.width = 40")
        .drop_file("wide.toml", "board.width = 30");
    game.drop_file("wide (1).toml", "board.width = 30")
        .leave_run()
        .choose(&["create"]);
    game.focus("level-");
    assert_eq!(
        game.focused(),
        format!("level-1: 5 turns, {}", calendar::local_date())
    );

    game.key(ArrowRight);
    assert_eq!(
        game.focused(),
        format!("level-1: 2 turns, {}", calendar::local_date())
    );
    assert_eq!(
        json!(game.mode_files()),
        json!({ "wide.toml": "board.width = 40", "wide-2.toml": "board.width = 30" })
    );

    game.choose(&["mode/wide-2", "play"]);
    assert_eq!(game.resource::<coil_snake::Board>().width(), 30);
}

#[test]
fn files_that_come_together_are_all_kept_and_each_is_named_with_what_became_of_it() {
    let mut game = Game::at_title();
    let backup = game.exported();
    game.key(Escape)
        .drop_file("a.toml", &short_level())
        .drop_files(&[
            ("a.toml", &short_level()),
            ("b.toml", &long_level()),
            ("c.toml", "board.width = 2"),
            ("d.coil", &golden("classic")),
            ("e.json", &backup),
        ]);

    let mut rows = Vec::new();
    for number in 1..=5 {
        game.focus(&format!("file-{number}"));
        rows.push(game.focused().to_owned());
    }
    assert_eq!(
        rows,
        [
            "a.toml: Already here",
            "b.toml: Kept",
            "c.toml: Broken",
            "d.coil: Kept",
            "e.json: Open"
        ]
    );
    assert!(game.shows("c.toml, line 1: `board.width` must be"));
    assert_eq!(game.level_names(), ["b", "a"]);
    assert_eq!(game.key(Enter).frames(1).state(), "Import");

    game.key(Escape)
        .choose(&["file-2"])
        .arrows("RRDDD")
        .until_result();
    assert_eq!(game.tick(), 5);
}

#[test]
fn a_link_that_is_followed_twice_or_also_comes_as_a_file_is_kept_once() {
    let mut game = Game::at_title();
    game.drop_file("chat.txt", &link());
    assert_eq!(game.notice(), "It is in My levels.");

    game.until(|game| game.shows("Watch a solution"))
        .choose(&["save-file"])
        .frames(2);
    let as_file = game.text_of("modes/two-doors.toml");
    game.drop_file("mail.txt", &format!("Look: <{}>", link()))
        .drop_file("copy.toml", &as_file);
    assert_eq!(game.level_names(), ["Two doors"]);

    game.leave_run().choose(&["create"]).frames(1);
    assert!(
        !game.shows("Mode files"),
        "the saved file is the same level"
    );
}

#[test]
fn a_challenge_is_kept_with_its_score_and_a_deleted_one_can_be_brought_back() {
    let mut game = Game::at_title();
    for _ in 0..2 {
        game.drop_file("link.txt", &golden("classic"))
            .until_result();
    }
    let score = game.run().top_score();
    let end = game.snapshot().to_json();
    let mut next = game.another();
    next.choose(&["create"]).focus("challenges");
    assert_eq!(next.focused(), "Challenges: 1");

    next.key(Enter);
    assert_eq!(
        next.focused(),
        format!("Classic, score {score}: {}", calendar::local_date())
    );

    next.choose(&["challenge-1", "open"])
        .until(|game| game.focused_id() == "race-ghost");
    assert_eq!(next.snapshot().to_json(), end);

    assert_eq!(next.key(Escape).frames(1).state(), "Challenges");

    next.choose(&["challenge-1", "delete-level"]).frames(1);
    assert_eq!(next.stored_list("challenges.json", "challenges").len(), 0);

    next.choose(&["undo-delete"]);
    assert_eq!(next.stored_list("challenges.json", "challenges").len(), 1);
}

#[test]
fn a_level_with_a_lone_portal_opens_in_the_editor() {
    let mut game = Game::at_title();
    game.drop_file("half.toml", &puzzle("...E .1.. .... ....", "name = 'Half'"))
        .frames(2);
    assert_eq!(game.state(), "Half");
    assert_eq!(game.count_named("tile-portal"), 1);
    assert!(game.shows("A portal has no twin"));
    assert_eq!(game.level_names(), ["Half"]);
}

#[test]
fn with_no_room_a_level_still_opens_and_the_notice_says_that_it_is_not_kept() {
    let levels: Vec<_> = (0..200)
        .map(|id| json!({ "id": id, "text": format!("name = \"L{id}\"") }))
        .collect();
    let full = json!({ "format": 2, "data": { "levels": levels } });
    let mut game = Game::at_title()
        .save("levels.json", full.to_string())
        .another();

    assert_eq!(game.drop_file("chat.txt", &link()).state(), "Two doors");
    assert_eq!(
        game.notice(),
        "Not kept: My levels has room for 200 levels."
    );
    assert_eq!(game.level_names().len(), 200);
    assert!(game.shows("Keep"));
}

#[test]
fn with_no_file_dialog_open_a_file_says_what_to_do() {
    let mut game = Game::at_title();
    game.choose(&["create", "open-file"]).frames(2);
    assert!(game.notice().contains("Drop a file"));
}

#[test]
fn a_party_can_be_held_on_a_level_that_has_arrived() {
    let maze = level(
        &["............"; 10].join(" "),
        "name = 'Field'\nfood.count = 1",
    );
    let mut game = Game::at_title();
    game.drop_file("field.toml", &maze)
        .leave_run()
        .open_party()
        .focus("party-board");
    assert_eq!(game.level_names(), ["Field"]);
    assert_eq!(game.key(ArrowLeft).focused(), "Board: Field");
}

#[test]
fn a_dropped_level_of_another_game_is_played_at_once() {
    let mut game = Game::at_title();
    game.drop_file("own.nsnake", levels::NSNAKE);
    assert_eq!(game.state(), "Ready");
    assert!(game.shows("Nook"));
    assert!(game.notice().contains("bent"));

    game.drop_file("other.gnl", levels::NIBBLES);
    assert_eq!(game.snapshot().snakes()[0].body().len(), 5);

    game.drop_file("bad.gnl", "?");
    assert!(game.notice().starts_with("Cannot open that"));
}
