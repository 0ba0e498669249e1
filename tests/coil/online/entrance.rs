//! The way into a first room: a player's name, and a relay for a game that has none.

use std::sync::Arc;

use bevy::prelude::{KeyCode::*, *};
use coil_snake::CoilPlugin;

use super::network::{folder_of, guest, host, run_until, until_all};
use crate::support::{Game, Relay, folder};

fn newcomer(relay: &Relay) -> Game {
    Game::online_in(Arc::new(folder()), default(), &relay.address)
}

fn takes_input_method(game: &Game) -> bool {
    game.app
        .world()
        .get::<Window>(game.window)
        .unwrap()
        .ime_enabled
}

#[test]
fn a_name_is_asked_for_once_and_a_made_up_one_will_do() {
    let relay = Relay::start(&[]);
    for key in [Enter, Escape] {
        let mut game = newcomer(&relay);
        game.choose(&["make-room"]).frames(1);
        assert!(game.says("What should your friends call you?"));
        let offered = game.state().trim_end_matches('_').to_owned();
        assert!(offered.len() > 2, "{offered}");

        game.key(key);
        until_all([&mut game], &format!("Here: {offered}"));
        let mut again = Game::online_in(game.folder.clone(), default(), &relay.address);
        again.choose(&["make-room"]);
        until_all([&mut again], &format!("Here: {offered}"));
    }
}

#[test]
fn an_input_method_types_a_name_and_is_off_again_afterwards() {
    let relay = Relay::start(&[]);
    let (mut host, code) = host(&relay.address, default());
    let mut game = newcomer(&relay);
    game.enter_code(&code).frames(1);
    assert!(takes_input_method(&game));

    let window = game.window;
    let composing = |value: &str| Ime::Preedit {
        window,
        value: value.into(),
        cursor: None,
    };
    assert_eq!(
        game.send(composing("xiao long")).frames(2).state(),
        "xiao long_"
    );
    game.send(composing("")).send(Ime::Commit {
        window,
        value: "小龙".into(),
    });
    assert_eq!(game.frames(2).state(), "小龙_");

    game.key(Enter);
    until_all([&mut host, &mut game], "Here: Ann, 小龙");
    assert_eq!(host.notice(), "小龙 has joined.");
    assert!(!takes_input_method(&game));
}

#[test]
fn with_no_relay_online_says_what_works_and_takes_an_address() {
    let relay = Relay::start(&[]);
    let mut game = Game::open(CoilPlugin::default(), folder_of("Ann"));
    game.choose(&["together", "online"]).frames(1);
    assert!(game.says("host on your network, join a friend’s room, or play a party here"));
    assert_eq!(game.count_named("make-room"), 0);
    assert_eq!(game.choose(&["party"]).frames(1).state(), "Party");

    game.key(Escape).choose(&["relay"]).frames(1);
    game.type_text("my relay").key(Enter).frames(1);
    assert!(
        game.notice().contains("`my relay` is no server’s address"),
        "{}",
        game.notice()
    );
    game.keys(&[Backspace; 8])
        .type_text(&relay.address)
        .key(Enter);

    // The address is kept for the next start.
    let mut game = game.another();
    let code = game
        .choose(&["together", "online", "make-room"])
        .room_code();
    until_all(
        [&mut guest(&relay.address, &code), &mut game],
        "Here: Ann, Bob",
    );
}

#[test]
fn a_friend_who_comes_while_the_host_is_away_waits_for_the_hosts_own_room() {
    let relay = Relay::start(&[]);
    let (mut host, code) = host(&relay.address, default());
    host.focus("party-board").key(ArrowRight);
    run_until([&mut host], |[host]| {
        host.stored("rooms.json").to_string().contains("wrap")
    });

    // The host's window runs no frames, as a hidden one may not, until the relay has given it up.
    let mut guest = guest(&relay.address, &code);
    until_all([&mut guest], "The host is away");
    until_all([&mut host, &mut guest], "Here: Ann, Bob");
    assert_eq!(guest.focused(), "Ready");
    assert_eq!(guest.focus("party-board").focused(), "Board: Wrap");

    // A friend need not wait for ever.
    drop((host, guest));
    let mut third = Game::online("Cy", default(), &relay.address);
    third.enter_code(&code);
    until_all([&mut third], "The host is away");
    third.choose(&["host-away.take-over"]);
    until_all([&mut third], "Here: Cy");
}
