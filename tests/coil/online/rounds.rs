//! Rounds between `coil join` processes, on good connections and bad ones.

use std::{
    process::Command,
    thread::sleep,
    time::{Duration, Instant},
};

use coil_snake::Replay;

use super::{network::Joiner, proxy::Proxy};
use crate::support::{PILOTED, Relay, coil, json, printed, refusal};

/// The time between the start of a round and its first tick.
const COUNTDOWN: Duration = Duration::from_secs(2);

/// Returns the rules of a round that lasts exactly this many ticks. With `remains`, nobody dies for
/// good.
fn lasting(ticks: u32) -> String {
    format!("twists = ['remains', 'bonus']\nspeed.tick_ms = 100\nplay.max_ticks = {ticks}")
}

/// Waits for the players to finish, and asserts that they all agree on the round. Returns its
/// replay, and its last tick as JSON.
fn same_replay(joiners: &mut [Joiner]) -> (Replay, serde_json::Value) {
    let codes: Vec<_> = joiners.iter_mut().map(Joiner::replay).collect();
    agree_on(&codes, joiners)
}

/// Does what [`same_replay`] does, for players who have ended and recorded these codes.
fn agree_on(codes: &[String], joiners: &[Joiner]) -> (Replay, serde_json::Value) {
    assert!(codes.iter().all(|code| *code == codes[0]), "{codes:#?}");

    let end = printed(coil(&["replay", &codes[0], "--json", "--last"]));
    for joiner in joiners {
        assert_eq!(joiner.read("out"), end);
    }
    let notes = joiners[0].marks_of_its_replay();
    assert!(
        notes.starts_with(&format!(
            "{PILOTED}coil: its players are careful, careful 2"
        )),
        "{notes}"
    );

    (Replay::decode(&codes[0]).unwrap(), json(&end))
}

/// Sends a signal, such as `STOP`, to a player's process.
fn signal(name: &str, joiner: &Joiner) {
    let command = format!("kill -{name} {}", joiner.process.0.id());
    let status = Command::new("sh").args(["-c", &command]).status().unwrap();
    assert!(status.success());
}

#[test]
fn four_players_at_150_ms_with_jitter_and_stalls_keep_the_pace_and_one_replay() {
    let relay = Relay::start(&[]);
    let proxies: Vec<_> = (0..4).map(|_| Proxy::to(&relay, 150, 30)).collect();
    let addresses: Vec<_> = proxies.iter().map(|proxy| proxy.address.as_str()).collect();
    let mut joiners = Joiner::all(&addresses, &lasting(150));

    let start = Instant::now();
    sleep(COUNTDOWN);
    let stalls_ms = [400, 900, 300, 700, 500, 800, 400, 600];
    for (proxy, millis) in proxies.iter().cycle().zip(stalls_ms) {
        proxy.stall(millis);
        sleep(Duration::from_millis(1500));
    }
    for joiner in &mut joiners {
        joiner.exit_code();
    }

    // The ticks themselves take 15 s. Waiting out the stalls would add 4.6 s, and waiting for each
    // tick's inputs would add 8 s.
    let over = start.elapsed().as_secs_f32() - COUNTDOWN.as_secs_f32() - 15.0;
    assert!((-1.0..2.5).contains(&over), "{over} s over");

    let (replay, end) = same_replay(&mut joiners);
    let snakes = end["snakes"].as_array().unwrap();
    assert_eq!(replay.last_tick(), 150);
    assert_eq!(snakes.len(), 4);
    assert!(snakes.iter().all(|snake| snake["death"] != "left"), "{end}");

    let points: u64 = snakes
        .iter()
        .map(|snake| snake["score"].as_u64().unwrap())
        .sum();
    assert!(points > 8, "{end}");
}

#[test]
fn the_others_play_on_when_the_host_is_killed_and_another_player_freezes() {
    let relay = Relay::start(&[]);
    let mut joiners = Joiner::all(&[&*relay.address; 4], &lasting(90));
    sleep(COUNTDOWN + Duration::from_secs(1));
    joiners.remove(0);
    sleep(Duration::from_secs(1));

    signal("STOP", &joiners[0]);
    sleep(Duration::from_secs(3));
    signal("CONT", &joiners[0]);

    // The one that froze has watched the rest, and each of them says whose fault that was.
    let exit_codes: Vec<_> = joiners.iter_mut().map(Joiner::exit_code).collect();
    assert_eq!(exit_codes, [1, 0, 0]);
    assert!(
        joiners[0]
            .read("log")
            .contains("its own connection stalled")
    );
    assert!(
        joiners[1]
            .read("log")
            .contains("careful 2 is out of the round")
    );

    let codes: Vec<String> = joiners
        .iter()
        .map(|joiner| joiner.read("round.coil").trim().into())
        .collect();
    let (replay, end) = agree_on(&codes, &joiners);
    let have_left = [0, 1, 2, 3].map(|player| end["snakes"][player]["death"] == "left");
    assert_eq!(replay.last_tick(), 90, "{end}");
    assert_eq!(have_left, [true, true, false, false], "{end}");
    assert!(!replay.play_to(5).snapshot().to_json().contains("left\"}"));
}

#[test]
fn the_last_player_left_wins() {
    let relay = Relay::start(&[]);
    let mut joiners = Joiner::all(&[&*relay.address; 2], &lasting(600));
    joiners.pop();
    let (replay, end) = same_replay(&mut joiners);
    assert!(replay.last_tick() < 100, "{end}");
    assert_eq!(end["winner"], 0, "{end}");
}

#[test]
fn when_the_relay_is_killed_each_player_is_told_and_keeps_what_was_settled() {
    let relay = Relay::start(&[]);
    let joiners = Joiner::all(&[&*relay.address; 2], &lasting(600));
    sleep(COUNTDOWN + Duration::from_secs(2));
    let address = relay.address.clone();
    drop(relay);
    for mut joiner in joiners {
        assert_eq!(joiner.exit_code(), 1);
        assert!(
            joiner.read("log").contains("and cannot make it again"),
            "{}",
            joiner.read("log")
        );
        let replay = Replay::decode(joiner.read("round.coil")).unwrap();
        assert!(replay.last_tick() > 0);
    }

    let mut late = Joiner::start(&address, "room", 2, "");
    assert_eq!(late.exit_code(), 1);
    assert!(
        late.read("log")
            .contains(&format!("cannot reach the relay at ws://{address}"))
    );
}

#[test]
fn one_player_too_many_is_told_so_and_the_name_can_be_used_again() {
    let relay = Relay::start(&[]);
    for ticks in [20, 3] {
        let mut joiners = Joiner::all(&[&*relay.address; 2], &lasting(ticks));
        let mut third = Joiner::start(&relay.address, "room", 3, "");
        assert_eq!(third.exit_code(), 1);
        assert!(
            third.read("log").contains("The room is full"),
            "{}",
            third.read("log")
        );
        let (replay, _) = same_replay(&mut joiners);
        assert_eq!(replay.last_tick(), ticks);
    }
}

#[test]
fn a_player_whose_own_link_breaks_says_so_and_does_not_blame_the_relay() {
    let relay = Relay::start(&[]);
    let proxy = Proxy::to(&relay, 0, 0);
    let mut joiners = Joiner::all(
        &[&relay.address, &relay.address, &proxy.address],
        &lasting(30),
    );
    joiners[2].until_it_says("the round starts");
    proxy.cut();

    assert_eq!(joiners[2].exit_code(), 1);
    let log = joiners[2].read("log");
    assert!(
        log.contains("its own connection") && !log.contains("relay"),
        "{log}"
    );
    assert_eq!(joiners[0].exit_code(), 0);
}

#[test]
fn rooms_whose_names_only_begin_or_end_alike_are_apart() {
    let relay = Relay::start(&[]);
    let rooms = [
        "friday night",
        "friday morning",
        "friday",
        "friday!",
        "red/final",
        "blue/final",
    ];
    let mut joiners = Vec::new();
    for (ticks, room) in (1..).zip(rooms) {
        joiners.push(Joiner::start(&relay.address, room, 2, &lasting(ticks)));
        joiners.last().unwrap().until_it_says("in room");
    }
    let mut partners = rooms.map(|room| Joiner::start(&relay.address, room, 2, ""));
    for (ticks, partner) in (1..).zip(&mut partners) {
        assert_eq!(Replay::decode(partner.replay()).unwrap().last_tick(), ticks);
    }
}

#[test]
fn bad_arguments_are_refused_before_anything_is_contacted() {
    let room = "ws://127.0.0.1:1/room";
    for (arguments, words) in [
        (
            &["join", "127.0.0.1:1/room"][..],
            "expected an address such as ws://",
        ),
        (&["join", "ws://127.0.0.1:1"], "must name a room"),
        (&["join", "BCDF-GHJK"], "a code needs its relay"),
        (&["join", room, "--players", "5"], "2..=4"),
        (&["join", room, "--mode", "bird"], "one player"),
        (
            &["join", room, "--record", "absent/round.coil"],
            "no folder `absent`",
        ),
        (
            &["relay", "--listen", "127.0.0.1:99999"],
            "expected an address",
        ),
        (
            &["relay", "--listen", "0", "--site", "absent"],
            "no folder `absent`",
        ),
        (&["--relay", "example"], "starts with ws://"),
    ] {
        let message = refusal(coil(arguments));
        assert!(message.contains(words), "{arguments:?}: {message}");
    }

    let relay = Relay::start(&[]);
    let message = refusal(coil(&["relay", "--listen", &relay.address]));
    assert!(message.contains("cannot listen on"));
}
