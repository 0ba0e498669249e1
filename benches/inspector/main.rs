//! Measures the inspector's figures of `docs/performance.md`, in the whole game with no renderer.

#[path = "../speed/apps.rs"]
mod apps;
#[path = "../speed/measure.rs"]
#[expect(dead_code, reason = "the other benchmark uses the rest")]
mod measure;
#[path = "../../tests/coil/support/windowless.rs"]
mod windowless;

use std::{
    fs,
    sync::atomic::Ordering::Relaxed,
    time::{Duration, Instant},
};

use bevy::{
    input::{ButtonState, mouse::MouseButtonInput},
    prelude::*,
    time::TimeUpdateStrategy,
    window::WindowEvent,
};
use coil_rules::history::History;
use coil_snake::{CoilPlugin, Mode, Replay, Run, Sim, pilot_named};

use self::{
    apps::{started_app, tap},
    measure::{BYTES_IN_USE, FRAME_MS, compare_timings, median, report, seconds, slowest},
};

const TICKS: u32 = 10_000;
/// The ends of the timeline's bar, in a window of 1280×720.
const BAR_LEFT: Vec2 = Vec2::new(410.0, 521.0);
const BAR_RIGHT: Vec2 = Vec2::new(950.0, 521.0);
/// The bar is scrubbed to this many places.
const PLACES: u32 = 499;

fn main() {
    let replay = long_run();
    going_to_a_tick(&replay);
    memory(&replay);
    tick_while_closed();
}

/// A run in which the snake grows to several hundred cells.
fn long_run() -> Replay {
    let rules = "board = { width = 30, height = 30 }\nfood.count = 3";
    let mode = Mode::parse("large", rules).expect("the rules are valid");
    let replay = Sim::record(mode, 1, |sim| {
        sim.set_pilot(0, pilot_named("perfect").expect("it ships"));
        for _ in 0..TICKS {
            sim.tick();
        }
    });
    assert_eq!(replay.last_tick(), TICKS);
    replay
}

fn send(app: &mut App, message: impl Message + Clone + Into<WindowEvent>) {
    app.world_mut().write_message(message.clone());
    app.world_mut().write_message::<WindowEvent>(message.into());
}

fn point_at(app: &mut App, window: Entity, position: Vec2) {
    let moved = CursorMoved {
        window,
        position,
        delta: None,
    };
    send(app, moved);
    app.update();
}

/// Scrubs to and fro along the real timeline, and times each whole frame that goes to a tick.
fn going_to_a_tick(replay: &Replay) {
    let folder = tempfile::tempdir().expect("there is a temporary folder");
    let coil = CoilPlugin::default().data_dir(folder.path());
    let mut app = started_app(coil.replay(replay.clone()));
    for _ in 0..20 {
        app.update();
    }
    let opening = seconds(|| tap(&mut app, KeyCode::F1));
    report(
        "opening the inspector on 10,000 ticks, against a frame",
        opening * 1e3,
        FRAME_MS,
        "ms",
    );
    for _ in 0..20 {
        app.update();
    }

    let window = apps::window(&mut app);
    point_at(&mut app, window, BAR_LEFT);
    let press = MouseButtonInput {
        button: MouseButton::Left,
        state: ButtonState::Pressed,
        window,
    };
    send(&mut app, press);

    let mut frames = Vec::new();
    for step in 1..PLACES {
        // Each place is far from the one before, so that the snake changes as much as it can.
        let fraction = (step * 211 % PLACES) as f32 / PLACES as f32;
        let times = (0..3).map(|_| time_visit(&mut app, window, fraction));
        frames.push(median(times.collect()));
    }
    let what = "the slowest frame that goes to one of 10,000 ticks, against a frame at 60 Hz";
    report(what, slowest(frames) * 1e3, FRAME_MS, "ms");
}

/// Goes to the far end of the bar, and then times the frame that goes to this fraction of it.
fn time_visit(app: &mut App, window: Entity, fraction: f32) -> f64 {
    let far_end = if fraction < 0.5 { BAR_RIGHT } else { BAR_LEFT };
    point_at(app, window, far_end);
    point_at(app, window, BAR_LEFT.lerp(BAR_RIGHT, fraction));

    let tick_before = app.world().resource::<Run>().tick();
    let time = seconds(|| app.update());
    assert_ne!(app.world().resource::<Run>().tick(), tick_before);
    time
}

fn memory(replay: &Replay) {
    let bytes_before = BYTES_IN_USE.load(Relaxed);
    let history = History::of_replay(replay);
    let bytes = BYTES_IN_USE.load(Relaxed) - bytes_before;
    let what = "the memory of a history of 10,000 ticks, against its own estimate";
    report(what, bytes as f64 / 1e6, history.bytes() as f64 / 1e6, "MB");
}

/// The time that each pass of `FixedUpdate` has taken.
#[derive(Resource)]
struct Stopwatch {
    began: Instant,
    seconds: Vec<f64>,
}

/// Starts a run that never ends, in which each frame has twenty ticks.
fn endless_run(folder: &std::path::Path) -> App {
    let file = folder.join("endless.toml");
    let rules = "board.edge = 'wrap'\nsnake.max_length = 9\nspeed.tick_ms = 10";
    fs::write(&file, rules).expect("the folder can be written to");
    let coil = CoilPlugin::default().data_dir(folder).seed(1);
    let mut app = started_app(coil.mode(file.display().to_string()));

    app.insert_resource(Stopwatch {
        began: Instant::now(),
        seconds: Vec::new(),
    });
    app.add_systems(FixedPreUpdate, |mut watch: ResMut<Stopwatch>| {
        watch.began = Instant::now();
    });
    app.add_systems(FixedPostUpdate, |mut watch: ResMut<Stopwatch>| {
        let time = watch.began.elapsed().as_secs_f64();
        watch.seconds.push(time);
    });
    let frame = Duration::from_millis(200);
    app.insert_resource(TimeUpdateStrategy::ManualDuration(frame));
    app.update();
    tap(&mut app, KeyCode::ArrowUp);
    app
}

fn median_tick(app: &mut App) -> f64 {
    app.world_mut().resource_mut::<Stopwatch>().seconds.clear();
    let tick_before = app.world().resource::<Run>().tick();
    for _ in 0..10 {
        app.update();
    }
    assert!(app.world().resource::<Run>().tick() > tick_before + 100);
    median(app.world().resource::<Stopwatch>().seconds.clone())
}

/// A game whose inspector has never been opened has the same tick as one that is built without it.
fn tick_while_closed() {
    let folders = [(); 2].map(|()| tempfile::tempdir().expect("there is a temporary folder"));
    let mut never_opened = endless_run(folders[0].path());
    let mut subject = endless_run(folders[1].path());

    for what in ["open", "closed again"] {
        tap(&mut subject, KeyCode::F1);
        compare_timings(
            &format!("a tick with the inspector {what}, against one that never had it"),
            101,
            || median_tick(&mut subject),
            || median_tick(&mut never_opened),
        );
    }
}
