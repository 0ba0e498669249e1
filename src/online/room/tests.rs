//! What a room makes of the relay's news.

use coil_relay::protocol::{decode, encode};
use coil_rules::{game::Stream, mode::Mode, twists::Twists};

use super::*;

fn introduce(names: &[&str]) -> Say {
    Say::Introduce(
        names
            .iter()
            .map(|&name| Person {
                name: name.into(),
                ..Person::default()
            })
            .collect(),
    )
}

fn report(inputs: &[u32], hashes: &[u32], ending: Option<usize>) -> Say {
    let inputs = inputs.iter().copied().map(Input).collect();
    Say::Report {
        round: 1,
        report: Report {
            inputs,
            hashes: hashes.into(),
            ending: ending.map(Some),
        },
    }
}

fn lobby(members: Member) -> Room {
    let mut room = Room::default();
    (0..members).for_each(|member| room.hear(member, 0, introduce(&["a"])));
    room.hear(0, 0, Say::Setup(Setup::new(&Mode::default()).unwrap()));
    room
}

fn in_round(members: Member) -> Room {
    let mut room = lobby(members);
    room.hear(0, 0, Say::Start { seed: 1 });
    room
}

fn left(room: &Room) -> Vec<bool> {
    room.round
        .as_ref()
        .unwrap()
        .devices
        .iter()
        .map(|device| device.has_left())
        .collect()
}

#[test]
fn only_the_host_sets_up_and_starts_and_the_next_member_takes_over() {
    let mut room = lobby(3);
    let other = || {
        Say::Setup(Setup {
            wins_needed: 7,
            ..Setup::new(&Mode::default()).unwrap()
        })
    };
    room.hear(1, 0, other());
    room.hear(1, 0, Say::Start { seed: 1 });
    assert_eq!((room.wins_needed(), room.is_playing()), (3, false));
    room.see_off(0);
    room.hear(1, 0, other());
    room.hear(1, 0, Say::Start { seed: 1 });
    assert_eq!((room.wins_needed(), room.is_playing()), (7, true));
}

#[test]
fn a_member_steers_only_its_own_device_and_a_watcher_none() {
    let mut room = in_round(2);
    room.hear(2, 0, introduce(&["late"]));
    room.hear(2, 0, report(&[9], &[], None));
    room.hear(1, 0, report(&[10], &[], None));
    let inputs = Vec::from_iter(
        room.round
            .unwrap()
            .devices
            .iter()
            .map(|device| device.input(0)),
    );
    assert_eq!(inputs, [None, Some(Input(10))]);
}

#[test]
fn places_run_out_at_four_people_and_people_come_before_bots() {
    let mut room = lobby(1);
    let bots = [Some(Strength::Hunter); SEATS];
    room.hear(
        0,
        0,
        Say::Setup(Setup {
            bots,
            ..room.setup.clone().unwrap()
        }),
    );
    room.hear(1, 0, introduce(&["b", "c", "d"]));
    assert_eq!((room.people().count(), room.players().len()), (3, 4));
    room.hear(2, 0, introduce(&["e", "f"]));
    room.hear(3, 0, introduce(&["g"]));
    assert_eq!((room.people().count(), room.players().len()), (4, 4));
    assert_eq!(
        [2, 3].map(|member| room.has_turned_away(member)),
        [false, true]
    );
}

#[test]
fn a_strangers_name_is_one_short_line() {
    let mut room = Room::default();
    room.hear(
        0,
        0,
        introduce(&["\u{202e}a\n{ $b }\u{1b}[2J", &"ü".repeat(9000)]),
    );
    let names = Vec::from_iter(room.people().map(|player| player.name(0).to_string()));
    assert_eq!(names, ["a { $b } [2J", "üüüüüüüüüüü…"]);
}

#[test]
fn a_silent_device_is_out_within_three_seconds_but_nobody_for_the_relays_own_stall() {
    let (mut room, mut at) = (in_round(3), 0);
    let mut talk = |room: &mut Room, members: &[Member], gap: u64, times| {
        for _ in 0..times {
            at += gap;
            members
                .iter()
                .for_each(|&member| room.hear(member, at, report(&[0], &[], None)));
        }
    };
    talk(&mut room, &[0, 1, 2], 100, 30);
    talk(&mut room, &[0, 1, 2], 9000, 1);
    talk(&mut room, &[0, 2], 100, 20);
    assert_eq!(left(&room), [false; 3]);
    talk(&mut room, &[0, 2], 100, 5);
    assert_eq!(left(&room), [false, true, false]);
    assert_eq!(room.round.unwrap().devices[1].input(31), Some(Input::LEFT));
}

#[test]
fn a_round_counts_once_all_agree_and_any_difference_voids_it() {
    let verdict = |second: Say| {
        let mut room = in_round(2);
        room.hear(0, 0, report(&[], &[5, 6], Some(1)));
        assert!(room.is_playing());
        room.hear(1, 0, second);
        (
            room.wins(Who::Person(1, 0)),
            room.round.unwrap().verdict.unwrap(),
        )
    };
    let agreed = Verdict::Agreed {
        winner: Some(1),
        ticks: 2,
        hash: 6,
    };
    assert_eq!(verdict(report(&[], &[5, 6], Some(1))), (1, agreed));
    for (hashes, ending) in [
        (&[4][..], None),
        (&[5, 6, 7], None),
        (&[5], Some(1)),
        (&[5, 6], Some(0)),
    ] {
        assert_eq!(
            verdict(report(&[], hashes, ending)),
            (0, Verdict::Void),
            "{hashes:?}"
        );
    }
    assert_eq!(
        in_round(2).emptied().round.unwrap().verdict,
        Some(Verdict::Abandoned)
    );
}

#[test]
fn a_damaged_room_is_refused_or_can_be_played_on() {
    let mut room = in_round(3);
    room.hear(1, 9, report(&[9, 0, 10], &[1, 2], None));
    let (whole, twists, mut accepted) = (encode(&room), Twists::default(), 0);
    for seed in 0..3000 {
        let (mut bytes, mut chance) = (whole.clone(), Stream::new(seed, 0));
        let at = chance.below(bytes.len());
        let huge = [253].into_iter().chain([255; 8]);
        match chance.below(2) {
            0 => bytes[at] = chance.below(256) as u8,
            _ => drop(bytes.splice(at..=at, huge)),
        }
        if let Some(mut room) = decode::<Room>(&bytes).and_then(Room::checked) {
            _ = room
                .round
                .as_ref()
                .map(|round| round.mode_and_seed(&twists));
            (0..3).for_each(|member| room.hear(member, 20, report(&[9], &[1, 2], Some(9))));
            room.hear(0, 30, Say::Start { seed });
            assert!(room.players().len() <= SEATS);
            accepted += 1;
        }
    }
    assert!((300..3000).contains(&accepted), "{accepted}");
}
