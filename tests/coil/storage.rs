//! Nothing is lost, whatever happens to the data folder.

use std::{fs, path::PathBuf, sync::Arc};

use bevy::prelude::KeyCode::*;
use coil_snake::{CoilPlugin, Outcome};

use crate::support::{Game, calendar, file, folder, sample};

/// A mode in which one press of Right scores a point and then crashes, within a few frames.
pub const QUICK_POINT: &str =
    "board = { width = 6, height = 4 }\nfood.count = 0\nstart.food = [[3, 2]]\nspeed.tick_ms = 10";

/// Opens the game with seed 1, in a data folder that has only this file.
fn with_file(name: &str, contents: &str) -> Game {
    let folder = Arc::new(folder());
    fs::write(folder.path().join(name), contents).unwrap();
    Game::open(CoilPlugin::default().seed(1), folder)
}

#[test]
fn a_record_is_on_disk_in_the_frame_that_it_is_made() {
    let mut game = Game::of("classic");
    let score = game
        .eat(2)
        .until(|game| game.run().outcome() == Outcome::Lost)
        .run()
        .top_score();
    assert_eq!(game.another().focused(), format!("Classic: Best {score}"));
}

#[test]
fn a_table_keeps_the_ten_best_with_their_details_and_the_totals_count_all() {
    let mut game = Game::with_rules(QUICK_POINT);
    for _ in 0..12 {
        game.key(ArrowRight).until_result().key(Enter);
    }
    assert_eq!(game.recorded_scores(), [[1; 10]]);

    game.key(Escape).choose(&["main-menu", "records"]);
    assert!(game.shows("12 runs, 12 points"));

    game.choose(&["table-"]);
    assert!(game.shows("Length 4, time 0:00"));
    let first = format!("1. {}: 1", calendar::local_date());
    assert_eq!(game.focus("place-1-").focused(), first);
}

#[test]
fn two_windows_keep_each_others_records() {
    let mut first = Game::of("classic");
    let mut second = Game::open(CoilPlugin::default().seed(1), first.folder.clone());
    let first_score = first.eat(1).until_result().run().top_score();
    let second_score = second.eat(4).until_result().run().top_score();
    assert_eq!(
        first.recorded_scores(),
        [[u64::from(second_score), u64::from(first_score)]]
    );
}

#[test]
fn an_unreadable_file_is_kept_aside_with_a_notice() {
    let mut game = with_file("records.json", "{\"format\": 1, \"da");
    assert!(
        game.notice().contains("kept as records.json.unreadable-1"),
        "{}",
        game.notice()
    );

    fs::write(game.folder.path().join("records.json"), "worse").unwrap();
    assert_eq!(game.eat(1).until_result().recorded_scores().len(), 1);
    assert_eq!(
        game.text_of("records.json.unreadable-1"),
        "{\"format\": 1, \"da"
    );
    assert_eq!(game.text_of("records.json.unreadable-2"), "worse");
}

#[test]
fn a_file_from_a_newer_version_is_left_untouched() {
    let newer = "{\"format\": 3, \"data\": []}";
    let mut game = with_file("records.json", newer);
    assert!(game.notice().contains("newer"));

    game.eat(1).until_result().key(Enter).frames(1);
    assert!(!game.shows("Best 0"));
    assert_eq!(game.text_of("records.json"), newer);
}

#[test]
fn a_folder_that_cannot_be_written_gives_a_notice_and_the_record_is_saved_once_it_can() {
    let (mut game, blocked) = with_no_way_to_save();
    game.eat(1).until_result();
    assert!(game.notice().starts_with("Cannot save"));

    fs::remove_file(&blocked).unwrap();
    game.key(Escape);
    assert_eq!(game.counted_runs_in("blocked/coil/records.json").len(), 1);
}

#[test]
fn everything_stored_in_format_1_opens_whole() {
    let folder = Arc::new(folder());
    for name in [
        "settings.json",
        "records.json",
        "last-run.json",
        "saved-run.json",
        "modes/every-key.toml",
        "themes/every-key.toml",
    ] {
        let copy = folder.path().join(name);
        fs::create_dir_all(copy.parent().unwrap()).unwrap();
        fs::copy(file(&format!("tests/samples/1/{name}")), copy).unwrap();
    }
    let mut game = Game::open(CoilPlugin::default(), folder);
    assert_eq!(game.notice(), "");
    assert_eq!(game.focused(), "Continue: Classic, score 0");
    assert_eq!(game.focus("classic").focused(), "Classic: Best 1");

    game.choose(&["settings"]).focus("music");
    assert_eq!(game.focused(), "Music: 70%");

    game.choose(&["controls"]).focus("action-pause");
    assert!(game.focused().starts_with("Pause: O"));

    game.keys(&[Escape, Escape])
        .choose(&["records", "replays", "last-run"]);
    assert_eq!(game.state(), "Challenge");

    game.keys(&[Escape; 3])
        .choose(&["modes"])
        .focus("every-key");
    assert_eq!(game.notice(), "");
    assert_eq!(game.keys(&[Escape]).choose(&["continue"]).tick(), 9);
    assert!(game.frames(1).shows("1 behind"));
}

/// Opens a game whose data folder cannot be made. Also returns the path of the file that is in its
/// way.
fn with_no_way_to_save() -> (Game, PathBuf) {
    let folder = Arc::new(folder());
    // A file in the folder's place stops even an administrator, whom permissions do not.
    let blocked = folder.path().join("blocked");
    fs::write(&blocked, "").unwrap();
    let game = Game::open_at(CoilPlugin::default().seed(1), &blocked.join("coil"), folder);
    (game, blocked)
}

#[test]
fn a_run_that_could_not_be_saved_is_saved_meanwhile_or_on_quitting() {
    let ways: [fn(&mut Game); 2] = [
        |game| assert_eq!(game.wait_ms(2100).notice(), "Saving works again."),
        |game| {
            game.quit();
        },
    ];
    for way in ways {
        let (mut game, blocked) = with_no_way_to_save();
        game.eat(1).until_result();
        fs::remove_file(&blocked).unwrap();
        way(&mut game);
        assert_eq!(game.counted_runs_in("blocked/coil/records.json").len(), 1);
        assert!(game.stored("blocked/coil/last-run.json")["replay"].is_string());
    }
}

#[test]
fn a_failure_to_save_is_told_once_in_plain_words_and_off_the_board() {
    for (width, height) in [(1280.0, 720.0), (390.0, 844.0), (844.0, 390.0)] {
        let (mut game, _) = with_no_way_to_save();
        game.resize(width, height)
            .wait_ms(600)
            .key(ArrowRight)
            .frames(3);
        assert!(game.notice().starts_with("Cannot save"));
        assert!(!game.notice().contains(".json"));
        assert!(
            game.place_of("Notice")
                .intersect(game.place_of("Over the board"))
                .is_empty()
        );
        game.until_result()
            .key(KeyM)
            .key(Enter)
            .key(ArrowUp)
            .wait_ms(9000);
        assert_eq!(game.notice(), "");
        game.key(Enter).eat(1).until_result();
        assert_eq!(game.notice(), "");
    }
}

#[test]
fn one_bad_part_of_a_file_costs_only_that_part() {
    let records = sample("1/records.json")
        .replace(
            "\"entries\": [",
            "\"entries\": [{\"date\": \"2026-12-25\", \"score\": \"many\"}, 7,",
        )
        .replace("\"daily\": {}", "\"daily\": {\"someday\": {}}")
        .replace("\"points\": 1", "\"points\": -1");
    let game = with_file("records.json", &records);
    assert!(game.notice().starts_with("Part of records.json"));
    assert!(game.shows("Best 1"));
    assert_eq!(game.text_of("records.json.unreadable-1"), records);
    assert_eq!(game.another().notice(), "");
    assert_eq!(game.recorded_scores(), [[1]]);

    let mut game = with_file(
        "settings.json",
        &sample("1/settings.json").replace("80", "\"loud\""),
    );
    game.key(Escape).choose(&["settings"]).focus("music");
    assert_eq!(game.focused(), "Music: 70%");
}

#[test]
fn nothing_is_written_while_another_window_holds_the_lock() {
    let mut game = Game::at_title();
    let lock = fs::File::create(game.folder.path().join(".lock")).unwrap();
    lock.lock().unwrap();
    assert!(game.key(KeyM).frames(1).notice().contains("another window"));
    assert!(game.stored("settings.json").is_null());

    lock.unlock().unwrap();
    assert_eq!(game.wait_ms(2100).stored("settings.json")["muted"], true);
}

#[test]
fn the_next_start_removes_what_a_kill_left_half_written_and_nothing_else() {
    let mut game = Game::at_title();
    let own = [".coil-writing-A1b2C3.tmp", "modes/.coil-writing-Z9y8X7.tmp"];
    let players = [".tmp_notes", ".tmpA1b2C3", "modes/.tmp-mine.txt"];
    for name in own.iter().chain(&players) {
        game.save(name, "{");
    }
    let next = game.another();
    for name in own {
        assert!(!next.folder.path().join(name).exists(), "{name}");
    }
    for name in players {
        assert!(next.folder.path().join(name).exists(), "{name}");
    }
}
