//! Tests `coil sim --from`, which goes on from a tick of a replay.

use std::{fs, path::Path};

use coil_rules::replay::{Aids, Assist, Replay};

use crate::support::{coil, coil_in, folder, golden, json, printed, refusal};

/// Runs `coil sim --from SOURCE` with these further options, and records the run. Checks that the
/// recording plays as the source does up to the first printed tick, and from there as was printed.
/// Returns the recording, and the tick of each printed line.
#[track_caller]
fn take_over_in(folder: &Path, source: &str, options: &[&str]) -> (Replay, Vec<u64>) {
    let sim = ["sim", "--from", source, "--json", "--record", "new.coil"];
    let output = printed(coil_in(folder, &[&sim[..], options].concat()));
    let lines: Vec<&str> = output.lines().collect();
    let tick_of = |line: &&str| json(line)["tick"].as_u64().unwrap();
    let ticks: Vec<u64> = lines.iter().map(tick_of).collect();
    let at = ticks[0] as usize;

    let original = printed(coil_in(folder, &["replay", source, "--json"]));
    let original: Vec<&str> = original.lines().collect();
    let whole = printed(coil_in(folder, &["replay", "new.coil", "--json"]));
    let whole: Vec<&str> = whole.lines().collect();
    assert_eq!(whole[..=at], original[..=at]);
    assert_eq!(whole[at..], lines);

    let code = fs::read_to_string(folder.join("new.coil")).unwrap();
    (Replay::decode(code).unwrap(), ticks)
}

#[track_caller]
fn take_over(source: &str, options: &[&str]) -> (Replay, Vec<u64>) {
    take_over_in(folder().path(), source, options)
}

/// The code of the golden replay with this name, with these aids in the place of its own.
fn golden_with(name: &str, aids: Aids) -> String {
    let mut replay = Replay::decode(golden(name)).unwrap();
    replay.aids = aids;
    replay.encode().unwrap()
}

#[test]
fn a_script_and_its_ticks_count_from_the_tick_that_is_taken_over() {
    let folder = folder();
    let sim = ["sim", "--moves", ".U..L.", "--record", "old.coil"];
    printed(coil_in(folder.path(), &sim));
    let from = |options: &[&str]| take_over_in(folder.path(), "old.coil", options);

    let (replay, ticks) = from(&["--at", "4", "--moves", "R.D"]);
    assert_eq!(ticks, [4, 5, 6, 7]);
    let pressed_at: Vec<u32> = replay.presses.iter().map(|timed| timed.tick).collect();
    assert_eq!(pressed_at, [1, 4, 6]);

    assert_eq!(from(&["--at", "0", "--ticks", "2"]).1, [0, 1, 2]);
    assert_eq!(from(&["--at", "3"]).1, [3]);
    assert_eq!(from(&["--moves", "U"]).1, [6, 7]);
}

#[test]
fn pilots_take_over_any_kind_of_run_in_its_middle() {
    for (name, snakes) in [("classic", 1), ("bird", 1), ("mix", 1), ("party", 4)] {
        let mut options = vec!["--at", "20", "--ticks", "10"];
        options.extend(["--pilot", "careful"].repeat(snakes));
        let (_, ticks) = take_over(&golden(name), &options);
        assert_eq!(ticks, (20..=30).collect::<Vec<u64>>(), "{name}");
    }
}

#[test]
fn a_player_who_has_left_by_that_tick_stays_gone_and_one_who_has_not_stays_in() {
    let source = golden("left");
    let departures = Replay::decode(&source).unwrap().departures;
    let left_at = departures[0].tick;
    for (tick, expected) in [(left_at, &[][..]), (left_at + 1, &departures)] {
        let tick = tick.to_string();
        let mut options = vec!["--at", &tick, "--ticks", "3"];
        options.extend(["--pilot", "careful"].repeat(3));
        assert_eq!(take_over(&source, &options).0.departures, expected);
    }
}

#[test]
fn a_refused_turn_takes_nothing_from_the_turns_before_it() {
    let folder = folder();
    let rules = "play.turns = true\nstart.snakes = [[[2, 1], [1, 1]]]";
    fs::write(folder.path().join("m.toml"), rules).unwrap();
    let sim = ["sim", "--mode", "m.toml", "--moves", "URD"];
    printed(coil_in(
        folder.path(),
        &[&sim[..], &["--record", "old.coil"]].concat(),
    ));

    // Up would go into the wall, and left into the neck.
    let options = ["--at", "2", "--moves", "ULRD"];
    let (_, ticks) = take_over_in(folder.path(), "old.coil", &options);
    assert_eq!(ticks, [2, 3, 4]);
}

#[test]
fn the_run_is_marked_and_never_less_than_its_source() {
    use Assist::{Edited, Piloted, Rewound};
    let script = ["--moves", "."];
    let pilot = ["--pilot", "greedy"];
    for (before, controller, after) in [
        (None, script, Rewound),
        (None, pilot, Piloted),
        (Some(Piloted), script, Piloted),
        (Some(Edited), pilot, Edited),
    ] {
        let slowed = |assist| Aids {
            assist,
            pace: 70,
            hints: 0,
        };
        let source = golden_with("classic", slowed(before));
        let options = [&controller[..], &["--at", "5", "--ticks", "1"]].concat();
        assert_eq!(take_over(&source, &options).0.aids, slowed(Some(after)));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_bot_from_outside_is_first_asked_about_the_tick_that_it_takes_over() {
    let folder = folder();
    let bot = r#"exec:while read -r line; do echo "$line" >> told; echo '{"move":"up"}'; done"#;
    let options = ["--at", "12", "--ticks", "1", "--pilot", bot];
    let options = [&options[..], &crate::support::guests::PATIENT].concat();
    let (_, ticks) = take_over_in(folder.path(), &golden("wrap"), &options);
    assert_eq!(ticks, [12, 13]);

    let told = fs::read_to_string(folder.path().join("told")).unwrap();
    assert_eq!(json(told.lines().next().unwrap())["turn"], 12);
}

#[test]
fn what_cannot_be_taken_over_is_refused_with_its_cause() {
    let ended = golden("party");
    let unfinished = Replay::decode(&ended).unwrap().cut_at(9).encode().unwrap();
    let too_many = ["--pilot", "greedy"].repeat(5);
    let cases: [(&str, &[&str], &str); 8] = [
        (&ended, &[], "ends in tick 164; give an earlier tick"),
        (&ended, &["--at", "164"], "ends in tick 164"),
        (&ended, &["--at", "4294967295"], "ends in tick 164"),
        (&unfinished, &["--at", "10"], "stops at tick 9"),
        (&unfinished, &too_many, "the replay takes 4"),
        (&unfinished, &["--mode", "classic"], "cannot be used with"),
        (&unfinished, &["--seed", "1"], "cannot be used with"),
        ("lost.txt", &[], "there is no file `lost.txt`"),
    ];
    for (source, options, cause) in cases {
        let message = refusal(coil(&[&["sim", "--from", source], options].concat()));
        assert!(message.contains(cause), "{message}");
    }
    assert!(refusal(coil(&["sim", "--at", "3"])).contains("--from"));
}

#[test]
fn a_script_dashes_from_its_plus_to_its_minus_and_whoever_takes_over_starts_with_no_dash() {
    let folder = folder();
    let rules = "twists = ['dash']\nboard.width = 60\nsnake = { length = 8, head = [9, 2] }";
    fs::write(folder.path().join("long.toml"), rules).unwrap();
    let last_length = |options: &[&str]| {
        let sim = ["sim", "--json", "--last"];
        let output = printed(coil_in(folder.path(), &[&sim[..], options].concat()));
        json(&output)["snakes"][0]["body"].as_array().unwrap().len()
    };
    let length_after = |moves| {
        last_length(&[
            "--mode",
            "long.toml",
            "--moves",
            moves,
            "--record",
            "a.coil",
        ])
    };
    assert_eq!(length_after("+....-................"), 8);
    assert!(length_after("+....................") < 8);

    assert_eq!(length_after("+...."), 8);
    let go_on = |moves| last_length(&["--from", "a.coil", "--moves", moves]);
    assert_eq!(go_on("................"), 8);
    assert!(go_on("+................") < 8);
}
