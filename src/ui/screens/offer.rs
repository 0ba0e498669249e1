//! The menu that offers what can be done with a replay: race it, watch it or share it.

use std::sync::Arc;

use coil_rules::{game::Run, mode::Daily, replay::Replay};

use super::{crash_words::who_hit_what, prelude::*};
use crate::{
    session::{
        PlayKind, Session,
        events::{Launch, Restart},
        kinds::{
            InRoom,
            viewer::{CloseViewer, Viewer},
        },
    },
    storage::name_or_friend,
};

pub(super) fn plugin(app: &mut App) {
    app.add_menu(Menu::Offer, describe);
}

fn describe(
    facts: Facts,
    session: Res<Session>,
    run: Res<Run>,
    viewer: Res<Viewer>,
    in_room: Option<Res<InRoom>>,
) -> Page {
    let mut page = Page {
        figure: Some(run.top_score().into()),
        ..Page::whole("challenge").back(CloseViewer)
    };
    let Some(replay) = &session.replay else {
        return page;
    };

    if !replay.names.is_empty() {
        let mut page = describe_round(replay, &session, &run, &viewer, &facts);
        // A race would take the player out of their room, or away from their party's result.
        if in_room.is_none() && !viewer.was_opened_from_run() {
            page.items.push(race_item(replay).button("icons/ghost"));
        }
        return page;
    }

    page = page.saying(origin(replay, &viewer.author, &facts));
    let mode = replay.mode.title();
    let time = wording::clock(run.elapsed());
    page.lines.push(phrase!("challenge.about", mode, time));
    // The marks say what made the run easier, such as a slower game speed.
    let marks = Phrase::list("list-comma", session.aids().marks());
    if !marks.is_empty() {
        page.lines.push(phrase!("challenge.marks", marks));
    }

    page.items = vec![
        race_item(replay).hero("icons/ghost"),
        Item::event("watch", Restart).button("icons/eye"),
        facts
            .share_replay(replay.clone(), viewer.author.clone())
            .button("icons/share"),
    ];
    page
}

/// Says whose run it is and of which day's board, as far as either is known.
fn origin(replay: &Replay, author: &Author, facts: &Facts) -> Vec<Phrase> {
    let mut lines = Vec::new();
    if let Author::Friend(sender) = author {
        let name = if facts.friends.friends.contains_key(&sender.id) {
            facts.friends.name_of(sender.id)
        } else {
            name_or_friend(&sender.name)
        };
        lines.push(phrase!("friends.from", name));
    }
    if let Some(date) = Daily::day_of(replay, facts.calendar.today) {
        lines.push(phrase!("past-daily", date));
    }
    lines
}

fn race_item(replay: &Arc<Replay>) -> Item {
    Item::event(
        "race-ghost",
        Launch::of_replay(PlayKind::Race, replay.clone()),
    )
}

/// Describes the replay of a round of a match, which has a winner and no score to beat.
fn describe_round(
    replay: &Arc<Replay>,
    session: &Session,
    run: &Run,
    viewer: &Viewer,
    facts: &Facts,
) -> Page {
    let heading = if run.is_playing() {
        "match.unfinished-round".into()
    } else {
        wording::ending(run.outcome(), session)
    };
    let mut about = vec![replay.mode.title(), wording::clock(run.elapsed())];
    about.extend(session.aids().marks());
    let mut lines = vec![Phrase::list("score-notes", about)];
    if let Some(timeline) = &viewer.timeline
        && !timeline.crashes.is_empty()
    {
        lines.insert(0, who_hit_what(&timeline.crashes, session, &replay.mode));
    }

    let items = vec![
        Item::event("watch", Restart).hero("icons/eye"),
        facts
            .share_replay(replay.clone(), viewer.author.clone())
            .button("icons/share"),
    ];
    Page {
        items,
        ..Page::whole(heading).back(CloseViewer)
    }
    .saying(lines)
}
