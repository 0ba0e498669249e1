//! Online rooms, as the players of the game meet them: making, joining, playing and leaving one.

use std::{
    net::{Ipv4Addr, SocketAddrV4, TcpListener},
    sync::atomic::{AtomicU32, Ordering::Relaxed},
};

use bevy::prelude::{KeyCode::*, *};
use coil_snake::{CoilPlugin, Direction, Replay, Score, Tick, Twist, TwistBuilder, Twists};

use super::{
    network::{Joiner, all_ready, folder_of, guest, host, lose_round, run_until, until_all},
    proxy::Proxy,
};
use crate::support::{Game, MAX_MENU_STEPS, Relay};

#[test]
fn a_room_has_names_rounds_a_tally_and_a_rematch_and_outlives_its_host() {
    let relay = Relay::start(&[]);
    let (mut host, code) = host(&relay.address, default());
    host.choose(&["start"]).frames(1);
    assert!(host.notice().contains("needs two players"));

    host.focus("wins-needed").key(ArrowLeft);
    let mut guest = guest(&relay.address, &code.to_lowercase());
    until_all([&mut host, &mut guest], "Here: Ann, Bob");

    // This name would go wrong if it were ever taken for a message or for markup.
    guest
        .choose(&["own-name-1"])
        .frames(1)
        .type_text("{ $a }<b>")
        .key(Enter);
    until_all([&mut host, &mut guest], "Here: Ann, { $a }<b>");
    guest.focus("wins-needed").key(ArrowRight);
    assert_eq!(guest.focused(), "Wins needed: 2");
    assert_eq!(
        guest.another().stored("settings.json")["names"][0],
        "{ $a }<b>"
    );

    check_first_round(&mut host, &mut guest);
    check_match_and_rematch(&mut host, &mut guest);
    check_guest_takes_over(&mut host, &mut guest);
}

fn check_first_round(host: &mut Game, guest: &mut Game) {
    lose_round(host, guest);
    assert!(
        host.state().starts_with("{ $a }<b> wins"),
        "{}",
        host.state()
    );
    assert!(guest.shows("0–1"));
    assert!(guest.shows("Ann hit the wall."));
    assert_eq!(guest.focused(), "Ready");
    assert!(!guest.shows("Rewind"));
    assert_eq!(host.last_replay(), guest.last_replay());

    let replay = Replay::decode(host.last_replay()).unwrap();
    assert_eq!(replay.last_tick(), host.tick());
}

fn check_match_and_rematch(host: &mut Game, guest: &mut Game) {
    // Whoever opens a replay is no longer ready, and the next round waits for them.
    guest.choose(&["next-round"]);
    until_all([host], "Ready: { $a }<b>");
    guest
        .key(KeyR)
        .choose(&["watch-replay"])
        .until_state("Watching");
    // Taking the replay over would leave the room, so that is not offered.
    assert!(!guest.frames(2).shows("Play from here"));
    assert!(guest.shows("Ann"));
    until_all([host], "when everyone is ready");
    host.choose(&["next-round"]);
    run_until([host, guest], |[host, _]| {
        host.says("Waiting for { $a }<b>")
    });
    assert!(guest.state().starts_with("Watching"));

    host.choose(&["next-round"]);
    guest.key(Escape).until_result();
    run_until([host, guest], |[host, _]| {
        host.says("when everyone is ready")
    });
    lose_round(host, guest);
    assert!(host.state().contains("wins the match"), "{}", host.state());
    assert!(host.shows("0–2"), "{}", host.state());

    lose_round(host, guest);
    assert!(guest.shows("0–1"));
    assert!(guest.recorded_scores().is_empty());
    assert!(guest.unfinished_runs().is_empty());
}

fn check_guest_takes_over(host: &mut Game, guest: &mut Game) {
    // One Escape too many does not leave the room.
    host.key(Escape).frames(1).key(Escape);
    assert_eq!(host.focused_id(), "leave-room");
    assert_eq!(host.key(Escape).frames(1).state(), "Online");

    until_all([guest], "Ann has left");
    guest.choose(&["to-room"]).focus("seat-2").key(ArrowRight);
    run_until([guest], |[guest]| guest.shows("2 players"));
    guest.choose(&["start"]);
    until_all([guest], "Playing");
}

#[test]
fn a_latecomer_watches_and_then_plays_beside_two_on_one_device() {
    let relay = Relay::start(&[]);
    let (mut host, code) = host(&relay.address, default());
    host.focus("companion")
        .key(ArrowRight)
        .choose(&["option-twists", "remains"])
        .key(Escape);
    run_until([&mut host], |[host]| host.shows("2 players"));
    let mut late = Game::online("Bob", default(), &relay.address);
    host.choose(&["start"]);
    until_all([&mut host], "Playing");

    let tick = host.keys(&[ArrowDown, KeyW]).tick();
    run_until([&mut host], |[host]| host.tick() > tick);
    assert_eq!(host.snapshot().snakes()[0].heading(), Direction::Down);
    assert_eq!(host.snapshot().snakes()[1].heading(), Direction::Up);

    late.enter_code(&code);
    run_until([&mut host, &mut late], |[_, late]| {
        late.says("You are watching")
    });
    let mut shown = Vec::new();
    run_until([&mut host, &mut late], |[host, late]| {
        shown.push(host.snapshot());
        late.tick() > shown[0].run().tick() + 3
    });
    assert!(
        shown
            .iter()
            .any(|seen| seen.to_json() == late.snapshot().to_json())
    );

    // That is said for as long as it lasts, in the place of how to steer.
    late.stroke(&[Vec2::new(300.0, 300.0)]).wait_ms(8000);
    assert!(late.shows("You are watching") && !late.shows("Steer"));

    // With its only device gone, the round is over, and the room is the latecomer's.
    assert_eq!(host.key(Escape).frames(1).state(), "The round goes on");

    host.choose(&["leave-room"])
        .frames(2)
        .choose(&["together", "online"]);
    until_all([&mut late], "Everyone has left the round");
    host.enter_code(&code);
    run_until([&mut host, &mut late], |[_, late]| late.shows("3 players"));
    until_all([&mut host], "Here: Bob, Ann");
    all_ready([&mut host, &mut late]);
    until_all([&mut host, &mut late], "Playing");
    assert_eq!(late.snapshot().snakes().len(), 3);
}

#[test]
fn a_player_whose_connection_stalls_is_out_of_the_round_and_has_the_seat_for_the_next() {
    let relay = Relay::start(&[]);
    let proxy = Proxy::to(&relay, 0, 0);
    let (mut host, code) = host(&relay.address, default());
    host.focus("party-board").key(ArrowRight);
    run_until([&mut host], |[host]| host.focused() == "Board: Wrap");
    let mut guest = guest(&proxy.address, &code);
    until_all([&mut host, &mut guest], "Here: Ann, Bob");
    all_ready([&mut host, &mut guest]);
    run_until([&mut host, &mut guest], |[host, _]| {
        host.state().starts_with("Playing") && host.tick() > 3
    });

    // The stall is long enough for the guest to give the connection up, and come back on another.
    proxy.stall(7000);
    let stalled_at = host.tick();
    let mut furthest = 0;
    let mut was_named = false;
    run_until([&mut host, &mut guest], |[host, _]| {
        furthest = furthest.max(host.tick());
        was_named |= host.shows("Waiting for the connection of Bob");
        host.state().starts_with("Ann wins")
    });
    assert!(was_named);
    assert!(
        host.frames(2)
            .notice()
            .starts_with("Bob is out of the round")
    );
    let waited = host.run().tick_length() * (furthest - stalled_at);
    assert!((1500..3000).contains(&waited.as_millis()), "{waited:?}");
    assert!(host.snapshot().to_json().contains("\"death\":\"left\""));

    run_until([&mut host, &mut guest], |[host, guest]| {
        guest.shows("1–0") && guest.focused() == "Ready" && host.focused().contains("2 players")
    });
    assert_eq!(guest.last_replay(), host.last_replay());

    assert!(host.shows("Bob dropped out."));
    all_ready([&mut host, &mut guest]);
    until_all([&mut host, &mut guest], "Playing");
    assert!(!guest.says("out of this round") && !guest.shows("out of this round"));
    assert!(host.shows("Bob"));
}

#[test]
fn the_hosts_own_mode_reaches_a_guest_who_lacks_it() {
    let relay = Relay::start(&[]);
    let mut host = Game::online("Ann", default(), &relay.address);
    let rules = "name = 'Triple'\nfood.count = 0\nplay.turns = true
        twists = ['remains']\nremains.every = 3
        start.snakes = [[[2, 1], [1, 1]], [[2, 5], [1, 5]], [[2, 9], [1, 9]]]";
    host.drop_file("triple.toml", rules)
        .key(Escape)
        .choose(&["main-menu", "together", "online"]);
    let code = host.choose(&["make-room"]).room_code();
    let mut guest = guest(&relay.address, &code);
    for _ in 0..20 {
        if host.focus("party-board").key(ArrowLeft).focused() == "Board: Triple" {
            break;
        }
    }
    assert_eq!(host.focused(), "Board: Triple");

    run_until([&mut host, &mut guest], |[host, guest]| {
        guest.shows("Triple") && host.shows("2 players")
    });
    all_ready([&mut host, &mut guest]);
    run_until([&mut host, &mut guest], |[_, guest]| {
        guest.state().starts_with("Playing") && guest.tick() > 1
    });
    assert_eq!(guest.snapshot().snakes().len(), 3);
    assert_eq!(guest.snapshot().food().count(), 0);
    let setting = &guest.mode().changed_twist_settings()[0];
    assert_eq!((setting.name, setting.value), ("every", 3));
    assert!(guest.shows("Fang"));
}

/// A twist that is not deterministic. It sets scores from a counter that all games share.
struct Unsteady;

impl Twist for Unsteady {
    const NAME: &'static str = "test:unsteady";

    fn rules(twist: &mut TwistBuilder) {
        twist.add_systems(Tick::Eat, scramble_scores);
    }
}

fn scramble_scores(mut scores: Query<&mut Score>) {
    static CALLS: AtomicU32 = AtomicU32::new(0);
    for mut score in &mut scores {
        score.0 = CALLS.fetch_add(1, Relaxed) % 1000;
    }
}

#[test]
fn games_that_disagree_void_the_round_and_one_with_other_twists_is_not_let_in() {
    let relay = Relay::start(&[]);
    let coil = || CoilPlugin::default().twists(Twists::default().with::<Unsteady>());
    let (mut host, code) = host(&relay.address, coil());
    until_all([&mut guest(&relay.address, &code)], "a different version");
    let mut guest = Game::online("Bob", coil(), &relay.address);
    guest.enter_code(&code);
    until_all([&mut host, &mut guest], "Here: Ann, Bob");
    host.choose(&["option-twists", "test:unsteady"]).key(Escape);
    all_ready([&mut host, &mut guest]);
    until_all([&mut host, &mut guest], "The round is void");
    assert!(guest.shows("The round is void"));
    assert!(!guest.shows("1 win"));
    assert_eq!(host.focused_id(), "start");
}

#[test]
fn a_wrong_code_a_full_room_and_a_lost_relay_each_have_words_and_a_way_on() {
    let relay = Relay::start(&[]);
    let mut game = guest(&relay.address, "bcdf");
    assert!(game.frames(1).notice().contains("8 or 12 letters"));

    game.type_text("-ghjk").key(Enter);
    until_all([&mut game], "There is no room BCDF-GHJK");

    // Back keeps the code, for its last letter to be corrected.
    assert_eq!(game.key(Escape).frames(1).state(), "BCDF-GHJK_");
    game.key(Backspace).type_text("m").key(Enter);
    until_all([&mut game], "There is no room BCDF-GHJM");
    game.choose(&["change-code"])
        .frames(1)
        .key(Backspace)
        .type_text("k")
        .key(Enter);
    until_all([&mut game], "There is no room BCDF-GHJK");

    let rules = "twists = ['remains']";
    let mut joiners = vec![
        Joiner::start(&relay.address, "BCDF-GHJK", 2, rules),
        Joiner::start(&relay.address, "BCDF-GHJK", 2, rules),
    ];
    joiners[0].until_it_says("the round starts");
    game.choose(&["try-again"]);
    until_all([&mut game], "The room is full");

    joiners.pop();
    joiners[0].exit_code();
    joiners[0] = Joiner::start(&relay.address, "BCDF-GHJK", 2, rules);
    joiners[0].until_it_says("in room");
    game.choose(&["try-again"]);
    run_until([&mut game], |[game]| {
        assert!(!game.says("Reconnecting"));
        game.says("Here: careful")
    });
    all_ready([&mut game]);
    run_until([&mut game], |[game]| {
        game.state().starts_with("Playing") && game.tick() > 8
    });

    drop(relay);
    until_all([&mut game], "The connection is lost");
    assert!(Replay::decode(game.last_replay()).unwrap().last_tick() > 0);

    game.choose(&["hint-back", "make-room"]);
    until_all([&mut game], "does not answer");
}

#[test]
fn on_a_lan_a_guest_needs_only_the_code_and_the_relay_comes_and_goes_with_its_host() {
    // Binding to port 0 finds a free port, which is free again once the listener is dropped.
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = SocketAddrV4::new(Ipv4Addr::LOCALHOST, listener.local_addr().unwrap().port());
    drop(listener);

    let mut host = Game::open(CoilPlugin::default().host_on(address), folder_of("Ann"));
    let mut guest = Game::open(CoilPlugin::default().host_on(address), folder_of("Bob"));
    host.choose(&["together", "online"]).frames(1);
    assert!(!host.shows("Make a room"));

    let code = host.choose(&["host-here"]).room_code();

    for item in ["Together", "Online", "Join a room"] {
        guest.tap(item).wait_ms(600);
    }
    for letter in code.replace('-', "").chars() {
        guest.tap(&letter.to_string());
    }
    guest.tap("Join");
    until_all([&mut host, &mut guest], "Here: Ann, Bob");
    host.choose(&["leave-room"]).frames(2);
    until_all([&mut guest], "The connection is lost");

    // The guest does nothing, and is back when the host is.
    let mut host = Game::open(CoilPlugin::default().host_on(address), host.folder.clone());
    host.choose(&["together", "online", "last-room"]);
    until_all([&mut host, &mut guest], "Here: Ann, Bob");
}

/// Moves down to the menu item with this id, and selects it, all with this pad.
#[track_caller]
fn choose_by_pad(game: &mut Game, pad: Entity, id: &str) {
    for _ in 0..MAX_MENU_STEPS {
        if game.button(pad, GamepadButton::DPadDown).focused_id() == id {
            game.button(pad, GamepadButton::South).frames(1);
            return;
        }
    }
    panic!("no item {id:?} in {}", game.state());
}

#[test]
fn a_pad_alone_spells_a_code_and_a_name() {
    let relay = Relay::start(&[]);
    let (mut host, code) = host(&relay.address, default());
    let mut guest = Game::online("Bob", default(), &relay.address);
    let pad = guest.plug_pad();

    choose_by_pad(&mut guest, pad, "join-room");
    for letter in code.to_lowercase().replace('-', "").chars() {
        choose_by_pad(&mut guest, pad, &letter.to_string());
    }
    choose_by_pad(&mut guest, pad, "join-room.go");
    until_all([&mut host, &mut guest], "Here: Ann, Bob");
    for id in ["seat-2", "a", "l", "level-name.done"] {
        choose_by_pad(&mut guest, pad, id);
    }
    until_all([&mut host, &mut guest], "Here: Ann, Al");
    assert_eq!(guest.focused(), "Al: You");
}

#[test]
fn the_game_contacts_no_relay_until_it_is_asked_to() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    listener.set_nonblocking(true).unwrap();
    let mut game = Game::online(
        "Ann",
        default(),
        &listener.local_addr().unwrap().to_string(),
    );
    game.choose(&["join-room"]).wait_ms(3000).key(Escape);
    assert!(listener.accept().is_err());

    game.choose(&["make-room"]);
    run_until([&mut game], |_| listener.accept().is_ok());
}
