//! Crashy Bird: its rules, its two buttons and its blinking.

use bevy::prelude::{GamepadButton::*, KeyCode::*, *};
use coil_snake::{Cell, Outcome, pilot_named};

use crate::support::{Action, FRAME, Game, Script, json, shipped};

/// Returns the row that the bird is on.
fn row(game: &Game) -> i32 {
    game.snapshot().bird().unwrap().y
}

#[test]
fn pillars_come_every_third_tick_and_score_as_they_leave() {
    let mut run = shipped("bird");
    run.set_pilot(0, pilot_named("perfect").unwrap());
    assert_eq!(run.snapshot().bird().unwrap().y, 2);
    assert_eq!(run.run().tick_length().as_millis(), 1000);

    let line = json(&run.play_on(5).snapshot().to_json());
    assert_eq!(line["pillars"][0]["x"], 0);
    assert_eq!(line["pillars"][1]["x"], 3);
    assert_eq!(line["score"], 0);

    run.play(".");
    assert_eq!(run.run().top_score(), 1);
    assert_eq!(run.run().tick_length().as_millis(), 960);
}

#[test]
fn the_bird_stays_on_the_panel_and_a_pillar_ends_the_run() {
    let mut run = shipped("bird");
    run.play("[DDDDDLR]");
    assert_eq!(run.snapshot().bird(), Some(Cell::new(0, 4)));
    assert_eq!(run.play_on(200).run().outcome(), Outcome::Lost);
}

#[test]
fn every_kind_of_a_goes_up_and_every_kind_of_b_down_at_once() {
    let mut game = Game::of("bird");
    let pad = game.plug_pad();
    game.key(Enter);
    for (a, b) in [(KeyA, KeyB), (KeyW, KeyS), (ArrowUp, ArrowDown)] {
        assert_eq!(row(game.key(a)), 1);
        assert_eq!(row(game.key(b)), 2);
    }
    assert_eq!(row(game.button(pad, South)), 1);
    assert_eq!(row(game.button(pad, East)), 2);
    assert_eq!(row(game.tap("A")), 1);
    assert_eq!(row(game.tap("B")), 2);
    assert_eq!(game.state(), "Playing. Score 0");
}

#[test]
fn one_button_alone_does_not_start_it() {
    let mut game = Game::of("bird");
    let pad = game.plug_pad();
    game.key(KeyA)
        .wait_ms(500)
        .key(KeyB)
        .wait_ms(500)
        .button(pad, East);
    assert_eq!(game.state(), "Ready");
    assert_eq!(row(&game), 2);
}

#[test]
fn a_and_b_together_start_it_once_and_move_nothing() {
    let starts: [Action; 5] = [
        |game| game.keys(&[KeyA, KeyB]),
        |game| game.hold(KeyB).wait_ms(900).key(KeyA),
        |game| game.tap("A").tap("B"),
        |game| game.key(Space),
        |game| {
            let pad = game.plug_pad();
            game.button(pad, South).button(pad, East)
        },
    ];
    for start in starts {
        let mut game = Game::of("bird");
        start(&mut game);
        assert_eq!(game.state(), "Playing. Score 0");
        assert_eq!(row(&game), 2);
        assert_eq!(game.tick(), 1);
        assert_eq!(game.ticks(1).keys(&[KeyA, KeyB]).tick(), 2);
    }
}

/// Counts the vertices of the lit lamps. The count changes whenever the bird blinks.
fn lamp_vertices(game: &mut Game) -> usize {
    let world = game.app.world_mut();
    let mut named_meshes = world.query::<(&Name, &Mesh2d)>();
    let meshes = world.resource::<Assets<Mesh>>();
    named_meshes
        .iter(world)
        .filter(|(name, _)| name.as_str() == "Lamps")
        .map(|(_, mesh)| meshes.get(mesh).unwrap().count_vertices())
        .sum()
}

#[test]
fn the_bird_blinks_every_300_ms() {
    let mut game = Game::of("bird");
    let mut changes_ms = Vec::new();
    let mut before = 0;
    for frame in 0..100 {
        let now = lamp_vertices(game.frames(1));
        if now != before {
            changes_ms.push(frame * FRAME.as_millis());
        }
        before = now;
    }

    assert!(changes_ms.len() > 4, "{changes_ms:?}");

    // The first change is only the first look at the lamps.
    for [earlier, later] in changes_ms[1..].array_windows() {
        assert_eq!(later - earlier, 300, "{changes_ms:?}");
    }
}

#[test]
fn after_a_crash_it_shows_the_score_waits_and_is_ready_again() {
    let mut game = Game::of("bird");
    game.key(Enter).until_result();
    assert!(game.wait_ms(3000).state().starts_with("New record. Score"));

    game.wait_ms(1200);
    assert_eq!(game.state(), "Ready");
    assert_eq!(game.tick(), 0);
}
