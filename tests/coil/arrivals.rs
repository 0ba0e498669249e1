//! Whatever arrives is kept under My levels once, and replaces nothing.

use std::fs;

use bevy::prelude::KeyCode::*;
use serde_json::json;

use crate::support::{
    Game, calendar, file, golden, levels,
    levels::{level, puzzle},
};

const NIBBLES: &str = "┏━━━━━━━━━━┓\n┃▶.........┃\n┃..........┃\n┃..........┃\n┗━━━━━━━━━━┛\n";
const NSNAKE: &str = "name = Nook\nstart\n#######\n#@    #\n#  #  #\n#     #\n#######\nend\n";

fn short_level() -> String {
    puzzle("...E .... .... ....", "medals.gold = 2")
}

fn long_level() -> String {
    puzzle(".... .... .... ...E", "medals.gold = 5")
}

fn link() -> String {
    fs::read_to_string(file("tests/samples/1/level.coil")).unwrap()
}

fn local_date() -> String {
    chrono::DateTime::<chrono::Local>::from(calendar::clock()())
        .format("%-d %b %Y")
        .to_string()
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
    assert!(
        !game
            .leave_run()
            .choose(&["modes"])
            .frames(1)
            .shows("Your own")
    );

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
    assert_eq!(
        game.focus("level-").focused(),
        format!("level-1: 5 turns, {}", local_date())
    );
    assert_eq!(
        game.key(ArrowRight).focused(),
        format!("level-1: 2 turns, {}", local_date())
    );
    assert_eq!(
        json!(game.mode_files()),
        json!({ "wide.toml": "board.width = 40", "wide-2.toml": "board.width = 30" })
    );
    game.choose(&["mode/wide-2", "play"]);
    assert_eq!(game.app.world().resource::<coil_snake::Board>().width(), 30);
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
    let rows = [1, 2, 3, 4, 5].map(|row| game.focus(&format!("file-{row}")).focused().to_owned());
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
    assert_eq!(
        game.key(Escape)
            .choose(&["file-2"])
            .arrows("RRDDD")
            .until_result()
            .tick(),
        5
    );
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
    let (score, end) = (game.run().top_score(), game.snapshot().to_json());
    let mut next = game.another();
    assert_eq!(
        next.choose(&["create"]).focus("challenges").focused(),
        "Challenges: 1"
    );
    assert_eq!(
        next.key(Enter).focused(),
        format!("Classic, score {score}: {}", local_date())
    );
    next.choose(&["challenge-1", "open"])
        .until(|game| game.focused_id() == "race-ghost");
    assert_eq!(next.snapshot().to_json(), end);

    let kept = |game: &Game| game.stored_list("challenges.json", "challenges").len();
    assert_eq!(next.key(Escape).frames(1).state(), "Challenges");
    assert_eq!(
        kept(next.choose(&["challenge-1", "delete-level"]).frames(1)),
        0
    );
    assert_eq!(kept(next.choose(&["undo-delete"])), 1);
}

#[test]
fn a_level_with_a_lone_portal_opens_in_the_editor() {
    let mut game = Game::at_title();
    game.drop_file("half.toml", &puzzle("...E .1.. .... ....", "name = 'Half'"))
        .frames(2);
    assert_eq!((game.state(), game.count_named("tile-portal")), ("Half", 1));
    assert!(game.shows("A portal has no twin") && game.level_names() == ["Half"]);
}

#[test]
fn with_no_room_a_level_still_opens_and_the_notice_says_that_it_is_not_kept() {
    let stored = |id| json!({ "id": id, "text": format!("name = \"L{id}\"") });
    let full = json!({ "format": 2, "data": { "levels": Vec::from_iter((0..200).map(stored)) } });
    let mut game = Game::at_title()
        .save("levels.json", full.to_string())
        .another();
    assert_eq!(game.drop_file("chat.txt", &link()).state(), "Two doors");
    assert_eq!(
        game.notice(),
        "Not kept: My levels has room for 200 levels."
    );
    assert!(game.level_names().len() == 200 && game.shows("Keep"));
}

#[test]
fn with_no_file_dialog_open_a_file_says_what_to_do() {
    let mut game = Game::at_title();
    assert!(
        game.choose(&["create", "open-file"])
            .frames(2)
            .notice()
            .contains("Drop a file")
    );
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
    assert_eq!(
        game.drop_file("own.nsnake", levels::NSNAKE).state(),
        "Ready"
    );
    assert!(game.shows("Nook") && game.notice().contains("bent"));
    assert_eq!(
        game.drop_file("other.gnl", levels::NIBBLES)
            .snapshot()
            .snakes()[0]
            .body()
            .len(),
        5
    );
    assert!(
        game.drop_file("bad.gnl", "?")
            .notice()
            .starts_with("Cannot open that")
    );
}
