//! Tests what `coil arena` reports and records.

use std::{fs, path::Path};

use serde_json::{Value, json};

use crate::support::{coil, coil_in, folder, printed, printed_json, refusal};

const PILOTS: [&str; 2] = ["careful", "greedy"];

/// The arguments for twelve duels from seed 7, and then these.
fn duels<'a>(more: &[&'a str]) -> Vec<&'a str> {
    let mut arguments = vec!["arena", "--seed", "7", "--games", "12", "--pilot"];
    arguments.extend(PILOTS);
    arguments.extend(more);
    arguments
}

/// What the test has counted for one pilot, from the games that `sim` plays.
struct Tally {
    wins: u32,
    /// An object with the count of each cause.
    deaths: Value,
}

impl Tally {
    fn new() -> Self {
        Self {
            wins: 0,
            deaths: json!({}),
        }
    }

    /// Counts the game that has ended in the position `last`, in which the pilot had this seat.
    fn count(&mut self, last: &Value, seat: usize) {
        if last["winner"] == seat {
            self.wins += 1;
        }
        if let Some(cause) = last["snakes"][seat]["death"].as_str() {
            let so_far = self.deaths[cause].as_u64().unwrap_or(0);
            self.deaths[cause] = json!(so_far + 1);
        }
    }

    fn assert_matches(&self, standing: &Value) {
        assert_eq!(standing["wins"], self.wins);
        assert_eq!(standing["deaths"], self.deaths);

        let low = standing["interval"][0].as_f64().unwrap();
        let high = standing["interval"][1].as_f64().unwrap();
        let win_rate = f64::from(self.wins) / 12.0;
        assert!((low..=high).contains(&win_rate));
        assert!(high - low > 0.2);
    }
}

/// Plays one game with `sim` and gives its last position, which the arena's replay must end on too.
fn simulate_and_replay(folder: &Path, seed: &str, seating: [usize; 2]) -> Value {
    let first = PILOTS[seating[0]];
    let second = PILOTS[seating[1]];
    let sim = [
        "sim", "--seed", seed, "--pilot", first, "--pilot", second, "--json", "--last",
    ];
    let last = printed_json(coil_in(folder, &sim));

    let file = format!("new/games/{seed}.coil");
    let replayed = printed_json(coil_in(folder, &["replay", &file, "--json", "--last"]));
    assert_eq!(replayed, last);
    last
}

#[test]
fn each_game_has_a_result_that_sim_and_its_replay_bear_out_and_the_standings_add_them_up() {
    let folder = folder();
    let arguments = duels(&["--json", "--record", "new/games"]);
    let report = printed_json(coil_in(folder.path(), &arguments));

    let mut tallies = [Tally::new(), Tally::new()];
    for (game, result) in report["results"].as_array().unwrap().iter().enumerate() {
        let seed = (7 + game).to_string();
        let seating = if game % 2 == 0 { [0, 1] } else { [1, 0] };
        let last = simulate_and_replay(folder.path(), &seed, seating);
        assert_eq!(result["seed"].to_string(), seed);
        assert_eq!(result["moves"], last["tick"]);

        for (seat, pilot) in seating.into_iter().enumerate() {
            let reported = &result["seats"][seat];
            let snake = &last["snakes"][seat];
            assert_eq!(reported["score"], snake["score"]);
            assert_eq!(reported["death"], snake["death"]);
            assert_eq!(reported["pilot"], pilot);
            assert_eq!(reported["result"] == "won", last["winner"] == seat);
            tallies[pilot].count(&last, seat);
        }
    }

    let replays = fs::read_dir(folder.path().join("new/games")).unwrap();
    assert_eq!(replays.count(), 12);
    for (pilot, standing) in report["pilots"].as_array().unwrap().iter().enumerate() {
        tallies[pilot].assert_matches(standing);
    }
}

#[test]
fn the_text_has_a_line_for_each_game_in_order_however_many_are_played_at_once() {
    let text = printed(coil(&duels(&["--jobs", "1"])));
    assert_eq!(text, printed(coil(&duels(&["--jobs", "5"]))));

    for (line, seed) in text.lines().zip(7..19) {
        assert!(line.starts_with(&format!("seed {seed}, ")), "{line}");
        assert!(line.contains("(died: "), "{line}");
    }
    assert!(text.contains("95% confidence interval"), "{text}");
    assert!(text.contains("deaths: "), "{text}");
}

#[test]
fn a_folder_that_cannot_be_made_is_refused_before_any_game() {
    let folder = folder();
    fs::write(folder.path().join("taken"), "mine").unwrap();
    let output = coil_in(folder.path(), &duels(&["--record", "taken"]));
    assert!(output.stdout.is_empty());
    assert!(refusal(output).contains("cannot make the folder taken"));
}
