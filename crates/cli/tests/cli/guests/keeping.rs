//! Tests `--keep-running`, and what else an arena reports of a program.

use std::{collections::BTreeSet, fs};

use serde_json::Value;

use crate::support::{
    coil_in, folder,
    guests::{PATIENT, script},
    json, printed_json,
};

/// Plays four games of two ticks with this shell code as the bot, which logs to the file `log`.
fn arena(code: &str, options: &[&str]) -> (Value, Vec<String>) {
    let folder = folder();
    let bot = script(&format!("echo start >> log; {code}; echo end >> log"));
    let arena = [
        "arena", "--games", "4", "--ticks", "2", "--jobs", "1", "--json", "--pilot", &bot,
    ];
    let report = printed_json(coil_in(folder.path(), &[&arena[..], options].concat()));
    let log = fs::read_to_string(folder.path().join("log")).unwrap();
    (report, log.lines().map(String::from).collect())
}

const LOGGING: &str = r#"while read -r line; do echo "$line" >> log; echo '{"move":"up"}'; done"#;

fn count(log: &[String], word: &str) -> usize {
    log.iter().filter(|line| *line == word).count()
}

#[test]
fn a_kept_program_starts_once_hears_each_games_id_and_gets_to_finish() {
    let (_, log) = arena(LOGGING, &PATIENT);
    assert_eq!(count(&log, "start"), 4);

    let (report, log) = arena(LOGGING, &["--keep-running", PATIENT[0], PATIENT[1]]);
    assert_eq!(
        [count(&log, "start"), count(&log, "end"), log.len()],
        [1, 1, 10]
    );
    let heard = log[1..9]
        .iter()
        .map(|line| json(line)["game"]["id"].to_string());
    let reported = report["results"].as_array().unwrap().iter();
    let reported: BTreeSet<_> = reported.map(|game| game["id"].to_string()).collect();
    assert_eq!(heard.collect::<BTreeSet<_>>(), reported);
    assert_eq!(reported.len(), 4);
}

#[test]
fn a_kept_program_that_dies_or_hangs_is_started_anew_for_the_next_game() {
    for fault in ["exit", "sleep 99"] {
        let code = format!(r#"read -r _; echo '{{"move":"up"}}'; read -r _; {fault}"#);
        let (report, log) = arena(&code, &["--keep-running", "--timeout", "1000"]);
        assert_eq!(count(&log, "start"), 4);
        assert_eq!(report["pilots"][0]["missed_moves"], 4);
    }
}

#[test]
fn the_report_has_a_programs_thinking_times() {
    let slow_once = r#"while read -r _; do [ -e slept ] || { touch slept; sleep 1; }; echo '{"move":"up"}'; done"#;
    let (report, _) = arena(slow_once, &PATIENT);
    let millis = |name: &str| report["pilots"][0]["thinking_ms"][name].as_f64().unwrap();
    // The first move is timed from when the program is seen to have read it, which may be later.
    assert!(millis("max") >= 500.0);
    assert_eq!(millis("percentile_99"), millis("max"));
    assert!(millis("median") < millis("max"));
}
