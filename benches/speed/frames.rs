//! What the main schedule costs in a frame, with the renderer left out.

use std::time::Duration;

use bevy::{
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput},
    },
    prelude::*,
    time::TimeUpdateStrategy,
};
use coil_snake::{Cell, CoilPlugin, Direction, Head, Press, Run, Status};

use crate::{
    empty_scene,
    measure::compare,
    ticks::{circuit, long_snake},
    windowless,
};

fn app<M>(plugins: impl bevy::app::Plugins<M>) -> App {
    let mut app = App::new();
    app.add_plugins(windowless::engine()).add_plugins(plugins);
    app.insert_resource(TimeUpdateStrategy::ManualDuration(
        Duration::from_secs(1) / 60,
    ));
    app.finish();
    app.cleanup();
    app.update();
    app
}

fn tap(app: &mut App, key_code: KeyCode) {
    let window = app
        .world_mut()
        .query_filtered::<Entity, With<Window>>()
        .single(app.world())
        .expect("there is a window");
    for state in [ButtonState::Pressed, ButtonState::Released] {
        app.world_mut().write_message(KeyboardInput {
            key_code,
            logical_key: Key::Dead(None),
            state,
            text: None,
            repeat: false,
            window,
        });
    }
    app.update();
}

/// One call is one frame of a run in which `way` steers.
fn playing(rules: &str, way: fn(Cell) -> Direction) -> impl FnMut() + use<> {
    let folder = tempfile::tempdir().expect("there is a temporary folder");
    let file = folder.path().join("mode.toml");

    std::fs::write(&file, rules).expect("it can be written");
    let mode = if rules.is_empty() {
        "classic".into()
    } else {
        file.display().to_string()
    };
    let mut app = app(CoilPlugin::default()
        .data_dir(folder.path())
        .mode(mode)
        .seed(1));
    let mut head = app.world_mut().query_filtered::<&Cell, With<Head>>();
    let first = way(*head.single(app.world()).expect("there is a snake"));
    tap(
        &mut app,
        [
            KeyCode::ArrowUp,
            KeyCode::ArrowRight,
            KeyCode::ArrowDown,
            KeyCode::ArrowLeft,
        ][first as usize],
    );
    let mut steered = 0;
    move || {
        let _keep = &folder;
        let tick = app.world().resource::<Run>().tick();
        if std::mem::replace(&mut steered, tick) != tick {
            let direction = way(*head.single(app.world()).expect("there is a snake"));
            app.world_mut().trigger(Press {
                player: 0,
                direction,
            });
        }
        app.update();
        assert!(
            app.world()
                .resource::<Status>()
                .state
                .starts_with("Playing")
        );
    }
}

fn lap(Cell { x, y }: Cell) -> Direction {
    match (x, y) {
        (..12, 7) => Direction::Right,
        (12, ..12) => Direction::Down,
        (3.., 12) => Direction::Left,
        _ => Direction::Up,
    }
}

pub fn run() {
    let mut empty = app(empty_scene::plugin);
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

    let folder = tempfile::tempdir().expect("there is a temporary folder");
    let mut app = app(CoilPlugin::default().data_dir(folder.path()).seed(1));
    let [once, often] = [1, 1000].map(|restarts| {
        (0..restarts).for_each(|_| tap(&mut app, KeyCode::KeyR));
        app.world().entities().count_spawned()
    });
    println!("entities after 1 restart and after 1,000 more: {once} and {often}");
}
