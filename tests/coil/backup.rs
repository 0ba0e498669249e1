//! Exporting everything to one backup file, and importing it again.

use std::{
    fs::{self, File},
    time::{Duration, SystemTime},
};

use bevy::prelude::KeyCode::*;
use serde_json::json;

use crate::support::{Game, golden, json, levels::puzzle, sample};

/// Returns a backup with two finished runs, an unfinished one, a setting, a mode, a level and a
/// challenge.
fn exported() -> String {
    let mut game = Game::at_title();
    game.save("modes/mine.toml", "board.width = 9")
        .play_classic(3);
    game.drop_file("line.toml", &puzzle("...E .... .... ....", ""))
        .leave_run();
    game.drop_file("link.txt", &golden("classic"))
        .until_result()
        .key(Escape);
    game.choose(&["daily", "play"]).eat(2).give_up();
    game.eat(1)
        .leave_run()
        .choose(&["settings", "music"])
        .key(Escape)
        .exported()
}

/// Opens a game with settings of its own: the Contrast theme, half speed, two buttons and a rebound
/// key.
fn with_own_needs() -> Game {
    let mut game = Game::at_title();
    game.set_speed(50)
        .choose(&["settings", "two-buttons", "theme", "theme"]);
    game.choose(&["controls", "action-pause"])
        .key(KeyO)
        .keys(&[Escape, Escape]);
    assert_eq!(game.stored("settings.json")["theme"], "contrast");
    game
}

/// Returns all that an import could change, as one value to compare.
fn everything(game: &Game) -> serde_json::Value {
    json!([
        game.counted_runs(),
        game.recorded_scores(),
        game.stored("settings.json"),
        game.stored("last-run.json")["replay"],
        game.unfinished_runs(),
        game.level_texts(),
        game.stored_list("challenges.json", "challenges"),
        game.mode_files(),
    ])
}

#[test]
fn an_import_shows_what_the_file_holds_and_changes_nothing_until_it_is_asked_to() {
    let mut game = with_own_needs();
    let before = everything(&game);
    assert_eq!(game.drop_file("friday.json", &exported()).state(), "Import");
    assert_eq!(
        game.detail(),
        "friday.json. Runs: 2 · Unfinished runs: 1 · Levels: 1 · Challenges: 1 · Modes: 1"
    );
    assert_eq!(game.choose(&["cancel"]).frames(1).state(), "Title");
    assert_eq!(everything(&game), before);
}

#[test]
fn settings_stay_unless_the_backups_are_chosen_and_a_new_device_takes_them() {
    let mut game = with_own_needs();
    let backup = exported();
    let own = game.stored("settings.json");
    game.drop_file("b.json", &backup).key(Enter).frames(1);
    assert_eq!(game.state(), "Imported");
    assert_eq!(game.stored("settings.json"), own);
    assert_eq!(game.counted_runs().len(), 2);

    game.key(Enter)
        .drop_file("b.json", &backup)
        .choose(&["import.add-with-settings"]);
    let mut new_device = Game::at_title();
    new_device.drop_file("b.json", &backup).key(Enter);
    for device in [game, new_device] {
        let settings = device.stored("settings.json");
        assert_eq!(settings["music_percent"], json!(50));
        assert_eq!(settings["two_buttons"], json!(false));
    }
}

#[test]
fn an_import_is_undone_whole_until_a_run_has_been_played() {
    let mut game = Game::at_title();
    let backup = exported();
    game.save("modes/mine.toml", "board.width = 30")
        .play_classic(1)
        .set_speed(80);
    let before = everything(game.choose(&["classic"]).eat(1).leave_run());
    game.drop_file("b.json", &backup)
        .choose(&["import.add-with-settings"])
        .frames(1);
    assert_eq!(game.focused_id(), "done");
    assert_ne!(everything(&game), before);
    assert_eq!(everything(game.choose(&["undo-import"])), before);

    game.import(&backup).choose(&["settings", "undo-import"]);
    assert_eq!(everything(&game), before);

    game.key(Escape)
        .import(&backup)
        .play_classic(1)
        .choose(&["settings"])
        .frames(1);
    assert_eq!(game.count_named("undo-import"), 0);
}

#[test]
fn an_import_adds_to_what_is_there_and_a_second_one_changes_nothing() {
    let mut game = Game::at_title();
    let backup = exported();
    game.save("modes/mine.toml", "board.width = 30")
        .play_classic(1)
        .import(&backup);
    let once = everything(&game);
    let records = game.stored("records.json");
    assert_eq!(everything(game.import(&backup)), once);
    assert_eq!(game.stored("records.json"), records);
    assert_eq!(game.recorded_scores(), [[3, 1]]);
    assert_eq!(game.focus("daily").focused(), "Daily: Today 2");
    assert!(game.focus("continue").focused().ends_with("score 1"));
    assert_eq!(game.text_of("modes/mine.toml"), "board.width = 30");
    assert_eq!(game.text_of("modes/mine-2.toml"), "board.width = 9");
    assert_eq!(game.text_of("modes/mine-3.toml"), "");
}

#[test]
fn each_run_counts_once_however_often_backups_go_back_and_forth() {
    let mut phone = Game::at_title();
    let mut desktop = Game::at_title();
    for _ in 0..3 {
        phone.play_classic(1);
        desktop.play_classic(2).play_classic(2);
        for _ in 0..2 {
            desktop.import(&phone.exported());
            phone.key(Escape).import(&desktop.exported());
            desktop.key(Escape);
        }
    }
    for mut game in [phone, desktop] {
        game.choose(&["records"]).frames(1);
        assert!(game.shows("9 runs, 15 points"));
        assert!(game.choose(&["table-"]).frames(1).shows("Attempts: 9"));
        assert_eq!(game.recorded_scores(), [[2, 2, 2, 2, 2, 2, 1, 1, 1]]);
    }
}

#[test]
fn the_totals_of_format_1_add_up_across_devices_and_count_once() {
    // These records know only two of their seven runs.
    let mut game = Game::at_title()
        .save("records.json", sample("1/records-with-progress.json"))
        .another();
    let mut same_device_earlier = json(&sample("1/backup.json"));
    same_device_earlier["data"]["records"] =
        json(&sample("1/records-with-progress.json"))["data"].take();
    same_device_earlier["data"]["records"]["totals"]["runs"] = json!(4);
    let mut other_device = json(&sample("1/backup.json"));
    other_device["data"]["records"] = json(&sample("1/records.json"))["data"].take();

    game.play_classic(2);
    for _ in 0..2 {
        game.import(&same_device_earlier.to_string())
            .import(&other_device.to_string());
    }
    game.choose(&["records"]).frames(1);
    assert!(game.shows("9 runs, 41 points"));

    game.choose(&["table-0badc0de-100"]).frames(1);
    assert!(game.shows("Attempts: 7"));
}

#[test]
fn an_unfinished_run_waits_beside_the_one_that_is_here_and_counts_once_if_both_devices_end_it() {
    let mut phone = Game::at_title();
    let mut desktop = Game::at_title();
    phone.choose(&["classic"]).eat(2).leave_run();
    desktop
        .choose(&["classic"])
        .eat(1)
        .leave_run()
        .import(&phone.exported());
    assert_eq!(desktop.unfinished_scores(), [1, 2]);
    assert_eq!(desktop.counted_runs().len(), 0);

    // When the phone has played its run further, that takes the place of the earlier copy.
    phone
        .key(Escape)
        .choose(&["continue", "resume"])
        .eat(3)
        .leave_run();
    desktop.import(&phone.exported());
    assert_eq!(desktop.unfinished_scores(), [1, 3]);

    phone
        .key(Escape)
        .choose(&["continue", "resume"])
        .eat(4)
        .key(KeyR)
        .leave_run();
    desktop
        .choose(&["unfinished", "run-2", "end-run"])
        .key(Escape)
        .import(&phone.exported());
    let scores: Vec<_> = desktop.counted_runs().into_values().collect();
    assert_eq!(scores, [4]);
    assert_eq!(desktop.recorded_scores(), [[4]]);
}

#[test]
fn an_import_says_what_it_left_out() {
    let mut backup = json(&exported());
    backup["data"]["modes"] = json!({});
    for number in 0..205 {
        backup["data"]["modes"][format!("mode-{number}.toml")] = json!("board.width = 9");
    }
    let level = |id| json!({ "id": id, "text": format!("name = \"L{id}\"") });
    backup["data"]["levels"]["levels"] = (0..203).map(level).collect();

    let mut game = Game::at_title();
    game.drop_file("b.json", &backup.to_string())
        .choose(&["import.add"])
        .frames(1);
    assert_eq!(game.state(), "Imported in part");
    assert_eq!(
        game.detail(),
        "Left out, because My levels has room for 200 levels. Levels: 3. \
         Left out, because modes/ has room for 200 files. Modes: 5."
    );
    assert_eq!(game.mode_files().len(), 200);
    assert_eq!(game.level_texts().len(), 200);
}

#[test]
fn an_export_replaces_no_backup_and_says_what_it_could_not_take() {
    let mut game = Game::at_title();
    let good = game.play_classic(2).exported();
    let first_file = game
        .notice()
        .strip_prefix("Exported to ")
        .unwrap()
        .to_owned();
    fs::remove_file(game.folder.path().join("records.json")).unwrap();

    // This file is not UTF-8, so a backup cannot hold it.
    let mut next = game.save("modes/old.toml", b"about = 'Caf\xe9'").another();
    assert_ne!(next.exported(), good);
    assert!(next.notice().ends_with("-2.json"), "{}", next.notice());
    assert!(next.shows("Not in the backup: old.toml"));
    assert_eq!(fs::read_to_string(first_file).unwrap(), good);
}

#[test]
fn with_no_file_dialog_import_takes_the_newest_backup_and_names_it() {
    let mut game = Game::at_title();
    game.choose(&["settings", "import"]).frames(2);
    assert!(game.notice().starts_with("Drop a backup"));

    let backup = exported();
    let yesterday = SystemTime::now() - Duration::from_hours(24);
    for name in ["coil-backup-old.json", "coil-backup-2027-01-01.json"] {
        game.save(name, &backup);
        let older = File::options()
            .write(true)
            .open(game.folder.path().join(name))
            .unwrap();
        older.set_modified(yesterday).unwrap();
    }
    game.save("coil-backup-2027-01-01 (1).json", &backup)
        .key(Enter)
        .frames(3);
    assert!(
        game.detail()
            .starts_with("coil-backup-2027-01-01 (1).json. Runs"),
        "{}",
        game.status()
    );
}

#[test]
fn a_backup_that_comes_in_the_middle_of_a_run_pauses_it_and_leads_back_to_it() {
    let mut game = Game::of("classic");
    game.eat(1).import(&exported()).frames(1);
    assert_eq!(game.state(), "Paused");
    assert_eq!(game.run().top_score(), 1);
    assert_eq!(game.choose(&["resume"]).eat(2).give_up(), 2);
}

#[test]
fn a_file_that_is_no_backup_is_refused_and_no_name_in_one_leaves_its_folder() {
    let mut game = Game::at_title();
    let backup = exported();
    for (contents, cause) in [
        (&backup[..backup.len() / 2], "no whole backup"),
        (
            "{\"format\": 1, \"data\": {\"tables\": {}}}",
            "no whole backup",
        ),
        ("{\"format\": 3, \"data\": 0}", "newer Coil"),
    ] {
        game.drop_file("other.json", contents);
        assert!(game.notice().contains(cause), "{}", game.notice());
    }
    assert!(game.stored("records.json").is_null());

    game.drop_file("odd.json", &backup.replace("mine.toml", "../settings.json"))
        .key(Enter);
    assert!(game.folder.path().join("modes/settings.toml").exists());
    assert_eq!(game.stored("settings.json")["music_percent"], 50);
}

#[test]
fn a_backup_of_format_1_opens_whole() {
    let mut game = Game::at_title();
    game.drop_file("backup.json", &sample("1/backup.json"));
    assert!(!game.shows("cannot be read"));
    assert_eq!(game.key(Enter).frames(1).state(), "Imported");

    game.key(Enter).focus("continue");
    assert_eq!(game.focused(), "Continue: Party, 0–1");
    assert_eq!(game.focus("daily").focused(), "Daily: Today 2 at 50% speed");
    assert_eq!(game.recorded_scores(), [[3]]);

    game.choose(&["modes", "mine"]).focus("board.width");
    assert_eq!(game.focused(), "Width: 10");
}
