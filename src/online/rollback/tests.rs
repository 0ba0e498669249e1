//! The library's sync test, which plays every frame several times and compares the hashes.

use coil_bots::pilots::pilot_named;
use coil_rules::{
    game::{Score, SeededRng, Snapshot, Tick, Twist, TwistBuilder},
    grid::Direction,
    mode::Mix,
    twists::Twists,
};
use ggrs::SessionBuilder;

use super::{bots::Bots, guess::Netcode, *};
use crate::online::room::{Person, Room, Setup, Strength};

const FRAMES: usize = 900;
/// Frames of each rollback: two ticks.
const DISTANCE: usize = 8;

/// Starts a round of two devices and two bots, with the twists of these names.
fn start_round(twists: &Twists, names: &[&str], seed: u64) -> RoundLog {
    let mix = Mix {
        twists: names.iter().map(|&name| name.into()).collect(),
        ..Mix::default()
    };
    let mut setup = Setup::new(&mix.on(&Mode::default(), &twists.0).unwrap()).unwrap();
    setup.bots = [None, None, Some(Strength::Careful), Some(Strength::Hunter)];
    let mut room = Room::default();
    for member in 0..2 {
        room.apply(member, 0, ClientMessage::Introduce(vec![Person::default()]));
    }
    room.apply(0, 0, ClientMessage::Setup(setup));
    room.apply(0, 0, ClientMessage::Start { seed });
    room.round.unwrap()
}

/// Plays a round in which one device is piloted, and the other presses at random and then leaves.
fn sync_test(twists: &Twists, names: &[&str], seed: u64) -> Result<u32, ggrs::GgrsError> {
    let log = start_round(twists, names, seed);
    let (mode, seed) = log.mode_and_seed(twists).unwrap();
    let (plan, mut sim) = (Plan::new(&log, &mode), Sim::new(mode, seed));
    let table = &mut Table(sim.world_mut());

    let builder = SessionBuilder::<Netcode>::new().with_max_prediction_window(DISTANCE + 1);
    let mut session = builder
        .with_num_players(3)?
        .with_check_distance(DISTANCE)
        .start_synctest_session()?;
    let (mut moment, mut rng) = (Moment::opening(table), SeededRng::new(seed, 0));
    let (mut pilot, mut bots) = (pilot_named("careful").unwrap(), Bots::new(&plan));
    for frame in 0..FRAMES {
        let [mut piloted, mut random] = [Input::default(); 2];
        if let Some(press) = plan
            .ticks_in(frame)
            .then(|| table.ask(0, &mut *pilot))
            .flatten()
        {
            piloted.add(0, press.direction);
        }
        if rng.below(6) == 0 {
            random.add(0, Direction::ALL[rng.below(4)]);
        }
        if plan.ticks_in(frame) {
            bots.think(table, &plan);
        }
        session.add_local_input(2, bots.input(frame, &plan).unwrap())?;
        session.add_local_input(0, piloted)?;
        session.add_local_input(
            1,
            if frame == 20 + 300 * seed as usize {
                Input::LEFT
            } else {
                random
            },
        )?;
        let checksum = |snapshot: &Snapshot| Some(snapshot.checksum().into());
        moment.obey(session.advance_frame()?, None, table, &plan, checksum);
    }
    Ok(table.run().top_score())
}

#[test]
fn every_twist_passes_the_librarys_sync_test_alone_and_all_together() {
    let twists = Twists::default();
    let all: Vec<&str> = twists.0.iter().map(|twist| twist.name).collect();
    let together: Vec<&str> = all
        .iter()
        .copied()
        .filter(|&name| name != "trails")
        .collect();
    assert_eq!(all.len(), 18);
    for names in all.chunks(1).chain([&[][..], &together]) {
        let points = [0, 1].map(|seed| {
            sync_test(&twists, names, seed).unwrap_or_else(|error| panic!("{names:?}: {error}"))
        });
        assert!(
            points != [0; 2] || names == ["trails"],
            "nothing was eaten with {names:?}"
        );
    }
}

#[test]
fn bots_in_a_round_press_just_what_they_would_offline() {
    let mode = crate::online::online_rules(&Mode::shipped("remains").unwrap(), 3).unwrap();
    let bots = Strength::ALL.into_iter().enumerate().collect();
    let plan = Plan {
        frames_per_tick: 2,
        players: Vec::new(),
        bots,
    };
    let (mut offline, mut online) = (Sim::new(mode.clone(), 1), Sim::new(mode, 1));
    for &(at, bot) in &plan.bots {
        offline.set_pilot(at, pilot_named(bot.name()).unwrap());
    }
    let (table, mut bots) = (&mut Table(online.world_mut()), Bots::new(&plan));
    let (mut progress, mut differences) = (Progress::default(), 0);
    for tick in 0..200 {
        bots.think(table, &plan);
        for frame in [2 * tick, 2 * tick + 1] {
            let input = bots.input(frame, &plan).unwrap();
            differences += usize::from(input != Input::default());
            table.play(&plan, &mut progress, &[input]);
        }
        offline.tick();
        assert_eq!(table.snapshot(), offline.snapshot());
    }
    assert!((1..120).contains(&differences), "{differences}");
}

#[test]
fn the_sync_test_finds_state_that_no_snapshot_holds() {
    use bevy::prelude::*;

    struct Forgetful;

    impl Twist for Forgetful {
        const NAME: &'static str = "test:forgetful";

        fn rules(twist: &mut TwistBuilder) {
            twist.add_systems(
                Tick::Eat,
                |mut scores: Query<&mut Score>, mut ticks: Local<u32>| {
                    *ticks += 1;
                    for mut score in &mut scores {
                        score.0 = *ticks;
                    }
                },
            );
        }
    }
    let error = sync_test(
        &Twists::default().with::<Forgetful>(),
        &["test:forgetful"],
        0,
    )
    .unwrap_err();
    assert!(
        matches!(error, ggrs::GgrsError::MismatchedChecksum { .. }),
        "{error}"
    );
}
