//! What a player sees while the others' presses are on their way.

use bevy::prelude::{KeyCode::*, *};
use coil_snake::Direction;

use super::{
    network::{Joiner, all_ready, guest, host, run_until, until_all},
    proxy::Proxy,
};
use crate::support::{Game, Relay, coil, printed};

const CODE: &str = "BCDFGHJK";

/// Starts a round between a `coil join`, which has the first snake, and a game, which has the
/// second. Each reaches the relay at an address of its own.
fn duel(rules: &str, pilots_address: &str, own_address: &str) -> (Joiner, Game) {
    let mut game = Game::online("Ann", default(), own_address);
    let pilot = Joiner::start(pilots_address, CODE, 2, rules);
    pilot.until_it_says("in room");
    game.enter_code(CODE);
    until_all([&mut game], "Here: careful, Ann");
    all_ready([&mut game]);
    run_until([&mut game], |[game]| {
        game.state().starts_with("Playing") && game.tick() > 0
    });
    (pilot, game)
}

#[test]
fn a_press_counts_in_the_next_tick_and_its_point_only_when_it_is_certain() {
    let relay = Relay::start(&[]);
    let proxy = Proxy::to(&relay, 1000, 0);
    let rules = "board = { width = 40, height = 20, edge = 'wrap' }\nspeed.tick_ms = 250\nplay.max_ticks = 20
        start = { snakes = [[[3, 15], [2, 15]], [[3, 3], [2, 3]]], food = [[5, 3]] }";
    let (mut pilot, mut game) = duel(rules, &relay.address, &proxy.address);
    let own_snake = |game: &Game| game.snapshot().snakes()[1].clone();
    run_until([&mut game], |[game]| own_snake(game).score() == 1);
    assert_eq!(game.state(), "Playing. Score 0");
    assert_eq!(game.count_named("Points"), 0);

    for (key, way) in [(ArrowDown, Direction::Down), (ArrowRight, Direction::Right)] {
        let tick = game.tick();
        game.key(key);
        run_until([&mut game], |[game]| game.tick() > tick);
        assert_eq!(own_snake(&game).heading(), way);
    }
    run_until([&mut game], |[game]| {
        game.state() == "Playing. Score 1" && game.count_named("Points") == 1
    });
    run_until([&mut game], |[game]| {
        game.shows("Watch the replay") && pilot.has_ended()
    });
    assert_eq!(every_tick(&game.last_replay()), every_tick(&pilot.replay()));
}

#[test]
fn a_crash_that_is_only_predicted_is_not_shown_and_stops_nobody() {
    let relay = Relay::start(&[]);
    let proxy = Proxy::to(&relay, 0, 0);
    let rules = "board = { width = 60, height = 20 }\nspeed.tick_ms = 100\nplay.max_ticks = 45
        food.count = 0 # Or one might lure the pilot into the player's way.
        start = { snakes = [[[51, 15], [50, 15]], [[3, 3], [2, 3]]], food = [[59, 15]] }";
    let (mut pilot, mut game) = duel(rules, &proxy.address, &relay.address);
    proxy.stall(1500);

    // The pilot's turn away from the wall is held up, so for a while the game predicts a crash.
    let mut columns_while_dead = Vec::new();
    run_until([&mut game], |[game]| {
        let is_dead = game.snapshot().snakes()[0].death().is_some();
        if is_dead {
            columns_while_dead.push(game.snapshot().snakes()[1].body()[0].x);
        }
        assert!(game.state().starts_with("Playing"), "{}", game.state());
        assert_eq!(game.count_named("Impact"), 0);
        assert!(!game.shows("×"));
        !is_dead && game.tick() > 25
    });
    columns_while_dead.dedup();
    assert!(
        columns_while_dead.len() > 2,
        "the player's snake moved on through {columns_while_dead:?}"
    );

    run_until([&mut game], |[game]| {
        game.shows("Watch the replay") && pilot.has_ended()
    });
    assert_eq!(game.tick(), 45);
    assert_eq!(every_tick(&game.last_replay()), every_tick(&pilot.replay()));
}

#[test]
fn bots_are_the_same_for_everyone_and_hurry_once_the_people_are_out() {
    let relay = Relay::start(&[]);
    let proxy = Proxy::to(&relay, 200, 40);
    let (mut host, code) = host(&relay.address, default());
    host.focus("seat-3")
        .keys(&[ArrowRight; 2])
        .focus("seat-4")
        .key(ArrowLeft);
    assert!(host.focused().contains("Champion"));
    let mut guest = guest(&proxy.address, &code);
    until_all([&mut host, &mut guest], "Here: Ann, Bob");
    assert!(host.shows("4 players"));
    all_ready([&mut host, &mut guest]);
    run_until([&mut host, &mut guest], |games| {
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

/// Returns the JSON of every tick of a replay. The codes themselves cannot be compared, because
/// only the pilot's is marked as piloted.
fn every_tick(code: &str) -> String {
    printed(coil(&["replay", code, "--json"]))
}

#[test]
fn in_a_crowd_each_view_follows_its_own_snake_and_a_dash_reaches_the_other_device() {
    let relay = Relay::start(&[]);
    let proxy = Proxy::to(&relay, 150, 0);
    let rules = "twists = ['crowd', 'dash']\nplay.max_ticks = 25\ncrowd.rivals = 20
        board = { width = 200, height = 60 }
        start.snakes = [[[9, 9], [8, 9]], [[99, 50], [98, 50], [97, 50], [96, 50], [95, 50]]]";
    let (mut pilot, mut game) = duel(rules, &relay.address, &proxy.address);
    game.hold(Space);
    run_until([&mut game], |[game]| {
        game.snapshot().snakes()[1].body().len() < 5
    });
    game.release(Space);
    let own_head = game.on_screen(game.snapshot().snakes()[1].body()[0]);
    assert!(game.place_of("Over the board").contains(own_head.center()));

    run_until([&mut game], |[game]| {
        game.shows("Watch the replay") && pilot.has_ended()
    });
    assert_eq!(every_tick(&game.last_replay()), every_tick(&pilot.replay()));
}
