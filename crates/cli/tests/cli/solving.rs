//! Tests `coil solve`. The solver's own tests compare its answers with an exhaustive search.

use std::process::Output;

use crate::support::{
    coil_with,
    levels::{level, puzzle},
    printed, refusal,
};

fn solve(text: &str, flags: &[&str]) -> Output {
    coil_with("own.toml", text, &[&["solve", "own.toml"], flags].concat())
}

#[test]
fn it_prints_a_shortest_win_or_that_there_is_none() {
    let lane = puzzle("..*.. ###.# ###E# #####", "");
    assert_eq!(
        printed(solve(&lane, &["--json"])),
        "{\"result\":\"solved\",\"moves\":\"RRDD\"}\n"
    );
    assert!(printed(solve(&lane, &[])).starts_with("solved in 4 turns: RRDD\n"));
    for map in [
        "...*. ##.## ##E## #####",
        "..E.. ..... ...## ...#*",
        "..... ..... b...o ....E",
    ] {
        assert_eq!(
            printed(solve(&puzzle(map, ""), &["--json"])),
            "{\"result\":\"impossible\"}\n"
        );
    }
}

#[test]
fn filling_the_board_is_a_win_too() {
    let output = printed(solve(&puzzle("..** ##** #### ####", ""), &["--json"]));
    assert!(
        output.contains("\"RRDL\"") || output.contains("\"RDRU\""),
        "{output}"
    );
}

#[test]
fn at_its_limit_it_says_unknown_with_the_limit_and_reports_progress_on_the_way() {
    let output = solve("play.turns = true", &["--json", "--seconds", "1"]);
    assert!(String::from_utf8_lossy(&output.stderr).contains("so far; it stops at 1 s or 512 MB"));
    assert_eq!(printed(output), "{\"result\":\"unknown\"}\n");

    let text = printed(solve("play.turns = true", &["--megabytes", "1"]));
    assert!(text.contains("limit of 60 s or 1 MB"));
}

#[test]
fn a_mode_that_it_cannot_solve_is_refused_with_the_cause() {
    let map = "..... ..... ..... ....E";
    assert!(refusal(solve(&level(map, ""), &[])).contains("`play.turns = true`"));
    let two = puzzle(map, "start.snakes = [[[1, 0], [0, 0]], [[1, 2], [0, 2]]]");
    assert!(refusal(solve(&two, &[])).contains("has 2 snakes"));
    assert!(refusal(solve("game = 'bird'\nplay.turns = true", &[])).contains("`game = \"snake\"`"));
}

/// The most memory that the program was seen to hold, in bytes, without the pages of its own file.
#[cfg(target_os = "linux")]
fn peak_memory(level: &str, megabytes: &str) -> u64 {
    use std::{fs, process::Stdio, thread::sleep, time::Duration};

    use crate::support::{Process, folder, program};

    let folder = folder();
    fs::write(folder.path().join("own.toml"), level).unwrap();
    let arguments = [
        "solve",
        "own.toml",
        "--seconds",
        "600",
        "--megabytes",
        megabytes,
    ];
    let mut command = program(folder.path(), &arguments);
    command
        .current_dir(folder.path())
        .stdout(Stdio::null())
        .stderr(Stdio::null());
    let mut solver = Process(command.spawn().unwrap());

    let mut peak = 0;
    while solver.0.try_wait().unwrap().is_none() {
        let status = fs::read_to_string(format!("/proc/{}/status", solver.0.id())).unwrap();
        let size = status
            .lines()
            .find_map(|line| line.strip_prefix("RssAnon:"));
        if let Some(size) = size {
            let kibibytes: u64 = size.trim_end_matches("kB").trim().parse().unwrap();
            peak = peak.max(kibibytes * 1024);
        }
        sleep(Duration::from_millis(2));
    }
    peak
}

#[test]
#[cfg(target_os = "linux")]
fn it_takes_most_of_the_memory_that_it_is_given_and_no_more() {
    let ten_crates = puzzle(
        "................ ..b..b..#..o.o.. ........#....... ..b..b.....o.o.. ........#....... \
         ..b..b..#..o.o.. ................ ..b..b..#..o.o.. ........#....... ..b..b.....o.o.. \
         ...............E",
        "",
    );
    for level in [&ten_crates, "play.turns = true"] {
        let growth = peak_memory(level, "16") - peak_memory(level, "1");
        assert!(
            (9_000_000..=16_000_000).contains(&growth),
            "{growth} bytes for {level}"
        );
    }
}
