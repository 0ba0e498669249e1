//! My levels: how levels are stored, listed and shared. `web/tests/editor.test.js` tests a level's
//! link.

use std::{fs, sync::Arc};

use coil_snake::{CoilPlugin, Mode, Outcome, Replay, Sim};

use super::new_level;
use crate::support::{Game, Script, folder, sample};

#[test]
fn a_draft_survives_a_crash_even_with_a_lone_portal() {
    let mut game = new_level();
    game.draw(&[(0, 0), (2, 0)])
        .pick(&["tile-portal"])
        .draw(&[(4, 0)]);
    let mut next = game.another();
    next.choose(&["create", "level-"]).frames(3);
    assert!(next.shows("A portal has no twin"));
    assert_eq!(next.choose(&["edit"]).frames(2).row(0), "###.1......");
    assert_eq!(next.level_names(), ["Level 1"]);
    assert_eq!(next.stored("drafts.json")["levels"], serde_json::json!([]));
}

#[test]
fn levels_are_copied_renamed_deleted_and_brought_back() {
    let mut game = new_level();
    game.draw(&[(0, 0)])
        .pick(&["Back button"])
        .choose(&["level-", "copy-level"]);
    assert_eq!(game.level_names(), ["Level 1 copy", "Level 1"]);

    game.choose(&["level-", "rename-level", "a", "b", "level-name.done"])
        .frames(2);
    assert_eq!(game.state(), "Ab");
    assert_eq!(game.level_names(), ["Ab", "Level 1"]);

    game.choose(&["delete-level"]);
    assert_eq!(game.level_names(), ["Level 1"]);

    game.choose(&["level-", "delete-level"]).wait_ms(600);
    assert_eq!(game.level_names(), [""; 0]);

    game.choose(&["undo-delete", "undo-delete"]);
    assert_eq!(game.level_names(), ["Ab", "Level 1"]);
}

#[test]
fn a_level_is_saved_as_a_file_that_plays_and_overwrites_no_other() {
    let mut game = new_level();
    game.save("modes/level-1.toml", "# mine")
        .until_shown("Solvable")
        .pick(&["share-level", "save-file"]);

    assert_eq!(game.text_of("modes/level-1.toml"), "# mine");
    assert!(
        game.notice().ends_with("level-1-2.toml"),
        "{}",
        game.notice()
    );

    let saved = Mode::parse("own", game.text_of("modes/level-1-2.toml")).unwrap();
    let mut sim = Sim::new(saved, 1);
    assert_eq!(sim.play("......").run().outcome(), Outcome::Won);

    game.another()
        .choose(&["modes", "level-1-2", "watch-solution"])
        .until_state("Watching");
}

#[test]
fn a_friends_level_is_kept_and_played_and_the_editor_changes_only_a_copy() {
    let mut game = Game::at_title();
    let message = format!("Try mine! https://example.org/#{}", sample("1/level.coil"));
    game.drop_file("chat.txt", &message);
    assert_eq!(game.state(), "Two doors");
    assert_eq!(game.level_names(), ["Two doors"]);

    let as_it_came = game.level_texts().remove(0);
    game.choose(&["play"]).arrows("RRRRRR").until_result();
    assert!(game.shows("6 turns"));
    assert!(game.shows("Gold is yours"));

    game.choose(&["back-to-level", "edit-copy"]).frames(2);
    assert_eq!(game.row(0), "#kK..^>v<11");

    game.draw(&[(0, 8)]).pick(&["Back button"]);
    assert_eq!(game.level_names(), ["Two doors copy", "Two doors"]);
    assert_eq!(game.level_texts()[1], as_it_came);
    assert_eq!(Replay::decode(&message).unwrap().mode().name(), "Two doors");

    game.drop_file("cut.coil", &sample("1/level.coil")[..40]);
    assert!(game.notice().contains("cut short"));
}

#[test]
fn version_1_of_the_levels_and_drafts_opens_and_a_backup_carries_them_once() {
    let folder = Arc::new(folder());
    for name in ["levels.json", "drafts.json"] {
        fs::write(folder.path().join(name), sample(&format!("1/{name}"))).unwrap();
    }
    let mut game = Game::open(CoilPlugin::default(), folder);
    assert_eq!(game.notice(), "");
    assert_eq!(game.level_names(), ["Unfinished", "Two doors"]);

    let backup = game.exported();
    let mut elsewhere = Game::at_title();
    elsewhere.import(&backup).import(&backup);
    assert_eq!(elsewhere.level_names(), game.level_names());

    elsewhere.choose(&["create"]);
    assert!(elsewhere.shows("Two doors"));
    assert!(!elsewhere.shows("Broken"));
}

#[test]
fn a_level_that_cannot_be_read_is_listed_and_can_be_saved_as_a_file() {
    let mut game = Game::at_title();
    game.save(
        "levels.json",
        r#"{"format":1,"data":{"levels":[{"id":1,"text":"format = 9"}]}}"#,
    );
    let mut game = game.another();
    game.choose(&["create", "level-1"]).frames(1);
    assert!(game.shows("update Coil"));
    assert_eq!(game.text_of("modes/level.toml"), "format = 9");
}
