//! Whatever a player does on two devices with two windows each, all that they made, received or
//! earned is still there, and the totals are the runs that they played.
//!
//! `COIL_WANDERS=200 cargo test two_devices` tries more sequences.

mod device;
mod ledger;

use bevy::prelude::KeyCode::Escape;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus as Random, seq::IndexedRandom};

use self::{device::Device, ledger::Ledger};

const STEPS: usize = 60;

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

/// Each with how often it is drawn.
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

struct Backup {
    path: String,
    text: String,
    ledger: Ledger,
}

fn take(step: Step, devices: &mut [Device; 2], backups: &mut Vec<Backup>, random: &mut Random) {
    let device = &mut devices[0];
    let toss = random.random_bool(0.5);
    match step {
        Step::Run => device.play(toss, true, random),
        Step::Leave => device.play(toss && random.random_bool(0.5), false, random),
        Step::Edit => device.edit(toss, random),
        Step::DeleteLevel => device.delete_level(),
        Step::Receive => device.receive(random),
        Step::Mute => device.toggle_mute(),
        Step::Export => {
            let text = device.game().exported();
            let path = device
                .game()
                .notice()
                .strip_prefix("Exported to ")
                .unwrap()
                .into();
            backups.push(Backup {
                path,
                text,
                ledger: device.ledger.clone(),
            });
            device.game().key(Escape);
        }
        Step::Import => {
            let backup = if toss {
                backups.last()
            } else {
                backups.choose(random)
            };
            if let Some(backup) = backup {
                device.import(&backup.text, &backup.ledger, random.random_bool(0.2));
            }
        }
        Step::Damage => device.damage(random),
        Step::Restart => device.restart(toss),
        Step::OtherWindow => device.switch_windows(),
        Step::OtherDevice => devices.swap(0, 1),
    }
    devices[0].answer_question(random);
}

#[test]
fn nothing_is_lost_and_each_run_counts_once_across_two_devices_and_two_windows() {
    let wanders = std::env::var("COIL_WANDERS").map_or(6, |count| count.parse().unwrap());
    for seed in 0..wanders {
        let mut random = Random::seed_from_u64(seed);
        let mut devices = [Device::new(), Device::new()];
        let mut backups = Vec::new();
        for _ in 0..STEPS {
            let (step, _) = *WEIGHTS
                .choose_weighted(&mut random, |(_, weight)| *weight)
                .unwrap();
            println!("{seed}: {step:?} at {}", devices[0].game().status());
            take(step, &mut devices, &mut backups, &mut random);
            devices[0].check();
            for backup in &backups {
                assert_eq!(std::fs::read_to_string(&backup.path).unwrap(), backup.text);
            }
        }
        assert!(
            devices.iter().any(|device| !device.ledger.ended.is_empty()),
            "no run was played"
        );
    }
}
