//! Watching, racing, resuming and rewinding runs.

use std::{sync::Arc, time::Duration};

use bevy::prelude::KeyCode::*;
use coil_snake::{CoilPlugin, Outcome, Replay};

use crate::support::{Game, folder, golden};

const TWO_SNAKES: &str = "start.snakes = [[[4, 3], [3, 3]], [[4, 9], [3, 9]]]\nspeed.tick_ms = 500";

/// Returns three runs that are a few ticks in: Classic, Crashy Bird, and one with two snakes.
fn runs_in_progress() -> [Game; 3] {
    let mut classic = Game::of("classic");
    let mut bird = Game::of("bird");
    let mut duel = Game::with_rules(TWO_SNAKES);
    classic.eat(2);
    bird.key(Enter).ticks(2).key(KeyB);
    duel.keys(&[ArrowDown, KeyS])
        .ticks(1)
        .keys(&[ArrowRight, KeyD]);
    [classic, bird, duel]
}

#[test]
fn the_viewer_pauses_steps_changes_speed_and_seeks() {
    let replay = Replay::decode(golden("classic")).unwrap();
    let mut game = Game::open(
        CoilPlugin::default().replay(replay.clone()),
        Arc::new(folder()),
    );
    let tick = game.ticks(5).key(Space).tick();
    assert_eq!(game.wait_ms(500).tick(), tick);
    assert_eq!(game.key(ArrowRight).tick(), tick + 1);
    assert_eq!(game.keys(&[ArrowLeft; 2]).tick(), tick - 1);

    game.keys(&[ArrowDown; 9]).frames(1);
    assert!(game.shows("¼×"));

    game.keys(&[ArrowUp; 9]).frames(1);
    assert!(game.shows("16×"));

    let ticks = game.key(Space).wait_ms(135 * 4).tick() - tick;
    assert!((64..=67).contains(&ticks), "{ticks}");

    let timeline = game.key(Space).frames(1).place_of("Timeline");
    game.stroke(&[timeline.min + 2.0, timeline.center()]);
    assert!(game.tick().abs_diff(replay.last_tick() / 2) <= 1);
    assert_eq!(game.snapshot(), replay.play_to(game.tick()).snapshot());
    assert_eq!(
        game.count_named("Meal"),
        replay.play_to(u32::MAX).run().top_score() as usize
    );

    game.key(Space)
        .until(|game| game.tick() == replay.last_tick())
        .wait_ms(300);
    assert_eq!(game.snapshot(), replay.play_to(u32::MAX).snapshot());
}

#[test]
fn any_finished_run_plays_again_to_the_same_end_and_returns_to_its_result() {
    let mut roam = Game::of("roam");
    roam.key(ArrowDown).ticks(5).key(Space);
    for mut game in runs_in_progress().into_iter().chain([roam]) {
        let end = game.until_result().snapshot();
        let records = game.stored("records.json");
        game.choose(&["watch-replay"])
            .keys(&[ArrowUp; 4])
            .until(|game| game.run().outcome() != Outcome::Playing);
        assert_eq!(game.snapshot().to_json(), end.to_json());
        game.key(Escape);
        assert_eq!(game.focused(), "Play again");
        assert_eq!(game.snapshot().to_json(), end.to_json());
        assert_eq!(game.wait_ms(300).stored("records.json"), records);
    }
}

#[test]
fn racing_your_best_has_its_seed_a_ghost_and_the_gap() {
    let mut game = Game::at_title();
    let seed = game.key(Enter).eat(1).run().seed();
    let ticks = game.tick();
    game.until_result().choose(&["race-best"]).frames(2);
    assert_eq!(game.run().seed(), seed);
    assert_eq!(game.count_named("Snake picture"), 2);
    assert!(game.shows("Tied"));
    assert_eq!(game.snapshot().snakes().len(), 1);

    // The player goes round and round on the spot, while the ghost goes for the food.
    let circle = [ArrowUp, ArrowLeft, ArrowDown, ArrowRight];
    for key in circle.into_iter().cycle().take(ticks as usize) {
        let tick = game.tick();
        game.key(key).until(|game| game.tick() > tick);
    }
    let gap = if game.run().top_score() == 0 {
        "1 behind"
    } else {
        "Level"
    };
    assert!(game.shows(gap));
}

#[test]
fn a_strangers_replay_is_offered_and_races_where_its_mode_is_absent() {
    for name in ["party", "bird", "gauntlet"] {
        let mut game = Game::at_title();
        game.drop_file("run.coil", &golden(name));
        assert_eq!(game.state(), "Challenge");
        game.choose(&["race-ghost"]).frames(2);
        assert_eq!(
            game.snapshot(),
            Replay::decode(golden(name)).unwrap().play().snapshot()
        );
        assert!(game.shows("Tied"), "{name}");
    }
    assert!(
        Game::at_title()
            .drop_file("run.coil", &golden("wrap")[..30])
            .notice()
            .contains("cut short")
    );
}

#[test]
fn closing_in_the_middle_of_any_run_offers_to_continue_at_that_tick() {
    for mut game in runs_in_progress() {
        let mut next = game.quit().another();
        assert!(next.focused().starts_with("Continue"));
        next.key(Enter);
        assert_eq!(next.snapshot(), game.snapshot());
        assert_eq!(next.state(), "Paused");
        next.key(Enter)
            .until(|game| game.run().outcome() != Outcome::Playing)
            .frames(1);
        assert!(!next.another().focused().starts_with("Continue"));
    }
}

#[test]
fn a_saved_race_keeps_the_ghost_that_was_raced_last() {
    let mut game = Game::at_title();
    for name in ["gauntlet", "wrap"] {
        game.drop_file("run.coil", &golden(name))
            .choose(&["race-ghost"]);
        game.key(ArrowRight).ticks(1).key(Escape).frames(2);
        assert_eq!(game.unfinished_runs()[0]["ghost"], golden(name));
    }
    assert_eq!(
        game.another()
            .choose(&["continue"])
            .frames(2)
            .count_named("Snake picture"),
        2
    );
}

#[test]
fn a_kill_loses_at_most_two_seconds() {
    let mut game = Game::of("wrap");
    let tick = game.key(ArrowUp).ticks(55).tick();
    let ticks_lost = tick - game.another().key(Enter).tick();
    // A tick of Wrap takes 120 ms.
    assert!(ticks_lost * 120 <= 2100);
}

#[test]
fn rewinding_goes_back_three_seconds_marks_the_run_and_sets_no_record() {
    let mut game = Game::of("classic");
    let crash = game.eat(3).until_result().tick();
    let records = game.recorded_scores();
    game.choose(&["rewind"]).frames(1);
    assert_eq!(game.tick(), crash - 23);
    assert_eq!(game.state(), "Get ready");
    assert!(game.shows("Practice"));

    game.until_state("Playing").ticks(1).eat(8).until_result();
    assert!(game.shows("Practice run, so it sets no record"));
    assert_eq!(game.recorded_scores(), records);
    assert!(!game.key(Enter).frames(1).shows("Practice"));
}

#[test]
fn every_kind_of_run_rewinds() {
    for mut game in runs_in_progress() {
        let crash = game.until_result().tick();
        game.choose(&["rewind"]);
        assert!(game.tick() < crash);
        assert_eq!(game.run().outcome(), Outcome::Playing);
    }
}

/// Returns the tick once all that are due have been played. On a busy machine a frame puts ticks
/// off, and frames of no length play those without making more due.
fn tick_once_caught_up(game: &mut Game) -> u32 {
    for _ in 0..100 {
        game.frame_of(Duration::ZERO);
    }
    game.tick()
}

#[test]
fn watch_shows_the_autopilot_and_its_path_at_up_to_256_times() {
    let mut game = Game::at_title();
    game.choose(&["modes", "classic", "watch"]).ticks(3);
    assert_eq!(game.count_named("Plan"), 1);

    game.keys(&[ArrowUp; 12]).frames(1);
    assert!(game.shows("256×"));

    let first = tick_once_caught_up(&mut game);
    let last = tick_once_caught_up(game.wait_ms(1500));
    assert!(
        (last - first).abs_diff(1500 * 256 / 135) <= 1,
        "{first} to {last}"
    );

    game.until(|game| game.run().outcome() != Outcome::Playing);
    assert_eq!(game.run().outcome(), Outcome::Won);
    assert!(!game.folder.path().join("records.json").exists());
}
