//! Measures what the main schedule costs in a frame, with the renderer left out.

use std::fs;

use bevy::prelude::*;
use coil_snake::{Cell, CoilPlugin, Direction, Head, Press, Run, Status};

use crate::{
    apps::{started_app, tap},
    empty_scene,
    measure::compare,
    ticks::{circuit, long_snake},
};

fn arrow_key(direction: Direction) -> KeyCode {
    match direction {
        Direction::Up => KeyCode::ArrowUp,
        Direction::Right => KeyCode::ArrowRight,
        Direction::Down => KeyCode::ArrowDown,
        Direction::Left => KeyCode::ArrowLeft,
    }
}

/// Gives a closure that plays one frame of a run. `way_from` steers the snake by the cell of its
/// head. Empty `rules` stand for Classic.
fn playing(rules: &str, way_from: fn(Cell) -> Direction) -> impl FnMut() + use<> {
    let folder = tempfile::tempdir().expect("there is a temporary folder");
    let file = folder.path().join("mode.toml");
    fs::write(&file, rules).expect("it can be written");
    let mode = if rules.is_empty() {
        "classic".into()
    } else {
        file.display().to_string()
    };
    let coil = CoilPlugin::default().data_dir(folder.path());
    let mut app = started_app(coil.mode(mode).seed(1));

    // The first key starts the run.
    let mut heads = app.world_mut().query_filtered::<&Cell, With<Head>>();
    let head = *heads.single(app.world()).expect("there is a snake");
    tap(&mut app, arrow_key(way_from(head)));

    let mut steered_in_tick = 0;
    move || {
        // Naming the folder moves it into the closure, so that it lasts as long as the app.
        let _folder = &folder;

        let tick = app.world().resource::<Run>().tick();
        if tick != steered_in_tick {
            steered_in_tick = tick;
            let head = *heads.single(app.world()).expect("there is a snake");
            app.world_mut().trigger(Press {
                player: 0,
                direction: way_from(head),
            });
        }
        app.update();

        let status = app.world().resource::<Status>();
        assert!(status.state.starts_with("Playing"));
    }
}

/// The way round a rectangle on Classic's board, whose top side runs through the snake's start.
fn lap(Cell { x, y }: Cell) -> Direction {
    if y == 7 && x < 12 {
        Direction::Right
    } else if x == 12 && y < 12 {
        Direction::Down
    } else if y == 12 && x >= 3 {
        Direction::Left
    } else {
        Direction::Up
    }
}

/// Shows whether restarting leaks entities.
fn count_entities_after_restarts() {
    let folder = tempfile::tempdir().expect("there is a temporary folder");
    let mut app = started_app(CoilPlugin::default().data_dir(folder.path()).seed(1));

    tap(&mut app, KeyCode::KeyR);
    let after_one = app.world().entities().count_spawned();
    for _ in 0..1000 {
        tap(&mut app, KeyCode::KeyR);
    }
    let after_many = app.world().entities().count_spawned();
    println!("entities after 1 restart and after 1,000 more: {after_one} and {after_many}");
}

pub fn run() {
    let mut empty = started_app(empty_scene::plugin);
    compare(
        "a frame of Classic, against the empty engine",
        600,
        playing("", lap),
        || empty.update(),
    );
    compare(
        "a frame at length 10,000, against length 3",
        600,
        playing(&long_snake(10_000), circuit),
        playing(&long_snake(3), circuit),
    );
    count_entities_after_restarts();
}
