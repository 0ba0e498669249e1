//! What `coil arena` reports and records.

use std::fs;

use crate::support::{coil, coil_in, folder, json, printed, refusal};

const DUELS: [&str; 8] = [
    "arena", "--pilot", "careful", "greedy", "--seed", "7", "--games", "12",
];

#[test]
fn each_game_has_a_result_that_sim_and_its_replay_bear_out_and_the_standings_add_them_up() {
    let folder = folder();
    let run = |arguments: &[&str]| json(&printed(coil_in(folder.path(), arguments)));
    let report = run(&[&DUELS[..], &["--json", "--record", "new/games"]].concat());
    let (mut wins, mut deaths) = ([0, 0], [json("{}"), json("{}")]);
    for (game, result) in report["results"].as_array().unwrap().iter().enumerate() {
        let (seed, pilots) = ((7 + game).to_string(), [game % 2, 1 - game % 2]);
        let [first, second] = pilots.map(|pilot| DUELS[2 + pilot]);
        let last = run(&[
            "sim", "--seed", &seed, "--pilot", first, "--pilot", second, "--json", "--last",
        ]);
        assert_eq!(
            run(&[
                "replay",
                &format!("new/games/{seed}.coil"),
                "--json",
                "--last"
            ]),
            last
        );
        assert_eq!(
            (result["seed"].to_string(), &result["moves"]),
            (seed, &last["tick"])
        );
        for (seat, pilot) in pilots.into_iter().enumerate() {
            let (told, snake) = (&result["seats"][seat], &last["snakes"][seat]);
            assert_eq!(
                (&told["score"], &told["death"]),
                (&snake["score"], &snake["death"])
            );
            assert!(
                told["pilot"] == pilot && (told["result"] == "won") == (last["winner"] == seat)
            );
            wins[pilot] += u32::from(last["winner"] == seat);
            if let Some(cause) = snake["death"].as_str() {
                deaths[pilot][cause] = (deaths[pilot][cause].as_u64().unwrap_or(0) + 1).into();
            }
        }
    }
    assert_eq!(
        fs::read_dir(folder.path().join("new/games"))
            .unwrap()
            .count(),
        12
    );
    for (pilot, standing) in report["pilots"].as_array().unwrap().iter().enumerate() {
        assert_eq!(
            (&standing["wins"], &standing["deaths"]),
            (&wins[pilot].into(), &deaths[pilot])
        );
        let [low, high] = [0, 1].map(|end| standing["interval"][end].as_f64().unwrap());
        assert!((low..=high).contains(&(f64::from(wins[pilot]) / 12.0)) && high - low > 0.2);
    }
}

#[test]
fn the_text_has_a_line_for_each_game_in_order_however_many_are_played_at_once() {
    let [one, five] =
        ["1", "5"].map(|jobs| printed(coil(&[&DUELS[..], &["--jobs", jobs]].concat())));
    assert_eq!(one, five);
    for (line, seed) in one.lines().zip(7..19) {
        assert!(
            line.starts_with(&format!("seed {seed}, ")) && line.contains("(died: "),
            "{line}"
        );
    }
    assert!(
        one.contains("95% confidence interval") && one.contains("deaths: "),
        "{one}"
    );
}

#[test]
fn a_folder_that_cannot_be_made_is_refused_before_any_game() {
    let folder = folder();
    fs::write(folder.path().join("taken"), "mine").unwrap();
    let output = coil_in(
        folder.path(),
        &[&DUELS[..], &["--record", "taken"]].concat(),
    );
    assert!(output.stdout.is_empty() && refusal(output).contains("cannot make the folder taken"));
}
