//! The line at the bottom that says what to press, on the device in use.

use bevy::prelude::*;

use super::{
    Ui,
    layout::{Areas, Layout},
    notices::Showing,
    screens::Listening,
    widgets::{centred_row, fill, label, raised},
    wording,
};
use crate::{
    input::{Action, Bindings, LastDevice},
    mode::{Game, Mode, Theme},
    session::{Purpose, Screen, Session, viewer::ShowIsOver},
    storage::{Settings, Stored},
};

/// A narrow window has room for no more.
const MOST_WHEN_UPRIGHT: usize = 3;

pub(super) fn plugin(app: &mut App) {
    let turned = |layout: Res<Layout>, mut was: Local<bool>| {
        std::mem::replace(&mut *was, layout.is_portrait) != layout.is_portrait
    };
    app.add_systems(
        Update,
        draw_hints.in_set(Ui::Draw).run_if(
            super::surroundings_changed
                .or_eager(turned)
                .or_eager(resource_changed::<Showing>)
                .or_eager(resource_changed::<Listening>),
        ),
    );
}

fn draw_hints(
    (screen, session, mode, settings): (
        Res<State<Screen>>,
        Res<Session>,
        Res<Mode>,
        Res<Stored<Settings>>,
    ),
    (device, bindings, theme): (Res<LastDevice>, Res<Bindings>, Res<Theme>),
    (areas, layout): (Res<Areas>, Res<Layout>),
    (notices, listening, show_is_over): (Res<Showing>, Res<Listening>, Res<ShowIsOver>),
    mut commands: Commands,
) {
    use Action::*;
    const DIRECTIONS: &[Action] = &[Up, Left, Down, Right];
    let pause: &[Action] = if *device == LastDevice::Keyboard { &[Back] } else { &[Pause] };
    let in_run = screen.is_live();
    let hints: Vec<(&[Action], &str)> = match screen.get() {
        _ if in_run => {
            let steer = match mode.game {
                Game::Bird => (&[Up, Down][..], "Fly"),
                Game::Snake if settings.two_buttons => (&[Left, Right][..], "Turn"),
                Game::Snake => (DIRECTIONS, "Steer"),
            };
            let last = if mode.play.confirm_ends {
                Some((&[Confirm][..], "End"))
            } else {
                session.party().is_none().then_some((&[Restart][..], "Restart"))
            };
            let steer = (mode.players() == 1).then_some(steer);
            [steer, Some((pause, "Pause")), last].into_iter().flatten().collect()
        }
        _ if listening.0.is_some() => vec![(&[Back], "Cancel")],
        Screen::Finish => vec![],
        Screen::Viewer => {
            let sideways = if session.purpose == Purpose::Watch { "Path, step" } else { "Seek" };
            vec![
                (&[Confirm], if show_is_over.0 { "Again" } else { "Pause" }),
                (&[Back], "Back"),
                (&[Up, Down], "Speed"),
                (&[Left, Right], sideways),
            ]
        }
        Screen::Title => vec![(DIRECTIONS, "Choose"), (&[Confirm], "Play")],
        _ => vec![(DIRECTIONS, "Choose"), (&[Confirm], "Select"), (&[Back], "Back")],
    };
    let mut chips: Vec<_> = hints
        .into_iter()
        .filter_map(|(actions, what)| Some((wording::controls(actions, &bindings, *device)?, what)))
        .collect();
    let verb = |touch: &str, mouse: &str| {
        if *device == LastDevice::Touch { touch } else { mouse }.to_owned()
    };
    match screen.get() {
        _ if !chips.is_empty() => {}
        Screen::Finish | Screen::Viewer => {}
        _ if in_run && mode.game == Game::Snake && settings.two_buttons => {
            chips.push((verb("Tap", "Click"), "Turn"))
        }
        _ if in_run && mode.game == Game::Snake => chips.push((verb("Swipe", "Drag"), "Steer")),
        _ if !in_run => chips.push((verb("Tap", "Click"), "Select")),
        _ => {}
    }
    chips.truncate(if layout.is_portrait { MOST_WHEN_UPRIGHT } else { usize::MAX });
    // A notice takes their place.
    chips.retain(|_| notices.0.is_empty());

    fill(&mut commands, areas.hints, centred_row(7.0), |line| {
        for (control, what) in chips {
            let chip = Node {
                padding: UiRect::axes(px(8), px(3)),
                border_radius: BorderRadius::all(px(7)),
                ..default()
            };
            line.spawn((
                chip,
                BackgroundColor(raised(&theme)),
                children![label(control, 14.0, theme.text)],
            ));
            line.spawn((
                Node { margin: UiRect::right(px(9)), ..default() },
                label(what, 15.0, theme.dim_text),
            ));
        }
    });
}
