//! Tests the replays of whole runs, which take a pilot to play.

use coil_bots::pilots::pilot_named;
use coil_rules::{
    game::{Outcome, Sim},
    mode::Mode,
    replay::Replay,
};

fn record_fifty_points_of_classic(pilot: &str, seed: u64) -> Replay {
    Sim::record(Mode::shipped("classic").unwrap(), seed, |sim| {
        sim.set_pilot(0, pilot_named(pilot).unwrap());
        while sim.run().top_score() < 50 {
            assert_eq!(sim.run().outcome(), Outcome::Playing);
            sim.tick();
        }
    })
}

#[test]
fn a_link_to_fifty_points_of_classic_is_under_300_characters() {
    for pilot in ["careful", "perfect"] {
        for offset in 1..=5 {
            // A large seed takes the most room in a code.
            let seed = u64::from(u32::MAX) - offset;
            let code = record_fifty_points_of_classic(pilot, seed)
                .encode()
                .unwrap();
            let link = format!("https://someone.example.org/coil/#{code}");
            assert!(link.len() < 300, "{pilot}: {} characters", link.len());
        }
    }
}
