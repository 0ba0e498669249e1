//! How the pilots do against each other, by `coil arena`.

use crate::support::{coil, coil_with, json, printed};

#[test]
fn each_opponent_beats_the_one_before_it_in_seven_of_ten_decided_duels() {
    for (stronger, weaker) in [("careful", "greedy"), ("hunter", "careful")] {
        let report = json(&printed(coil(&[
            "arena", "--pilot", stronger, "--pilot", weaker, "--games", "200", "--json",
        ])));
        let [wins, losses] =
            ["wins", "losses"].map(|key| report["pilots"][0][key].as_u64().unwrap());
        assert!(
            wins + losses > 150 && wins * 10 >= (wins + losses) * 7,
            "{report}"
        );
    }
}

#[test]
fn champion_beats_hunter_on_small_large_and_wrapping_boards_and_always_in_the_same_way() {
    // This is Classic with starts of its own, so that these few games do not hang on a party's.
    let classic = "start.snakes = [[[4, 3], [3, 3], [2, 3]], [[12, 11], [13, 11], [14, 11]]]";
    let arena = |mode, games| {
        let duels = [
            "arena", "--pilot", "champion", "hunter", "--mode", mode, "--games", games,
        ];
        let arguments = [&duels[..], &["--json", "--ticks", "3000"]].concat();
        json(&printed(coil_with("duel.toml", classic, &arguments)))
    };
    for (mode, games, wins) in [
        ("battlesnake", "10", 9),
        ("duel.toml", "4", 4),
        ("wrap", "4", 3),
    ] {
        let report = arena(mode, games);
        assert!(
            report["pilots"][0]["wins"].as_u64() >= Some(wins),
            "{report}"
        );
    }
    assert_eq!(arena("battlesnake", "2"), arena("battlesnake", "2"));
}
