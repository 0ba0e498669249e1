//! Turn-based play with no window.

use coil_rules::{game::Outcome, replay::Replay};

use crate::support::{coil_in, coil_with, folder, json, levels::puzzle, printed};

const ROOM: &str = "...#. ..... .*... ....E";

fn lines(rules: &str, arguments: &[&str]) -> Vec<serde_json::Value> {
    let arguments = [&["sim", "--mode", "own.toml", "--json"], arguments].concat();
    printed(coil_with("own.toml", rules, &arguments))
        .lines()
        .map(json)
        .collect()
}

#[test]
fn each_letter_is_a_tick_but_for_one_that_is_refused_or_reverses() {
    let heads = |arguments: &[&str]| {
        let lines = lines(&puzzle(ROOM, ""), arguments);
        Vec::from_iter(
            lines
                .iter()
                .map(|line| line["snakes"][0]["body"][0].to_string()),
        )
        .join(" ")
    };
    assert_eq!(heads(&["--moves", "LU.R.D"]), "[1,0] [2,0] [2,1]");
    assert_eq!(
        heads(&["--moves", "[RD]D", "--ticks", "9"]),
        "[1,0] [2,0] [2,1] [2,2]"
    );
    assert_eq!(
        heads(&["--moves", "UDDD", "--ticks", "2"]),
        "[1,0] [1,1] [1,2]"
    );
}

#[test]
fn a_death_by_a_twist_is_refused_too_and_a_pilot_with_no_way_on_stops() {
    let circles = "DRUL".repeat(30);
    let starved = lines(
        &puzzle("..... ..... ..... .....", "twists = ['hunger']"),
        &["--moves", &circles],
    );
    let last = &starved[starved.len() - 1];
    assert_eq!(
        (&last["state"], &last["snakes"][0]["health"]),
        (&"playing".into(), &1.into())
    );

    let trapped = lines(
        &puzzle(
            "...*# ##### ##### E####",
            "food.goal = 2\nboard.unreachable = 'floor'",
        ),
        &["--pilot", "greedy"],
    );
    assert_eq!(
        (trapped.len(), &trapped[2]["state"]),
        (3, &"playing".into())
    );
}

#[test]
fn a_recording_holds_no_refused_press() {
    let record = |moves: &str| {
        let folder = folder();
        std::fs::write(folder.path().join("own.toml"), puzzle(ROOM, "")).unwrap();
        let arguments = [
            "sim", "--mode", "own.toml", "--moves", moves, "--record", "run.coil",
        ];
        printed(coil_in(folder.path(), &arguments));
        std::fs::read_to_string(folder.path().join("run.coil")).unwrap()
    };
    assert_eq!(record("UULDUDRRRRD"), record("DDRRRD"));
    assert_eq!(
        Replay::decode(record("DDRRRD"))
            .unwrap()
            .play_to(99)
            .run()
            .outcome(),
        Outcome::Won
    );
}
