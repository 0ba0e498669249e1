//! The opponents and the autopilot.

use coil_snake::{Mode, Outcome, Sim, pilot_named};

use crate::support::{Script, coil, json, printed, shipped, start};

fn perfect(mut sim: Sim, ticks: u32) -> Sim {
    sim.set_pilot(0, pilot_named("perfect").unwrap());
    sim.play_on(ticks);
    sim
}

#[test]
fn each_opponent_beats_the_one_before_it_in_seven_of_ten_decided_duels() {
    for (stronger, weaker) in [("careful", "greedy"), ("hunter", "careful")] {
        let report = json(&printed(coil(&[
            "arena", "--pilot", stronger, "--pilot", weaker, "--games", "200", "--json",
        ])));
        let [wins, losses] =
            ["wins", "losses"].map(|key| report["pilots"][0][key].as_u64().unwrap());
        assert!(wins + losses > 150 && wins * 10 >= (wins + losses) * 7, "{report}");
    }
}

#[test]
fn perfect_fills_boards_of_every_parity_from_every_heading() {
    for (width, height) in (4..=7).flat_map(|width| (4..=7).map(move |height| (width, height))) {
        for (seed, heading) in (0..8).zip(["up", "down", "left", "right"].into_iter().cycle()) {
            let (edge, food) = (["wall", "wrap", "block"][seed as usize % 3], 1 + seed / 4 * 3);
            let rules = format!(
                "board = {{ width = {width}, height = {height}, edge = '{edge}' }}\nsnake.heading = '{heading}'\nfood.count = {food}"
            );
            let run = perfect(Sim::new(Mode::parse("small", &rules).unwrap(), seed), 5000);
            assert_eq!(run.run().outcome(), Outcome::Won, "seed {seed}: {rules}");
        }
    }
}

#[test]
fn perfect_fills_classic_and_30_by_30_under_the_record() {
    assert_eq!(perfect(shipped("classic"), 10_000).run().outcome(), Outcome::Won);
    assert_eq!(
        perfect(start("board = { width = 30, height = 30 }"), 45_000).run().outcome(),
        Outcome::Won
    );
}

#[test]
fn perfect_takes_over_a_snake_in_the_middle_of_a_run() {
    let mut run = start("board = { width = 10, height = 10 }");
    run.set_pilot(0, pilot_named("careful").unwrap());
    assert!(run.play_on(120).run().top_score() > 10);
    assert_eq!(perfect(run, 10_000).run().outcome(), Outcome::Won);
}

#[test]
fn perfect_does_well_on_mazes_and_other_rules_and_flies_the_bird() {
    for name in ["garden", "crossroads", "rooms", "spiral", "gauntlet", "sprint", "lattice", "bird"]
    {
        let score = perfect(shipped(name), 1500).run().top_score();
        assert!(score >= 25, "{name}: {score}");
    }
    assert_eq!(perfect(shipped("bird"), 3000).run().outcome(), Outcome::Playing);
}

#[test]
fn a_pilot_only_makes_presses_and_makes_the_same_ones_every_time() {
    for name in ["greedy", "careful", "hunter", "perfect"] {
        let mut last = None;
        let mut record = || {
            Sim::record(Mode::default(), 7, |sim| {
                sim.set_pilot(0, pilot_named(name).unwrap());
                last = Some(sim.play_on(200).position());
            })
        };
        let replay = record();
        assert_eq!(record(), replay);
        assert_eq!(Some(replay.play_to(200).position()), last);
    }
}
