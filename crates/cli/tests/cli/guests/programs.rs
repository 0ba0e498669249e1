//! `--pilot exec:COMMAND`.

use std::{fs, process::Stdio};

use super::*;
use crate::support::{Process, coil, program, refusal};

const UP: &str = r#"read -r _; echo '{"move":"up"}'"#;

#[test]
fn the_example_plays_the_command_in_the_docs_and_outlives_a_bot_that_only_goes_up() {
    let docs = fs::read_to_string(file("docs/pilots.md")).unwrap();
    assert!(docs.contains(r#"--mode battlesnake --pilot "exec:python3 examples/bot.py""#));
    let (example, fool) = (example(), script(&always("up")));
    let duel = [
        "arena",
        "--mode",
        "battlesnake",
        "--games",
        "6",
        "--json",
        "--pilot",
        &example,
        &fool,
    ];
    let output = coil(&[&duel[..], &PATIENT].concat());
    assert_eq!(complaints(&output), [""; 0]);
    assert_eq!(json(&printed(output))["pilots"][0]["wins"], 6);

    for mode in ["classic", "wrap", "garden", "poison"] {
        let run = [
            "sim", "--mode", mode, "--pilot", &example, "--ticks", "150", "--json", "--last",
        ];
        let last = json(&printed(coil(&[&run[..], &PATIENT].concat())));
        assert!(
            last["snakes"][0]["score"].as_u64() >= Some(5),
            "{mode}: {last}"
        );
    }
}

#[test]
fn answers_are_read_as_programs_really_write_them() {
    let lines =
        r#"'\357\273\277{"move":"up"}\r\n' ' {"shout":"hi", "move": "LEFT"} \n' '{"move":"down"}'"#;
    let bot = script(&format!(
        r#"for line in {lines}; do read -r _; printf "$line"; done"#
    ));
    let outing = Outing::of(&bot, 3, PATIENT[1]);
    assert_eq!((&*outing.headings, &*outing.complaints), ("uld", &[][..]));
}

#[test]
fn a_broken_or_dead_program_repeats_its_last_move_and_is_reported_once_with_the_cause() {
    let then = |rest: &str| script(&format!("{UP}; {rest}"));
    let cases = [
        (
            then("exit 3"),
            "uuuu",
            "in turn 1, because it has exited (exit status: 3)",
        ),
        (then("exec >&-; sleep 999"), "uuuu", "closed its output"),
        (
            then(&always("north")),
            "uuuu",
            r#"it answered `{"move":"north"}`"#,
        ),
        (
            then(&format!(
                "read -r _; printf '{{%070000d}}\\n' 0; {}",
                always("left")
            )),
            "uull",
            "64 KiB",
        ),
        (script("no-such-program-here"), "rrrr", "exit status: 127"),
        (script("yes {}"), "rrrr", "it answered `{}`"),
    ];
    for (bot, headings, cause) in cases {
        Outing::of(&bot, 4, PATIENT[1]).assert(headings, cause);
    }
}

#[test]
fn a_line_that_is_no_json_object_goes_to_standard_error_and_costs_no_move() {
    let bot = script(
        r#"echo Ready to play
        for way in up left down right; do
            read -r _; echo "going $way"; echo; echo '[1, 2]'; printf '%070000d\n' 0
            sleep 0.01; echo "{\"move\":\"$way\"}"
        done
        read -r _; echo Goodbye"#,
    );
    let outing = Outing::of(&bot, 4, PATIENT[1]);
    assert_eq!((&*outing.headings, &*outing.complaints), ("uldr", &[][..]));
    assert!(
        outing
            .errors
            .starts_with("Ready to play\ngoing up\n\n[1, 2]\n000")
    );
    assert!(outing.errors.contains("\ngoing right\n") && !outing.errors.contains("move"));
}

#[test]
fn a_program_that_answers_in_plain_text_is_told_what_an_answer_is() {
    let bot = script(r"while read -r _; do printf 'up \033\377\n'; done");
    Outing::of(&bot, 2, "1500").assert("rr", "It printed `up  �`, but an answer is JSON");
}

#[test]
fn a_late_answer_is_never_taken_for_the_next_move() {
    let late = format!(
        r#"read -r _; sleep 3; echo '{{"move":"right"}}'; {}"#,
        always("left")
    );
    let outing = Outing::of(&script(&format!("{UP}; {late}")), 4, "2000");
    outing.assert(
        "uull",
        "in turn 1, because it is late: no answer within the --timeout of 2000 ms",
    );
    Outing::of(&script("cat > /dev/null; :"), 3, "20").assert("rrr", "Does it flush its output");
}

#[test]
fn the_time_that_a_program_takes_to_start_is_not_counted() {
    let outing = Outing::of(&script(&format!("sleep 2; {}", always("up"))), 2, "1500");
    assert_eq!((&*outing.headings, &*outing.complaints), ("uu", &[][..]));
}

#[test]
fn a_program_that_never_reads_holds_up_no_run_however_large_the_request() {
    let folder = folder();
    fs::write(
        folder.path().join("m.toml"),
        "board = { width = 99, height = 99 }\nfood.count = 9000",
    )
    .unwrap();
    let run = [
        "sim",
        "--mode",
        "m.toml",
        "--pilot",
        "exec:sleep 999",
        "--timeout",
        "9",
        "--ticks",
        "9",
    ];
    assert!(printed(coil_in(folder.path(), &run)).contains("tick 9,"));
}

#[test]
fn an_arena_reports_a_bot_once_and_counts_the_moves_that_it_missed() {
    let bot = script("echo cannot start >&2");
    let output = coil(&[
        "arena", "--pilot", &bot, "--games", "5", "--jobs", "1", "--json",
    ]);
    let errors = String::from_utf8_lossy(&output.stderr).into_owned();
    assert_eq!(
        (complaints(&output).len(), errors.lines().count()),
        (1, 2),
        "{errors}"
    );
    assert_eq!(json(&printed(output))["pilots"][0]["missed_moves"], 5 * 13);
}

#[test]
fn no_process_outlives_the_run_even_if_coil_is_killed() {
    let (ended, killed) = (folder(), folder());
    let run = ["sim", "--pilot", &stubborn(&always("up")), "--ticks", "2"];
    printed(coil_in(ended.path(), &run));
    assert_all_end(ended.path(), || {});

    let mut arena = program(
        killed.path(),
        &["arena", "--games", "1", "--pilot", &stubborn(":")],
    );
    arena
        .args(PATIENT)
        .current_dir(killed.path())
        .stdout(Stdio::null());
    let arena = Process(arena.spawn().unwrap());
    assert_all_end(killed.path(), || drop(arena));
}

#[test]
fn scripts_and_pilots_take_the_snakes_in_the_order_given_and_the_replay_needs_no_bot() {
    let (folder, down) = (folder(), script(&always("down")));
    let seats = [
        "--pilot", &down, "--moves", "R", "--pilot", "greedy", "--moves", "L",
    ];
    let run = [
        &["sim", "--ticks", "1", "--json", "--last", "--record", "run"],
        &seats[..],
        &PATIENT,
    ];
    let last = printed(coil_in(folder.path(), &run.concat()));
    let headings = [0, 1, 3].map(|seat| json(&last)["snakes"][seat]["heading"].clone());
    assert_eq!(headings, ["down", "right", "left"]);
    assert_eq!(
        printed(coil_in(
            folder.path(),
            &["replay", "run", "--json", "--last"]
        )),
        last
    );

    fs::write(folder.path().join("m.toml"), "play.turns = true").unwrap();
    let turns = [
        "sim", "--mode", "m.toml", "--pilot", &down, "--moves", "RUL", "--json", "--last",
    ];
    let last = json(&printed(coil_in(
        folder.path(),
        &[&turns[..], &PATIENT].concat(),
    )));
    let [bot, scripted] = [0, 1].map(|seat| last["snakes"][seat]["heading"].as_str());
    assert_eq!(
        (last["tick"].as_u64(), bot, scripted),
        (Some(2), Some("down"), Some("left"))
    );
}

#[test]
fn a_pilot_that_cannot_be_one_is_refused_with_the_cause() {
    let cases: [(&[&str], _); 8] = [
        (&["sim", "--pilot", "exec: "], "a command must follow"),
        (&["sim", "--pilot", "bot.py"], "exec:COMMAND"),
        (&["sim", "--pilot", "127.0.0.1:8000"], "http://HOST:PORT"),
        (&["sim", "--pilot", "http://"], "an address looks like"),
        (
            &["sim", "--pilot", "http://127.0.0.1:99999"],
            "an address looks like",
        ),
        (
            &["arena", "--pilot", "https://127.0.0.1:1"],
            "plain http://",
        ),
        (
            &["sim", "--pilot", "exec:true", "--timeout", "0"],
            "1..=600000",
        ),
        (
            &["sim", "--mode", "bird", "--pilot", "exec:true"],
            "Crashy Bird has none",
        ),
    ];
    for (arguments, expected) in cases {
        let message = refusal(coil(arguments));
        assert!(message.contains(expected), "{arguments:?}: {message}");
    }
}
