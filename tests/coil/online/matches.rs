//! A match among friends: what outlasts a reload or a relay, and what is kept afterwards.

use std::fs;

use bevy::prelude::{KeyCode::*, *};
use coil_snake::Replay;

use super::{
    network::{all_ready, folder_of, guest, host, lose_round, make_for_wall, run_until, until_all},
    proxy::Proxy,
};
use crate::support::{Game, Relay, file};

/// Returns the replay of each round of the latest match that a game has kept.
fn kept_replays(game: &Game) -> Vec<Option<String>> {
    let matches = game.stored("matches.json");
    let rounds = matches["matches"][0]["rounds"]
        .as_array()
        .into_iter()
        .flatten();
    rounds
        .map(|round| round["replay"].as_str().map(String::from))
        .collect()
}

#[test]
fn a_match_outlasts_a_reload_by_everyone_and_its_relay_and_each_round_can_be_watched() {
    let mut relay = Relay::start(&[]);
    let proxy = Proxy::to(&relay, 0, 0);
    let address = proxy.address.as_str();
    let (mut ann, code) = host(address, default());
    ann.focus("wins-needed").key(ArrowLeft);
    let mut bob = guest(address, &code);
    until_all([&mut ann, &mut bob], "Here: Ann, Bob");
    lose_round(&mut ann, &mut bob);

    // The guest is the first to come back, to a relay that has never heard of the room.
    relay = Relay::start(&[]);
    proxy.lead_to(&relay);
    proxy.cut();
    let mut bob = bob.reloaded(address);
    until_all([&mut bob], "Here: Bob");
    assert_eq!(bob.focus("wins-needed").focused(), "Wins needed: 2");
    let mut ann = ann.reloaded(address);
    until_all([&mut ann, &mut bob], "Here: Ann, Bob");
    assert_eq!(ann.focus("match").focused(), "This match: 0–1");

    lose_round(&mut ann, &mut bob);
    for game in [&mut ann, &mut bob] {
        assert!(
            game.state().starts_with("Bob wins the match"),
            "{}",
            game.state()
        );
        assert!(game.shows("Ann: 0 · Bob: 2"));
    }
    bob.choose(&["rematch"]);
    run_until([&mut ann, &mut bob], |[ann, _]| {
        ann.says("Asking for a rematch: Bob")
    });

    ann.choose(&["round-1"]).until_state("Bob wins");
    assert!(ann.frames(1).shows("Ann hit the wall.") && !ann.shows("Challenge"));
    ann.choose(&["watch"]).until_state("Watching");
    ann.key(Escape).until_state("Bob wins the match");

    // Someone who was never there gets the rounds from those who were.
    let mut cy = Game::online("Cy", default(), address);
    cy.enter_code(&code);
    run_until([&mut ann, &mut bob, &mut cy], |[ann, _, cy]| {
        kept_replays(cy) == kept_replays(ann)
    });
    let mut later = cy.another();
    later.choose(&["records", "matches"]).frames(1);
    assert!(later.shows("Ann, Bob") && later.shows("0–2"));
    later
        .choose(&["match-1", "round-2"])
        .until_state("Bob wins");
}

#[test]
fn the_rules_the_bots_and_a_second_player_outlast_a_reload_alone() {
    let relay = Relay::start(&[]);
    let (mut ann, _) = host(&relay.address, default());
    ann.focus("companion").key(ArrowRight);
    ann.focus("seat-4").key(ArrowLeft);
    ann.focus("party-board").key(ArrowRight);
    run_until([&mut ann], |[ann]| {
        ann.shows("3 players") && ann.stored("rooms.json").to_string().contains("wrap")
    });
    let before = ann.detail().to_owned();

    let mut ann = ann.reloaded(&relay.address);
    until_all([&mut ann], &before);
    assert_eq!(ann.focused(), "Start: 3 players");
    assert_eq!(ann.focus("party-board").focused(), "Board: Wrap");
    assert_eq!(ann.focus("seat-4").focused(), "Pip: Champion bot");
    assert!(ann.focus("companion").focused().contains("WASD"));
}

#[test]
fn a_host_starts_without_whoever_watches_a_replay_and_removes_a_member() {
    let relay = Relay::start(&[]);
    let (mut ann, code) = host(&relay.address, default());
    let mut bob = guest(&relay.address, &code);
    until_all([&mut ann, &mut bob], "Here: Ann, Bob");
    lose_round(&mut ann, &mut bob);
    let mut cy = Game::online("Cy", default(), &relay.address);
    cy.enter_code(&code);
    run_until([&mut ann, &mut bob, &mut cy], |[ann, ..]| {
        ann.says("Cy has joined")
    });
    until_all([&mut cy], "Here: Ann, Bob, Cy");

    bob.choose(&["watch-replay"]).until_state("Watching");
    all_ready([&mut ann, &mut cy]);
    run_until([&mut ann, &mut bob, &mut cy], |[ann, ..]| {
        ann.shows("Start without them")
    });
    ann.choose(&["room.start-without"]);
    until_all([&mut ann, &mut cy], "Get ready");
    make_for_wall(&mut ann, 0);
    run_until([&mut ann, &mut bob, &mut cy], |[ann, bob, _]| {
        assert!(bob.state().starts_with("Watching"), "{}", bob.state());
        ann.is_at_result() && matches!(kept_replays(bob)[..], [Some(_), Some(_)])
    });
    let missed = Replay::decode(kept_replays(&bob)[1].as_ref().unwrap()).unwrap();
    assert_eq!(missed.names[1].phrase().to_string(), "Cy");

    // The result that Bob came from is out of date, so he gets the lobby with the present tally.
    bob.key(Escape);
    until_all([&mut bob], "Here: Ann, Bob, Cy");
    assert_eq!(bob.focus("match").focused(), "This match: 0–1–1");
    bob.choose(&["match"]).frames(1);
    assert!(bob.shows("Ann: 0 · Cy: 1 · Bob: 1"));
    assert_eq!(bob.focused(), "Round 1: Bob");
    bob.key(Escape);

    ann.choose(&["to-room", "seat-2", "remove-member"]);
    run_until([&mut ann, &mut bob, &mut cy], |[ann, bob, _]| {
        ann.says("Here: Ann, Cy") && bob.says("The host has removed you")
    });
    let mut bob = bob.reloaded(&relay.address);
    run_until([&mut ann, &mut bob], |[_, bob]| {
        bob.says("The host has removed you")
    });
}

#[test]
fn a_second_player_for_whom_there_is_no_place_is_switched_off_again() {
    let relay = Relay::start(&[]);
    let (mut ann, code) = host(&relay.address, default());
    ann.focus("companion").key(ArrowRight);
    let mut bob = guest(&relay.address, &code);
    let mut cy = Game::online("Cy", default(), &relay.address);
    cy.enter_code(&code);
    run_until([&mut ann, &mut bob, &mut cy], |[ann, bob, _]| {
        ann.shows("4 players") && bob.says("Here:")
    });

    bob.focus("companion").key(ArrowRight);
    until_all([&mut bob], "The room has no place for a second player");
    assert_eq!(bob.frames(2).focused(), "Second player: Off");
}

#[test]
fn a_room_that_was_stored_in_format_1_is_made_again_for_the_same_member() {
    let relay = Relay::start(&[]);
    let folder = folder_of("Wilhelmina");
    let sample = fs::read_to_string(file("tests/samples/1/rooms.json")).unwrap();
    let rooms = sample.replace("127.0.0.1:7654", &relay.address);
    fs::write(folder.path().join("rooms.json"), rooms).unwrap();

    // As any other member, this player would be "Wilhelmina 2".
    let mut game = Game::online_in(folder, default(), &relay.address);
    game.choose(&["last-room"]);
    run_until([&mut game], |[game]| game.detail() == "Here: Wilhelmina");
    assert_eq!(game.focused(), "Start: 3 players");
    assert_eq!(game.focus("wins-needed").focused(), "Wins needed: 2");
    assert_eq!(game.focus("match").focused(), "Last match: 0–0–2–0");
}
