//! The replays of whole runs, which take a pilot to play.

use coil_bots::pilots::pilot_named;
use coil_rules::{
    game::{Outcome, Sim},
    mode::Mode,
};

#[test]
fn a_link_to_fifty_points_of_classic_is_under_300_characters() {
    for (pilot, seed) in ["careful", "perfect"]
        .into_iter()
        .flat_map(|pilot| (1..=5).map(move |seed| (pilot, u64::from(u32::MAX) - seed)))
    {
        let replay = Sim::record(Mode::shipped("classic").unwrap(), seed, |sim| {
            sim.set_pilot(0, pilot_named(pilot).unwrap());
            while sim.run().top_score() < 50 {
                assert_eq!(sim.run().outcome(), Outcome::Playing);
                sim.tick();
            }
        });
        let link = format!(
            "https://someone.example.org/coil/#{}",
            replay.encode().unwrap()
        );
        assert!(link.len() < 300, "{pilot}: {} characters", link.len());
    }
}
