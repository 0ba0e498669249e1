//! Stored files that are deleted, cut short, linked or set back while the game is open.

use std::fs;

use bevy::prelude::KeyCode::*;

use crate::support::{Action, Game};

/// What can happen to `records.json`.
#[derive(Clone, Copy, Debug)]
enum Damage {
    Deleted,
    CutShort,
    Emptied,
    WrongType,
    SetBack,
}

/// Damages the game's records. `earlier` is what the file held before the latest run.
fn damage_records(game: &mut Game, damage: Damage, earlier: &str) {
    let path = game.folder.path().join("records.json");
    let text = game.text_of("records.json");
    let result = match damage {
        Damage::Deleted => fs::remove_file(path),
        Damage::CutShort => fs::write(path, &text[..200]),
        Damage::Emptied => fs::write(path, ""),
        Damage::WrongType => fs::write(path, text.replace(": 2,", ": [],")),
        Damage::SetBack => fs::write(path, earlier),
    };
    result.unwrap();
}

#[test]
fn records_that_are_deleted_cut_or_set_back_while_the_game_is_open_are_written_back() {
    let damages = [
        Damage::Deleted,
        Damage::CutShort,
        Damage::Emptied,
        Damage::WrongType,
        Damage::SetBack,
    ];
    let next_steps: [Action; 3] = [
        |game| game.set_focus(true),
        |game| game.quit(),
        |game| {
            game.choose(&["modes", "roam", "play"])
                .key(ArrowUp)
                .ticks(1)
                .key(KeyR)
        },
    ];
    for damage in damages {
        for next_step in next_steps {
            let mut game = Game::at_title();
            let earlier = game.play_classic(1).text_of("records.json");
            game.play_classic(2);
            damage_records(&mut game, damage, &earlier);
            next_step(&mut game);
            assert_eq!(game.recorded_scores(), [[2, 1]], "{damage:?}");
            assert_eq!(game.counted_runs().values().sum::<u64>(), 3, "{damage:?}");
        }
    }
}

#[test]
fn a_window_that_writes_back_older_records_costs_the_other_nothing() {
    let mut first = Game::at_title();
    let mut second = first.play_classic(1).another();
    first.play_classic(2);
    fs::remove_file(first.folder.path().join("records.json")).unwrap();
    for _ in 0..3 {
        second.play_classic(3);
    }
    assert_eq!(first.set_focus(true).recorded_scores(), [[3, 3, 3, 2, 1]]);
}

#[test]
fn settings_that_are_deleted_while_the_game_is_open_are_written_back() {
    let mut game = Game::at_title();
    game.set_speed(70);
    fs::remove_file(game.folder.path().join("settings.json")).unwrap();
    assert_eq!(game.key(KeyM).stored("settings.json")["speed_percent"], 70);
}

#[test]
#[cfg(unix)]
fn a_link_into_a_synced_folder_is_written_through_even_when_its_file_is_damaged() {
    let synced = crate::support::folder();
    let real = synced.path().join("coil-records.json");
    let mut game = Game::at_title();
    let link = game.folder.path().join("records.json");
    std::os::unix::fs::symlink(&real, &link).unwrap();
    game.play_classic(1);
    fs::write(&real, "{").unwrap();
    game.play_classic(2);
    assert!(link.is_symlink());
    assert!(real.is_file());
    assert_eq!(game.recorded_scores(), [[2, 1]]);
    assert_eq!(game.text_of("records.json.unreadable-1"), "{");
}

#[test]
fn a_read_only_file_is_not_replaced() {
    let mut game = Game::at_title();
    game.play_classic(1);
    let path = game.folder.path().join("records.json");
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    assert!(game.play_classic(2).notice().starts_with("Cannot save"));
    assert_eq!(game.recorded_scores(), [[1]]);
}

#[test]
fn a_typed_file_that_is_not_utf_8_is_named_at_the_start_and_left_as_it_is() {
    let typed = b"name = '\xc7\xec\xe5\xff'";
    for name in ["modes/old.toml", "themes/old.toml"] {
        let game = Game::at_title().save(name, typed).another();
        let notice = game.notice();
        assert!(notice.starts_with("old.toml"), "{notice}");
        assert!(notice.contains("save it as UTF-8"), "{notice}");
        assert_eq!(fs::read(game.folder.path().join(name)).unwrap(), typed);
    }
}

#[test]
fn a_table_is_deleted_only_after_a_question_and_its_runs_stay_in_the_totals() {
    let mut game = Game::at_title();
    let mut other_window = game.play_classic(2).another();
    game.choose(&["records", "table-", "delete-table"])
        .key(Enter);
    assert_eq!(game.recorded_scores(), [[2]]);

    game.choose(&["delete-table", "delete-table"]).frames(2);
    assert_eq!(game.state(), "Records");
    assert!(game.shows("1 run, 2 points"));

    other_window
        .set_focus(true)
        .play_classic(1)
        .choose(&["records", "table-"])
        .frames(1);
    assert!(other_window.shows("Attempts: 1"));
    assert_eq!(game.recorded_scores(), [[1]]);
}
