//! Saves power while the game is idle: it then runs only a few frames a second, and draws almost
//! none.
//!
//! The game is idle once nothing has happened for a while. How long that is depends on what is
//! showing.

use std::time::Duration;

use bevy::{
    camera::CameraUpdateSystems,
    prelude::*,
    window::{WindowEvent, WindowOccluded},
    winit::{UpdateMode, WinitSettings},
};
use coil_rules::mode::{Mode, Theme};

use crate::{
    editor::ProofSearch,
    fonts::Fallbacks,
    friends::Inbox,
    input::Input,
    screen::{Menu, Phase, Showing},
    session::{Clock, PlayKind, Session, kinds::viewer::ViewerAtEnd},
    status::Status,
    view::Motion,
};

/// How long a still screen stays awake. This is long enough for menus to settle.
const SHORT_TIMEOUT: Duration = Duration::from_millis(1500);
/// How long a turn-based run stays awake while the player thinks. This is long enough for a meal's
/// sparks to fade, and for the snake to blink.
const THINKING_TIMEOUT: Duration = Duration::from_secs(4);
/// How long the board behind a menu stays awake. After this nobody is watching it.
const BACKDROP_TIMEOUT: Duration = Duration::from_secs(45);
/// Animations stop this long before the game goes idle, so that its last frames show everything at
/// rest.
const SETTLING: Duration = Duration::from_millis(80);

/// The time between idle frames while there is a pad. Keys and the mouse wake the window at once,
/// but a pad has to be polled.
const WAIT_WITH_PAD: Duration = Duration::from_millis(50);
const WAIT_WITH_NO_PAD: Duration = Duration::from_millis(250);
/// An idle window is still drawn this often, since a desktop with no compositor forgets what a
/// covered window showed.
const REDRAW_EVERY: Duration = Duration::from_secs(4);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Activity>()
        .add_observer(note_input)
        .add_systems(
            PostUpdate,
            (
                note_window_events,
                note_new_board,
                note_screen_changes,
                update_idle,
                skip_drawing_while_idle,
                set_update_mode,
            )
                .chain()
                .before(CameraUpdateSystems),
        );
}

/// When something last happened, and whether the game has gone idle since.
#[derive(Resource, Default)]
struct Activity {
    /// When something last happened that the picture has to follow, by `Time<Real>`.
    last_at: Duration,
    /// Whether the window is hidden or out of focus.
    is_away: bool,
    is_idle: bool,
}

/// Counts any input as activity. Pads need this, since they send the window no events.
fn note_input(_: On<Input>, time: Res<Time<Real>>, mut activity: ResMut<Activity>) {
    activity.last_at = time.elapsed();
}

/// Counts the window's events as activity, and notes whether the player is away from it.
///
/// The engine tells only when the window is covered or uncovered, so a `Local` remembers which it
/// is.
fn note_window_events(
    window: Single<&Window>,
    mut occlusions: MessageReader<WindowOccluded>,
    mut events: MessageReader<WindowEvent>,
    time: Res<Time<Real>>,
    mut activity: ResMut<Activity>,
    mut is_hidden: Local<bool>,
) {
    if let Some(latest) = occlusions.read().last() {
        *is_hidden = latest.occluded;
    }
    activity.is_away = *is_hidden || !window.focused;

    for event in events.read() {
        // `MouseMotion` is sent as the mouse moves anywhere on the desktop.
        if !matches!(event, WindowEvent::MouseMotion(_)) {
            activity.last_at = time.elapsed();
        }
    }
}

/// Counts a new mode or theme as activity.
fn note_new_board(
    session: Res<Session>,
    mode: Res<Mode>,
    theme: Res<Theme>,
    time: Res<Time<Real>>,
    mut activity: ResMut<Activity>,
) {
    // The board behind the menus starts again by itself, and would keep the game awake for ever.
    if session.kind == PlayKind::Backdrop {
        return;
    }
    if mode.is_changed() || theme.is_changed() {
        activity.last_at = time.elapsed();
    }
}

/// Counts it as activity when the screen has something new to show.
fn note_screen_changes(
    showing: Showing,
    status: Res<Status>,
    fonts: Res<Fallbacks>,
    proof: Res<ProofSearch>,
    inbox: Res<Inbox>,
    time: Res<Time<Real>>,
    mut activity: ResMut<Activity>,
) {
    let has_changed = showing.is_changed() || status.is_changed() || fonts.is_changed();
    let is_working = proof.is_changed() || inbox.is_changed();
    if has_changed || is_working {
        activity.last_at = time.elapsed();
    }
}

/// Stops the animations once nothing has happened for long enough, and goes idle a moment later.
fn update_idle(
    showing: Showing,
    session: Res<Session>,
    mode: Res<Mode>,
    viewer_at_end: Res<ViewerAtEnd>,
    time: Res<Time<Real>>,
    mut activity: ResMut<Activity>,
    mut clock: ResMut<Clock>,
    mut motion: ResMut<Motion>,
) {
    let awaits_turn = mode.play.turns && clock.glide >= 1.0;
    // There is no timeout while something moves by itself.
    let timeout = match showing.phase() {
        Some(Phase::Ready | Phase::Playing) if awaits_turn => Some(THINKING_TIMEOUT),
        Some(Phase::Countdown | Phase::Playing | Phase::Finish) => None,
        _ => match showing.menu() {
            Some(Menu::Loading) => None,
            // An online round goes on behind the pause menu.
            Some(Menu::Pause) if session.kind.is_shared() => None,
            Some(Menu::Pause) => Some(SHORT_TIMEOUT),
            _ if showing.is_watching() => {
                let has_stopped = clock.held || viewer_at_end.0;
                has_stopped.then_some(SHORT_TIMEOUT)
            }
            _ if activity.is_away => Some(SHORT_TIMEOUT),
            _ => Some(BACKDROP_TIMEOUT),
        },
    };

    let quiet_for = time.elapsed().saturating_sub(activity.last_at);
    let should_rest = timeout.is_some_and(|timeout| quiet_for > timeout);
    let has_settled = timeout.is_some_and(|timeout| quiet_for > timeout + SETTLING);
    activity.is_idle = motion.is_resting && has_settled;

    // Any write marks a resource as changed, so this one is made only if it differs.
    if motion.is_resting != should_rest {
        motion.is_resting = should_rest;
    }
    if session.kind == PlayKind::Backdrop {
        clock.held = should_rest || motion.is_reduced();
    }
}

/// Switches the camera off in most idle frames, which leaves the last picture on the screen.
fn skip_drawing_while_idle(
    mut camera: Single<&mut Camera>,
    changed_texts: Query<(), Changed<Text>>,
    activity: Res<Activity>,
    time: Res<Time<Real>>,
    mut drawn_at: Local<Duration>,
) {
    // A text can change with no activity here, as when a friend joins a room.
    let has_new_text = !changed_texts.is_empty();
    let is_redraw_due = time.elapsed() >= *drawn_at + REDRAW_EVERY;
    let should_draw = !activity.is_idle || has_new_text || is_redraw_due;

    if should_draw {
        *drawn_at = time.elapsed();
    }
    if camera.is_active != should_draw {
        camera.is_active = should_draw;
    }
}

/// Tells the engine's event loop whether to run frames without a break, or to wait between them.
///
/// `If` skips this system where there is no event loop, as in a test.
fn set_update_mode(
    activity: Res<Activity>,
    pads: Query<(), With<Gamepad>>,
    mut winit: If<ResMut<WinitSettings>>,
) {
    // The page's script watches the pads itself, and wakes the game.
    let polls_pads = cfg!(not(target_arch = "wasm32")) && !pads.is_empty() && !activity.is_away;
    let mode = if !activity.is_idle {
        UpdateMode::Continuous
    } else if polls_pads {
        UpdateMode::reactive_low_power(WAIT_WITH_PAD)
    } else {
        UpdateMode::reactive_low_power(WAIT_WITH_NO_PAD)
    };

    if winit.focused_mode != mode || winit.unfocused_mode != mode {
        winit.focused_mode = mode;
        winit.unfocused_mode = mode;
    }
}
