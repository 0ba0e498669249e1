//! Tests how a room follows from its members' messages.

use coil_relay::protocol::{MAX_MESSAGE_BYTES, decode, encode};
use coil_rules::{game::SeededRng, mode::Mode, twists::Twists};

use super::*;

fn introduce(names: &[&str]) -> ClientMessage {
    let mut people = Vec::new();
    for &name in names {
        people.push(Person {
            name: name.into(),
            ..Person::default()
        });
    }
    ClientMessage::Introduce(people)
}

/// Makes a report of the first round. With a `winner`, it says that the round has ended.
fn report(inputs: &[u32], hashes: &[u32], winner: Option<usize>) -> ClientMessage {
    let report = Report {
        inputs: inputs.iter().copied().map(Input).collect(),
        hashes: hashes.into(),
        ending: winner.is_some().then_some(Ending { winner }),
    };
    ClientMessage::Report { round: 1, report }
}

fn default_setup() -> Setup {
    Setup::new(&Mode::default()).unwrap()
}

/// Makes a room that is set up, with one person at each of this many devices.
fn lobby(members: MemberId) -> Room {
    let mut room = Room::default();
    for member in 0..members {
        room.apply(member, 0, introduce(&["a"]));
    }
    room.apply(0, 0, ClientMessage::Setup(default_setup()));
    room
}

fn in_round(members: MemberId) -> Room {
    let mut room = lobby(members);
    start_round(&mut room, 1);
    room
}

fn ready(key: u64) -> ClientMessage {
    ClientMessage::Ready(Some(Draw { seed: 1, key }))
}

/// Has everyone say that they are ready, for a round with this key.
fn start_round(room: &mut Room, key: u64) {
    for member in room.members.clone() {
        room.apply(member.id, 0, ready(key));
    }
}

/// Plays a round with this key, which the player with this index wins.
fn play_round(room: &mut Room, key: u64, winner: usize) {
    start_round(room, key);
    let round = room.round.as_ref().unwrap().id.number;
    for member in room.members.clone() {
        let report = Report {
            inputs: Vec::new(),
            hashes: vec![1],
            ending: Some(Ending {
                winner: Some(winner),
            }),
        };
        room.apply(member.id, 0, ClientMessage::Report { round, report });
    }
}

fn person(member: MemberId) -> PlayerId {
    PlayerId::Person { member, seat: 0 }
}

/// Returns the wins of the first two members in the latest match.
fn tally(room: &Room) -> [u32; 2] {
    let latest = room.ledger.matches().last();
    [0, 1].map(|member| latest.map_or(0, |played| played.wins(person(member))))
}

fn names(room: &Room) -> Vec<String> {
    room.people()
        .map(|player| player.name.phrase().to_string())
        .collect()
}

fn need_wins(room: &mut Room, wins_needed: u32) {
    let setup = Setup {
        wins_needed,
        ..default_setup()
    };
    room.apply(0, 0, ClientMessage::Setup(setup));
}

/// Returns, for each device of the round, whether it has left.
fn who_has_left(room: &Room) -> Vec<bool> {
    let devices = &room.round.as_ref().unwrap().devices;
    devices.iter().map(|device| device.has_left()).collect()
}

#[test]
fn only_the_host_sets_up_and_starts_and_the_next_member_takes_over() {
    let mut room = lobby(3);
    let other_setup = Setup {
        wins_needed: 7,
        ..default_setup()
    };
    room.apply(1, 0, ClientMessage::Setup(other_setup.clone()));
    room.apply(1, 0, ready(1));
    room.apply(2, 0, ready(1));
    room.apply(1, 0, ClientMessage::StartWithoutRest);
    room.apply(1, 0, ClientMessage::Remove(2));
    assert_eq!(room.people().count(), 3);
    assert_eq!(room.ledger.wins_needed(), 3);
    assert!(!room.is_playing());

    room.remove_member(0);
    room.apply(1, 0, ClientMessage::Setup(other_setup));
    room.apply(1, 0, ready(1));
    assert_eq!(room.ledger.wins_needed(), 7);
    assert!(room.is_playing());
}

#[test]
fn a_member_steers_only_its_own_device_and_a_watcher_none() {
    let mut room = in_round(2);
    room.apply(2, 0, introduce(&["late"]));
    room.apply(2, 0, report(&[9], &[], None));
    room.apply(1, 0, report(&[10], &[], None));

    let devices = room.round.unwrap().devices;
    let inputs: Vec<_> = devices.iter().map(|device| device.input(0)).collect();
    assert_eq!(inputs, [None, Some(Input(10))]);
}

#[test]
fn places_run_out_at_four_people_and_people_come_before_bots() {
    let mut room = lobby(1);
    let all_bots = Setup {
        bots: [Some(Strength::Hunter); SEATS],
        ..default_setup()
    };
    room.apply(0, 0, ClientMessage::Setup(all_bots));
    room.apply(1, 0, introduce(&["b", "c", "d"]));
    assert_eq!(room.people().count(), 3);
    assert_eq!(room.players().len(), 4);

    room.apply(2, 0, introduce(&["e", "f"]));
    room.apply(3, 0, introduce(&["g"]));
    assert_eq!(room.people().count(), 4);
    assert_eq!(room.players().len(), 4);
    assert!(!room.has_turned_away(2));
    assert!(room.has_turned_away(3));
}

#[test]
fn a_strangers_name_is_one_short_line() {
    let mut room = Room::default();
    let with_controls = "\u{202e}a\n{ $b }\u{1b}[2J";
    let too_long = "ü".repeat(9000);
    room.apply(0, 0, introduce(&[with_controls, &too_long]));

    assert_eq!(names(&room), ["a { $b } [2J", "üüüüüüüüüüü…"]);
}

/// Has each of the members report this many frames, with the relay's clock moving on before each.
fn report_frames(room: &mut Room, members: &[MemberId], gap_ms: u64, frames: usize) {
    for _ in 0..frames {
        let at = room.clock.relay_time + gap_ms;
        for &member in members {
            room.apply(member, at, report(&[0], &[], None));
        }
    }
}

#[test]
fn a_silent_device_is_out_within_three_seconds_but_nobody_for_the_relays_own_stall() {
    let mut room = in_round(3);
    report_frames(&mut room, &[0, 1, 2], 100, 30);
    report_frames(&mut room, &[0, 1, 2], 9000, 1);
    report_frames(&mut room, &[0, 2], 100, 20);
    assert_eq!(who_has_left(&room), [false; 3]);
    let stalling: Vec<_> = room
        .stalling_players()
        .iter()
        .map(|player| player.id)
        .collect();
    assert_eq!(stalling, [person(1)]);

    report_frames(&mut room, &[0, 2], 100, 5);
    assert_eq!(who_has_left(&room), [false, true, false]);
    assert_eq!(room.round.unwrap().devices[1].input(31), Some(Input::LEFT));
}

/// Returns a room of two in which the first device has reported that the second won in two ticks,
/// and the second has then sent this.
fn after_second_report(second: ClientMessage) -> Room {
    let mut room = in_round(2);
    room.apply(0, 0, report(&[], &[5, 6], Some(1)));
    assert!(room.is_playing());
    room.apply(1, 0, second);
    room
}

#[test]
fn a_round_counts_once_all_agree_and_any_difference_voids_it() {
    let agreed = Verdict::Agreed {
        winner: Some(1),
        ticks: 2,
        hash: 6,
    };
    let room = after_second_report(report(&[], &[5, 6], Some(1)));
    assert_eq!(tally(&room), [0, 1]);
    assert_eq!(room.round.unwrap().verdict, Some(agreed));

    for (hashes, winner) in [
        (&[4][..], None),
        (&[5, 6, 7], None),
        (&[5], Some(1)),
        (&[5, 6], Some(0)),
    ] {
        let room = after_second_report(report(&[], hashes, winner));
        assert_eq!(tally(&room), [0, 0], "{hashes:?}");
        assert_eq!(
            room.round.unwrap().verdict,
            Some(Verdict::Void),
            "{hashes:?}"
        );
    }

    let mut room = in_round(2);
    room.remove_member(0);
    room.remove_member(1);
    assert_eq!(room.round.unwrap().verdict, Some(Verdict::Abandoned));
}

/// Replaces one byte with another, or with the encoding of `u64::MAX`.
fn damage(bytes: &[u8], seed: u64) -> Vec<u8> {
    const HUGE_NUMBER: [u8; 10] = [255, 255, 255, 255, 255, 255, 255, 255, 255, 1];

    let mut rng = SeededRng::new(seed, 0);
    let mut bytes = bytes.to_vec();
    let at = rng.below(bytes.len());
    if rng.below(2) == 0 {
        bytes[at] = rng.below(256) as u8;
    } else {
        bytes.splice(at..=at, HUGE_NUMBER);
    }
    bytes
}

#[test]
fn a_damaged_room_is_refused_or_can_be_played_on() {
    let mut room = in_round(3);
    room.ledger = {
        let mut earlier = lobby(3);
        play_round(&mut earlier, 7, 1);
        earlier.ledger
    };
    let ledger = room.ledger.clone();
    room.apply(1, 9, report(&[9, 0, 10], &[1, 2], None));
    let whole = encode(&room);
    let twists = Twists::default();

    let mut accepted = 0;
    for seed in 0..3000 {
        let Some(mut room) = decode(&damage(&whole, seed)).and_then(Room::validated) else {
            continue;
        };
        if let Some(round) = &room.round {
            // The rules may be refused, but reading them must not panic.
            let _ = round.mode_and_seed(&twists);
        }
        for member in 0..3 {
            room.apply(member, 20, report(&[9], &[1, 2], Some(9)));
        }
        room.apply(0, 30, ClientMessage::Remember(Box::new(ledger.clone())));
        start_round(&mut room, seed);
        room.wardrobe(&room.players());
        assert!(room.players().len() <= SEATS);
        accepted += 1;
    }
    assert!((300..3000).contains(&accepted), "{accepted}");
}

#[test]
fn a_round_waits_for_everyone_and_does_not_start_by_itself_without_one_who_reloads() {
    let mut room = lobby(3);
    room.apply(0, 0, ready(1));
    room.apply(1, 0, ready(2));
    room.remove_member(2);
    room.apply(1, 0, ready(2));
    assert!(!room.is_playing());

    room.apply(2, 0, introduce(&["a"]));
    room.apply(0, 0, ready(3));
    assert!(!room.is_playing());
    room.apply(0, 0, ClientMessage::StartWithoutRest);
    let round = room.round.unwrap();
    assert_eq!(
        (round.id.key, round.players.len(), round.device_of(2)),
        (3, 2, None)
    );
}

#[test]
fn a_name_a_colour_and_the_wins_stay_with_a_person_whoever_comes_and_goes() {
    let mut room = lobby(3);
    play_round(&mut room, 1, 1);
    assert_eq!(names(&room), ["a", "a 2", "a 3"]);

    room.apply(0, 0, ClientMessage::Goodbye);
    room.remove_member(1);
    room.apply(0, 0, introduce(&["a"]));
    room.apply(1, 0, introduce(&["a"]));
    assert_eq!(names(&room), ["a 2", "a 3", "a"]);
    assert_eq!(
        room.wardrobe(&room.players()).worn,
        [Some(1), Some(2), Some(0)]
    );
    assert_eq!(room.host(), Some(1));
    assert_eq!(tally(&room), [0, 1]);
}

#[test]
fn a_change_of_the_wins_needed_neither_reopens_a_match_nor_wins_one() {
    let mut room = lobby(2);
    need_wins(&mut room, 2);
    play_round(&mut room, 1, 0);
    play_round(&mut room, 2, 0);
    need_wins(&mut room, 3);
    play_round(&mut room, 3, 1);
    assert_eq!(tally(&room), [0, 1]);

    // Stepping through a lower number changes nothing, and starting with one begins a new match.
    need_wins(&mut room, 1);
    need_wins(&mut room, 3);
    play_round(&mut room, 4, 1);
    assert_eq!(tally(&room), [0, 2]);
    need_wins(&mut room, 2);
    play_round(&mut room, 5, 0);
    assert_eq!(tally(&room), [1, 0]);
    assert_eq!(room.ledger.matches()[0].champion(), None);
}

#[test]
fn two_copies_that_went_their_own_ways_merge_to_all_their_rounds_in_either_order() {
    let mut first = lobby(2);
    need_wins(&mut first, 7);
    play_round(&mut first, 1, 0);
    let mut second = first.clone();
    play_round(&mut first, 2, 0);
    play_round(&mut second, 3, 1);
    play_round(&mut second, 4, 1);
    need_wins(&mut second, 5);

    let ledgers = [first.ledger.clone(), second.ledger.clone()];
    for room in [&mut first, &mut second] {
        for ledger in ledgers.iter().chain(&ledgers) {
            room.apply(1, 0, ClientMessage::Remember(Box::new(ledger.clone())));
        }
    }
    assert_eq!(first.ledger, second.ledger);
    assert_eq!(tally(&first), [2, 2]);
    assert_eq!(first.ledger.wins_needed(), 5);
}

#[test]
fn a_removed_member_stays_out_even_of_a_room_that_it_has_made_again() {
    let mut room = lobby(2);
    let mut remade = Room::from_ledger(room.ledger.clone());
    room.apply(0, 0, ClientMessage::Remove(1));
    room.apply(1, 0, introduce(&["b"]));
    assert_eq!(names(&room), ["a"]);

    remade.apply(1, 0, introduce(&["b"]));
    remade.apply(0, 0, ClientMessage::Remember(Box::new(room.ledger)));
    assert!(remade.has_removed(1));
    assert_eq!(remade.host(), None);
}

#[test]
fn the_fullest_room_still_fits_in_one_message() {
    let mut room = lobby(1);
    let mut setup = default_setup();
    setup.rules = "x".repeat(20 * 1024);
    setup.wins_needed = 7;
    room.apply(0, 0, ClientMessage::Setup(setup));
    let longest_name = "🐍".repeat(12);
    for number in 1..400 {
        let guest = u64::MAX - number / 5;
        room.apply(guest, 0, introduce(&[&longest_name]));
        play_round(&mut room, u64::MAX - number, 1);
        room.remove_member(guest);

        assert!(encode(&room).len() < MAX_MESSAGE_BYTES - 100);
        assert_eq!(room.clone().validated().as_ref(), Some(&room));
    }
}
