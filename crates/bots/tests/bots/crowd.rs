//! Tests that pilots can play in a crowd, and beside a snake that dashes.

use coil_bots::pilots::pilot_named;
use coil_rules::{game::Sim, mode::Mode, replay::Replay};

use crate::support::{Script, start};

/// `scripts/bench speed` plays whole runs, and over a hundred seeds.
#[test]
fn careful_lives_for_a_minute_in_most_crowds() {
    let mut survived = 0;
    for seed in 0..9 {
        let mut run = Sim::new(Mode::shipped("crowd").unwrap(), seed);
        run.set_pilot(0, pilot_named("careful").unwrap());
        while run.run().is_playing() && run.run().elapsed().as_secs() < 60 {
            run.tick();
        }
        survived += u32::from(run.run().is_playing());
    }
    assert!(survived >= 5, "{survived}");
}

#[test]
fn every_pilot_eats_in_a_crowd_and_its_replay_holds_only_the_players_presses() {
    let mode = Mode::shipped("crowd").unwrap().for_party(5).unwrap();
    let mut run = Sim::recording(mode, 1);
    let names = ["greedy", "careful", "hunter", "perfect", "champion"];
    for (player, name) in names.into_iter().enumerate() {
        run.set_pilot(player, pilot_named(name).unwrap());
    }
    let end = run.play_on(150).snapshot();
    for (snake, name) in end.snakes().iter().zip(names) {
        assert!(snake.score() > 6, "{name}");
    }

    let replay = Replay::decode(run.replay_so_far().encode().unwrap()).unwrap();
    assert!(replay.presses.iter().all(|timed| timed.press.player() < 5));
    assert!(replay.last_moment() == end);
}

#[test]
fn a_pilot_takes_the_same_path_whether_or_not_another_snake_dashes() {
    let rules = "twists = ['dash']\nboard = { width = 30, height = 30, edge = 'wrap' }
        dash.cells = 100\nfood.count = 0\nstart.food = [[7, 12], [8, 14], [5, 13], [9, 11]]
        start.snakes = [[[3, 28], [2, 28], [1, 28], [0, 28]], [[3, 10], [2, 10]]]";
    let paths = [false, true].map(|dashes| {
        let mut run = start(rules);
        run.set_pilot(1, pilot_named("greedy").unwrap());
        run.hold(0, dashes);
        run.play_on(if dashes { 36 } else { 18 }).body(1)
    });
    assert_eq!(paths[0].len(), 6);
    assert_eq!(paths[0], paths[1]);
}
