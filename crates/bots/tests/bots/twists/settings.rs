//! Has pilots play each twist with its settings at their limits, at random, and changed mid-run.

use coil_bots::pilots::pilot_named;
use coil_rules::{
    game::{SeededRng, Sim, reindex},
    keyfile::Limits,
    mode::{Mode, TwistSetting},
    replay::Replay,
};

use crate::support::{Script, twist_cases::NAMES};

const TICKS: u32 = 150;
const PILOTS: [&str; 3] = ["careful", "greedy", "hunter"];
/// A small board with much food, on which meals and deaths come soon.
const BUSY_DUEL: &str = "
    board = { width = 14, height = 12 }
    food.count = 3
    start.snakes = [[[4, 2], [3, 2], [2, 2]], [[9, 4], [10, 4], [11, 4]]]";

fn duel_with(twists: &[&str]) -> Mode {
    Mode::parse("duel", format!("twists = {twists:?}\n{BUSY_DUEL}")).unwrap()
}

/// Returns the mode with each of its settings at the value that `choose` gives.
fn tuned(mode: &Mode, mut choose: impl FnMut(&TwistSetting) -> u32) -> Mode {
    let mut tuned = mode.clone();
    for setting in mode.twist_settings() {
        tuned.set_twist_setting(setting.twist, setting.name, choose(&setting));
    }
    tuned
}

fn at_random(mode: &Mode, rng: &mut SeededRng) -> Mode {
    tuned(mode, |setting| {
        let Limits(least, most) = setting.limits;
        least + rng.below((most - least + 1) as usize) as u32
    })
}

fn seat_pilots(sim: &mut Sim, seed: u64) {
    for player in 0..2 {
        let name = PILOTS[(seed as usize + player) % PILOTS.len()];
        sim.set_pilot(player, pilot_named(name).unwrap());
    }
}

#[test]
fn each_twist_plays_and_replays_alike_at_its_limits_and_at_random_values() {
    let mut rng = SeededRng::new(32, 0);
    for name in NAMES {
        let usual = duel_with(&[name]);
        let modes = [
            tuned(&usual, |setting| setting.limits.0),
            tuned(&usual, |setting| setting.limits.1),
            at_random(&usual, &mut rng),
            at_random(&usual, &mut rng),
        ];
        for (mode, seed) in modes.into_iter().zip(0..) {
            let rules = mode.to_toml();
            let mut ending = None;
            let replay = Sim::record(mode, seed, |sim| {
                seat_pilots(sim, seed);
                ending = Some(sim.play_on(TICKS).snapshot());
            });

            let decoded = Replay::decode(replay.encode().unwrap()).unwrap();
            assert_eq!(decoded, replay, "{rules}");
            let replayed = decoded.play_to(u32::MAX).snapshot();
            assert_eq!(Some(replayed), ending, "{rules}");
        }
    }
}

/// Returns the JSON of each position of a run.
fn positions(mode: &Mode, seed: u64) -> Vec<String> {
    let mut sim = Sim::new(mode.clone(), seed);
    seat_pilots(&mut sim, seed);
    let mut positions = Vec::new();
    while sim.run().is_playing() && sim.run().tick() < TICKS {
        positions.push(sim.play(".").snapshot().to_json());
    }
    positions
}

#[test]
fn each_setting_changes_some_run_both_below_and_above_its_default() {
    for name in NAMES {
        let usual = duel_with(&[name]);
        for setting in usual.twist_settings() {
            let Limits(least, most) = setting.limits;
            // A gap for which the board has no room is ignored, so the largest would show nothing.
            let higher = most.min(2 * setting.default + 8);
            for value in [least, higher] {
                let mut mode = usual.clone();
                mode.set_twist_setting(name, setting.name, value);
                let differs = |seed| positions(&mode, seed) != positions(&usual, seed);
                let is_default = value == setting.default;
                assert!(is_default || (0..9).any(differs), "{setting:?} at {value}");
            }
        }
    }
}

#[test]
fn settings_may_change_in_any_tick_and_a_restore_then_plays_on_alike() {
    let mut rng = SeededRng::new(32, 1);
    for (name, seed) in NAMES.into_iter().zip(0..) {
        // The dead come back with `remains`, so that the run lasts.
        let usual = duel_with(&[name, "remains"]);
        let mut sim = Sim::new(usual.clone(), seed);
        for _ in 0..12 {
            seat_pilots(&mut sim, seed);
            let before = sim.play_on(1 + rng.below(20) as u32).snapshot();
            let mode = at_random(&usual, &mut rng);
            sim.world_mut().insert_resource(mode.clone());
            reindex(sim.world_mut());

            // A world that never had the old numbers must make the same next tick.
            let mut fresh = Sim::new(mode, seed);
            fresh.restore(&before);
            seat_pilots(&mut fresh, seed);
            seat_pilots(&mut sim, seed);
            let after = sim.play(".").snapshot();
            assert_eq!(fresh.play(".").snapshot(), after, "{name}");
        }
    }
}
