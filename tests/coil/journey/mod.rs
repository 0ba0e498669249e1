//! The journey as a player meets it: its map, its stars, and skipping or watching a level.

use bevy::prelude::{KeyCode::*, *};

use crate::support::{Game, file};

impl Game {
    /// Plays the level that is open to its result, by pressing the arrows of the solution of level
    /// `id`.
    #[track_caller]
    pub fn win(&mut self, id: &str) -> &mut Self {
        let text = std::fs::read_to_string(file(&format!("crates/rules/assets/journey/{id}.toml")))
            .unwrap();
        let keys: toml::Table = text.parse().unwrap();
        let solution = keys["play"]["solution"].as_str().unwrap();

        for (tick, letter) in (1..).zip(solution.chars()) {
            if letter != '.' {
                self.arrows(&letter.to_string());
            } else if tick == 1 {
                // A dot presses nothing, but the run needs a press to start. Straight on will do.
                let heading = format!("{:?}", self.heading());
                self.arrows(&heading[..1]);
            }
            self.until(|game| game.tick() >= tick);
        }
        self.until_result()
    }
}

/// Opens a new game at the journey's map.
fn on_map() -> Game {
    let mut game = Game::at_title();
    game.choose(&["journey"]);
    game
}

#[test]
fn the_first_world_is_played_through_for_all_its_stars_which_are_kept() {
    let mut game = on_map();
    assert_eq!(game.state(), "Orchard");
    assert_eq!(game.focused_id(), "first-bite");

    game.key(Enter);
    assert_eq!(game.detail(), "Eat what is laid out, then take the exit.");

    let levels = [
        "first-bite",
        "hedgerows",
        "take-your-time",
        "while-you-are-small",
        "garden-gate",
        "two-keys",
        "knot",
        "apple-thief",
    ];
    for id in levels {
        let is_new = ["first-bite", "garden-gate"].contains(&id);
        assert_eq!(
            game.detail().is_empty(),
            !is_new,
            "{id} explains only what is new"
        );
        game.win(id);
        assert_eq!(game.stars(), "3 of 3 stars", "{id}");
        assert_eq!(game.focused_id(), "next-level", "{id}");
        game.key(Enter);
    }
    assert_eq!(game.state(), "Lagoon");
    assert_eq!(game.focused_id(), "whirlpool");

    let mut next = game.another();
    assert_eq!(next.focus("journey").focused(), "Journey: 24 of 120 stars");
    assert_eq!(next.key(Enter).focused_id(), "whirlpool");
}

#[test]
fn a_level_is_locked_until_the_one_before_is_won_or_skipped() {
    let mut game = on_map();
    game.key(ArrowRight).key(Enter);
    assert_eq!(game.notice(), "Win or skip the level before it.");

    game.key(ArrowLeft)
        .key(ArrowDown)
        .key(ArrowDown)
        .key(ArrowRight);
    assert_eq!(game.focused_id(), "skip-level");

    game.key(Enter).frames(1);
    assert!(game.focused().starts_with("Hedgerows: Against the clock"));

    game.key(Enter).key(Escape).choose(&["skip-level"]);
    assert_eq!(
        game.another().choose(&["journey"]).focused_id(),
        "take-your-time"
    );
}

#[test]
fn a_slower_win_earns_fewer_stars_and_a_later_worse_one_loses_none() {
    let mut game = on_map();
    game.key(Enter)
        .key(Escape)
        .choose(&["skip-level"])
        .key(Escape)
        .choose(&["skip-level"]);
    let shortest = "RRRUULLLLLLDDRRRDD";
    let detour = "RRRUULLDD";
    game.arrows(detour).arrows(&shortest[1..]).until_result();
    assert_eq!(game.stars(), "1 of 3 stars", "{}", game.status());
    assert!(game.shows("2 stars in 22 turns"), "{}", game.status());

    game.choose(&["play-again"]).arrows(shortest).until_result();
    assert_eq!(game.stars(), "3 of 3 stars");

    game.choose(&["play-again"])
        .arrows(detour)
        .arrows(&shortest[1..])
        .until_result();
    assert_eq!(
        game.another().focus("journey").focused(),
        "Journey: 3 of 120 stars"
    );
}

#[test]
fn a_solution_is_shown_earns_nothing_and_leads_back() {
    let mut game = on_map();
    game.key(Enter)
        .key(ArrowUp)
        .until_result()
        .choose(&["watch-solution"]);
    game.until(|game| game.state().ends_with("The run has ended"));
    assert_eq!(game.run().outcome(), coil_snake::Outcome::Won);
    assert_eq!(game.key(Escape).state(), "Ready");

    game.key(Escape)
        .choose(&["journey.map"])
        .frames(2)
        .tap("Solution")
        .until_state("Watching");
    assert_eq!(game.key(Escape).frames(1).state(), "Orchard");
    assert_eq!(
        game.another().focus("journey").focused(),
        "Journey: 0 of 120 stars"
    );
}

#[test]
fn a_level_waits_in_continue_and_a_backup_carries_stars_and_skips() {
    let mut game = on_map();
    game.key(Enter)
        .win("first-bite")
        .key(Enter)
        .key(Escape)
        .choose(&["skip-level"])
        .arrows("RRR")
        .quit();
    let mut game = game.another();
    assert_eq!(game.focused(), "Continue: Journey, Take your time");

    game.choose(&["continue", "resume"])
        .arrows("UULLLLLLDDRRRDD")
        .until_result();
    assert_eq!(game.stars(), "3 of 3 stars");

    let backup = game.key(Escape).key(Escape).exported();
    let mut elsewhere = Game::at_title();
    elsewhere.import(&backup).focus("journey");
    assert_eq!(elsewhere.focused(), "Journey: 6 of 120 stars");
    assert_eq!(elsewhere.key(Enter).focused_id(), "while-you-are-small");
}

#[test]
fn a_finger_chooses_a_stop_and_then_plays_it_and_each_world_has_its_look() {
    let mut game = on_map();
    game.resize(390.0, 844.0)
        .tap("Skip")
        .wait_ms(400)
        .tap("first-bite")
        .wait_ms(400);
    assert_eq!(game.state(), "Orchard");
    assert!(game.shows("First bite"));
    assert_eq!(game.tap("first-bite").state(), "Ready");

    let mut game = on_map();
    let mut backgrounds = Vec::new();
    for _ in 0..5 {
        game.tap(">").wait_ms(400);
        let background = game.resource::<ClearColor>().0;
        assert!(!backgrounds.contains(&background));
        backgrounds.push(background);
    }
}

#[test]
fn watching_the_solution_from_a_pause_leads_back_to_the_attempt() {
    let mut game = on_map();
    game.key(Enter)
        .key(Escape)
        .choose(&["skip-level"])
        .key(Escape)
        .choose(&["skip-level"]);
    let attempt = game.arrows("RRRUU").snapshot();
    game.key(Escape)
        .choose(&["watch-solution"])
        .until_state("Watching")
        .wait_ms(900);
    assert_eq!(game.key(Escape).frames(1).snapshot(), attempt);

    game.arrows("LLLLLLDDRRRDD").until_result();
    assert_eq!(game.stars(), "3 of 3 stars");
    assert_eq!(game.counted_runs().len(), 1);
    assert_eq!(game.unfinished_runs().len(), 0);
}

#[test]
fn a_renamed_copy_of_a_locked_level_gives_no_stars_and_opens_nothing() {
    let knot = std::fs::read_to_string(file("crates/rules/assets/journey/knot.toml")).unwrap();
    let mut game = Game::at_title();
    game.drop_file("mine.toml", &knot.replace("Knot", "Mine"))
        .win("knot")
        .choose(&["main-menu"]);
    assert_eq!(game.focus("journey").focused(), "Journey: 0 of 120 stars");
    assert_eq!(game.key(Enter).focused_id(), "first-bite");
    assert_eq!(game.keys(&[ArrowRight; 7]).focused_id(), "apple-thief");
    assert_eq!(game.key(Enter).notice(), "Win or skip the level before it.");
}

#[test]
fn deleting_a_levels_table_takes_its_stars_and_leaves_the_next_level_open() {
    let mut game = on_map();
    game.key(Enter)
        .win("first-bite")
        .choose(&["journey.map"])
        .key(Escape);
    game.choose(&["records", "table-", "delete-table", "delete-table"])
        .key(Escape);
    assert_eq!(game.focus("journey").focused(), "Journey: 0 of 120 stars");
    assert_eq!(game.key(Enter).focused_id(), "hedgerows");
}
