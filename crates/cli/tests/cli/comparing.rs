//! Tests how the arena compares pilots: `--until-decided`, round robins and `--losses-of`.

use std::{collections::BTreeSet, fs};

use serde_json::{Value, json};

use crate::support::{coil, coil_in, folder, marks, printed, printed_json, refusal};

const ARENA: [&str; 3] = ["arena", "--mode", "battlesnake"];

fn report(options: &[&str]) -> Value {
    printed_json(coil(&[&ARENA[..], &["--json"], options].concat()))
}

fn pilots_of(game: &Value) -> Vec<u64> {
    let seats = game["seats"].as_array().unwrap().iter();
    seats.map(|seat| seat["pilot"].as_u64().unwrap()).collect()
}

#[test]
fn until_decided_plays_each_seed_from_both_seats_and_stops_alike_on_any_number_of_cores() {
    let options = ["--until-decided", "--pilot", "greedy", "hunter", "--jobs"];
    let report_of = |jobs: &str| report(&[&options[..], &[jobs]].concat());
    let report = report_of("1");
    assert_eq!(report, report_of("5"));
    assert_eq!(report["verdict"]["stronger"], "second");

    let games = report["results"].as_array().unwrap();
    assert!(games.len() < 100);
    for (seed, pair) in (1..).zip(games.chunks(2)) {
        assert_eq!([&pair[0]["seed"], &pair[1]["seed"]], [seed; 2]);
        assert_eq!([pilots_of(&pair[0]), pilots_of(&pair[1])], [[0, 1], [1, 0]]);
    }
}

#[test]
fn the_last_line_is_the_verdict() {
    let verdict = |options: &[&str]| {
        let output = printed(coil(&[&ARENA[..], &["--until-decided"], options].concat()));
        output.lines().last().unwrap().to_owned()
    };
    let named = verdict(&["--pilot", "hunter", "greedy", "--name", "New"]);
    assert!(
        named.starts_with("New is stronger than greedy: "),
        "{named}"
    );
    let twins = verdict(&["--pilot", "greedy", "greedy"]);
    assert!(twins.starts_with("greedy and greedy are about equal: the first scored 50.0%"));
    let cut_short = verdict(&["--pilot", "hunter", "greedy", "--games", "3"]);
    assert!(cut_short.starts_with("Not decided: ") && cut_short.contains(" in 4 games"));
}

#[test]
fn more_pilots_than_seats_play_a_round_robin_whose_ratings_rank_them() {
    let report = report(&["--seats", "2", "--pilot", "careful", "greedy", "hunter"]);
    assert_eq!(report["games"], 102);
    let rating = |pilot: usize| &report["pilots"][pilot]["rating"];
    let elo = |pilot: usize| rating(pilot)["elo"].as_f64().unwrap();
    assert!(elo(1) < elo(0) && elo(0) < elo(2), "{report}");
    assert!((elo(0) + elo(1) + elo(2)).abs() < 1e-6);
    assert!(rating(1)["interval"][1].as_f64() < rating(2)["interval"][0].as_f64());

    let hunter = &report["pilots"][2];
    let own_games = hunter["wins"].as_f64().unwrap() / hunter["win_rate"].as_f64().unwrap();
    assert_eq!(own_games.round(), 68.0);
}

#[test]
fn up_to_eight_pilots_share_a_board_and_nine_play_duels() {
    for (pilots, seats, games) in [(1, 1, 1), (8, 8, 1), (9, 2, 72)] {
        let report = report(&[&["--games", "1", "--pilot"], &["greedy"; 9][..pilots]].concat());
        assert_eq!(pilots_of(&report["results"][0]).len(), seats);
        assert_eq!(report["games"], games);
    }
}

#[test]
fn only_one_pilots_losses_are_recorded_and_they_have_the_names() {
    let folder = folder();
    let options = [
        "--pilot", "greedy", "careful", "--name", "Old", "--name", "New", "--games", "20",
    ];
    let record = ["--record", "games", "--losses-of", "New", "--json"];
    let report = printed_json(coil_in(
        folder.path(),
        &[&ARENA[..], &options, &record].concat(),
    ));

    let mut lost = BTreeSet::new();
    for game in report["results"].as_array().unwrap() {
        let mut seats = game["seats"].as_array().unwrap().iter();
        if seats.any(|seat| seat["pilot"] == 1 && seat["result"] == json!("lost")) {
            lost.insert(format!("{}.coil", game["seed"]));
        }
    }
    let files = fs::read_dir(folder.path().join("games")).unwrap();
    let files = files.map(|file| file.unwrap().file_name().into_string().unwrap());
    assert_eq!(files.collect::<BTreeSet<_>>(), lost);
    assert!(lost.len() < 20);

    let said = marks(folder.path(), &format!("games/{}", lost.first().unwrap()));
    assert!(
        said.contains("are Old, New") || said.contains("are New, Old"),
        "{said}"
    );
}

#[test]
fn options_that_do_not_fit_are_refused_with_the_cause() {
    for (options, cause) in [
        ("--until-decided --pilot greedy", "compares two pilots"),
        ("--seats 3 --pilot greedy greedy", "needs as many pilots"),
        ("--pilot greedy --name a --name b", "without a --pilot"),
        ("--pilot greedy --size 12", "--size 12 does not fit"),
        ("--pilot greedy --size 4000000001", "from 4 to 256"),
        ("--pilot greedy --record x --losses-of me", "one of: greedy"),
    ] {
        let options: Vec<&str> = options.split(' ').collect();
        let message = refusal(coil(&[&ARENA[..], &options].concat()));
        assert!(message.contains(cause), "{message}");
    }
}
