//! Draws only a few frames a second while nothing moves.

use std::time::Duration;

use bevy::{
    prelude::*,
    window::WindowOccluded,
    winit::{UpdateMode, WinitSettings},
};

use crate::{
    input::{Gesture, Input},
    session::{Clock, Purpose, Screen, Session},
    view::Motion,
};

/// Keys and the mouse wake the window at once. A pad cannot, so it is looked at this often.
const PAD_WAIT: Duration = Duration::from_millis(500);
/// Long enough for menus to settle, and for a pad to feel quick once it is in use.
const AWAKE_AFTER_INPUT: Duration = Duration::from_millis(1500);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Stirred>()
        .add_observer(stir::<Input>)
        .add_observer(stir::<Gesture>)
        .add_systems(Last, doze_or_wake);
}

/// When something last happened that the picture has to follow.
#[derive(Resource, Default)]
struct Stirred(Duration);

fn stir<E: Event>(_: On<E>, time: Res<Time<Real>>, mut stirred: ResMut<Stirred>) {
    stirred.0 = time.elapsed();
}

fn doze_or_wake(
    window: Single<&Window>,
    mut occlusions: MessageReader<WindowOccluded>,
    mut is_hidden: Local<bool>,
    (screen, session, motion, time): (
        Res<State<Screen>>,
        Res<Session>,
        Res<Motion>,
        Res<Time<Real>>,
    ),
    (mut stirred, mut clock): (ResMut<Stirred>, ResMut<Clock>),
    winit: Option<ResMut<WinitSettings>>,
) {
    *is_hidden = occlusions.read().last().map_or(*is_hidden, |change| change.occluded);
    if screen.is_changed() {
        stirred.0 = time.elapsed();
    }
    let is_away = *is_hidden || !window.focused;
    let is_still = match screen.get() {
        Screen::Countdown | Screen::Playing | Screen::Finish => false,
        Screen::Viewer => clock.held,
        Screen::Paused => true,
        _ => is_away,
    };
    let dozes = is_still && time.elapsed() > stirred.0 + AWAKE_AFTER_INPUT;
    if session.purpose == Purpose::Backdrop {
        clock.held = dozes || motion.is_reduced();
    }

    let mode =
        if dozes { UpdateMode::reactive_low_power(PAD_WAIT) } else { UpdateMode::Continuous };
    if let Some(mut winit) =
        winit.filter(|winit| (winit.focused_mode, winit.unfocused_mode) != (mode, mode))
    {
        *winit = WinitSettings { focused_mode: mode, unfocused_mode: mode };
    }
}
