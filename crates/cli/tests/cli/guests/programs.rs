//! Tests bots that are programs, as `--pilot exec:COMMAND` names them.

use std::{fs, process::Stdio};

use super::{BotRun, LONG_TIMEOUT, complaints};
use crate::support::{
    Process, coil, coil_in, file, folder,
    guests::{PATIENT, assert_all_end, script, stubborn},
    json, printed, printed_json, program, refusal,
};

/// Shell code that answers every request with this move.
fn always(way: &str) -> String {
    format!(r#"while read -r _; do echo '{{"move":"{way}"}}'; done"#)
}

/// A pilot that answers its first request with "up", and then runs this shell code.
fn up_and_then(code: &str) -> String {
    script(&format!(r#"read -r _; echo '{{"move":"up"}}'; {code}"#))
}

#[test]
fn the_example_plays_the_command_in_the_docs_and_outlives_a_bot_that_only_goes_up() {
    let docs = fs::read_to_string(file("docs/pilots.md")).unwrap();
    assert!(docs.contains(r#"--mode battlesnake --pilot "exec:python3 examples/bot.py""#));

    let example = format!("exec:python3 '{}'", file("examples/bot.py").display());
    let only_up = script(&always("up"));
    let arena = ["arena", "--mode", "battlesnake", "--games", "6", "--json"];
    let pilots = ["--pilot", &example, &only_up];
    let output = coil(&[&arena[..], &pilots, &PATIENT].concat());
    assert_eq!(complaints(&output), Vec::<String>::new());
    assert_eq!(printed_json(output)["pilots"][0]["wins"], 6);

    for mode in ["classic", "wrap", "garden", "poison"] {
        let sim = [
            "sim", "--mode", mode, "--pilot", &example, "--ticks", "150", "--json", "--last",
        ];
        let last = printed_json(coil(&[&sim[..], &PATIENT].concat()));
        let score = last["snakes"][0]["score"].as_u64().unwrap();
        assert!(score >= 5, "{mode}: {last}");
    }
}

#[test]
fn answers_are_read_as_programs_really_write_them() {
    let lines =
        r#"'\357\273\277{"move":"up"}\r\n' ' {"shout":"hi", "Move": "left"} \n' '{"move":"down"}'"#;
    let bot = script(&format!(
        r#"for line in {lines}; do read -r _; printf "$line"; done"#
    ));
    let run = BotRun::of(&bot, 3, LONG_TIMEOUT);
    run.assert_no_complaint("uld");
}

#[test]
fn a_broken_or_dead_program_repeats_its_last_move_and_is_reported_once_with_the_cause() {
    let one_huge_answer = r"read -r _; printf '{%070000d}\n' 0";
    let cases = [
        (
            up_and_then("exit 3"),
            "uuuu",
            "in turn 1, because it has exited (exit status: 3)",
        ),
        (
            up_and_then("exec >&-; sleep 999"),
            "uuuu",
            "closed its output",
        ),
        (
            up_and_then(&always("north")),
            "uuuu",
            r#"it answered `{"move":"north"}`"#,
        ),
        (
            up_and_then(&format!("{one_huge_answer}; {}", always("left"))),
            "uull",
            "64 KiB",
        ),
        (script("no-such-program-here"), "rrrr", "exit status: 127"),
        (script("yes {}"), "rrrr", "it answered `{}`"),
    ];
    for (bot, headings, cause) in cases {
        BotRun::of(&bot, 4, LONG_TIMEOUT).assert_one_complaint(headings, cause);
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
    let run = BotRun::of(&bot, 4, LONG_TIMEOUT);
    run.assert_no_complaint("uldr");
    assert!(
        run.errors
            .starts_with("Ready to play\ngoing up\n\n[1, 2]\n000")
    );
    assert!(run.errors.contains("\ngoing right\n"));
    assert!(!run.errors.contains("move"));
}

#[test]
fn a_program_that_answers_in_plain_text_is_told_what_an_answer_is() {
    let bot = script(r"while read -r _; do printf 'up \033\377\n'; done");
    BotRun::of(&bot, 2, "1500")
        .assert_one_complaint("rr", "It printed `up  �`, but an answer is JSON");
}

#[test]
fn a_late_answer_is_never_taken_for_the_next_move() {
    let late = format!(
        r#"read -r _; sleep 3; echo '{{"move":"right"}}'; {}"#,
        always("left")
    );
    let run = BotRun::of(&up_and_then(&late), 4, "2000");
    run.assert_one_complaint(
        "uull",
        "in turn 1, because it is late: no answer within the --timeout of 2000 ms",
    );

    let run = BotRun::of(&script("cat > /dev/null; :"), 3, "20");
    run.assert_one_complaint("rrr", "Does it flush its output");
}

#[test]
fn the_time_that_a_program_takes_to_start_is_not_counted() {
    let run = BotRun::of(&script(&format!("sleep 2; {}", always("up"))), 2, "1500");
    run.assert_no_complaint("uu");
}

#[test]
fn a_program_that_never_reads_holds_up_no_run_however_large_the_request() {
    let folder = folder();
    let rules = "board = { width = 99, height = 99 }\nfood.count = 9000";
    fs::write(folder.path().join("m.toml"), rules).unwrap();
    let bot = "exec:sleep 999";
    let sim = [
        "sim",
        "--mode",
        "m.toml",
        "--pilot",
        bot,
        "--timeout",
        "9",
        "--ticks",
        "9",
    ];
    assert!(printed(coil_in(folder.path(), &sim)).contains("tick 9,"));
}

#[test]
fn an_arena_reports_a_bot_once_and_counts_the_moves_that_it_missed() {
    let bot = script("echo cannot start >&2");
    let output = coil(&[
        "arena", "--pilot", &bot, "--games", "5", "--jobs", "1", "--json",
    ]);
    let errors = String::from_utf8_lossy(&output.stderr).into_owned();
    assert_eq!(complaints(&output).len(), 1, "{errors}");
    assert_eq!(errors.lines().count(), 2, "{errors}");
    assert_eq!(printed_json(output)["pilots"][0]["missed_moves"], 5 * 13);
}

#[test]
fn no_process_outlives_the_run_even_if_coil_is_killed() {
    let ended = folder();
    let sim = ["sim", "--pilot", &stubborn(&always("up")), "--ticks", "2"];
    printed(coil_in(ended.path(), &sim));
    assert_all_end(ended.path(), || {});

    let killed = folder();
    let arena = ["arena", "--games", "1", "--pilot", &stubborn(":")];
    let child = program(killed.path(), &arena)
        .args(PATIENT)
        .current_dir(killed.path())
        .stdout(Stdio::null())
        .spawn();
    let arena = Process(child.unwrap());
    assert_all_end(killed.path(), || drop(arena));
}

#[test]
fn scripts_and_pilots_take_the_snakes_in_the_order_given_and_the_replay_needs_no_bot() {
    let folder = folder();
    let down = script(&always("down"));
    let sim = ["sim", "--ticks", "1", "--json", "--last", "--record", "run"];
    let seats = [
        "--pilot", &down, "--moves", "R", "--pilot", "greedy", "--moves", "L",
    ];
    let simulated = printed(coil_in(
        folder.path(),
        &[&sim[..], &seats, &PATIENT].concat(),
    ));
    let last = json(&simulated);
    assert_eq!(last["snakes"][0]["heading"], "down");
    assert_eq!(last["snakes"][1]["heading"], "right");
    assert_eq!(last["snakes"][3]["heading"], "left");

    let replay = ["replay", "run", "--json", "--last"];
    assert_eq!(printed(coil_in(folder.path(), &replay)), simulated);

    fs::write(folder.path().join("m.toml"), "play.turns = true").unwrap();
    let turns = [
        "sim", "--mode", "m.toml", "--pilot", &down, "--moves", "RUL", "--json", "--last",
    ];
    let last = printed_json(coil_in(folder.path(), &[&turns[..], &PATIENT].concat()));
    assert_eq!(last["tick"], 2);
    assert_eq!(last["snakes"][0]["heading"], "down");
    assert_eq!(last["snakes"][1]["heading"], "left");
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
