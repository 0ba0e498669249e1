//! What a player sees while the others' presses are on their way.

use bevy::prelude::{KeyCode::*, *};
use coil_snake::Direction;

use super::network::{Joiner, Line, live};
use crate::support::{Game, Relay, coil, printed};

const CODE: &str = "BCDFGHJK";

/// The pilot has the first snake, and the game the second.
fn duel(rules: &str, pilots_line: &str, own_line: &str) -> (Joiner, Game) {
    let mut game = Game::online(default(), own_line);
    let pilot = Joiner::start(pilots_line, CODE, 2, rules);
    pilot.until_it_says("in room");
    game.enter_code(CODE);
    live([&mut game], |[game]| {
        game.state().starts_with("Playing") && game.tick() > 0
    });
    (pilot, game)
}

#[test]
fn a_press_counts_in_the_next_tick_and_its_point_only_when_it_is_certain() {
    let relay = Relay::start(&[]);
    let line = Line::to(&relay, 1000, 0);
    let rules = "board = { width = 40, height = 20, edge = 'wrap' }\nspeed.tick_ms = 250\nplay.max_ticks = 20
        start = { snakes = [[[3, 15], [2, 15]], [[3, 3], [2, 3]]], food = [[5, 3]] }";
    let (mut pilot, mut game) = duel(rules, &relay.address, &line.address);
    let own = |game: &Game| game.snapshot().snakes()[1].clone();
    live([&mut game], |[game]| own(game).score() == 1);
    assert_eq!(
        (game.state(), game.count_named("Points")),
        ("Playing. Score 0", 0)
    );

    for (key, way) in [(ArrowDown, Direction::Down), (ArrowRight, Direction::Right)] {
        let tick = game.tick();
        game.key(key);
        live([&mut game], |[game]| game.tick() > tick);
        assert_eq!(own(&game).heading(), way);
    }
    live([&mut game], |[game]| {
        game.state() == "Playing. Score 1" && game.count_named("Points") == 1
    });
    live([&mut game], |[game]| {
        game.shows("Watch the replay") && pilot.has_ended()
    });
    assert_eq!(every_tick(&game.last_replay()), every_tick(&pilot.replay()));
}

#[test]
fn a_crash_that_is_only_a_guess_is_not_shown_and_stops_nobody() {
    let relay = Relay::start(&[]);
    let line = Line::to(&relay, 0, 0);
    let rules = "board = { width = 60, height = 20 }\nspeed.tick_ms = 100\nplay.max_ticks = 45
        food.count = 0 # Or one might lure the pilot into the player's way.
        start = { snakes = [[[51, 15], [50, 15]], [[3, 3], [2, 3]]], food = [[59, 15]] }";
    let (mut pilot, mut game) = duel(rules, &line.address, &relay.address);
    line.stall(1500);
    let mut guessed_dead = Vec::new();
    live([&mut game], |[game]| {
        let is_dead = game.snapshot().snakes()[0].death().is_some();
        guessed_dead.extend(is_dead.then(|| game.snapshot().snakes()[1].body()[0].x));
        assert!(game.state().starts_with("Playing"), "{}", game.state());
        assert!(game.count_named("Impact") == 0 && !game.shows("×"));
        !is_dead && game.tick() > 25
    });
    guessed_dead.dedup();
    assert!(
        guessed_dead.len() > 2,
        "the player's snake moved on through {guessed_dead:?}"
    );
    live([&mut game], |[game]| {
        game.shows("Watch the replay") && pilot.has_ended()
    });
    assert_eq!(game.tick(), 45);
    assert_eq!(every_tick(&game.last_replay()), every_tick(&pilot.replay()));
}

#[test]
fn bots_are_the_same_for_everyone_and_hurry_once_the_people_are_out() {
    let relay = Relay::start(&[]);
    let line = Line::to(&relay, 200, 40);
    let mut host = Game::online(default(), &relay.address);
    let code = host.choose(&["make-room"]).room_code();
    host.focus("seat-3")
        .keys(&[ArrowRight; 2])
        .focus("seat-4")
        .key(ArrowLeft);
    let mut guest = Game::online(default(), &line.address);
    guest.enter_code(&code);
    live([&mut host, &mut guest], |[host, _]| host.shows("4 players"));
    host.choose(&["start"]);
    live([&mut host, &mut guest], |games| {
        games.iter().all(|game| game.shows("Watch the replay"))
    });
    assert_eq!(host.last_replay(), guest.last_replay());
    assert_eq!(host.snapshot(), guest.snapshot());
    assert!(
        host.snapshot().snakes()[2..]
            .iter()
            .any(|bot| bot.score() > 0)
    );
}

/// Two codes of one round differ if only one is marked as piloted.
fn every_tick(code: &str) -> String {
    printed(coil(&["replay", code, "--json"]))
}
