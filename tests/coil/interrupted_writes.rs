//! Nothing is lost if the disk fills up, or if the process is killed while it writes.

use std::{
    env,
    path::{Path, PathBuf},
    process::{Command, Stdio},
    sync::Arc,
    thread::sleep,
    time::Duration,
};

use bevy::prelude::KeyCode::*;
use coil_snake::CoilPlugin;

use crate::{storage::QUICK_POINT, support::Game};

/// The variable that tells a copy of this test program to play the game, and in which data folder.
const AS_CHILD: &str = "COIL_TEST_DATA_DIR";

/// Prepares a command that runs the shell command `first`, and then one of these tests in the same
/// process.
fn child(test: &str, data_dir: &Path, first: &str) -> Command {
    let script = format!("{first}; exec \"$0\" --exact interrupted_writes::{test}");
    let mut command = Command::new("sh");
    command
        .args(["-c", &script])
        .arg(env::current_exe().unwrap())
        .env(AS_CHILD, data_dir);
    command
}

/// Opens the game in the parent's data folder, if this process was started by [`child`].
fn as_child() -> Option<Game> {
    let data_dir = PathBuf::from(env::var_os(AS_CHILD)?);
    // The child's temporary folder is inside the parent's, so that a kill leaves nothing behind.
    let scratch = Arc::new(tempfile::tempdir_in(&data_dir).unwrap());
    Some(Game::open_at(
        CoilPlugin::default().mode("own"),
        &data_dir,
        scratch,
    ))
}

#[test]
fn a_full_disk_gives_a_notice_and_harms_no_record() {
    if let Some(mut game) = as_child() {
        game.key(ArrowRight).until_result();
        assert!(game.notice().starts_with("Cannot save: the disk is full"));
        assert_eq!(game.key(Enter).state(), "Ready");
        return;
    }

    let mut game = Game::with_rules(QUICK_POINT);
    game.key(ArrowRight).until_result();
    // With no file allowed to grow, every write fails as it does on a full disk.
    let output = child(
        "a_full_disk_gives_a_notice_and_harms_no_record",
        game.folder.path(),
        "trap '' XFSZ; ulimit -f 0",
    )
    .output()
    .unwrap();
    assert!(
        String::from_utf8_lossy(&output.stdout).contains("ok. 1 passed"),
        "{output:?}"
    );
    assert_eq!(game.recorded_scores(), [[1]]);
}

#[test]
fn killing_the_process_while_it_writes_leaves_every_file_whole() {
    if let Some(mut game) = as_child() {
        // Each round saves the last run and the records. The loop has an end in case the parent is
        // gone.
        for _ in 0..100_000 {
            game.key(ArrowRight).key(KeyR);
        }
        return;
    }

    let mut game = Game::with_rules(QUICK_POINT);
    let runs = |game: &Game| game.counted_runs().len();
    let mut before = runs(game.key(ArrowRight).until_result());
    for round in 0..8 {
        let mut command = child(
            "killing_the_process_while_it_writes_leaves_every_file_whole",
            game.folder.path(),
            "true",
        );
        let mut writer = command
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        // Each look also reads the file while it is being replaced.
        while runs(&game) < before + 3 {
            assert_eq!(writer.try_wait().unwrap(), None);
        }
        sleep(Duration::from_micros(370 * round));
        writer.kill().unwrap();
        writer.wait().unwrap();
        assert!(runs(&game) >= before + 3);
        assert!(game.stored("last-run.json")["replay"].is_string());
        before = runs(&game);
    }
    assert_eq!(game.another().notice(), "");
}
