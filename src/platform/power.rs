//! Runs only a few frames a second while nothing moves, and draws almost none of them.

use std::time::Duration;

use bevy::{
    prelude::*,
    window::{WindowEvent, WindowOccluded},
    winit::{UpdateMode, WinitSettings},
};

use crate::{
    fonts::Fallbacks,
    input::Input,
    screen::{Menu, Phase, Showing},
    session::{
        Clock, Session,
        kinds::{Backdrop, viewer::ShowIsOver},
    },
    status::Status,
    view::Motion,
};

/// Keys and the mouse wake the window at once. A pad cannot, so it is looked at this often.
const PAD_WAIT: Duration = Duration::from_millis(250);
/// A desktop with no compositor forgets what a covered window showed, so it is still drawn this often.
const REFRESH: Duration = Duration::from_secs(4);
/// Long enough for menus to settle, and for a pad to feel quick once it is in use.
const AWAKE_AFTER_INPUT: Duration = Duration::from_millis(1500);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LastActivity>()
        .add_observer(note_input)
        .add_systems(PostUpdate, doze_or_wake.before(bevy::camera::CameraUpdateSystems));
}

/// When something last happened that the picture has to follow.
#[derive(Resource, Default)]
struct LastActivity(Duration);

// For pads, which send the window no events.
fn note_input(_: On<Input>, time: Res<Time<Real>>, mut activity: ResMut<LastActivity>) {
    activity.0 = time.elapsed();
}

fn doze_or_wake(
    window: Single<&Window>,
    mut occlusions: MessageReader<WindowOccluded>,
    mut events: MessageReader<WindowEvent>,
    camera: Single<&mut Camera>,
    (status, show_is_over, fonts): (Res<Status>, Res<ShowIsOver>, Res<Fallbacks>),
    (mut is_hidden, mut drawn_at): (Local<bool>, Local<Duration>),
    (showing, session, motion, time): (Showing, Res<Session>, Res<Motion>, Res<Time<Real>>),
    (mut activity, mut clock): (ResMut<LastActivity>, ResMut<Clock>),
    winit: Option<ResMut<WinitSettings>>,
) {
    *is_hidden = occlusions.read().last().map_or(*is_hidden, |change| change.occluded);
    // The mouse is reported as it moves anywhere on the desktop.
    let touched =
        events.read().filter(|event| !matches!(event, WindowEvent::MouseMotion(_))).count() > 0;
    if showing.is_changed() || status.is_changed() || fonts.is_changed() || touched {
        activity.0 = time.elapsed();
    }
    let is_away = *is_hidden || !window.focused;
    let is_still = match (showing.phase(), showing.menu()) {
        (Some(Phase::Countdown | Phase::Playing | Phase::Finish), _) | (_, Some(Menu::Loading)) => {
            false
        }
        (_, Some(Menu::Pause)) => !session.kind.is_shared(),
        _ if showing.is_watching() => clock.held || show_is_over.0,
        _ => is_away,
    };
    let dozes = is_still && time.elapsed() > activity.0 + AWAKE_AFTER_INPUT;
    if session.kind::<Backdrop>().is_some() {
        clock.held = dozes || motion.is_reduced();
    }

    let draws = !dozes || time.elapsed() >= *drawn_at + REFRESH;
    if draws {
        *drawn_at = time.elapsed();
    }
    camera.into_inner().map_unchanged(|camera| &mut camera.is_active).set_if_neq(draws);

    let mode =
        if dozes { UpdateMode::reactive_low_power(PAD_WAIT) } else { UpdateMode::Continuous };
    if let Some(mut winit) =
        winit.filter(|winit| (winit.focused_mode, winit.unfocused_mode) != (mode, mode))
    {
        *winit = WinitSettings { focused_mode: mode, unfocused_mode: mode };
    }
}
