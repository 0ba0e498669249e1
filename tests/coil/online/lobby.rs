//! Rooms as players of the game meet them.

use std::{
    net::TcpListener,
    sync::{
        Arc,
        atomic::{AtomicU32, Ordering::Relaxed},
    },
};

use bevy::prelude::{KeyCode::*, *};
use coil_snake::{CoilPlugin, Direction, Replay, Score, Tick, Twist, TwistBuilder, Twists};

use super::network::{Joiner, Line, live, until_all};
use crate::support::{Game, Relay, folder};

fn host(relay: &str, coil: CoilPlugin) -> (Game, String) {
    let mut host = Game::online(coil, relay);
    let code = host.choose(&["make-room"]).room_code();
    (host, code)
}

fn guest(relay: &str, code: &str) -> Game {
    let mut guest = Game::online(default(), relay);
    guest.enter_code(code);
    guest
}

/// Steers the first snake into the top wall, and leaves the second to go straight on for longer.
fn lose_round(host: &mut Game, guest: &mut Game, start: &str) {
    host.choose(&[start]);
    until_all([host, guest], "Get ready");
    let way = if host.head().1 < 7 {
        ArrowUp
    } else {
        ArrowDown
    };
    host.key(way);
    live([host, guest], |games| {
        games.iter().all(|game| game.shows("Watch the replay"))
    });
}

#[test]
fn a_room_has_names_rounds_a_tally_and_a_rematch_and_outlives_its_host() {
    let relay = Relay::start(&[]);
    let (mut host, code) = host(&relay.address, default());
    assert!(
        host.choose(&["start"])
            .frames(1)
            .notice()
            .contains("needs two players")
    );
    host.focus("wins-needed").key(ArrowLeft);
    let mut guest = guest(&relay.address, &code.to_lowercase());
    until_all([&mut host, &mut guest], "Here: P1, P2");
    guest
        .choose(&["own-name-1"])
        .frames(1)
        .write("{ $a }<b>")
        .key(Enter);
    until_all([&mut host, &mut guest], "Here: P1, { $a }<b>");
    assert_eq!(
        guest.focus("wins-needed").key(ArrowRight).focused(),
        "Wins needed: 2"
    );
    assert_eq!(
        guest.another().stored("settings.json")["names"][0],
        "{ $a }<b>"
    );

    lose_round(&mut host, &mut guest, "start");
    assert!(
        host.state().starts_with("{ $a }<b> wins") && guest.shows("0–1"),
        "{}",
        host.state()
    );
    assert!(guest.shows("for P1 to start") && !guest.shows("Rewind"));
    assert_eq!(host.last_replay(), guest.last_replay());
    assert_eq!(
        Replay::decode(host.last_replay()).unwrap().last_tick(),
        host.tick()
    );

    // The next round fetches whoever is still watching the last.
    guest
        .key(KeyR)
        .choose(&["watch-replay"])
        .until_state("Watching");
    lose_round(&mut host, &mut guest, "next-round");
    assert!(
        host.state().contains("wins the match") && host.shows("0–2"),
        "{}",
        host.state()
    );
    lose_round(&mut host, &mut guest, "rematch");
    assert!(guest.shows("0–1"));
    assert!(guest.recorded_scores().is_empty() && guest.unfinished_runs().is_empty());

    // One Escape too many does not leave the room.
    assert_eq!(
        host.key(Escape).frames(1).key(Escape).focused_id(),
        "leave-room"
    );
    assert_eq!(host.key(Escape).frames(1).state(), "Online");
    until_all([&mut guest], "P1 has left");
    guest.choose(&["to-room"]).focus("seat-2").key(ArrowRight);
    live([&mut guest], |[guest]| guest.shows("2 players"));
    guest.choose(&["start"]);
    until_all([&mut guest], "Playing");
}

#[test]
fn a_latecomer_watches_and_then_plays_beside_two_on_one_device() {
    let relay = Relay::start(&[]);
    let (mut host, code) = host(&relay.address, default());
    host.focus("companion")
        .key(ArrowRight)
        .choose(&["option-twists", "remains"])
        .key(Escape);
    live([&mut host], |[host]| host.shows("2 players"));
    let mut late = Game::online(default(), &relay.address);
    host.choose(&["start"]);
    until_all([&mut host], "Playing");
    let headings = |game: &Game| [0, 1].map(|player| game.snapshot().snakes()[player].heading());
    let tick = host.keys(&[ArrowDown, KeyW]).tick();
    live([&mut host], |[host]| host.tick() > tick);
    assert_eq!(headings(&host), [Direction::Down, Direction::Up]);

    late.enter_code(&code);
    live([&mut host, &mut late], |[_, late]| {
        late.notice().contains("You are watching")
    });
    let mut shown = Vec::new();
    live([&mut host, &mut late], |[host, late]| {
        shown.push(host.snapshot());
        late.tick() > shown[0].run().tick() + 3
    });
    assert!(
        shown
            .iter()
            .any(|seen| seen.to_json() == late.snapshot().to_json())
    );

    // With its only device gone, the round is over, and the room is the latecomer's.
    assert_eq!(host.key(Escape).frames(1).state(), "The round goes on");
    host.choose(&["leave-room"])
        .frames(2)
        .choose(&["together", "online"]);
    until_all([&mut late], "Everyone has left the round");
    host.enter_code(&code);
    live([&mut host, &mut late], |[_, late]| late.shows("3 players"));
    late.choose(&["start"]);
    until_all([&mut host, &mut late], "Playing");
    assert_eq!(late.snapshot().snakes().len(), 3);
}

#[test]
fn a_player_whose_line_stalls_is_out_of_the_round_and_has_the_seat_for_the_next() {
    let relay = Relay::start(&[]);
    let (line, (mut host, code)) = (Line::to(&relay, 0, 0), host(&relay.address, default()));
    host.focus("party-board").key(ArrowRight);
    live([&mut host], |[host]| host.focused() == "Board: Wrap");
    let mut guest = guest(&line.address, &code);
    until_all([&mut host, &mut guest], "Here: P1, P2");
    host.choose(&["start"]);
    live([&mut host, &mut guest], |[host, _]| {
        host.state().starts_with("Playing") && host.tick() > 3
    });
    // Long enough for it to give the connection up, and come back on another.
    line.stall(7000);
    let (stalled_at, mut furthest) = (host.tick(), 0);
    live([&mut host, &mut guest], |[host, _]| {
        furthest = furthest.max(host.tick());
        host.state().starts_with("P1 wins")
    });
    let waited = host.run().tick_length() * (furthest - stalled_at);
    assert!((1500..3000).contains(&waited.as_millis()), "{waited:?}");
    assert!(host.snapshot().to_json().contains("\"death\":\"left\""));

    live([&mut host, &mut guest], |[host, guest]| {
        guest.shows("1–0") && host.focused().contains("2 players")
    });
    assert_eq!(guest.last_replay(), host.last_replay());
    host.choose(&["next-round"]);
    until_all([&mut host, &mut guest], "Playing");
    assert!(host.shows("P2"));
}

#[test]
fn the_hosts_own_mode_reaches_a_guest_who_lacks_it() {
    let relay = Relay::start(&[]);
    let mut host = Game::online(default(), &relay.address);
    let rules = "name = 'Triple'\nfood.count = 0\nplay.turns = true
        start.snakes = [[[2, 1], [1, 1]], [[2, 5], [1, 5]], [[2, 9], [1, 9]]]";
    host.drop_file("triple.toml", rules)
        .key(Escape)
        .choose(&["main-menu", "together", "online"]);
    let code = host.choose(&["make-room"]).room_code();
    let mut guest = guest(&relay.address, &code);
    assert!((0..20).any(|_| host.focus("party-board").key(ArrowLeft).focused() == "Board: Triple"));
    live([&mut host, &mut guest], |[host, guest]| {
        guest.shows("Triple") && host.shows("2 players")
    });
    host.choose(&["start"]);
    live([&mut host, &mut guest], |[_, guest]| {
        guest.state().starts_with("Playing") && guest.tick() > 1
    });
    assert_eq!(
        (
            guest.snapshot().snakes().len(),
            guest.snapshot().food().count()
        ),
        (3, 0)
    );
    assert!(guest.shows("Fang"));
}

struct Unsteady;

impl Twist for Unsteady {
    const NAME: &'static str = "test:unsteady";

    fn rules(twist: &mut TwistBuilder) {
        static CALLS: AtomicU32 = AtomicU32::new(0);
        twist.add_systems(Tick::Eat, |mut scores: Query<&mut Score>| {
            scores
                .iter_mut()
                .for_each(|mut score| score.0 = CALLS.fetch_add(1, Relaxed) % 1000)
        });
    }
}

#[test]
fn games_that_disagree_void_the_round_and_one_with_other_twists_is_not_let_in() {
    let relay = Relay::start(&[]);
    let coil = || CoilPlugin::default().twists(Twists::default().with::<Unsteady>());
    let (mut host, code) = host(&relay.address, coil());
    until_all([&mut guest(&relay.address, &code)], "a different version");
    let mut guest = Game::online(coil(), &relay.address);
    guest.enter_code(&code);
    until_all([&mut host, &mut guest], "Here: P1, P2");
    host.choose(&["option-twists", "test:unsteady"])
        .key(Escape)
        .choose(&["start"]);
    until_all([&mut host, &mut guest], "The round is void");
    assert!(guest.shows("The round is void") && !guest.shows("1 win"));
    assert_eq!(host.focused_id(), "start");
}

#[test]
fn a_wrong_code_a_full_room_and_a_lost_relay_each_have_words_and_a_way_on() {
    let relay = Relay::start(&[]);
    let mut game = guest(&relay.address, "bcdf");
    assert!(game.frames(1).notice().contains("8 or 12 letters"));
    game.write("-ghjk").key(Enter);
    until_all([&mut game], "There is no such room");

    let rules = "twists = ['remains']";
    let mut joiners =
        Vec::from_iter((0..2).map(|_| Joiner::start(&relay.address, "BCDF-GHJK", 2, rules)));
    joiners[0].until_it_says("the round starts");
    game.choose(&["try-again"]);
    until_all([&mut game], "The room is full");

    joiners.pop();
    joiners[0].exit_code();
    joiners[0] = Joiner::start(&relay.address, "BCDF-GHJK", 2, rules);
    joiners[0].until_it_says("in room");
    game.choose(&["try-again"]);
    live([&mut game], |[game]| {
        game.state().starts_with("Playing") && game.tick() > 8
    });
    drop(relay);
    until_all([&mut game], "The relay is gone");
    assert!(Replay::decode(game.last_replay()).unwrap().last_tick() > 0);
    game.choose(&["hint-back", "make-room"]);
    until_all([&mut game], "does not answer");
}

#[test]
fn a_household_needs_only_the_code_and_its_relay_ends_with_its_host() {
    let address = TcpListener::bind("127.0.0.1:0")
        .unwrap()
        .local_addr()
        .unwrap()
        .to_string();
    let [mut host, mut guest] = [(); 2].map(|()| {
        Game::open(
            CoilPlugin::default().host_on(address.parse().unwrap()),
            Arc::new(folder()),
        )
    });
    assert!(
        !host
            .choose(&["together", "online"])
            .frames(1)
            .shows("Make a room")
    );
    let code = host.choose(&["host-here"]).room_code();

    ["Together", "Online", "Join a room"]
        .iter()
        .for_each(|item| _ = guest.tap(item).wait_ms(600));
    code.replace('-', "")
        .chars()
        .for_each(|letter| _ = guest.tap(&letter.to_string()));
    guest.tap("Join");
    until_all([&mut host, &mut guest], "Here: P1, P2");
    host.choose(&["leave-room"]).frames(2);
    until_all([&mut guest], "The relay is gone");
}

#[test]
fn a_pad_alone_spells_a_code_and_a_name() {
    let relay = Relay::start(&[]);
    let (mut host, code) = host(&relay.address, default());
    let mut guest = Game::online(default(), &relay.address);
    let pad = guest.plug_pad();
    let choose = |game: &mut Game, id: &str| {
        assert!(
            (0..70).any(|_| game.button(pad, GamepadButton::DPadDown).focused_id() == id),
            "{id}"
        );
        game.button(pad, GamepadButton::South).frames(1);
    };
    choose(&mut guest, "join-room");
    for letter in code.to_lowercase().replace('-', "").chars() {
        choose(&mut guest, &letter.to_string());
    }
    choose(&mut guest, "join-room.go");
    until_all([&mut host, &mut guest], "Here: P1, P2");
    ["seat-2", "a", "l", "level-name.done"]
        .iter()
        .for_each(|id| choose(&mut guest, id));
    until_all([&mut host, &mut guest], "Here: P1, Al");
    assert_eq!(guest.focused(), "Al: You");
}

#[test]
fn the_game_contacts_no_relay_until_it_is_asked_to() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    listener.set_nonblocking(true).unwrap();
    let mut game = Game::online(default(), &listener.local_addr().unwrap().to_string());
    game.choose(&["join-room"]).wait_ms(3000).key(Escape);
    assert!(listener.accept().is_err());
    game.choose(&["make-room"]);
    live([&mut game], |_| listener.accept().is_ok());
}
