//! The sample files of format 2, and of the challenges and the matches, open with nothing missing.
//! The others are opened in `storage.rs`, `backup.rs`, `editor/library.rs` and `online/matches.rs`.

use std::{fs, sync::Arc};

use bevy::prelude::KeyCode::*;
use coil_snake::CoilPlugin;

use crate::support::{Game, file, folder};

/// Opens a game whose data folder has copies of these files from `tests/samples/`.
fn with_samples(names: &[&str]) -> Game {
    let folder = Arc::new(folder());
    for name in names {
        let sample = file(&format!("tests/samples/{name}"));
        fs::copy(&sample, folder.path().join(sample.file_name().unwrap())).unwrap();
    }
    let game = Game::open(CoilPlugin::default(), folder);
    assert_eq!(game.notice(), "");
    game
}

/// Checks that the sample's cropped level gets its tiles back when it is widened. It starts at the
/// title.
fn check_cropped_level(game: &mut Game) {
    game.choose(&["create", "level-4707753647019387", "edit"])
        .frames(3)
        .tap("level-rules");
    game.focus("option-board-width")
        .keys(&[ArrowRight; 4])
        .frames(1);
    assert!(
        game.drawn()["board"]["map"]
            .as_str()
            .unwrap()
            .contains(".....#*..E.")
    );
}

/// Checks the samples' unfinished runs, streak, records, challenges and levels. It starts at the
/// title.
fn check_all(game: &mut Game) {
    game.focus("continue");
    assert_eq!(game.focused(), "Continue: Daily: Pocket, score 0");
    assert_eq!(game.choose(&["unfinished", "run-2", "continue"]).tick(), 2);

    game.choose(&["main-menu", "daily"]).frames(1);
    assert!(game.shows("Streak: 2 days"));

    game.key(Escape).choose(&["records"]).frames(1);
    assert!(game.shows("11 runs, 7 points"));
    assert!(game.choose(&["table-"]).frames(1).shows("Attempts: 5"));
    assert_eq!(game.recorded_scores(), [[3, 1, 1]]);

    game.keys(&[Escape, Escape])
        .choose(&["create", "challenges"]);
    assert_eq!(game.focused(), "Classic, score 37: 31 Dec 2026");

    game.key(Escape)
        .choose(&["level-8594459064629469"])
        .frames(1);
    assert!(game.shows("Edit a copy"));

    check_cropped_level(game.keys(&[Escape, Escape]));
}

#[test]
fn the_stored_files_open_whole() {
    let files = [
        "2/records.json",
        "2/saved-run.json",
        "2/levels.json",
        "1/challenges.json",
    ];
    check_all(&mut with_samples(&files));
    check_cropped_level(&mut with_samples(&["2/drafts.json"]));
}

#[test]
fn a_backup_opens_whole() {
    let mut game = Game::at_title();
    game.import(&fs::read_to_string(file("tests/samples/2/backup.json")).unwrap());
    let mode_files: Vec<_> = game.mode_files().into_keys().collect();
    assert_eq!(mode_files, ["mine.toml", "wide.toml"]);

    check_all(&mut game);
}

#[test]
fn a_kept_match_opens_whole() {
    let mut game = with_samples(&["1/matches.json"]);
    game.choose(&["records", "matches", "match-1"]).frames(1);
    assert_eq!(game.state(), "Pip wins the match");
    assert!(game.shows("Wilhelmina: 0 · Fang: 0 · Pip: 2 · Toucan: 0"));

    game.choose(&["round-1"])
        .until(|game| game.focused() == "Watch");
    assert!(game.shows("Wilhelmina hit the wall. Fang met Pip head-on."));
}
