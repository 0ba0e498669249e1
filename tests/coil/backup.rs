//! Everything in one file, and back again.

use std::fs;

use bevy::prelude::KeyCode::*;

use crate::support::{Game, file};

const EXPORTED: &str = "coil-backup-";

/// A record, a daily, a setting, a mode and a run in Continue.
fn exported() -> String {
    let mut game = Game::at_title();
    game.save("modes/mine.toml", "board.width = 9").key(Enter).eat(3).give_up();
    game.key(Escape).choose(&["main-menu", "daily", "play"]).eat(2).give_up();
    game.eat(1).key(Escape).choose(&["settings", "music", "export"]).frames(1);
    let path = game.notice().strip_prefix("Exported to ").unwrap();
    assert!(path.contains(EXPORTED));
    fs::read_to_string(path).unwrap()
}

#[test]
fn an_import_adds_to_what_is_there_and_a_second_one_changes_nothing() {
    let mut game = Game::at_title();
    game.save("modes/mine.toml", "board.width = 30").key(Enter).eat(1).give_up();
    game.key(Escape).choose(&["main-menu", "settings", "import"]);
    assert!(game.frames(1).notice().starts_with("Drop a backup"));

    game.save(&format!("{EXPORTED}2027-01-01.json"), exported()).key(Enter);
    let once = game.stored("records.json");
    assert!(game.key(Enter).frames(1).notice().starts_with("Imported."));
    assert_eq!((game.stored("records.json"), game.recorded_scores()), (once, vec![vec![3, 1]]));
    assert_eq!(game.focus("music").focused(), "Music: 50%");
    assert_eq!(game.key(Escape).focus("daily").focused(), "Daily: Today 2");
    assert!(game.focus("continue").focused().ends_with("score 1"));
    let modes = ["mine", "mine-2", "mine-3"].map(|name| {
        fs::read_to_string(game.folder.path().join(format!("modes/{name}.toml")))
            .unwrap_or_default()
    });
    assert_eq!(modes, ["board.width = 30", "board.width = 9", ""]);
}

#[test]
fn a_file_that_is_no_backup_is_refused_and_no_name_in_one_leaves_its_folder() {
    let (mut game, backup) = (Game::at_title(), exported());
    for (contents, cause) in [
        (&backup[..backup.len() / 2], "no whole backup"),
        ("{\"format\": 1, \"data\": {\"tables\": {}}}", "no whole backup"),
        ("{\"format\": 2, \"data\": 0}", "newer Coil"),
    ] {
        assert!(
            game.drop_file("other.json", contents).notice().contains(cause),
            "{}",
            game.notice()
        );
    }
    assert!(game.stored("records.json").is_null());
    game.drop_file("odd.json", &backup.replace("mine.toml", "../settings.json"));
    assert!(game.folder.path().join("modes/settings.toml").exists());
    assert_eq!(game.stored("settings.json")["music_percent"], 50);
}

#[test]
fn a_backup_of_format_1_opens_whole() {
    let mut game = Game::at_title();
    game.drop_file(
        "backup.json",
        &fs::read_to_string(file("tests/samples/1/backup.json")).unwrap(),
    );
    assert_eq!(game.notice(), "Imported. Its records have joined yours.");
    assert_eq!(game.focus("continue").focused(), "Continue: Party, 0–1");
    assert_eq!(game.focus("daily").focused(), "Daily: Today 2 at 50% speed");
    assert_eq!(game.recorded_scores(), [[3]]);
    assert_eq!(game.choose(&["modes", "mine"]).focus("board.width").focused(), "Width: 10");
}
