//! What a player has earned is recorded, once, and reported truly.

use bevy::prelude::KeyCode::*;
use coil_snake::{CoilPlugin, Mode, Replay, Sim, pilot_named};

use crate::support::{Game, golden};

/// The key of Classic's table of records, at full speed.
const CLASSIC_TABLE: &str = "00000000-100";

/// Returns a game at the title, whose best in Classic is 3 and which has a run with 5 points in
/// Continue.
fn five_in_continue() -> Game {
    let mut game = Game::at_title();
    game.key(Enter).eat(3).give_up();
    game.eat(5).key(Escape).choose(&["main-menu"]);
    assert_eq!(game.focused(), "Continue: Classic, score 5");
    game
}

/// Opens another game on the same data folder, as `coil --mode` would.
fn with_mode(game: &Game, mode: &str) -> Game {
    Game::open(CoilPlugin::default().mode(mode), game.folder.clone())
}

#[test]
fn a_run_waits_whatever_is_started_next_and_is_recorded_when_the_player_ends_it() {
    let others: [fn(Game) -> Game; 5] = [
        |mut game| {
            game.choose(&["classic"]);
            game
        },
        |mut game| {
            game.choose(&["daily", "play"]);
            game
        },
        |mut game| {
            game.open_party().choose(&["start"]).until_state("Playing");
            game
        },
        |mut game| {
            game.drop_file("link.txt", &golden("wrap"))
                .choose(&["race-ghost"]);
            game
        },
        |game| with_mode(&game, "wrap"),
    ];
    for start_another in others {
        let mut game = start_another(five_in_continue());
        game.key(ArrowUp).ticks(1).leave_run();
        assert_eq!(game.unfinished_scores(), [0, 5]);
        assert_eq!(game.recorded_scores(), [[3]]);
        game.choose(&["unfinished", "run-2", "end-run"]);
        assert_eq!(game.recorded_scores(), [[5, 3]]);
        let records = game.stored("records.json");
        let code = &records["tables"][CLASSIC_TABLE]["entries"][0]["replay"];
        let replay = Replay::decode(code.as_str().unwrap()).unwrap();
        assert_eq!(replay.play_to(u32::MAX).run().top_score(), 5);
    }
}

#[test]
fn asking_for_a_mode_offers_its_own_saved_run_and_only_looking_at_another_keeps_it() {
    let game = five_in_continue();
    assert_eq!(with_mode(&game, "wrap").quit().state(), "Ready");

    let mut again = with_mode(&game, "classic");
    assert_eq!(again.focused(), "Resume");
    assert_eq!(again.run().top_score(), 5);
    assert_eq!(again.choose(&["restart"]).recorded_scores(), [[5, 3]]);
    assert!(again.shows("Best 5"));
}

#[test]
fn a_run_that_ends_and_is_replaced_in_one_frame_still_counts() {
    let mut game = Game::with_rules("play.confirm_ends = true");
    game.eat(2)
        .key(Escape)
        .focus("end-run")
        .keys(&[Enter, KeyR]);
    assert_eq!(game.tick(), 0);
    assert_eq!(game.recorded_scores(), [[2]]);
}

/// Scores two points, goes on at half speed until the crash, and says whether that set a record.
fn sets_record_when_slowed(game: &mut Game) -> bool {
    game.eat(2).key(Escape).set_speed(50).key(Escape);
    game.until_state("Playing").ticks(1).until_result();
    game.shows("New record")
}

#[test]
fn a_run_that_is_slowed_is_compared_with_the_table_that_it_is_filed_in() {
    let mut game = Game::of("classic");
    game.eat(6).give_up();
    assert!(sets_record_when_slowed(&mut game));
    assert!(game.shows("at 50% speed"));

    let mut game = Game::of("classic");
    game.key(Escape).set_speed(50).key(Escape).eat(6).give_up();
    game.key(Escape).set_speed(100).key(Escape);
    assert!(!sets_record_when_slowed(&mut game));
    assert!(game.shows("Best 6"));
}

#[test]
fn only_speeds_that_were_played_count() {
    let mut game = Game::at_title();
    game.set_speed(50)
        .choose(&["classic"])
        .key(Escape)
        .set_speed(100)
        .key(Escape)
        .eat(1);
    game.key(Escape)
        .set_speed(50)
        .set_speed(100)
        .key(Escape)
        .until_state("Playing")
        .until_result();
    let tables = game.stored("records.json")["tables"].take();
    let keys: Vec<_> = tables.as_object().unwrap().keys().collect();
    assert_eq!(keys, [CLASSIC_TABLE]);
}

/// Opens a game at the start of a race against a ghost whose run ends on this score.
fn race_against(score: u32) -> Game {
    let replay = Sim::record(Mode::default(), 1, |sim| {
        sim.set_pilot(0, pilot_named("perfect").unwrap());
        while sim.run().top_score() < score {
            sim.tick();
        }
    });
    let mut game = Game::at_title();
    game.drop_file("run.coil", &replay.encode().unwrap())
        .choose(&["race-ghost"]);
    game
}

#[test]
fn a_race_ends_with_who_won_against_the_whole_of_the_ghosts_run() {
    let mut game = race_against(37);
    game.key(ArrowUp).until_result();
    assert!(game.shows("The ghost wins, 0 to 37"));
    assert!(!game.shows("behind"));

    let mut game = race_against(1);
    let score = game.eat(2).until_result().run().top_score();
    assert!(game.shows(&format!("You win, {score} to 1")));
}

#[test]
fn the_rules_of_classic_are_filed_as_classic_whichever_was_played_first() {
    let mut game = Game::at_title();
    game.choose(&["modes", "custom", "play"]).eat(1).give_up();
    let mut records = game.stored("records.json");
    assert_eq!(records["tables"][CLASSIC_TABLE]["name"], "Classic");

    // The first release named such a table after the mode that was played first.
    records["tables"][CLASSIC_TABLE]["name"] = "Custom".into();
    game.save(
        "records.json",
        format!("{{\"format\": 1, \"data\": {records}}}"),
    );
    assert_eq!(game.another().choose(&["records"]).focused(), "Classic: 1");
}

#[test]
fn tables_of_one_name_each_say_what_sets_them_apart() {
    let mut game = Game::at_title();
    for _ in 0..2 {
        game.choose(&["modes", "custom"])
            .focus("food.goal")
            .key(ArrowRight)
            .choose(&["play"]);
        game.eat(1).give_up();
        game.key(Escape).choose(&["main-menu"]);
    }
    for screen in ["records", "replays"] {
        game.choose(&[screen]).frames(1);
        assert!(game.shows("Points to win: 10"));
        assert!(game.shows("Points to win: 11"));
    }
}

#[test]
fn one_saved_run_finished_in_two_windows_stands_once_with_its_better_ending() {
    for scores in [[6, 9], [9, 6]] {
        let game = five_in_continue();
        let mut windows = [game.another(), game.another()];
        for window in &mut windows {
            window.set_focus(true).frames(1).key(Enter);
        }
        for (window, score) in windows.iter_mut().zip(scores) {
            window
                .key(Enter)
                .until_state("Playing")
                .eat(score)
                .give_up();
        }
        assert_eq!(game.recorded_scores(), [[9, 3]]);
        assert!(
            game.another()
                .choose(&["records"])
                .frames(1)
                .shows("2 runs, 12 points")
        );
    }
}

#[test]
fn continue_goes_when_another_window_has_finished_the_run() {
    let mut game = five_in_continue();
    game.set_focus(false)
        .another()
        .choose(&["continue", "restart"]);
    assert_eq!(game.set_focus(true).frames(1).focused(), "Classic: Best 5");
}

#[test]
fn the_mark_of_a_rewound_or_slowed_run_travels_with_its_replay() {
    let mut game = Game::of("classic");
    game.eat(3)
        .until_result()
        .choose(&["rewind"])
        .key(Escape)
        .set_speed(70)
        .key(Escape);
    game.until_state("Playing").until_result().choose(&[
        "main-menu",
        "records",
        "replays",
        "last-run",
    ]);
    assert_eq!(game.focused(), "Race its ghost");
    assert!(
        game.detail()
            .ends_with("This run is marked: Practice, 70% speed.")
    );

    let code = game.stored("last-run.json")["replay"].take();
    let mut friend = Game::at_title();
    friend.drop_file("run.coil", code.as_str().unwrap());
    assert!(friend.shows("marked: Practice, 70% speed"));

    friend.choose(&["watch"]).frames(2);
    assert!(friend.shows("Practice · 70% speed"));

    friend.key(Escape).choose(&["race-ghost"]).frames(2);
    assert!(!friend.shows("Practice"));
}

fn give_up_and_open_records(game: &mut Game) {
    game.give_up();
    game.key(Escape).choose(&["main-menu", "records"]).frames(1);
}

#[test]
fn only_growth_counts_towards_the_longest_snake() {
    let mut roam = Game::of("roam");
    roam.key(ArrowDown).wait_ms(3000);
    give_up_and_open_records(&mut roam);
    assert!(roam.shows("1 run"));
    assert!(!roam.shows("Longest"));

    let mut born_long = Game::with_rules("snake.length = 12\nstart.food = [[12, 7]]");
    born_long.eat(1);
    give_up_and_open_records(&mut born_long);
    assert!(born_long.shows("Longest snake: 4."));
}
