//! Whatever a player does, in whatever order, nothing earned is lost, doubled or misreported.
//!
//! A `RandomPlayer` takes random steps in two windows, and the stored files are checked after each.
//! `COIL_WANDERS=500 cargo test bookkeeping` tries more sequences of steps.

mod checks;
mod player;

use std::collections::HashMap;

use rand::seq::IndexedRandom;

use self::player::{RandomPlayer, Step};

const DEFAULT_SEQUENCES: u64 = 16;
const STEPS_PER_SEQUENCE: usize = 70;

/// The steps to draw from. One that is listed more often is drawn more often.
const STEPS: [Step; 26] = [
    Step::Play,
    Step::Play,
    Step::Play,
    Step::Play,
    Step::Crash,
    Step::Crash,
    Step::Crash,
    Step::Crash,
    Step::Pause,
    Step::Restart,
    Step::Restart,
    Step::ChangeSpeed,
    Step::MainMenu,
    Step::Continue,
    Step::Continue,
    Step::StartMode,
    Step::StartMode,
    Step::StartDaily,
    Step::StartParty,
    Step::RaceLastRun,
    Step::Rewind,
    Step::Rewind,
    Step::WatchReplay,
    Step::Midnight,
    Step::Reopen,
    Step::OtherWindow,
];

#[test]
fn every_run_is_recorded_once_or_waits_in_continue_and_every_heading_is_true() {
    let sequences =
        std::env::var("COIL_WANDERS").map_or(DEFAULT_SEQUENCES, |count| count.parse().unwrap());
    let mut results_seen = HashMap::<_, u32>::new();
    for seed in 0..sequences {
        let mut player = RandomPlayer::new(seed);
        for _ in 0..STEPS_PER_SEQUENCE {
            let step = *STEPS.choose(&mut player.rng).unwrap();
            println!("{seed}: {step:?} at {}", player.game().status());
            player.take(step);
            player.check_stored_runs();
        }
        for (kind, count) in player.results_seen {
            *results_seen.entry(kind).or_default() += count;
        }
    }

    // The checks prove little unless the sequences have reached each kind of result.
    for kind in ["record", "no record", "round", "rewound round", "match"] {
        assert!(
            results_seen.contains_key(kind),
            "no sequence reached a {kind}: {results_seen:?}"
        );
    }
}
