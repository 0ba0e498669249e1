//! What to do with a replay: watch it, race it or pass it on.

use super::prelude::*;
use crate::{
    game::Run,
    session::{
        Session,
        events::{Launch, Restart},
        kinds::{Race, viewer::CloseViewer},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Describe(Menu::Offer), describe);
}

fn describe(facts: Facts, session: Res<Session>, run: Res<Run>, mut page: ResMut<Page>) {
    *page = Page {
        figure: Some(run.top_score().to_string()),
        ..Page::new("Challenge", 0.42).back(CloseViewer)
    };
    let Some(replay) = &session.replay else {
        return;
    };
    let (name, time, marks) =
        (replay.mode.name(), wording::clock(run.elapsed()), session.aids().marks().join(", "));
    page.lines.push(format!("{name}, in {time}. Can you beat it?"));
    page.lines.extend((!marks.is_empty()).then(|| format!("This run is marked: {marks}.")));
    page.items = vec![
        // The marks stand here too, since this is what a screen reader says.
        Item::event("Race its ghost", Launch::of_replay(Race, replay.clone())).value(marks),
        Item::event("Watch", Restart),
        facts.share("", replay.clone()),
    ];
}
