//! Tests turn-based play with no window.

use std::fs;

use coil_rules::{game::Outcome, replay::Replay};
use serde_json::Value;

use crate::support::{coil_in, coil_with, folder, json, levels::puzzle, printed};

const ROOM: &str = "...#. ..... .*... ....E";

/// Every position that `coil sim` prints for these rules.
fn positions(rules: &str, arguments: &[&str]) -> Vec<Value> {
    let arguments = [&["sim", "--mode", "own.toml", "--json"], arguments].concat();
    let text = printed(coil_with("own.toml", rules, &arguments));
    text.lines().map(json).collect()
}

/// The cells that the head takes in [`ROOM`], as one line.
fn path_of_head(arguments: &[&str]) -> String {
    let heads: Vec<String> = positions(&puzzle(ROOM, ""), arguments)
        .iter()
        .map(|position| position["snakes"][0]["body"][0].to_string())
        .collect();
    heads.join(" ")
}

#[test]
fn each_letter_is_a_tick_but_for_one_that_is_refused_or_reverses() {
    assert_eq!(path_of_head(&["--moves", "LU.R.D"]), "[1,0] [2,0] [2,1]");
    assert_eq!(
        path_of_head(&["--moves", "[RD]D", "--ticks", "9"]),
        "[1,0] [2,0] [2,1] [2,2]"
    );
    assert_eq!(
        path_of_head(&["--moves", "UDDD", "--ticks", "2"]),
        "[1,0] [1,1] [1,2]"
    );
}

#[test]
fn a_death_by_a_twist_is_refused_too_and_a_pilot_with_no_way_on_stops() {
    let no_food = puzzle("..... ..... ..... .....", "twists = ['hunger']");
    let circles = "DRUL".repeat(30);
    let starved = positions(&no_food, &["--moves", &circles]);
    let last = starved.last().unwrap();
    assert_eq!(last["state"], "playing");
    assert_eq!(last["snakes"][0]["health"], 1);

    let dead_end = puzzle(
        "...*# ##### ##### E####",
        "food.goal = 2\nboard.unreachable = 'floor'",
    );
    let trapped = positions(&dead_end, &["--pilot", "greedy"]);
    assert_eq!(trapped.len(), 3);
    assert_eq!(trapped[2]["state"], "playing");
}

/// The replay's code for these moves in [`ROOM`].
fn record(moves: &str) -> String {
    let folder = folder();
    fs::write(folder.path().join("own.toml"), puzzle(ROOM, "")).unwrap();
    let sim = [
        "sim", "--mode", "own.toml", "--moves", moves, "--record", "run.coil",
    ];
    printed(coil_in(folder.path(), &sim));
    fs::read_to_string(folder.path().join("run.coil")).unwrap()
}

#[test]
fn a_recording_holds_no_refused_press() {
    let code = record("DDRRRD");
    assert_eq!(record("UULDUDRRRRD"), code);

    let end = Replay::decode(code).unwrap().play_to(99);
    assert_eq!(end.run().outcome(), Outcome::Won);
}
