//! Opens the window at the size that it last had, or as much of that as its screen has room for.

use std::time::Duration;

use bevy::{
    ecs::entity_disabling::Disabled,
    prelude::*,
    window::{ExitSystems, Monitor, PrimaryMonitor, WindowMode},
    winit::{EventLoopProxyWrapper, WinitUserEvent},
};
use serde::{Deserialize, Serialize};

use crate::storage::{Document, Stored, Versioned, keep};

/// In logical pixels, as all sizes here are.
const SMALLEST: Vec2 = Vec2::splat(200.0);
/// A graphics card refuses to draw one that is much larger.
const LARGEST: Vec2 = Vec2::new(3840.0, 2160.0);
/// What the window's frame, a menu bar and a task bar take of a screen. The engine does not know.
const AROUND: Vec2 = Vec2::new(16.0, 96.0);
/// A drag resizes the window in every frame, and is saved once it has stopped.
const DRAG_OVER: Duration = Duration::from_millis(500);

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(keep::<WindowSize>)
        .init_resource::<LastSize>()
        .add_systems(Update, fit_screen)
        .add_systems(Last, (note_size, save_size).chain().after(ExitSystems));

    let stored = app
        .world()
        .resource::<Stored<WindowSize>>()
        .size
        .map(UVec2::from);
    let mut windows = app.world_mut().query::<&mut Window>();
    if let Some((size, mut window)) = stored.zip(windows.single_mut(app.world_mut()).ok()) {
        let size = size.as_vec2().clamp(SMALLEST, LARGEST);
        window.resolution.set(size.x, size.y);
    }
}

/// Holds the window back for a frame, since the engine would open it before it asks for the screens.
/// Wayland would then place it as the large one that it was, and Weston's software renderer crashes
/// as it shrinks.
pub(crate) fn open_once_fitted(app: &mut App) {
    if cfg!(target_os = "linux") {
        let mut windows = app.world_mut().query_filtered::<Entity, With<Window>>();
        let window = windows
            .single(app.world())
            .expect("`engine_plugins` makes one");
        app.world_mut().entity_mut(window).insert(Disabled);
        app.add_systems(PreStartup, (fit_screen, open_window).chain());
    }
}

/// Apart from the settings, which a backup takes to other screens.
#[derive(Serialize, Deserialize, Clone, Default)]
#[serde(default)]
struct WindowSize {
    size: Option<[u32; 2]>,
}

impl Versioned for WindowSize {}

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
    is_fitted: bool,
}

/// Once, as soon as the engine knows of a screen. Wayland names no primary one.
fn fit_screen(
    monitors: Query<(&Monitor, Has<PrimaryMonitor>)>,
    mut window: Single<&mut Window, Allow<Disabled>>,
    mut last: ResMut<LastSize>,
) {
    let likeliest = monitors
        .iter()
        .max_by_key(|&(monitor, is_primary)| (is_primary, monitor.physical_width));
    let Some((monitor, _)) = likeliest.filter(|_| !last.is_fitted) else {
        return;
    };
    let room = monitor.physical_size().as_vec2() / monitor.scale_factor as f32 - AROUND;
    let size = window.size().min(room.max(SMALLEST)).round();
    if size != window.size().round() {
        window.resolution.set(size.x, size.y);
    }
    // Not as the player's choice, so that the window is large again on a large screen.
    *last = LastSize {
        size: Some(size.as_uvec2()),
        chosen_at: None,
        is_fitted: true,
    };
}

fn open_window(
    window: Single<Entity, (With<Window>, With<Disabled>)>,
    event_loop: Res<EventLoopProxyWrapper>,
    mut commands: Commands,
) -> Result {
    commands.entity(*window).remove::<Disabled>();
    Ok(event_loop.send_event(WinitUserEvent::WindowAdded)?)
}

fn note_size(window: Single<&Window>, time: Res<Time<Real>>, mut last: ResMut<LastSize>) {
    let size = window.size().round().as_uvec2();
    // Windows gives a minimised window no size.
    let is_ordinary = window.mode == WindowMode::Windowed && size.as_vec2().cmpge(SMALLEST).all();
    if is_ordinary && last.size.replace(size).is_some_and(|before| before != size) {
        last.chosen_at = Some(time.elapsed());
    }
}

fn save_size(
    (time, exits): (Res<Time<Real>>, MessageReader<AppExit>),
    (mut last, mut stored): (ResMut<LastSize>, ResMut<Stored<WindowSize>>),
) {
    let is_due = |at: &mut Duration| time.elapsed() > *at + DRAG_OVER || !exits.is_empty();
    if last.chosen_at.take_if(is_due).is_some() {
        stored.replace(WindowSize {
            size: last.size.map(Into::into),
        });
    }
}
