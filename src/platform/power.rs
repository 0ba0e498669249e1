//! Runs only a few frames a second while nothing moves, and draws almost none of them.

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
    input::Input,
    screen::{Menu, Phase, Showing},
    session::{Clock, PlayKind, Session, kinds::viewer::ShowIsOver},
    status::Status,
    view::Motion,
};

/// Long enough for menus to settle.
const BRIEFLY: Duration = Duration::from_millis(1500);
/// Long enough for a meal's sparks to fade, and for the snake to blink.
const WHILE_THINKING: Duration = Duration::from_secs(4);
/// After this nobody is watching the backdrop.
const LEFT_ALONE: Duration = Duration::from_secs(45);
/// The last frames before a doze show everything at rest.
const SETTLING: Duration = Duration::from_millis(80);

/// Keys and the mouse wake the window at once. A pad cannot, so it is looked at this often.
const PAD_WAIT: Duration = Duration::from_millis(50);
const WAIT_WITH_NO_PAD: Duration = Duration::from_millis(250);
/// A desktop with no compositor forgets what a covered window showed, so it is still drawn this often.
const REFRESH: Duration = Duration::from_secs(4);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Attention>()
        .add_observer(note_input)
        .add_systems(
            PostUpdate,
            (
                note_activity,
                doze_or_wake,
                draw_seldom,
                wait_between_frames,
            )
                .chain()
                .before(CameraUpdateSystems),
        );
}

#[derive(Resource, Default)]
struct Attention {
    /// When something last happened that the picture has to follow.
    last_activity: Duration,
    /// Whether the window is hidden or out of focus.
    is_away: bool,
    dozes: bool,
}

// For pads, which send the window no events.
fn note_input(_: On<Input>, time: Res<Time<Real>>, mut attention: ResMut<Attention>) {
    attention.last_activity = time.elapsed();
}

fn note_activity(
    window: Single<&Window>,
    (mut occlusions, mut events): (MessageReader<WindowOccluded>, MessageReader<WindowEvent>),
    (showing, status, fonts): (Showing, Res<Status>, Res<Fallbacks>),
    (session, mode, theme, proof): (Res<Session>, Res<Mode>, Res<Theme>, Res<ProofSearch>),
    (time, mut attention): (Res<Time<Real>>, ResMut<Attention>),
    mut is_hidden: Local<bool>,
) {
    *is_hidden = occlusions
        .read()
        .last()
        .map_or(*is_hidden, |change| change.occluded);
    attention.is_away = *is_hidden || !window.focused;
    // The mouse is reported as it moves anywhere on the desktop.
    let touched = events
        .read()
        .filter(|event| !matches!(event, WindowEvent::MouseMotion(_)))
        .count()
        > 0;
    // A backdrop starts again by itself, and would never rest.
    let has_new_board =
        (mode.is_changed() || theme.is_changed()) && session.kind != PlayKind::Backdrop;
    let has_news =
        showing.is_changed() || status.is_changed() || fonts.is_changed() || proof.is_changed();
    if touched || has_new_board || has_news {
        attention.last_activity = time.elapsed();
    }
}

fn doze_or_wake(
    (showing, session, mode): (Showing, Res<Session>, Res<Mode>),
    (show_is_over, time): (Res<ShowIsOver>, Res<Time<Real>>),
    (mut attention, mut clock, mut motion): (ResMut<Attention>, ResMut<Clock>, ResMut<Motion>),
) {
    let awaits_turn = mode.play.turns && clock.glide >= 1.0;
    let stays_awake = match (showing.phase(), showing.menu()) {
        (Some(Phase::Ready | Phase::Playing), _) if awaits_turn => Some(WHILE_THINKING),
        (Some(Phase::Countdown | Phase::Playing | Phase::Finish), _) | (_, Some(Menu::Loading)) => {
            None
        }
        (_, Some(Menu::Pause)) => (!session.kind.is_shared()).then_some(BRIEFLY),
        _ if showing.is_watching() => (clock.held || show_is_over.0).then_some(BRIEFLY),
        _ if attention.is_away => Some(BRIEFLY),
        _ => Some(LEFT_ALONE),
    };
    let idle = time.elapsed().saturating_sub(attention.last_activity);
    let rests = stays_awake.is_some_and(|awake| idle > awake);
    attention.dozes = motion.is_resting && stays_awake.is_some_and(|awake| idle > awake + SETTLING);
    motion
        .reborrow()
        .map_unchanged(|motion| &mut motion.is_resting)
        .set_if_neq(rests);
    if session.kind == PlayKind::Backdrop {
        clock.held = rests || motion.is_reduced();
    }
}

fn draw_seldom(
    camera: Single<&mut Camera>,
    // As when a friend joins a room.
    new_words: Query<(), Changed<Text>>,
    (attention, time): (Res<Attention>, Res<Time<Real>>),
    mut drawn_at: Local<Duration>,
) {
    let draws = !attention.dozes || !new_words.is_empty() || time.elapsed() >= *drawn_at + REFRESH;
    if draws {
        *drawn_at = time.elapsed();
    }
    camera
        .into_inner()
        .map_unchanged(|camera| &mut camera.is_active)
        .set_if_neq(draws);
}

fn wait_between_frames(
    attention: Res<Attention>,
    pads: Query<(), With<Gamepad>>,
    mut winit: If<ResMut<WinitSettings>>,
) {
    // The page watches the pads itself.
    let watches_pad = !pads.is_empty() && !attention.is_away && cfg!(not(target_arch = "wasm32"));
    let wait = if watches_pad {
        PAD_WAIT
    } else {
        WAIT_WITH_NO_PAD
    };
    let mode = if attention.dozes {
        UpdateMode::reactive_low_power(wait)
    } else {
        UpdateMode::Continuous
    };
    if (winit.focused_mode, winit.unfocused_mode) != (mode, mode) {
        **winit = WinitSettings {
            focused_mode: mode,
            unfocused_mode: mode,
        };
    }
}
