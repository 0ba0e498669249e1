//! Tests `--record`: what it writes to, what it refuses to replace, and how it marks a run.

use std::{fs, path::Path, process::Output};

use coil_rules::replay::Replay;

use crate::support::{PILOTED, coil_in, file, folder, golden, marks, printed, refusal};

/// Records a run of three ticks.
fn record_to(folder: &Path, target: &str) -> Output {
    coil_in(folder, &["sim", "--moves", "U..", "--record", target])
}

fn last_tick(replay: &Path) -> u32 {
    Replay::decode(fs::read(replay).unwrap())
        .unwrap()
        .last_tick()
}

#[test]
#[cfg(unix)]
fn a_link_stays_a_link_and_the_replay_goes_where_it_leads() {
    let folder = folder();
    let path = |name| folder.path().join(name);
    fs::write(path("old.coil"), golden("classic")).unwrap();
    for (link, target) in [("to-old", "old.coil"), ("to-new", "new.coil")] {
        std::os::unix::fs::symlink(target, path(link)).unwrap();
        printed(record_to(folder.path(), link));
        assert!(path(link).is_symlink(), "{link}");
        assert_eq!(last_tick(&path(target)), 3);
    }
}

#[test]
#[cfg(unix)]
fn a_pipe_stays_a_pipe_and_its_reader_gets_the_replay() {
    use std::{os::unix::fs::FileTypeExt, process::Command, thread};

    let folder = folder();
    let pipe = folder.path().join("pipe");
    let mkfifo = Command::new("mkfifo").arg(&pipe).status().unwrap();
    assert!(mkfifo.success());

    let read_end = pipe.clone();
    let reader = thread::spawn(move || last_tick(&read_end));
    printed(record_to(folder.path(), "pipe"));
    assert!(fs::metadata(pipe).unwrap().file_type().is_fifo());
    assert_eq!(reader.join().unwrap(), 3);
}

#[test]
fn a_read_only_replay_is_refused_before_the_run() {
    let folder = folder();
    let path = folder.path().join("best.coil");
    fs::write(&path, golden("classic")).unwrap();
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();

    let output = record_to(folder.path(), "best.coil");
    assert!(output.stdout.is_empty());
    assert_eq!(
        refusal(output),
        "coil: cannot write best.coil: it is read-only\n"
    );
    assert_eq!(fs::read_to_string(path).unwrap(), golden("classic"));
}

#[test]
fn the_modes_own_file_and_any_other_that_is_no_replay_is_left_as_it_is() {
    let folder = folder();
    let level_code = fs::read_to_string(file("tests/samples/1/level.coil")).unwrap();
    let files = [
        ("own.toml", "board.width = 20".into()),
        ("notes.txt", format!("My best run is {}", golden("classic"))),
        ("level.coil", level_code),
    ];
    for (name, text) in files {
        fs::write(folder.path().join(name), &text).unwrap();
        let output = coil_in(
            folder.path(),
            &["sim", "--mode", "own.toml", "--record", name],
        );
        assert!(refusal(output).contains("it is no replay"), "{name}");
        assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), text);
    }
}

#[test]
fn an_arena_replaces_its_own_replays_and_not_a_persons() {
    let folder = folder();
    let arena = [
        "arena", "--pilot", "greedy", "--games", "3", "--record", "games",
    ];
    printed(coil_in(folder.path(), &arena));
    printed(coil_in(folder.path(), &arena));

    printed(record_to(folder.path(), "games/3.coil"));
    let output = coil_in(folder.path(), &arena);
    assert!(output.stdout.is_empty());
    assert!(refusal(output).contains("3.coil: it may be a person's run"));
    assert_eq!(last_tick(&folder.path().join("games/3.coil")), 3);
}

#[test]
fn a_pilots_run_is_marked_and_a_scripts_is_not() {
    let folder = folder();
    let piloted_runs = [
        [
            "sim", "--pilot", "perfect", "--ticks", "50", "--record", "alone",
        ],
        [
            "sim", "--moves", "U", "--pilot", "greedy", "--record", "duel",
        ],
        [
            "arena", "--pilot", "greedy", "--games", "1", "--record", "games",
        ],
    ];
    for arguments in piloted_runs {
        printed(coil_in(folder.path(), &arguments));
    }
    for replay in ["alone", "games/1.coil"] {
        assert_eq!(marks(folder.path(), replay), PILOTED, "{replay}");
    }
    let players = "coil: its players are Player 1, greedy\n";
    assert_eq!(marks(folder.path(), "duel"), format!("{PILOTED}{players}"));

    let scripted_run = ["sim", "--moves", "U", "--record", "script"];
    printed(coil_in(folder.path(), &scripted_run));
    assert_eq!(marks(folder.path(), "script"), "");
}
