//! Tests what `sim`, `replay`, `modes` and `check` print, and what they refuse.

use std::{
    fs,
    io::{BufRead, BufReader},
    path::Path,
    process::{Command, ExitStatus, Stdio},
};

use coil_rules::replay::Replay;

use crate::support::{
    PROGRAM, Process, coil, coil_in, eventually, folder, json, printed, printed_json, refusal,
    shipped_names,
};

#[test]
fn sim_prints_a_line_for_the_opening_and_for_each_tick() {
    let folder = folder();
    fs::write(folder.path().join("m.toml"), "start.food = [[12, 7]]").unwrap();
    let sim = [
        "sim", "--mode", "m.toml", "--moves", ". [u l]", "--ticks", "3", "--json",
    ];
    let text = printed(coil_in(folder.path(), &sim));
    let lines: Vec<_> = text.lines().collect();
    assert_eq!(
        lines[1],
        r#"{"tick":1,"state":"playing","tick_ms":135,"food":[[12,7]],"snakes":[{"body":[[5,7],[4,7],[3,7]],"heading":"right","score":0,"death":null}]}"#
    );
    assert_eq!(lines.len(), 4);
    assert_eq!(json(lines[3])["snakes"][0]["heading"], "left");
}

#[test]
fn sim_draws_the_last_position_as_text() {
    let largest_seed = u64::MAX.to_string();
    let text = printed(coil(&["sim", "--moves", "U", "--seed", &largest_seed]));
    assert!(text.contains("\n....@"), "{text}");
    assert!(text.ends_with("tick 1, score 0, playing\n"), "{text}");
}

#[test]
fn a_bad_argument_is_refused_with_its_cause() {
    let cases: [(&[&str], &str); 9] = [
        (&["sim", "--mode", "clasic"], "did you mean `classic`?"),
        (&["sim", "--mode", "gone.toml"], "cannot read gone.toml"),
        (&["sim", "--moves", "UX"], "'X' at place 2"),
        (&["sim", "--moves", "[U"], "no ']'"),
        (
            &["sim", "--moves", "U", "--moves", "D"],
            "one for each snake",
        ),
        (
            &["sim", "--pilot", "reckless"],
            "greedy, careful, hunter, perfect",
        ),
        (
            &[
                "sim", "--mode", "bird", "--pilot", "greedy", "--pilot", "greedy",
            ],
            "one player",
        ),
        (&["sim", "--record", "no/such/folder/run"], "cannot write"),
        (&["replay", "coil-AQAA"], "cut short or altered"),
    ];
    for (arguments, expected) in cases {
        let message = refusal(coil(arguments));
        assert!(message.contains(expected), "{arguments:?}: {message}");
    }
}

#[test]
#[cfg(unix)]
fn an_endless_file_is_refused_at_the_limit() {
    assert!(refusal(coil(&["check", "/dev/zero"])).contains("1 MiB"));
    assert!(refusal(coil(&["replay", "/dev/zero"])).contains("1 MiB"));
}

#[test]
fn modes_lists_shipped_own_and_broken_ones_and_check_says_why() {
    let folder = folder();
    fs::create_dir(folder.path().join("modes")).unwrap();
    fs::write(folder.path().join("modes/mine.toml"), "about = 'Mine'").unwrap();
    fs::write(folder.path().join("modes/bad.toml"), "nme = 1").unwrap();
    let list = printed(coil_in(folder.path(), &["modes"]));
    let mut names: Vec<_> = list
        .lines()
        .map(|line| line.split(' ').next().unwrap().to_owned())
        .collect();
    let mut expected = [shipped_names(), vec!["mine".into(), "bad".into()]].concat();
    names.sort();
    expected.sort();
    assert_eq!(names, expected);
    assert!(list.contains("broken: bad.toml, line 1"));

    let report = printed(coil_in(folder.path(), &["check", "modes/mine.toml"]));
    assert!(report.contains("ok"));
    let message = refusal(coil_in(folder.path(), &["check", "modes/bad.toml"]));
    assert!(message.contains("did you mean `name`?"));
}

/// Records a run, and replays it from its file and from a link with the same `output` options.
fn assert_replay_prints_the_same(folder: &Path, run: &[&str], output: &[&str]) {
    let sim = [&["sim", "--seed", "5", "--record", "run"], run, output].concat();
    let simulated = printed(coil_in(folder, &sim));

    let code = fs::read_to_string(folder.join("run")).unwrap();
    let link = format!("https://example.org/#{code}");
    for source in ["run", &link] {
        let replay = [&["replay", source], output].concat();
        assert_eq!(printed(coil_in(folder, &replay)), simulated);
    }
    assert_eq!(output.contains(&"--last"), simulated.lines().count() == 1);
}

#[test]
fn replay_prints_exactly_what_sim_printed() {
    let runs: [&[&str]; 4] = [
        &["--moves", "..U..[LD]...", "--ticks", "40"],
        &["--mode", "bird", "--moves", "[UU].D......"],
        &["--mode", "spiral", "--pilot", "perfect", "--ticks", "150"],
        &[
            "--pilot", "hunter", "--pilot", "greedy", "--pilot", "careful",
        ],
    ];
    let outputs: [&[&str]; 3] = [&[], &["--json"], &["--json", "--last"]];
    let folder = folder();
    for run in runs {
        for output in outputs {
            assert_replay_prints_the_same(folder.path(), run, output);
        }
    }
}

fn ticks_that_greedy_lasts(seed: &str) -> f64 {
    let sim = [
        "sim", "--pilot", "greedy", "--seed", seed, "--json", "--last",
    ];
    printed_json(coil(&sim))["tick"].as_f64().unwrap()
}

#[test]
fn arena_reports_the_games_that_sim_plays() {
    let mean = (ticks_that_greedy_lasts("3") + ticks_that_greedy_lasts("4")) / 2.0;
    let arena = [
        "arena", "--pilot", "greedy", "--seed", "3", "--games", "2", "--json",
    ];
    let report = printed_json(coil(&arena));
    assert_eq!(report["moves"]["mean"].as_f64(), Some(mean));
    assert_eq!(report["pilots"][0]["losses"], 2);
}

#[test]
fn check_mentions_floor_that_no_snake_can_reach_and_a_party_does_not_start_there() {
    let folder = folder();
    let map = "#....#...........#....#\n".repeat(4) + "#######...........#####\n";
    let rules = format!("board.map = '''\n{map}'''\nsnake.head = [9, 2]");
    fs::write(folder.path().join("m.toml"), rules).unwrap();

    let report = printed(coil_in(folder.path(), &["check", "m.toml"]));
    assert!(
        report.contains("no snake can reach: 32, the first at [1, 0]"),
        "{report}"
    );

    let duel = [
        "sim", "--mode", "m.toml", "--pilot", "greedy", "--pilot", "greedy", "--ticks", "0",
        "--json",
    ];
    let opening = printed_json(coil_in(folder.path(), &duel));
    for snake in opening["snakes"].as_array().unwrap() {
        let head_column = snake["body"][0][0].as_i64().unwrap();
        assert!((6..18).contains(&head_column), "{snake}");
    }
}

#[test]
fn modes_says_when_a_folder_has_more_files_than_are_read() {
    let folder = folder();
    fs::create_dir(folder.path().join("modes")).unwrap();
    for number in 100..305 {
        fs::write(folder.path().join(format!("modes/m{number}.toml")), "").unwrap();
    }
    let list = printed(coil_in(folder.path(), &["modes"]));
    assert!(
        list.ends_with("m300.toml: only the first 200 of the 205 files in modes/ are read\n"),
        "{list}"
    );
}

/// Starts `sim` on a mode that never ends, closes its output after one line, and waits for it to
/// exit.
fn read_one_line(folder: &Path, more_arguments: &[&str]) -> ExitStatus {
    let child = Command::new(PROGRAM)
        .current_dir(folder)
        .args(["--data-dir", ".", "sim", "--mode", "roam", "--json"])
        .args(more_arguments)
        .stdout(Stdio::piped())
        .spawn();
    let mut sim = Process(child.unwrap());

    let mut lines = BufReader::new(sim.0.stdout.take().unwrap()).lines();
    lines.next().unwrap().unwrap();
    drop(lines);
    eventually("the end of `coil sim`", || sim.0.try_wait().unwrap())
}

#[test]
fn sim_ends_when_its_reader_leaves_unless_it_is_recording() {
    let folder = folder();
    assert!(read_one_line(folder.path(), &["--ticks", "4000000000"]).success());

    assert!(read_one_line(folder.path(), &["--ticks", "5000", "--record", "run"]).success());
    let recorded = Replay::decode(fs::read(folder.path().join("run")).unwrap());
    assert_eq!(recorded.unwrap().last_tick(), 5000);
}
