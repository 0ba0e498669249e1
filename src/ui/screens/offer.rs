//! The menu that offers what can be done with a replay: race it, watch it or share it.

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

    if let Some(date) = Daily::day_of(replay, facts.calendar.today) {
        page.announcement = phrase!("past-daily", date);
        page.lines.push(phrase!("past-daily", date));
    }
    let mode = replay.mode.title();
    let time = wording::clock(run.elapsed());
    page.lines.push(phrase!("challenge.about", mode, time));
    // The marks say what made the run easier, such as a slower game speed.
    let marks = Phrase::list("list-comma", session.aids().marks());
    if !marks.is_empty() {
        let marks = marks.clone();
        page.lines.push(phrase!("challenge.marks", marks));
    }

    let race = Launch::of_replay(PlayKind::Race, replay.clone());
    page.items = vec![
        // The first item repeats the marks, since it is what a screen reader says.
        Item::event("race-ghost", race).value(marks),
        Item::event("watch", Restart),
        facts.share(Phrase::Empty, replay.clone()),
    ];
    page
}
