//! Tests how the pilots do against each other, by `coil arena`.

use serde_json::Value;

use crate::support::{coil, coil_with, printed_json};

#[test]
fn each_opponent_beats_the_one_before_it_in_seven_of_ten_decided_duels() {
    for (stronger, weaker) in [("careful", "greedy"), ("hunter", "careful")] {
        let arena = [
            "arena", "--pilot", stronger, "--pilot", weaker, "--games", "200", "--json",
        ];
        let report = printed_json(coil(&arena));
        let wins = report["pilots"][0]["wins"].as_u64().unwrap();
        let losses = report["pilots"][0]["losses"].as_u64().unwrap();
        let decided = wins + losses;
        assert!(decided > 150, "{report}");
        assert!(wins * 10 >= decided * 7, "{report}");
    }
}

/// The report of an arena in a shipped mode, or in `duel.toml`. That is Classic with starts of its
/// own, so that these few games do not depend on where a party starts.
fn champion_against_hunter(mode: &str, games: &str) -> Value {
    let rules = "start.snakes = [[[4, 3], [3, 3], [2, 3]], [[12, 11], [13, 11], [14, 11]]]";
    let arena = [
        "arena", "--pilot", "champion", "hunter", "--mode", mode, "--games", games, "--json",
        "--ticks", "3000",
    ];
    printed_json(coil_with("duel.toml", rules, &arena))
}

#[test]
fn champion_beats_hunter_on_small_large_and_wrapping_boards_and_always_in_the_same_way() {
    for (mode, games, least_wins) in [
        ("battlesnake", "10", 9),
        ("duel.toml", "4", 4),
        ("wrap", "4", 3),
    ] {
        let report = champion_against_hunter(mode, games);
        let wins = report["pilots"][0]["wins"].as_u64().unwrap();
        assert!(wins >= least_wins, "{report}");
    }

    assert_eq!(
        champion_against_hunter("battlesnake", "2"),
        champion_against_hunter("battlesnake", "2")
    );
}
