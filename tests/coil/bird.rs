//! Crashy Bird, from its rules to its two buttons.

use bevy::prelude::{GamepadButton::*, KeyCode::*};
use coil_snake::{Outcome, pilot_named};

use crate::support::{Game, Script, json, shipped};

fn row(game: &Game) -> i32 {
    game.snapshot().bird().unwrap().y
}

#[test]
fn pillars_come_every_third_tick_and_score_as_they_leave() {
    let mut run = shipped("bird");
    run.set_pilot(0, pilot_named("perfect").unwrap());
    assert_eq!(
        (
            run.snapshot().bird().unwrap().y,
            run.run().tick_length().as_millis()
        ),
        (2, 1000)
    );
    let line = json(&run.play_on(5).snapshot().to_json());
    assert_eq!(
        [
            &line["pillars"][0]["x"],
            &line["pillars"][1]["x"],
            &line["score"]
        ],
        [0, 3, 0]
    );
    assert_eq!(
        (
            run.play(".").run().top_score(),
            run.run().tick_length().as_millis()
        ),
        (1, 960)
    );
}

#[test]
fn the_bird_stays_on_the_panel_and_a_pillar_ends_the_run() {
    let mut run = shipped("bird");
    assert_eq!(
        run.play("[DDDDDLR]")
            .snapshot()
            .bird()
            .map(|cell| (cell.x, cell.y)),
        Some((0, 4))
    );
    assert_eq!(run.play_on(200).run().outcome(), Outcome::Lost);
}

#[test]
fn every_kind_of_a_goes_up_and_every_kind_of_b_down_at_once() {
    let mut game = Game::of("bird");
    let pad = game.plug_pad();
    game.key(Enter);
    for (a, b) in [(KeyA, KeyB), (KeyW, KeyS), (ArrowUp, ArrowDown)] {
        assert_eq!([row(game.key(a)), row(game.key(b))], [1, 2]);
    }
    assert_eq!(
        [row(game.button(pad, South)), row(game.button(pad, East))],
        [1, 2]
    );
    assert_eq!([row(game.tap("A")), row(game.tap("B"))], [1, 2]);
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
    assert_eq!((game.state(), row(&game)), ("Ready", 2));
}

#[test]
fn a_and_b_together_start_it_once_and_move_nothing() {
    let starts: [fn(&mut Game); 5] = [
        |game| _ = game.keys(&[KeyA, KeyB]),
        |game| _ = game.hold(KeyB).wait_ms(900).key(KeyA),
        |game| _ = game.tap("A").tap("B"),
        |game| _ = game.key(Space),
        |game| {
            let pad = game.plug_pad();
            game.button(pad, South).button(pad, East);
        },
    ];
    for start in starts {
        let mut game = Game::of("bird");
        start(&mut game);
        assert_eq!(
            (game.state(), row(&game), game.tick()),
            ("Playing. Score 0", 2, 1)
        );
        assert_eq!(game.ticks(1).keys(&[KeyA, KeyB]).tick(), 2);
    }
}

#[test]
fn the_bird_blinks_every_300_ms() {
    let mut game = Game::of("bird");
    let mut changes = Vec::new();
    let mut lit = 0;
    for frame in 0..100 {
        let world = game.frames(1).app.world_mut();
        let mut lamps = world.query::<(&bevy::prelude::Name, &bevy::prelude::Mesh2d)>();
        let meshes = world.resource::<bevy::prelude::Assets<bevy::prelude::Mesh>>();
        let now = lamps
            .iter(world)
            .filter(|(name, _)| name.as_str() == "Lamps")
            .map(|(_, mesh)| meshes.get(mesh).unwrap().count_vertices())
            .sum();
        if std::mem::replace(&mut lit, now) != now {
            changes.push(frame * crate::support::FRAME.as_millis());
        }
    }
    assert!(
        changes.len() > 4 && changes[1..].array_windows().all(|[a, b]| b - a == 300),
        "{changes:?}"
    );
}

#[test]
fn after_a_crash_it_shows_the_score_waits_and_is_ready_again() {
    let mut game = Game::of("bird");
    game.key(Enter).until_result();
    assert!(game.wait_ms(3000).state().starts_with("Game over. Score"));
    assert_eq!(
        (game.wait_ms(1200).state().to_owned(), game.tick()),
        ("Ready".into(), 0)
    );
}
