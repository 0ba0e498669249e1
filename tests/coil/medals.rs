//! Medals, the looks that they earn, and the charts beside the records.

use std::{fs, path::PathBuf};

use bevy::prelude::KeyCode::*;
use coil_snake::{Mode, Outcome, Sim, pilot_named};

use crate::support::{Game, Script, calendar, file, shipped_names};

/// Returns rules under which going right eats this many foods and then crashes, with `more` added.
fn row_of_food(count: usize, more: &str) -> String {
    let cells: Vec<_> = (0..count).map(|x| format!("[{}, 7]", x + 5)).collect();
    format!(
        "food.count = 0\nstart.food = [{}]\n{more}",
        cells.join(", ")
    )
}

const MEDALS: &str = "medals = { bronze = 2, silver = 5, gold = 6 }";

/// Lists the files of the shipped modes and of the daily boards.
fn shipped_mode_files() -> Vec<PathBuf> {
    let mut paths = Vec::new();
    for name in shipped_names() {
        paths.push(file(&format!("crates/rules/assets/modes/{name}.toml")));
    }
    for entry in fs::read_dir(file("crates/rules/assets/daily")).unwrap() {
        let path = entry.unwrap().path();
        // A day's mix has no medals in its file, because it takes them from its twists. The
        // puzzles have tests of their own.
        if !path.ends_with("mix.toml") && !path.ends_with("puzzles.txt") {
            paths.push(path);
        }
    }
    paths
}

/// Lets the careful pilot steer the player and each bot, until it has this score or 9,000 ticks
/// pass.
fn play_towards(score: u32, mode: &Mode, bots: usize, seed: u64) -> Sim {
    let mut sim = Sim::new(mode.clone(), seed);
    for player in 0..=bots {
        sim.set_pilot(player, pilot_named("careful").unwrap());
    }
    while sim.run().outcome() == Outcome::Playing
        && sim.run().top_score() < score
        && sim.run().tick() < 9000
    {
        sim.play_on(20);
    }
    sim
}

/// Returns those sentences of what is read out that name a medal.
fn on_medals(game: &Game) -> String {
    let names_medal = |part: &&str| {
        ["Bronze", "Silver", "Gold"]
            .iter()
            .any(|name| part.contains(name))
    };
    let sentences: Vec<&str> = game.detail().split(". ").filter(names_medal).collect();
    sentences.join(". ")
}

#[test]
fn every_shipped_mode_with_records_has_three_medals_and_a_pilot_can_win_its_gold() {
    for path in shipped_mode_files() {
        let text = fs::read_to_string(&path).unwrap();
        let keys: toml::Table = text.parse().unwrap();
        let mode = Mode::parse("test", &text).unwrap();
        let play = keys.get("play");
        let record = play.and_then(|play| play.get("record")?.as_str());
        if record == Some("none") {
            continue;
        }
        assert_eq!(keys["medals"].as_table().unwrap().len(), 3, "{path:?}");

        let gold = keys["medals"]["gold"].as_integer().unwrap() as u32;
        let bots = play.and_then(|play| play.get("bots")?.as_integer());
        let bots = bots.unwrap_or(0) as usize;
        let can_win_gold = (1..=20).any(|seed| {
            let sim = play_towards(gold, &mode, bots, seed);
            let run = sim.run();
            if record == Some("time") {
                run.outcome() == Outcome::Won && run.elapsed().as_secs() < gold.into()
            } else {
                run.top_score() >= gold
            }
        });
        assert!(can_win_gold, "{path:?}");
    }
}

#[test]
fn the_result_names_a_new_medal_once_and_says_how_near_the_next_was() {
    let mut game = Game::with_rules(&row_of_food(3, MEDALS));
    game.key(ArrowRight).until_result();
    assert_eq!(
        game.status().to_string(),
        "New record. Score 3. Play again. Hit the wall after 0:01. Bronze is yours. 2 more for Silver"
    );
    assert!(game.shows("Bronze is yours"));
    assert!(game.shows("2 more for Silver"));

    game.key(Enter).key(ArrowRight).until_result();
    assert_eq!(on_medals(&game), "2 more for Silver");

    game.key(Enter).key(ArrowUp).until_result();
    assert_eq!(on_medals(&game), "5 more for Silver");

    game.choose(&["rewind"]).key(ArrowUp).until_result();
    assert_eq!(on_medals(&game), "");

    let mut next = game.another();
    next.choose(&["modes"]).focus("own");
    assert_eq!(next.focused(), "own: Best 3, Bronze");

    next.key(Escape).choose(&["records"]).focus("table-");
    assert_eq!(next.focused(), "own: 3, Bronze");
}

#[test]
fn gold_is_the_last_word() {
    let mut game = Game::with_rules(&row_of_food(7, MEDALS));
    game.key(ArrowRight).until_result();
    assert_eq!(on_medals(&game), "Gold is yours");

    game.key(Enter).key(ArrowRight).until_result();
    assert_eq!(on_medals(&game), "Gold");

    game.key(Enter).key(ArrowUp).until_result();
    assert_eq!(on_medals(&game), "2 more for Bronze");
}

#[test]
fn against_the_clock_a_medal_needs_the_goal_and_the_gap_is_in_seconds() {
    let timed = "food.goal = 3\nspeed.tick_ms = 500\nplay.record = 'time'\nmedals = { bronze = 2, gold = 1 }";
    let mut game = Game::with_rules(&row_of_food(3, timed));
    game.key(ArrowUp).until_result();
    assert_eq!(on_medals(&game), "Finish in 0:02 for Bronze");

    game.key(Enter).key(ArrowRight).until_result();
    assert_eq!(on_medals(&game), "Bronze is yours. 0.5 s too slow for Gold");
}

#[test]
fn medals_out_of_order_are_refused_with_the_cause() {
    for (rules, cause) in [
        (
            "medals = { bronze = 5, silver = 5 }",
            "`medals.silver` must be more points than `medals.bronze`",
        ),
        (
            "food.goal = 3\nplay.record = 'time'\nmedals = { bronze = 5, gold = 9 }",
            "`medals.gold` must be fewer seconds",
        ),
    ] {
        let error = Mode::parse("test", rules).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn other_rules_earn_none_of_a_modes_medals_and_its_screen_says_so() {
    let mut game = Game::at_title();
    assert!(game.choose(&["modes", "classic"]).frames(1).shows("80"));

    game.choose(&["board"]).frames(1);
    assert!(game.shows("These options earn no medals"));

    game.choose(&["play"]).key(ArrowUp).until_result();
    assert_eq!(on_medals(&game), "");
}

#[test]
fn a_locked_look_says_what_earns_it_and_is_announced_and_kept_once_earned() {
    let mut game = Game::at_title();
    game.choose(&["looks", "skin-tiger"]);
    assert_eq!(game.focused(), "Tiger: In use");

    game.choose(&["skin-candy"]);
    assert_eq!(game.focused(), "Candy: Locked, Modes with Bronze: 0 of 1");
    assert_eq!(game.stored("settings.json")["skin"], "tiger");

    game.key(Escape).choose(&["classic"]).eat(15).until_result();
    assert_eq!(game.notice(), "New in Looks: Candy");

    game.key(Escape)
        .choose(&["looks", "skin-candy", "food-orange"]);
    let mut next = game.another();
    assert_eq!(next.notice(), "");

    next.choose(&["looks"]).focus("skin-candy");
    assert_eq!(next.focused(), "Candy: In use");
    assert_eq!(next.focus("food-orange").focused(), "Orange: In use");
}

/// Checks that the chart has a bar for each score, from left to right and in proportion to the
/// second.
fn check_bars(game: &Game, scores: [f32; 3]) {
    let mut bars = Vec::new();
    for (name, place) in game.nodes() {
        if name == "Bar" {
            bars.push(place);
        }
    }
    bars.sort_by(|a, b| a.min.x.total_cmp(&b.min.x));

    assert_eq!(bars.len(), scores.len());

    for (bar, score) in bars.iter().zip(scores) {
        let error = bar.height() / bars[1].height() - score / scores[1];
        assert!(error.abs() < 0.03, "{bars:?}");
    }
}

#[test]
fn the_records_chart_each_run_in_order_and_mark_each_daily_in_its_month() {
    let mut game = Game::at_title();
    game.choose(&["records"]).frames(1);
    assert_eq!(game.count_named("Chart") + game.count_named("Calendar"), 0);

    game.key(Escape).choose(&["classic"]);
    let scores = [2, 6, 4].map(|score| game.eat(score).give_up() as f32);
    game.key(Escape).choose(&["main-menu"]);
    for _ in 0..2 {
        game.choose(&["daily", "play"])
            .key(ArrowUp)
            .ticks(1)
            .give_up();
        game.key(Escape).choose(&["main-menu"]);
        for _ in 0..16 {
            calendar::pass_midnight();
        }
    }

    game.frames(2)
        .choose(&["records"])
        .focus("table-")
        .frames(2);
    check_bars(&game, scores);
    assert_eq!(game.count_named("Calendar"), 0);
    assert!(game.focus("daily").frames(2).shows("January 2027"));
    assert_eq!(game.count_named("Day"), 29);
    assert!(game.choose(&["daily"]).frames(2).shows("January 2027"));
    assert_eq!(game.count_named("Played day"), 2);

    // The first of the month was a Friday, and so was the 29th.
    assert!((game.place_of("Fr").center().x - game.place_of("29").center().x).abs() < 2.0);
}
