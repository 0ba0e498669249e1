//! "Play from here", which takes a replay over at the tick that is showing.

use std::sync::Arc;

use bevy::prelude::{KeyCode::*, *};
use coil_rules::{
    pilot::Pilots,
    replay::{Aids, Assist},
};
use coil_snake::{CoilPlugin, Direction, Replay};

use crate::support::{Game, folder, golden};

const OFFER: &str = "Play from here";

/// Returns a golden replay, as if a person had played it without help.
fn unaided(name: &str) -> Replay {
    Replay {
        aids: Aids::NONE,
        ..Replay::decode(golden(name)).unwrap()
    }
}

/// Opens a replay in the viewer, paused at this tick.
fn paused_at(replay: &Replay, tick: u32) -> Game {
    let coil = CoilPlugin::default().replay(replay.clone());
    let mut game = Game::open(coil, Arc::new(folder()));
    seek(game.key(Space), tick);
    game
}

/// Steps the paused viewer to this tick.
fn seek(game: &mut Game, tick: u32) -> &mut Game {
    let now = game.tick();
    let key = if tick > now { ArrowRight } else { ArrowLeft };
    game.keys(&vec![key; tick.abs_diff(now) as usize]).frames(2);
    assert_eq!(game.tick(), tick);
    game
}

fn last_replay(game: &Game) -> Replay {
    Replay::decode(game.stored("last-run.json")["replay"].as_str().unwrap()).unwrap()
}

/// Lists the players that no bot steers.
fn people(game: &Game) -> Vec<usize> {
    let pilots = game.resource::<Pilots>();
    let players = 0..game.snapshot().snakes().len();
    players.filter(|&player| !pilots.steers(player)).collect()
}

#[test]
fn a_run_that_is_taken_over_counts_down_has_a_whole_replay_and_sets_no_record() {
    let source = unaided("classic");
    let mut game = paused_at(&source, 40);
    assert_eq!(game.detail(), "Step 40, Play from here: Z");
    assert_eq!(game.key(KeyZ).frames(1).state(), "Get ready");
    assert_eq!(game.snapshot(), source.play_to(40).snapshot());

    let score = game.run().top_score();
    let end = game.eat(score + 1).until_result().snapshot();
    assert!(game.shows("Practice"));
    assert!(game.recorded_scores().is_empty());
    assert!(game.counted_runs().is_empty());

    let replay = last_replay(&game);
    assert_eq!(replay.aids.assist, Some(Assist::Rewound));
    assert!(replay.continues(&source.cut_at(40)));
    assert_eq!(replay.play_to(u32::MAX).snapshot(), end);

    let tick = game.choose(&["rewind"]).tick();
    assert_eq!(game.snapshot(), replay.play_to(tick).snapshot());

    // A restart is a new run, which counts.
    assert_eq!(game.key(KeyR).frames(1).tick(), 0);
    game.eat(1).give_up();
    assert_eq!(game.recorded_scores(), [[1]]);
}

#[test]
fn a_pad_a_finger_and_the_mouse_take_over_too() {
    let source = unaided("wrap");
    let mut by_pad = paused_at(&source, 3);
    let pad = by_pad.plug_pad();
    by_pad.button(pad, GamepadButton::North).frames(1);
    assert_eq!(by_pad.detail(), "Step 3, Play from here: X");
    by_pad.button(pad, GamepadButton::West);

    let mut by_finger = paused_at(&source, 3);
    by_finger.resize(360.0, 640.0).tap("Undo button");

    let mut by_mouse = paused_at(&source, 3);
    let button = by_mouse.place_of("Undo button");
    by_mouse.click_at(button.center());

    for mut game in [by_pad, by_finger, by_mouse] {
        assert_eq!(game.frames(2).state(), "Get ready");
        assert_eq!(game.tick(), 3);
    }
}

#[test]
fn the_opening_can_be_taken_over_but_not_an_ended_run_or_the_autopilot() {
    let mut game = Game::of("classic");
    let end = game.key(ArrowUp).until_result().tick();
    game.choose(&["watch-replay"])
        .until(|game| game.tick() == end);
    assert!(!game.frames(2).shows(OFFER));
    let step_back = game.place_of("Left button").center();
    assert!(game.key(KeyZ).state().ends_with("The run has ended"));

    assert!(
        game.keys(&[ArrowLeft; 20])
            .key(Space)
            .frames(2)
            .shows(OFFER)
    );
    assert!(game.place_of("Left button").contains(step_back));
    assert_eq!(seek(&mut game, 0).key(KeyZ).frames(1).state(), "Ready");
    assert!(game.key(ArrowDown).until_result().shows("Practice"));

    game.choose(&["main-menu", "modes", "classic", "watch"]);
    assert!(!game.ticks(2).shows(OFFER));
    assert!(game.key(KeyZ).frames(1).state().starts_with("Watching"));
}

#[test]
fn among_several_snakes_a_person_gets_the_first_that_lives_and_keeps_it_in_continue() {
    let source = unaided("party");
    let mut sim = source.play();
    while sim.snapshot().snakes()[0].death().is_none() {
        sim.tick();
    }
    let unfinished = source.cut_at(sim.run().tick());
    let mut game = Game::at_title();
    game.drop_file("party.coil", &unfinished.encode().unwrap())
        .choose(&["watch"])
        .keys(&[ArrowRight; 20]);
    assert_eq!(game.key(KeyZ).frames(1).snapshot(), sim.snapshot());
    assert_eq!(people(&game), [1]);

    let mut next = game.quit().another();
    assert_eq!(next.key(Enter).snapshot(), sim.snapshot());
    assert_eq!(people(&next), [1]);
    assert!(next.key(Enter).until_result().shows("Practice"));

    // After a restart there is no mark, but a run beside bots is still not for the records.
    next.choose(&["play-again"]).key(ArrowUp).ticks(2).give_up();
    assert!(next.counted_runs().is_empty());
}

#[test]
fn a_player_who_has_left_stays_gone() {
    let source = unaided("left");
    let mut game = paused_at(&source, source.departures[0].tick + 1);
    game.key(KeyZ).until_result();
    assert_eq!(last_replay(&game).departures, source.departures);
    assert_eq!(
        last_replay(&game).play_to(u32::MAX).snapshot(),
        game.snapshot()
    );
}

#[test]
fn the_bird_is_taken_over_in_flight() {
    let source = unaided("bird");
    let mut game = paused_at(&source, 6);
    let height = game.key(KeyZ).frames(1).snapshot().bird().unwrap().y;
    let (key, step) = if height == 0 { (KeyB, 1) } else { (KeyA, -1) };
    assert_eq!(game.key(key).snapshot().bird().unwrap().y, height + step);

    let end = game.until_result().snapshot();
    assert_eq!(last_replay(&game).play_to(u32::MAX).snapshot(), end);
}

#[test]
fn a_replays_own_mark_and_speed_stay_with_the_run() {
    for (before, after) in [
        (None, Assist::Rewound),
        (Some(Assist::Piloted), Assist::Piloted),
        (Some(Assist::Edited), Assist::Edited),
    ] {
        let slowed = |assist| Aids {
            assist,
            pace: 70,
            hints: 0,
        };
        let mut source = unaided("classic");
        source.aids = slowed(before);
        let mut game = paused_at(&source, 5);
        game.key(KeyZ).until_result();
        assert_eq!(last_replay(&game).aids, slowed(Some(after)));
    }
}

#[test]
fn a_solution_that_is_taken_over_earns_no_star_and_leaves_the_attempt_in_continue() {
    let mut game = Game::at_title();
    game.choose(&["journey"]).key(Enter);
    for _ in 0..2 {
        game.key(Escape).choose(&["skip-level"]);
    }
    game.arrows("RR").key(Escape).choose(&["watch-solution"]);
    seek(game.until_state("Watching").key(Space), 4);

    // The key that takes over is also Undo, but holding it down undoes nothing.
    game.hold(KeyZ)
        .frames(2)
        .repeat(KeyZ)
        .frames(1)
        .release(KeyZ);
    assert!(game.state().starts_with("Playing"));
    assert_eq!(game.tick(), 4);
    assert_eq!(game.key(KeyZ).tick(), 3);

    game.arrows("UULLLLLLDDRRRDD").until_result();
    assert!(game.state().starts_with("You win"), "{}", game.state());
    assert!(game.counted_runs().is_empty());
    assert_eq!(game.unfinished_runs().len(), 1);

    game.choose(&["play-again"]).arrows("RRRUULLLLLLDDRRRDD");
    assert_eq!(game.until_result().stars(), "3 of 3 stars");
}

#[test]
fn taking_over_the_dailys_replay_changes_no_record() {
    let mut game = Game::at_title();
    game.choose(&["daily", "play"]).eat(3).crash();
    let records = game.stored("records.json");
    let seed = game.run().seed();

    game.choose(&["watch-replay"]).ticks(2).key(KeyZ);
    game.eat(4).crash();
    assert_eq!(game.stored("records.json"), records);
    assert_eq!(game.key(KeyR).frames(1).run().seed(), seed);
}

#[test]
fn two_people_keep_their_snakes_in_the_replay_of_their_own_run() {
    let mut game = Game::with_rules("start.snakes = [[[4, 3], [3, 3]], [[4, 9], [3, 9]]]");
    game.key(ArrowRight).until_result();
    game.choose(&["watch-replay"]).ticks(2).key(KeyZ).frames(1);
    game.keys(&[ArrowDown, KeyW]).ticks(1);
    assert_eq!(game.headings(), [Direction::Down, Direction::Up]);
}
