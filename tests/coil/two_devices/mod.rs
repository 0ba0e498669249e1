//! Whatever a player does on two devices with two windows each, all that they made, received or
//! earned is still there, and the totals are the runs that they played.
//!
//! `COIL_WANDERS=200 cargo test two_devices` tries more random sequences of steps.

mod device;
mod expected;

use bevy::prelude::KeyCode::Escape;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use self::{
    device::{Device, Finish, Start},
    expected::Expected,
};

const DEFAULT_SEQUENCES: u64 = 6;
const STEPS_PER_SEQUENCE: usize = 60;

/// One thing that the player does.
#[derive(Clone, Copy, Debug)]
enum Step {
    Run,
    Leave,
    Edit,
    DeleteLevel,
    Receive,
    Mute,
    Export,
    Import,
    Damage,
    Restart,
    OtherWindow,
    OtherDevice,
}

/// Each step with its weight, which says how often it is drawn.
const WEIGHTS: [(Step, u32); 12] = [
    (Step::Run, 3),
    (Step::Leave, 4),
    (Step::Edit, 3),
    (Step::DeleteLevel, 1),
    (Step::Receive, 3),
    (Step::Mute, 1),
    (Step::Export, 3),
    (Step::Import, 4),
    (Step::Damage, 3),
    (Step::Restart, 1),
    (Step::OtherWindow, 2),
    (Step::OtherDevice, 3),
];

/// A backup that the player has exported.
struct Backup {
    path: String,
    text: String,
    /// What the device held at the time.
    expected: Expected,
}

impl Backup {
    /// Exports a backup from this device, and goes back to the title.
    fn export(device: &mut Device) -> Self {
        let game = device.game();
        let text = game.exported();
        let path = game.notice().strip_prefix("Exported to ").unwrap().into();
        game.key(Escape);
        Self {
            path,
            text,
            expected: device.expected.clone(),
        }
    }
}

/// Takes a step at the first device, which is the one that the player is at.
fn take(
    step: Step,
    devices: &mut [Device; 2],
    backups: &mut Vec<Backup>,
    rng: &mut Xoshiro256PlusPlus,
) {
    let device = &mut devices[0];
    let coin_toss = rng.random_bool(0.5);
    match step {
        Step::Run if coin_toss => device.play(Start::Continue, Finish::End, rng),
        Step::Run => device.play(Start::NewRun, Finish::End, rng),
        Step::Leave => {
            let start = if coin_toss && rng.random_bool(0.5) {
                Start::Continue
            } else {
                Start::NewRun
            };
            device.play(start, Finish::Leave, rng);
        }
        Step::Edit => device.edit(coin_toss, rng),
        Step::DeleteLevel => device.delete_level(),
        Step::Receive => device.receive(rng),
        Step::Mute => device.toggle_mute(),
        Step::Export => backups.push(Backup::export(device)),
        Step::Import => {
            let backup = if coin_toss {
                backups.last()
            } else {
                backups.choose(rng)
            };
            if let Some(backup) = backup {
                let is_undone = rng.random_bool(0.2);
                device.import(&backup.text, &backup.expected, is_undone);
            }
        }
        Step::Damage => device.damage(rng),
        Step::Restart => device.restart(coin_toss),
        Step::OtherWindow => device.switch_windows(),
        Step::OtherDevice => devices.swap(0, 1),
    }
    devices[0].answer_question(rng);
}

#[test]
fn nothing_is_lost_and_each_run_counts_once_across_two_devices_and_two_windows() {
    let sequences =
        std::env::var("COIL_WANDERS").map_or(DEFAULT_SEQUENCES, |count| count.parse().unwrap());
    for seed in 0..sequences {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut devices = [Device::new(), Device::new()];
        let mut backups = Vec::new();
        for _ in 0..STEPS_PER_SEQUENCE {
            let (step, _) = *WEIGHTS
                .choose_weighted(&mut rng, |(_, weight)| *weight)
                .unwrap();
            println!("{seed}: {step:?} at {}", devices[0].game().status());
            take(step, &mut devices, &mut backups, &mut rng);

            devices[0].check();
            // No later export may overwrite an earlier one.
            for backup in &backups {
                assert_eq!(std::fs::read_to_string(&backup.path).unwrap(), backup.text);
            }
        }
        assert!(
            devices
                .iter()
                .any(|device| !device.expected.ended.is_empty()),
            "no run was played"
        );
    }
}
