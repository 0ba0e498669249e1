//! Keeps the [`Status`] and the window's title up to date.

use bevy::{input_focus::InputFocus, prelude::*};
use coil_rules::{
    game::Run,
    localization::{Locale, Phrase, phrase, verbatim},
    mode::Mode,
};

use super::{
    Ui,
    localized::words_for,
    menu::{Item, Page},
    notices::Notices,
    wording,
};
use crate::{
    screen::{Menu, Phase, Showing, showing_changed},
    session::{Session, Settled, kinds::viewer::ShowIsOver},
    status::Status,
};

pub(super) fn plugin(app: &mut App) {
    let outdated = resource_changed::<Run>
        .or_eager(showing_changed)
        .or_eager(resource_changed::<Page>)
        .or_eager(resource_changed::<InputFocus>)
        .or_eager(resource_changed::<ShowIsOver>)
        .or_eager(resource_changed::<Notices>)
        .or_eager(resource_changed::<Locale>);
    app.init_resource::<Status>()
        .add_systems(Update, describe.in_set(Ui::Draw).run_if(outdated));
}

fn describe(
    (showing, run, session, mode): (Showing, Res<Run>, Res<Session>, Res<Mode>),
    (page, notices, show_is_over): (Res<Page>, Res<Notices>, Res<ShowIsOver>),
    (items, focus, locale): (Query<&Item>, Res<InputFocus>, Res<Locale>),
    settled: Option<Res<Settled>>,
    mut status: ResMut<Status>,
    mut window: Single<&mut Window>,
) {
    // Programs read it, so its digits are not grouped.
    let score = verbatim(settled.map_or(run.top_score(), |settled| settled.top_score()));
    let state = match showing.phase() {
        Some(Phase::Ready) => "status.ready".into(),
        Some(Phase::Countdown) => "status.countdown".into(),
        Some(Phase::Playing) => phrase!("status.playing", score),
        Some(Phase::Finish | Phase::Result) => {
            phrase!(
                "status.ended",
                ending = wording::ending(run.outcome(), &session),
                score
            )
        }
        _ if showing.is_watching() && show_is_over.0 => phrase!("status.watched", score),
        _ if showing.is_watching() => phrase!("status.watching", score),
        _ if showing.menu() == Some(Menu::Title) => "status.title".into(),
        _ => page.heading.clone(),
    };
    let focus = focus.get().and_then(|row| items.get(row).ok()).map(|item| {
        let (label, value) = (item.label.clone(), item.value.clone());
        let named = if value.is_empty() {
            label
        } else {
            phrase!("labelled", label, value)
        };
        let badge = item
            .badge
            .clone()
            .map(|(_, words)| words)
            .unwrap_or_default();
        let parts = [named, item.footer(), badge];
        Phrase::list(
            "list-comma",
            parts.into_iter().filter(|words| !words.is_empty()),
        )
    });
    let announcement = match showing.menu() {
        Some(_) => page.announcement.clone(),
        None if run.tick() == 0 => Phrase::list(
            "list-keys",
            wording::rules(&mode, &session.kind)
                .into_iter()
                .map(|(_, rule)| rule),
        ),
        None if mode.play.turns => wording::turns(run.tick()),
        None => Phrase::Empty,
    };
    let say = |phrase: &Phrase| words_for(phrase, &locale);
    let now = Status {
        state: say(&state),
        focus: focus.as_ref().map(say),
        detail: (!announcement.is_empty()).then(|| say(&announcement)),
        notice: notices.0.last().map(|(notice, _)| say(notice)),
    };
    if now.state != status.state {
        window.title = say(&phrase!("status.window", state));
    }
    status.set_if_neq(now);
}
