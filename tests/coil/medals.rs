//! Medals, the looks that they earn, and the charts beside the records.

use bevy::prelude::KeyCode::*;
use coil_snake::{Mode, Outcome, Sim, pilot_named};

use crate::support::{Game, Script, calendar, file, shipped_names};

/// Going right eats so many, and then crashes.
fn row_of_food(count: usize, more: &str) -> String {
    let cells = Vec::from_iter((0..count).map(|x| format!("[{}, 7]", x + 5)));
    format!(
        "food.count = 0\nstart.food = [{}]\n{more}",
        cells.join(", ")
    )
}

const MEDALS: &str = "medals = { bronze = 2, silver = 5, gold = 6 }";

#[test]
fn every_shipped_mode_with_records_has_three_medals_and_a_pilot_can_win_its_gold() {
    let dailies = std::fs::read_dir(file("crates/rules/assets/daily"))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let modes = shipped_names()
        .into_iter()
        .map(|name| file(&format!("crates/rules/assets/modes/{name}.toml")));
    // A day's mix takes its marks from its twists.
    for path in modes.chain(dailies.filter(|path| !path.ends_with("mix.toml"))) {
        let text = std::fs::read_to_string(&path).unwrap();
        let (keys, mode) = (
            text.parse::<toml::Table>().unwrap(),
            Mode::parse("test", &text).unwrap(),
        );
        let record = keys
            .get("play")
            .and_then(|play| play.get("record")?.as_str());
        if record == Some("none") {
            continue;
        }
        assert_eq!(keys["medals"].as_table().unwrap().len(), 3, "{path:?}");
        let gold = keys["medals"]["gold"].as_integer().unwrap() as u32;
        let bots = keys
            .get("play")
            .and_then(|play| play.get("bots")?.as_integer())
            .unwrap_or(0);
        let wins_gold = |seed| {
            let mut sim = Sim::new(mode.clone(), seed);
            for player in 0..=bots as usize {
                sim.set_pilot(player, pilot_named("careful").unwrap());
            }
            while sim.run().outcome() == Outcome::Playing
                && sim.run().top_score() < gold
                && sim.run().tick() < 9000
            {
                sim.play_on(20);
            }
            match record {
                Some("time") => {
                    sim.run().outcome() == Outcome::Won
                        && sim.run().elapsed().as_secs() < gold.into()
                }
                _ => sim.run().top_score() >= gold,
            }
        };
        assert!((1..=20).any(wins_gold), "{path:?}");
    }
}

#[test]
fn the_result_names_a_new_medal_once_and_says_how_near_the_next_was() {
    let mut game = Game::with_rules(&row_of_food(3, MEDALS));
    game.key(ArrowRight).until_result();
    assert_eq!(
        game.status().to_string(),
        "Game over. Score 3. Play again. Bronze is yours, 2 more for Silver"
    );
    assert!(game.shows("Bronze is yours") && game.shows("2 more for Silver"));
    assert_eq!(
        game.key(Enter).key(ArrowRight).until_result().detail(),
        "2 more for Silver"
    );
    assert_eq!(
        game.key(Enter).key(ArrowUp).until_result().detail(),
        "5 more for Silver"
    );
    assert_eq!(
        game.choose(&["rewind"])
            .key(ArrowUp)
            .until_result()
            .detail(),
        ""
    );

    let mut next = game.another();
    assert_eq!(
        next.choose(&["modes"]).focus("own").focused(),
        "own: Best 3, Bronze"
    );
    assert_eq!(
        next.key(Escape)
            .choose(&["records"])
            .focus("table-")
            .focused(),
        "own: Best 3, Bronze"
    );
}

#[test]
fn gold_is_the_last_word() {
    let mut game = Game::with_rules(&row_of_food(7, MEDALS));
    assert_eq!(
        game.key(ArrowRight).until_result().detail(),
        "Gold is yours"
    );
    assert_eq!(
        game.key(Enter).key(ArrowRight).until_result().detail(),
        "Gold"
    );
    assert_eq!(
        game.key(Enter).key(ArrowUp).until_result().detail(),
        "2 more for Bronze"
    );
}

#[test]
fn against_the_clock_a_medal_needs_the_goal_and_the_gap_is_in_seconds() {
    let timed = "food.goal = 3\nspeed.tick_ms = 500\nplay.record = 'time'\nmedals = { bronze = 2, gold = 1 }";
    let mut game = Game::with_rules(&row_of_food(3, timed));
    assert_eq!(
        game.key(ArrowUp).until_result().detail(),
        "Finish in 0:02 for Bronze"
    );
    assert_eq!(
        game.key(Enter).key(ArrowRight).until_result().detail(),
        "Bronze is yours, 0.5 s too slow for Gold"
    );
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
    assert!(
        game.choose(&["board"])
            .frames(1)
            .shows("These options earn no medals")
    );
    assert_eq!(
        game.choose(&["play"]).key(ArrowUp).until_result().detail(),
        ""
    );
}

#[test]
fn a_locked_look_says_what_earns_it_and_is_announced_and_kept_once_earned() {
    let mut game = Game::at_title();
    assert_eq!(
        game.choose(&["looks", "skin-tiger"]).focused(),
        "Tiger: In use"
    );
    assert_eq!(
        game.choose(&["skin-candy"]).focused(),
        "Candy: Locked, Modes with Bronze: 0 of 1"
    );
    assert_eq!(game.stored("settings.json")["skin"], "tiger");

    game.key(Escape).choose(&["classic"]).eat(15).until_result();
    assert_eq!(game.notice(), "New in Looks: Candy");
    game.key(Escape)
        .choose(&["looks", "skin-candy", "food-orange"]);
    let mut next = game.another();
    assert_eq!(next.notice(), "");
    assert_eq!(
        next.choose(&["looks"]).focus("skin-candy").focused(),
        "Candy: In use"
    );
    assert_eq!(next.focus("food-orange").focused(), "Orange: In use");
}

#[test]
fn the_records_chart_each_run_in_order_and_mark_each_daily_in_its_month() {
    let mut game = Game::at_title();
    assert!(game.choose(&["records"]).frames(1).shows("January 2027"));
    assert_eq!(
        ["Bar", "Played day", "Day"].map(|name| game.count_named(name)),
        [0, 0, 31]
    );
    game.key(Escape).choose(&["classic"]);
    let scores = [2, 6, 4].map(|score| game.eat(score).give_up() as f32);
    game.key(Escape).choose(&["main-menu"]);
    for _ in 0..2 {
        game.choose(&["daily", "play"])
            .key(ArrowUp)
            .ticks(1)
            .give_up();
        game.key(Escape).choose(&["main-menu"]);
        (0..16).for_each(|_| calendar::pass_midnight());
    }

    let mut bars = game.frames(2).choose(&["records"]).frames(2).nodes();
    bars.retain(|(name, _)| name == "Bar");
    bars.sort_by(|(_, a), (_, b)| a.min.x.total_cmp(&b.min.x));
    assert_eq!(bars.len(), scores.len());
    for ((_, bar), score) in bars.iter().zip(scores) {
        assert!(
            (bar.height() / bars[1].1.height() - score / scores[1]).abs() < 0.03,
            "{bars:?}"
        );
    }
    assert!(game.shows("February 2027"));
    assert_eq!(
        ["Played day", "Day"].map(|name| game.count_named(name)),
        [0, 28]
    );
    assert!(game.choose(&["daily"]).frames(2).shows("January 2027"));
    assert_eq!(game.count_named("Played day"), 2);
    // The first was a Friday.
    assert!((game.place_of("Fr").center().x - game.place_of("29").center().x).abs() < 2.0);
}
