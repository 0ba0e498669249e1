//! The journey's part of a level's pause menu, and its result: the stars, and the ways on.

use coil_rules::{
    game::Run,
    mode::{
        Mode,
        journey::{Level, WORLDS},
    },
    replay::Recording,
};

use super::{
    ended_run::EndedRun,
    journey::{self, ShownLevel, Skip},
    prelude::*,
};
use crate::{
    rewards::{LevelProgress, MOST_STARS, stars_for},
    session::{Session, events::Launch, kinds::viewer::WatchSolution},
    storage::Records,
};

pub(super) fn pause_line(level: Level) -> Phrase {
    Phrase::list(
        "score-notes",
        [level.title(), journey::target(level, MOST_STARS)],
    )
}

pub(super) fn pause_items(level: Level, records: &Records) -> Vec<Item> {
    let mut items = vec![Item::action("watch-solution", move |commands| {
        commands.run_system_cached_with(watch_solution_and_come_back, level)
    })];
    items.extend(skip(level, records));
    items.push(to_map(level));
    items
}

fn watch_solution_and_come_back(
    In(level): In<Level>,
    session: Res<Session>,
    recording: Res<Recording>,
    mode: Res<Mode>,
    run: Res<Run>,
    mut commands: Commands,
) {
    let way_back = match session.replay_so_far(&recording, &mode, &run) {
        // The rules are those of the level's own file, since a continued run's hold no solution.
        Some(attempt) => Launch::after(attempt.into(), level.mode().clone(), session.clone()),
        None => Launch::of_level(level),
    };
    commands.trigger(WatchSolution(way_back));
}

pub(super) fn result(ended: &EndedRun, level: Level) -> Page {
    if ended.run.is_won(level.mode()) && ended.session.counts() {
        return result_of_win(ended, level);
    }
    let mut items = ended.retry_items();
    items.extend(helps(level, &ended.facts.records));
    Page {
        figure: None,
        ..page_with_map(ended, items, level)
    }
}

fn result_of_win(ended: &EndedRun, level: Level) -> Page {
    let mode = level.mode();
    let count = stars_for(
        mode.medals()
            .and_then(|medals| medals.earned(ended.run.feat(mode))),
    );
    let (stars, words) = journey::stars(count);
    let more = if count < MOST_STARS {
        journey::target(level, count + 1)
    } else {
        words.clone()
    };

    let mut items = Vec::new();
    let mut lines = Vec::new();
    match level.next() {
        // A new world is worth a look at its map.
        Some(next) if next.world() != level.world() => {
            let world = wording::name_of("theme", WORLDS[next.world()]);
            items.push(
                to_map(next)
                    .id("next-level")
                    .label("journey.next-world")
                    .value(world),
            );
        }
        Some(next) => {
            items.push(Item::event("next-level", Launch::of_level(next)).value(next.title()))
        }
        None => lines.push("journey.finished".into()),
    }
    items.extend(ended.retry_items());
    items.extend(ended.replay_items());
    if count < MOST_STARS {
        items.extend(helps(level, &ended.facts.records));
    }
    Page {
        heading: level.title(),
        lines,
        badges: vec![(stars, more)],
        announcement: words,
        ..page_with_map(ended, items, level.next().unwrap_or(level))
    }
}

/// A result with no medals, whose last item and Back both lead to this level on the map.
fn page_with_map(ended: &EndedRun, mut items: Vec<Item>, way_on: Level) -> Page {
    let map = to_map(way_on);
    let back = map.act.clone();
    items.push(map);
    Page {
        back,
        badges: Vec::new(),
        announcement: Phrase::Empty,
        portrait_share: 0.6,
        ..ended.page(items)
    }
}

fn to_map(level: Level) -> Item {
    Item::action("journey.map", move |commands| {
        commands.insert_resource(ShownLevel(level));
        commands.trigger(Navigate::Path(&[Menu::Journey]));
    })
}

/// These are for a player who is stuck. The level starts again when they have watched the solution.
fn helps(level: Level, records: &Records) -> Vec<Item> {
    let mut items = vec![Item::event(
        "watch-solution",
        WatchSolution(Launch::of_level(level)),
    )];
    items.extend(skip(level, records));
    items
}

fn skip(level: Level, records: &Records) -> Option<Item> {
    if level.is_passed(records) {
        return None;
    }
    let next = level.next()?;
    Some(Item::action("skip-level", move |commands| {
        commands.trigger(Skip(level));
        commands.trigger(Launch::of_level(next));
    }))
}
