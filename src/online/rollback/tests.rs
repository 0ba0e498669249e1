//! Tests that rolling back changes nothing: a frame that is played again ends as it did before.

use coil_bots::pilots::pilot_named;
use coil_rules::{
    game::{Hold, Press, Score, SeededRng, Tick, Twist, TwistBuilder},
    grid::Direction,
    mode::Mix,
    twists::Twists,
};

use super::{bots::Bots, *};
use crate::online::room::{Draw, Person, Room, Setup, Strength};

const FRAMES: usize = 900;
/// Frames of each rollback: two ticks.
const DISTANCE: usize = 8;

/// Starts a round of two devices and two bots, with the twists of these names.
fn start_round(twists: &Twists, names: &[&str], seed: u64) -> RoundLog {
    let mix = Mix {
        twists: names.iter().map(|&name| name.into()).collect(),
        ..Mix::default()
    };
    let board = if names.contains(&"crowd") {
        let small_crowd =
            "twists = ['crowd']\ncrowd.rivals = 9\nboard = { width = 30, height = 30 }";
        Mode::parse("own", small_crowd).unwrap()
    } else {
        Mode::default()
    };
    let mut setup = Setup::new(&mix.on(&board, &twists.0).unwrap()).unwrap();
    setup.bots = [None, None, Some(Strength::Careful), Some(Strength::Hunter)];
    let mut room = Room::default();
    for member in 0..2 {
        room.apply(member, 0, ClientMessage::Introduce(vec![Person::default()]));
    }
    room.apply(0, 0, ClientMessage::Setup(setup));
    for member in 0..2 {
        room.apply(member, 0, ClientMessage::Ready(Some(Draw { seed, key: 0 })));
    }
    room.round.unwrap()
}

/// A round that has been played straight through, with no guess.
struct Played {
    mode: Mode,
    seed: u64,
    plan: Plan,
    /// The inputs of each frame, and the world's hash after it.
    inputs: Vec<[Input; 3]>,
    hashes: Vec<u32>,
    top_score: u32,
}

/// Plays a round in which one device is piloted, and the other presses at random and then leaves.
fn play_straight(twists: &Twists, names: &[&str], seed: u64) -> Played {
    let log = start_round(twists, names, seed);
    let (mode, seed) = log.mode_and_seed(twists).unwrap();
    let plan = Plan::new(&log, &mode);
    let mut sim = Sim::new(mode.clone(), seed);
    let table = &mut Table(sim.world_mut());
    let mut moment = Moment::opening(table);
    let mut rng = SeededRng::new(seed, 0);
    let mut pilot = pilot_named("careful").unwrap();
    let mut bots = Bots::new(&plan);

    let mut inputs = Vec::new();
    let mut hashes = Vec::new();
    for frame in 0..FRAMES {
        let [mut piloted, mut random] = [Input::default(); 2];
        if plan.ticks_in(frame) {
            if let Some(press) = table.ask(0, &mut *pilot) {
                piloted.add(AnyPress::Turn(press), press.player);
            }
            bots.think(table, &plan);
        }
        if frame == 20 + 300 * seed as usize {
            random = Input::LEFT;
        } else if rng.below(6) == 0 {
            let direction = Direction::ALL[rng.below(4)];
            random.add(
                AnyPress::Turn(Press {
                    player: 0,
                    direction,
                }),
                0,
            );
        }
        if names.contains(&"dash") && frame % 17 == 0 {
            let is_down = frame % 2 == 0;
            piloted.add(AnyPress::Button(Hold { player: 0, is_down }), 0);
        }
        inputs.push([piloted, random, bots.input(frame, &plan).unwrap()]);
        moment.play(&inputs[frame], table, &plan);
        hashes.push(moment.snapshot.checksum());
    }
    let top_score = table.run().top_score();
    Played {
        mode,
        seed,
        plan,
        inputs,
        hashes,
        top_score,
    }
}

/// Plays the round again, and after each frame rolls back and plays the last few once more. Returns
/// the top score, or else the first frame that has ended differently.
fn sync_test(twists: &Twists, names: &[&str], seed: u64) -> Result<u32, usize> {
    let played = play_straight(twists, names, seed);
    let mut sim = Sim::new(played.mode, played.seed);
    let table = &mut Table(sim.world_mut());
    let mut moments = vec![Moment::opening(table)];
    for latest in 0..FRAMES {
        let first = latest.saturating_sub(DISTANCE);
        moments.truncate(first + 1);
        table.restore(&moments[first].snapshot);
        for frame in first..=latest {
            let mut moment = moments[frame].clone();
            moment.play(&played.inputs[frame], table, &played.plan);
            if moment.snapshot.checksum() != played.hashes[frame] {
                return Err(frame);
            }
            moments.push(moment);
        }
    }
    Ok(played.top_score)
}

#[test]
fn however_late_the_others_inputs_come_a_guess_ends_as_the_round_did() {
    for seed in 0..8 {
        // In a crowd, a wrong guess is also wrong about which ticks are split.
        let names: &[&str] = if seed < 6 {
            &["remains"]
        } else {
            &["crowd", "dash"]
        };
        let played = play_straight(&Twists::default(), names, seed);
        let mut sim = Sim::new(played.mode.clone(), played.seed);
        let table = &mut Table(sim.world_mut());
        let mut guess = Guess::new(0, Moment::opening(table));
        let mut rng = SeededRng::new(seed, 1);
        let mut arrived = [0; 3];
        let mut frames_without_guess = 0;

        for frame in 0..FRAMES {
            for press in played.inputs[frame][0].presses(0) {
                guess.press(press, table, &played.plan);
            }
            // The inputs of each other device come in bursts, and some come before their frame.
            for count in &mut arrived {
                if rng.below(4) == 0 {
                    *count = (*count).max((frame + rng.below(16)).saturating_sub(8));
                }
            }
            let known = |device: usize, frame: usize| {
                (frame < arrived[device]).then(|| played.inputs[frame][device])
            };
            let own_input = guess.advance(known, table, &played.plan);
            assert_eq!(own_input, Some(played.inputs[frame][0]));

            assert_eq!(
                guess.true_frames(),
                arrived[1].min(arrived[2]).min(frame + 1)
            );
            if guess.true_frames() == frame + 1 {
                frames_without_guess += 1;
                assert_eq!(table.snapshot().checksum(), played.hashes[frame], "{seed}");
            }
        }
        assert!(
            (30..FRAMES / 2).contains(&frames_without_guess),
            "{frames_without_guess}"
        );
    }
}

#[test]
fn a_guess_stops_short_of_a_silent_device_and_goes_on_when_it_is_heard() {
    let played = play_straight(&Twists::default(), &["remains"], 1);
    let mut sim = Sim::new(played.mode.clone(), played.seed);
    let table = &mut Table(sim.world_mut());
    let mut guess = Guess::new(0, Moment::opening(table));
    let frames = std::iter::from_fn(|| guess.advance(|_, _| None, table, &played.plan)).count();
    assert_eq!(frames, 110);

    let known = |device: usize, frame: usize| Some(played.inputs[frame][device]);
    assert!(guess.advance(known, table, &played.plan).is_some());
    assert_eq!(guess.true_frames(), 111);
}

#[test]
fn every_twist_passes_the_sync_test_alone_and_all_together() {
    let twists = Twists::default();
    let all: Vec<&str> = twists.listed().map(|twist| twist.name).collect();
    let together: Vec<&str> = all
        .iter()
        .copied()
        .filter(|&name| name != "trails")
        .collect();
    assert_eq!(all.len(), 19);
    let royale = ["battlesnake", "battlesnake-royale"];
    let constrictor = ["battlesnake", "battlesnake-constrictor"];
    let crowd = ["crowd", "dash"];
    for names in all
        .chunks(1)
        .chain([&[][..], &together, &royale, &constrictor, &crowd])
    {
        let points = [0, 1].map(|seed| {
            sync_test(&twists, names, seed)
                .unwrap_or_else(|frame| panic!("{names:?} differ in frame {frame}"))
        });
        assert!(
            points != [0; 2] || names == ["trails"],
            "nothing was eaten with {names:?}"
        );
    }
}

#[test]
fn bots_in_a_round_press_just_what_they_would_offline() {
    let mode = crate::online::online_rules(&Mode::shipped("remains").unwrap(), 4).unwrap();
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
    assert!((1..200).contains(&differences), "{differences}");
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
    let twists = Twists::default().with::<Forgetful>();
    assert!(sync_test(&twists, &["test:forgetful"], 0).is_err());
}
