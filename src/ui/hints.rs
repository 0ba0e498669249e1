//! The line at the bottom that says what to press, on the device in use.

use bevy::prelude::*;
use coil_rules::mode::{Mode, Theme};

use super::{
    Ui,
    areas::{Areas, WindowShape},
    banner::Banner,
    editor::BoardCursor,
    key_names,
    notices::Notices,
    pictures::picture,
    prompts::{DIRECTIONS, Prompts},
    screens::Listening,
    widgets::{Icon, button, centred_row, fill, label, prose, raised},
};
use crate::{
    input::{Action, Bindings, LastDevice},
    screen::{Menu, Phase, Showing},
    session::{OnlyBotsLeft, PlayKind, Session, kinds::viewer::ShowIsOver},
};

/// A narrow window has room for no more.
const MOST_WHEN_UPRIGHT: usize = 3;

pub(super) fn plugin(app: &mut App) {
    let outdated = super::surroundings_changed
        .or_eager(resource_changed::<WindowShape>)
        .or_eager(resource_changed::<Notices>)
        .or_eager(resource_changed::<Banner>)
        .or_eager(resource_changed::<BoardCursor>)
        .or_eager(resource_changed::<Listening>);
    app.add_systems(Update, draw_hints.in_set(Ui::Draw).run_if(outdated));
}

fn draw_hints(
    (showing, session, mode, prompts): (Showing, Res<Session>, Res<Mode>, Res<Prompts>),
    (device, bindings, theme): (Res<LastDevice>, Res<Bindings>, Res<Theme>),
    (areas, shape, only_bots): (Res<Areas>, Res<WindowShape>, Res<OnlyBotsLeft>),
    (notices, listening, show_is_over): (Res<Notices>, Res<Listening>, Res<ShowIsOver>),
    (banner, cursor): (Res<Banner>, Res<BoardCursor>),
    mut commands: Commands,
) {
    use Action::*;
    if let Some((icon, words)) = banner.displaced.clone().filter(|_| notices.0.is_empty()) {
        return fill(&mut commands, areas.hints, centred_row(8.0), |line| {
            // A rule may need two lines.
            let size = if icon.is_some() { 14.0 } else { 17.0 };
            if let Some(icon) = icon {
                line.spawn(picture(icon, 28.0));
            }
            line.spawn((Name::new("Banner"), prose(words, size, theme.accent)));
        });
    }
    let pause: &[Action] = if *device == LastDevice::Keyboard {
        &[Back]
    } else {
        &[Pause]
    };
    let way_out = match only_bots.0 {
        true => Some("hint-skip"),
        false => mode.play.confirm_ends.then_some("hint-end"),
    };
    let hints: Vec<(&[Action], &'static str)> = match showing.menu() {
        _ if listening.0.is_some() => vec![(&[Back], "hint-cancel")],
        Some(Menu::Editor) if cursor.has_focus => vec![
            (&[Confirm], "hint-paint"),
            (&[Back], "hint-tools"),
            (&[Pause], "hint-try"),
            (&[Undo], "action-undo"),
        ],
        Some(Menu::Title) => vec![(DIRECTIONS, "hint-choose"), (&[Confirm], "hint-play")],
        Some(_) => {
            vec![
                (DIRECTIONS, "hint-choose"),
                (&[Confirm], "hint-select"),
                (&[Back], "hint-back"),
            ]
        }
        None if showing.is_steering() => {
            let restart = (!session.kind.is_match()).then_some((&[Restart][..], "hint-restart"));
            let last = way_out.map(|what| (&[Confirm][..], what)).or(restart);
            let steer = mode.is_for_one_person().then_some(prompts.hint);
            let undo = mode.play.turns.then_some((&[Undo][..], "action-undo"));
            let is_trial = session.kind == PlayKind::Trial;
            let stop = match session.kind.is_shared() {
                _ if is_trial => (&[Pause][..], "hint-edit"),
                true => (pause, "hint-menu"),
                false => (pause, "hint-pause"),
            };
            [steer, undo, Some(stop), last]
                .into_iter()
                .flatten()
                .collect()
        }
        None if showing.is_watching() => vec![
            (
                &[Confirm],
                if show_is_over.0 {
                    "hint-again"
                } else {
                    "hint-pause"
                },
            ),
            (&[Back], "hint-back"),
            (&[Up, Down], "hint-speed"),
            (
                &[Left, Right],
                if session.kind == PlayKind::Watch {
                    "hint-path"
                } else {
                    "hint-seek"
                },
            ),
        ],
        None => vec![],
    };
    let mut chips: Vec<_> = hints
        .into_iter()
        .filter_map(|(actions, what)| {
            Some((key_names::controls(actions, &bindings, *device)?, what))
        })
        .collect();
    let pointing = match showing.menu() {
        Some(Menu::Editor) => Some((["gesture-drag"; 2], "hint-paint")),
        Some(_) => Some((["gesture-tap", "gesture-click"], "hint-select")),
        None => prompts
            .pointer_hint
            .filter(|_| showing.is_steering() && !only_bots.0),
    };
    if let Some(([touch, mouse], what)) = pointing.filter(|_| device.is_pointer()) {
        chips.push((
            if *device == LastDevice::Touch {
                touch
            } else {
                mouse
            }
            .into(),
            what,
        ));
    }
    chips.truncate(if shape.is_portrait {
        MOST_WHEN_UPRIGHT
    } else {
        usize::MAX
    });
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
                Node {
                    margin: UiRect::right(px(9)),
                    ..default()
                },
                label(what, 15.0, theme.dim_text),
            ));
        }
        // A finger has no Confirm.
        if let Some(what) = way_out
            .filter(|_| device.is_pointer() && showing.is(Phase::Playing) && notices.0.is_empty())
        {
            button(line, Confirm, Icon::Word(what), 42.0, &theme);
        }
    });
}
