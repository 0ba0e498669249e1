//! The game responds to input however much it has to do, and the viewer says where it is.

use std::{thread::sleep, time::Duration};

use bevy::prelude::{KeyCode::*, *};
use coil_rules::pilot::Pilots;
use coil_snake::{Direction, Mode, Outcome, Pilot, Replay, Sight, Sim, Tick, pilot_named};

use crate::support::{Game, Script, golden};

#[test]
fn ticks_that_take_too_long_slow_the_game_instead_of_the_frame() {
    let mut game = Game::with_rules("board.edge = 'wrap'\nfood.count = 0\nspeed.tick_ms = 10");
    let a_slow_rule = || sleep(Duration::from_millis(40));
    game.app
        .add_systems(FixedUpdate, a_slow_rule.in_set(Tick::Collide));
    let first = game.key(ArrowRight).tick();
    for _ in 0..5 {
        game.frame_of(Duration::from_millis(200));
    }
    assert_eq!(game.tick() - first, 5);
    assert_eq!(game.key(Escape).state(), "Paused");
}

/// A pilot that takes at least 5 ms to decide, however fast the computer is.
struct Slowed(Box<dyn Pilot>);

impl Pilot for Slowed {
    fn steer(&mut self, sight: &Sight) -> Option<Direction> {
        sleep(Duration::from_millis(5));
        self.0.steer(sight)
    }
}

#[test]
fn eight_bots_on_the_largest_board_think_over_several_frames_and_play_as_they_would_in_one() {
    let bodies: Vec<_> = (0..8)
        .map(|player| format!("[[9, {y}], [8, {y}]]", y = 9 + 30 * player))
        .collect();
    let rules = format!(
        "board = {{ width = 256, height = 256 }}\nspeed.tick_ms = 10\nstart.snakes = [{}]",
        bodies.join(", ")
    );
    let mut game = Game::at_title();
    game.save("modes/own.toml", &rules)
        .choose(&["modes", "own", "watch"])
        .keys(&[ArrowUp; 4]);
    for seat in &mut game.app.world_mut().resource_mut::<Pilots>().seated {
        *seat = Some(Box::new(Slowed(seat.take().unwrap())));
    }
    // At 16 times the speed, each of these frames is owed 24 ticks. But it has time for only three
    // decisions, so the four together finish the tick that was begun, and at most one more.
    let first = game.tick();
    game.frames(4);
    assert!(game.tick() - first <= 2);
    assert!(game.shows("16×"));

    game.ticks(2);
    let mut sim = Sim::new(Mode::parse("own", rules).unwrap(), game.run().seed());
    for player in 0..8 {
        sim.set_pilot(player, pilot_named("hunter").unwrap());
    }
    assert_eq!(sim.play_on(game.tick()).snapshot(), game.snapshot());
}

#[test]
fn a_very_long_replay_opens_behind_a_progress_bar_that_back_leaves() {
    let roam = Mode::shipped("roam").unwrap();
    let replay = Sim::record(roam, 1, |sim| {
        sim.play_on(Replay::MAX_TICKS);
    });
    let code = replay.encode().unwrap();

    let mut game = Game::at_title();
    game.choose(&["records", "replays"])
        .drop_file("long.coil", &code);
    assert_eq!(game.state(), "Opening the replay");

    let bar = game.place_of("Progress").width();
    assert!(game.frames(2).place_of("Progress").width() > bar);
    assert_eq!(game.key(Escape).frames(3).state(), "Replays");

    game.drop_file("long.coil", &code)
        .drop_file("again.coil", &code)
        .until_state("Challenge");
    assert_eq!(game.tick(), Replay::MAX_TICKS);
}

#[test]
fn the_viewer_says_when_its_run_has_ended_and_back_returns_to_where_it_was_opened() {
    let mut game = Game::at_title();
    game.save("modes/tiny.toml", "board = { width = 4, height = 4 }");
    game.choose(&["modes", "tiny", "watch"])
        .until(|game| game.run().outcome() == Outcome::Won);
    assert!(game.frames(2).state().ends_with("The run has ended"));
    assert!(game.shows("The bot's run has ended"));
    assert!(game.shows("Again"));
    assert!(!game.shows("Pause"));
    assert_eq!(game.key(KeyP).run().outcome(), Outcome::Won);
    assert!(!game.key(Enter).frames(1).shows("has ended"));
    assert_eq!(game.key(Escape).state(), "tiny");

    game.keys(&[Escape, Escape])
        .choose(&["records"])
        .drop_file("run.coil", &golden("wrap"));
    game.choose(&["watch"]).keys(&[ArrowRight; 20]).frames(2);
    assert!(game.shows("The replay has ended"));
    assert_eq!(game.key(Escape).state(), "Challenge");
    assert_eq!(game.key(Escape).state(), "Records");
}

#[test]
fn a_second_link_takes_the_place_of_the_one_on_offer() {
    let mut game = Game::at_title();
    game.drop_file("a.coil", &golden("wrap"))
        .drop_file("b.coil", &golden("spiral"));
    game.choose(&["race-ghost"]);
    assert_eq!(
        game.snapshot(),
        Replay::decode(golden("spiral")).unwrap().play().snapshot()
    );
}

#[test]
fn repeats_that_pile_up_in_a_slow_frame_count_as_one() {
    let mut game = Game::at_title();
    game.drop_file("run.coil", &golden("wrap"))
        .choose(&["watch"])
        .key(Space);
    let tick = game.hold(ArrowRight).frames(1).tick();
    for _ in 0..30 {
        game.repeat(ArrowRight);
    }
    assert_eq!(game.frames(1).tick(), tick + 1);
}
