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

/// The smallest size that a window is opened at. All sizes here are in logical pixels.
const SMALLEST: Vec2 = Vec2::splat(200.0);
/// The largest size that a window is opened at. A graphics card refuses to draw a much larger one.
const LARGEST: Vec2 = Vec2::new(3840.0, 2160.0);
/// What the window's frame, a menu bar and a task bar take of a screen. This is an
/// estimate, since the engine does not know.
const SCREEN_MARGIN: Vec2 = Vec2::new(16.0, 96.0);
/// A size is saved once it has lasted this long, since a drag resizes the window in every frame.
const SAVE_DELAY: Duration = Duration::from_millis(500);

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(keep::<WindowSize>)
        .init_resource::<LastSize>()
        .add_systems(Update, fit_screen)
        .add_systems(Last, (note_size, save_size).chain().after(ExitSystems));
    restore_size(app.world_mut());
}

/// Gives the window its stored size. This is done as the app is built, before the window can open.
fn restore_size(world: &mut World) {
    let Some(stored) = world.resource::<Stored<WindowSize>>().size else {
        return;
    };
    let size = UVec2::from(stored).as_vec2().clamp(SMALLEST, LARGEST);
    if let Ok(mut window) = world.query::<&mut Window>().single_mut(world) {
        window.resolution.set(size.x, size.y);
    }
}

/// A plugin that keeps the window from opening on Linux until it has been fitted to its screen.
///
/// The engine would otherwise open the window before it asks for the screens. Wayland would then
/// place it as the large one that it was, and Weston's software renderer crashes as it shrinks. The
/// `Disabled` component hides the window's entity from every query that does not ask for it, the
/// engine's too.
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

/// The size that the player last gave the window. It is stored apart from the settings, because a
/// backup takes those to other screens.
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

/// The window's size when it was last neither fullscreen nor minimised.
#[derive(Resource, Default)]
struct LastSize {
    size: Option<UVec2>,
    /// When the player gave the window that size, if it is still to be saved.
    chosen_at: Option<Duration>,
    /// Whether the window has been fitted to its screen.
    is_fitted: bool,
}

/// Shrinks the window to fit its screen. It does so once, as soon as the engine knows of a screen.
fn fit_screen(
    monitors: Query<(&Monitor, Has<PrimaryMonitor>)>,
    mut window: Single<&mut Window, Allow<Disabled>>,
    mut last: ResMut<LastSize>,
) {
    if last.is_fitted {
        return;
    }
    // Wayland names no primary screen, and then the widest is the best guess.
    let likeliest = monitors
        .iter()
        .max_by_key(|&(monitor, is_primary)| (is_primary, monitor.physical_width));
    let Some((monitor, _)) = likeliest else {
        return;
    };

    let room = monitor.physical_size().as_vec2() / monitor.scale_factor as f32 - SCREEN_MARGIN;
    let size = window.size().min(room.max(SMALLEST)).round();
    if size != window.size().round() {
        window.resolution.set(size.x, size.y);
    }

    // This size is not saved as the player's choice, so that the window is large again on a large
    // screen.
    *last = LastSize {
        size: Some(size.as_uvec2()),
        chosen_at: None,
        is_fitted: true,
    };
}

/// Enables the window, and tells the event loop that there is one to open.
fn open_window(
    window: Single<Entity, (With<Window>, With<Disabled>)>,
    event_loop: Res<EventLoopProxyWrapper>,
    mut commands: Commands,
) -> Result {
    commands.entity(*window).remove::<Disabled>();
    Ok(event_loop.send_event(WinitUserEvent::WindowAdded)?)
}

/// Notes when the player has resized the window.
fn note_size(window: Single<&Window>, time: Res<Time<Real>>, mut last: ResMut<LastSize>) {
    let size = window.size().round().as_uvec2();
    // Windows gives a minimised window no size.
    let is_ordinary = window.mode == WindowMode::Windowed && size.as_vec2().cmpge(SMALLEST).all();
    if !is_ordinary {
        return;
    }
    if last.size.is_some_and(|before| before != size) {
        last.chosen_at = Some(time.elapsed());
    }
    last.size = Some(size);
}

/// Saves a size that the player has chosen, once the drag is over or the game is about to exit.
fn save_size(
    time: Res<Time<Real>>,
    exits: MessageReader<AppExit>,
    mut last: ResMut<LastSize>,
    mut stored: ResMut<Stored<WindowSize>>,
) {
    let Some(chosen_at) = last.chosen_at else {
        return;
    };
    let is_exiting = !exits.is_empty();
    if is_exiting || time.elapsed() > chosen_at + SAVE_DELAY {
        last.chosen_at = None;
        stored.replace(WindowSize {
            size: last.size.map(Into::into),
        });
    }
}
