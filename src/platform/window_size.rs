//! Opens the window at the size that it last had, or as much of that as its screen has room for.

use std::time::Duration;

use bevy::{
    prelude::*,
    window::{Monitor, OnMonitor, PrimaryMonitor, WindowMode},
};
use serde::{Deserialize, Serialize};

use crate::storage::{Document, Stored, keep};

/// In logical pixels, as all sizes here are.
const SMALLEST: Vec2 = Vec2::splat(200.0);
/// What the window's frame, a menu bar and a task bar take of a screen. The engine does not know.
const AROUND: Vec2 = Vec2::new(16.0, 96.0);
/// A drag resizes the window in every frame, and is saved once it has stopped.
const DRAG_OVER: Duration = Duration::from_millis(500);

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(keep::<WindowSize>)
        .init_resource::<LastSize>()
        .add_systems(Update, fit_screen)
        .add_systems(Last, remember);
    // Before the window is made, so that it is not seen to jump.
    let stored = app.world().resource::<Stored<WindowSize>>().size.map(UVec2::from);
    let mut windows = app.world_mut().query::<&mut Window>();
    if let Some((size, mut window)) = stored.zip(windows.single_mut(app.world_mut()).ok()) {
        // No graphics card draws a much larger one.
        let size = size.as_vec2().clamp(SMALLEST, Vec2::new(3840.0, 2160.0));
        window.resolution.set(size.x, size.y);
    }
}

/// Apart from the settings, which a backup takes to other screens.
#[derive(Serialize, Deserialize, Clone, Default)]
#[serde(default)]
struct WindowSize {
    size: Option<[u32; 2]>,
}

impl Document for WindowSize {
    const FILE: &str = "window.json";
    const DURABLE: bool = false;
    const FOLLOWS_OTHER_WINDOWS: bool = false;
}

#[derive(Resource, Default)]
struct LastSize {
    size: Option<UVec2>,
    /// When the player gave the window that size, if it is still to be saved.
    chosen_at: Option<Duration>,
}

/// Once, as soon as the engine knows of a screen. Wayland names no primary one.
fn fit_screen(
    monitors: Populated<(Entity, &Monitor, Has<PrimaryMonitor>)>,
    window: Single<(&mut Window, Option<&OnMonitor>)>,
    (mut last, mut is_done): (ResMut<LastSize>, Local<bool>),
) {
    if std::mem::replace(&mut *is_done, true) {
        return;
    }
    let (mut window, on) = window.into_inner();
    let likeliest = monitors
        .iter()
        .max_by_key(|&(monitor, _, is_primary)| (on.is_some_and(|on| on.0 == monitor), is_primary));
    let Some((_, monitor, _)) = likeliest else { return };
    let room = monitor.physical_size().as_vec2() / monitor.scale_factor as f32 - AROUND;
    let size = window.size().min(room.max(SMALLEST)).round();
    if size != window.size().round() {
        window.resolution.set(size.x, size.y);
        // Not saved, so that the window is large again on a large screen.
        last.size = Some(size.as_uvec2());
    }
}

fn remember(
    window: Single<&Window>,
    (time, exits): (Res<Time<Real>>, MessageReader<AppExit>),
    (mut last, mut stored): (ResMut<LastSize>, ResMut<Stored<WindowSize>>),
) {
    let size = window.size().round().as_uvec2();
    // Windows gives a minimised window no size.
    if window.mode != WindowMode::Windowed || size.as_vec2().cmplt(SMALLEST).any() {
        return last.chosen_at = None;
    }
    if last.size.replace(size).is_some_and(|before| before != size) {
        last.chosen_at = Some(time.elapsed());
    }
    if last.chosen_at.take_if(|at| time.elapsed() > *at + DRAG_OVER || !exits.is_empty()).is_some()
    {
        stored.replace(WindowSize { size: Some(size.into()) });
    }
}
