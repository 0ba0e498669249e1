//! Keeps the [`Status`] and the window's title up to date.

use bevy::{input_focus::InputFocus, prelude::*};

use super::{
    Ui,
    menu::{Item, Page},
    notices::Notices,
    wording,
};
use crate::{
    game::Run,
    screen::{Menu, Phase, Showing, showing_changed},
    session::{Session, kinds::viewer::ShowIsOver},
    status::Status,
};

pub(super) fn plugin(app: &mut App) {
    let outdated = resource_changed::<Run>
        .or_eager(showing_changed)
        .or_eager(resource_changed::<InputFocus>)
        .or_eager(resource_changed::<ShowIsOver>)
        .or_eager(resource_changed::<Notices>);
    app.init_resource::<Status>().add_systems(Update, describe.in_set(Ui::Draw).run_if(outdated));
}

fn describe(
    (showing, run, session): (Showing, Res<Run>, Res<Session>),
    (page, notices, show_is_over): (Res<Page>, Res<Notices>, Res<ShowIsOver>),
    (items, focus): (Query<&Item>, Res<InputFocus>),
    mut status: ResMut<Status>,
    mut window: Single<&mut Window>,
) {
    let score = run.top_score();
    let state = match showing.phase() {
        Some(Phase::Ready) => "Ready".into(),
        Some(Phase::Countdown) => "Get ready".into(),
        Some(Phase::Playing) => format!("Playing. Score {score}"),
        Some(Phase::Finish | Phase::Result) => {
            format!("{}. Score {score}", wording::ending(run.outcome(), &session))
        }
        _ if showing.is_watching() && show_is_over.0 => {
            format!("Watching. Score {score}. The run has ended")
        }
        _ if showing.is_watching() => format!("Watching. Score {score}"),
        _ if showing.menu() == Some(Menu::Title) => "Title".into(),
        _ => page.heading.clone(),
    };
    if state != status.state {
        window.title = format!("Coil: {state}");
    }
    let focus =
        focus.get().and_then(|row| items.get(row).ok()).map(|Item { label, value, .. }| {
            if value.is_empty() { label.clone() } else { format!("{label}: {value}") }
        });
    status.set_if_neq(Status {
        state,
        focus,
        notice: notices.0.last().map(|(text, _)| text.clone()),
    });
}
