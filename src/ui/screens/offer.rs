//! What to do with a replay: watch it, race it or pass it on.

use coil_rules::game::Run;

use super::prelude::*;
use crate::session::{
    PlayKind, Session,
    events::{Launch, Restart},
    kinds::{Daily, viewer::CloseViewer},
};

pub(super) fn plugin(app: &mut App) {
    app.add_menu(Menu::Offer, describe);
}

fn describe(facts: Facts, session: Res<Session>, run: Res<Run>) -> Page {
    let mut page = Page {
        figure: Some(run.top_score().into()),
        ..Page::new("challenge", 0.42).back(CloseViewer)
    };
    let Some(replay) = &session.replay else {
        return page;
    };
    let (mode, time) = (replay.mode.title(), wording::clock(run.elapsed()));
    let marks = Phrase::list("list-comma", session.aids().marks());
    if let Some(date) = Daily::day_of(replay, facts.calendar.today) {
        page.announcement = phrase!("past-daily", date);
        page.lines.push(phrase!("past-daily", date));
    }
    page.lines.push(phrase!("challenge.about", mode, time));
    page.lines
        .extend((!marks.is_empty()).then(|| phrase!("challenge.marks", marks = marks.clone())));
    page.items = vec![
        // The marks stand here too, since this is what a screen reader says.
        Item::event(
            "race-ghost",
            Launch::of_replay(PlayKind::Race, replay.clone()),
        )
        .value(marks),
        Item::event("watch", Restart),
        facts.share(Phrase::Empty, replay.clone()),
    ];
    page
}
