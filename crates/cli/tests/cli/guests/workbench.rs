//! Tests `mistake`, `request` and `suite`, and the walk through them that the manual has.

use std::{fs, path::Path, process::Output};

use coil_rules::replay::{MarkedCell, Replay};
use serde_json::{Value, json};

use super::complaints;
use crate::support::{
    coil_in, file, folder,
    guests::{PATIENT, script},
    printed, printed_json, refusal, sample,
};

fn example(name: &str) -> String {
    format!(
        "exec:python3 '{}'",
        file(&format!("examples/{name}")).display()
    )
}

fn answering(answer: &str) -> String {
    script(&format!("while read -r _; do echo '{answer}'; done"))
}

/// Records a run of these rules and scripts as `r.coil`, and finds its mistake.
fn mistake(rules: &str, scripts: &[&str], options: &[&str]) -> Value {
    let folder = folder();
    fs::write(
        folder.path().join("m.toml"),
        format!("food.count = 0\n{rules}"),
    )
    .unwrap();
    let mut sim = vec!["sim", "--mode", "m.toml", "--record", "r.coil"];
    for moves in scripts {
        sim.extend(["--moves", moves]);
    }
    printed(coil_in(folder.path(), &sim));
    let search = [&["mistake", "r.coil", "--json"], options].concat();
    printed_json(coil_in(folder.path(), &search))
}

/// A room with a corridor that leads out of it to a dead end, which forks just before it ends.
const DEAD_END: &str = "snake.head = [2, 1]\nboard.map = '''
....####.#
.........#
....####.#
....####.#'''";

#[test]
fn the_mistake_is_the_step_into_a_dead_end_and_not_the_last_choice_within_it() {
    let found = mistake(DEAD_END, &["......U."], &[]);
    assert_eq!(found["death"], json!({ "tick": 8, "cause": "wall" }));
    assert_eq!(
        found["mistake"],
        json!({ "turn": 1, "played": "right", "better": ["up", "down"] })
    );
    assert_eq!(found["certain"], true);

    let short_sighted = mistake(DEAD_END, &["......U."], &["--ahead", "0"]);
    assert_eq!(
        short_sighted["mistake"],
        json!({ "turn": 6, "played": "up", "better": ["down"] })
    );
}

#[test]
fn a_starved_snakes_mistake_is_the_last_turn_from_which_food_was_in_reach() {
    let rules = "twists = ['hunger']\nsnake.health = 9\nstart.food = [[4, 2]]";
    let found = mistake(rules, &["........."], &["--ahead", "3"]);
    assert_eq!(
        found["mistake"],
        json!({ "turn": 2, "played": "right", "better": ["up"] })
    );
}

#[test]
fn the_others_make_their_recorded_moves_and_a_snake_with_no_way_out_has_no_mistake() {
    let rules = "start.snakes = [[[3, 0], [2, 0]], [[4, 1], [4, 2], [4, 3]]]";
    let head_on = mistake(rules, &[".", "."], &[]);
    assert_eq!(
        head_on["mistake"],
        json!({ "turn": 0, "played": "right", "better": ["down"] })
    );
    assert_eq!(
        mistake(rules, &[".", "."], &["--snake", "2"])["death"],
        Value::Null
    );

    let doomed = mistake(&DEAD_END.replace("[2, 1]", "[5, 1]"), &["...."], &[]);
    assert_eq!(
        [&doomed["mistake"], &doomed["certain"]],
        [&Value::Null, &json!(true)]
    );
}

fn suite(folder: &Path, pilot: &str) -> Output {
    let suite = ["suite", "positions", "--keep-running", "--pilot", pilot];
    coil_in(folder, &[&suite[..], &PATIENT].concat())
}

#[test]
fn the_manuals_walk_finds_a_mistake_of_the_example_and_shows_that_mending_it_helps() {
    let folder = folder();
    let run = |arguments: &[&str]| printed(coil_in(folder.path(), arguments));
    let arena = [
        "arena",
        "--mode",
        "battlesnake",
        "--keep-running",
        PATIENT[0],
        PATIENT[1],
    ];
    let record = [
        "--games",
        "12",
        "--record",
        "losses",
        "--losses-of",
        "bot.py",
    ];
    run(&[
        &arena[..],
        &record,
        &["--pilot", &example("bot.py"), "careful"],
    ]
    .concat());

    let manual = fs::read_to_string(file("docs/workbench.md")).unwrap();
    let found = run(&["mistake", "losses/10.coil", "--save", "positions"]);
    assert!(manual.contains(&found), "{found}");
    run(&["mistake", "losses/12.coil", "--save", "positions"]);
    assert_eq!(
        suite(folder.path(), &example("bot.py")).status.code(),
        Some(1)
    );
    assert!(
        printed(suite(folder.path(), &example("better_bot.py")))
            .ends_with("2 of 2 positions passed\n")
    );

    let names = ["--until-decided", "--name", "new", "--name", "old"];
    let pilots = ["--pilot", &example("better_bot.py"), &example("bot.py")];
    let report = run(&[&arena[..], &names, &pilots].concat());
    let verdict = report.lines().last().unwrap();
    assert!(
        verdict.starts_with("new is stronger") && manual.contains(verdict),
        "{verdict}"
    );
}

#[test]
fn a_saved_position_is_never_replaced() {
    let folder = folder();
    printed(coil_in(
        folder.path(),
        &["sim", "--moves", "U.........", "--record", "r.coil"],
    ));
    let save = ["mistake", "r.coil", "--save", "positions"];
    printed(coil_in(folder.path(), &save));
    let mut saved = fs::read_dir(folder.path().join("positions")).unwrap();
    let path = saved.next().unwrap().unwrap().path();
    fs::write(&path, "edited").unwrap();
    printed(coil_in(folder.path(), &save));
    assert_eq!(fs::read_to_string(path).unwrap(), "edited");
}

/// Runs a suite of one file against a bot that always gives this answer.
fn suite_of(contents: impl AsRef<[u8]>, answer: &str) -> Output {
    let folder = folder();
    fs::create_dir(folder.path().join("positions")).unwrap();
    fs::write(folder.path().join("positions/One.JSON"), contents).unwrap();
    fs::write(folder.path().join("positions/._One.json"), [0, 5, 22]).unwrap();
    suite(folder.path(), &answering(answer))
}

#[test]
fn a_suite_passes_only_an_allowed_move_and_reads_a_file_as_editors_save_it() {
    let position = sample("1/position.json");
    let right = r#"{"move":"right"}"#;
    let utf_16: Vec<u8> = format!("\u{feff}{position}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    printed(suite_of(&position, right));
    printed(suite_of(utf_16, right));
    printed(suite_of(
        position
            .replace(',', ",\r\n")
            .replace("\"right\"]", "\"Right\"]"),
        right,
    ));

    for (answer, reason) in [
        (r#"{"move":"left"}"#, "it went left, and must go right"),
        ("{}", "it answered `{}`"),
    ] {
        let output = suite_of(&position, answer);
        assert_eq!(output.status.code(), Some(1));
        assert!(String::from_utf8_lossy(&output.stdout).contains(reason));
    }
}

#[test]
fn a_bad_position_or_an_empty_folder_is_refused_with_the_cause() {
    let position = sample("1/position.json");
    for (contents, cause) in [
        (position.replace("[\"right\"]", "[]"), "names no move"),
        (position.replace("[\"right\"]", "[\"east\"]"), "not `east`"),
        (position.replace("\"format\": 1", "\"format\": 2"), "not 2"),
        (position[..200].into(), "line 4"),
        (r#"{"turn":1}"#.into(), "missing field `allowed`"),
    ] {
        let message = refusal(suite_of(contents, "{}"));
        assert!(
            message.contains("One.JSON") && message.contains(cause),
            "{message}"
        );
    }

    let folder = folder();
    fs::create_dir(folder.path().join("positions")).unwrap();
    assert!(refusal(suite(folder.path(), &answering("{}"))).contains("no .json files"));
    assert!(refusal(suite(folder.path(), "careful")).contains("reads no requests"));
}

#[test]
fn a_request_is_printed_as_a_position_and_refused_after_the_snakes_last_move() {
    let folder = folder();
    let request =
        |options: &[&str]| coil_in(folder.path(), &[&["request", "r.coil"], options].concat());
    printed(coil_in(
        folder.path(),
        &["sim", "--moves", "U.........", "--record", "r.coil"],
    ));
    let position = printed_json(request(&["--allow", "left,right"]));
    assert_eq!(position["allowed"], json!(["left", "right"]));
    assert_eq!(position["request"], printed_json(request(&["--at", "7"])));
    assert!(refusal(request(&["--at", "8"])).contains("last move in turn 7"));
}

#[test]
fn marks_are_recorded_and_bad_ones_are_reported_but_cost_no_move() {
    let marks =
        r##"[{"x":1,"y":0},{"x":0,"y":14,"color":"#f80"},{"x":17,"y":0},{"x":0,"y":-1},3]"##;
    let bot = answering(&format!(r#"{{"move":"up","marks":{marks}}}"#));
    let folder = folder();
    let sim = ["sim", "--ticks", "2", "--record", "r.coil", "--pilot", &bot];
    let output = coil_in(folder.path(), &[&sim[..], &PATIENT].concat());
    let complaints = complaints(&output);
    assert!(
        complaints.len() == 1 && complaints[0].contains("some `marks`"),
        "{complaints:?}"
    );

    let replay = Replay::decode(fs::read(folder.path().join("r.coil")).unwrap()).unwrap();
    let log = replay.bot_log.unwrap();
    let answer = log.answer(0, 1).unwrap();
    let plain = MarkedCell {
        x: 1,
        y: 14,
        color: None,
    };
    let orange = MarkedCell {
        x: 0,
        y: 0,
        color: Some([255, 136, 0]),
    };
    assert_eq!(
        (answer.missed, &answer.marks[..]),
        (false, &[plain, orange][..])
    );
}
