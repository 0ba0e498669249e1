//! How the run ended, and what to do next. A kind of play adds to it from its own file.

use std::sync::Arc;

use super::{medal_words, prelude::*};
use crate::{
    game::{Cause, Head, Outcome, Run, Thing},
    grid::Cell,
    mode::{Mode, Record},
    replay::{Aids, Recording},
    session::{
        Session,
        events::{Launch, Restart, Rewind},
        kinds::{GhostEnding, Solo, viewer::OpenReplay},
    },
    ui::prompts::Prompts,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Describe(Menu::Result), describe);
}

/// Above the way out.
pub(super) fn add_item(page: &mut Page, item: Item) {
    page.items.insert(page.items.len() - 1, item);
}

pub(super) fn describe(
    (session, recording, mode, run): (Res<Session>, Res<Recording>, Res<Mode>, Res<Run>),
    (facts, ghost, prompts): (Facts, Res<GhostEnding>, Res<Prompts>),
    (heads, things): (Query<(&Head, &Cell)>, Query<(&Thing, &Cell)>),
    mut page: ResMut<Page>,
) {
    let death = heads.iter().find_map(|(head, _)| head.death());
    let mut items = vec![Item::event("play-again", Restart)];
    let replay = session.replay_so_far(&recording, &mode, &run).filter(|_| run.tick() > 0);
    if let Some(replay) = replay.map(Arc::new) {
        let crashed = run.outcome() == Outcome::Lost || death.is_some();
        items.extend(crashed.then(|| Item::event("rewind", Rewind).value("rewind.value")));
        let mut watch = OpenReplay::to_watch(replay.clone());
        watch.way_back = Some(Launch::after(replay.clone(), mode.clone(), session.clone()));
        items.push(Item::event("watch-replay", watch));
        items.extend(session.aids().assist.is_none().then(|| facts.share(Phrase::Empty, replay)));
    }
    items.extend(session.kind::<Solo>().and_then(|_| facts.race_best(facts.best_of(&mode))));
    items.push(Item::event("main-menu", Navigate::Title));

    let is_hit = |cell| death == Some(Cause::Wall) && heads.iter().any(|(_, at)| at == cell);
    let hit = things.iter().filter(|&(_, cell)| is_hit(cell)).map(|(thing, _)| thing.kind());
    let mut killers = heads.iter().filter_map(|(head, _)| head.killer).chain(hit);
    let story = killers.find_map(|killer| wording::story_of_killer(&run, killer));
    let mut lines =
        vec![story.unwrap_or_else(|| wording::story(&run, death, &mode, prompts.crash))];
    lines.extend(ghost.0.as_ref().map(|ghost| wording::verdict(&run, ghost, &mode)));
    lines.extend(match session.aids() {
        _ if session.kind.is_match() => None,
        Aids { assist: Some(assist), .. } => Some(phrase!("sets-no-record", mark = assist.mark())),
        Aids { pace: pace @ ..100, .. } => Some(phrase!("counts-as-slowed", percent = pace)),
        _ => None,
    });
    let by_time = mode.play.record == Record::Time && run.is_won(&mode);
    let figure =
        if by_time { wording::time_taken(run.feat(&mode)) } else { run.top_score().into() };
    let heading = if session.attempt.is_record {
        "new-record".into()
    } else {
        wording::ending(run.outcome(), &session)
    };
    let medals = session.medals(&mode, &facts.catalog, &facts.records).filter(|_| session.counts());
    let badges = medals.map_or(Vec::new(), |(medals, held)| {
        medal_words::after_run(&run, &mode, &medals, held, session.attempt.new_medal)
    });
    *page = Page {
        announcement: Phrase::list("list-comma", badges.iter().map(|(_, words)| words.clone())),
        badges,
        figure: Some(figure),
        lines,
        items,
        ..Page::new(heading, 0.52).back(Navigate::Title)
    };
}
