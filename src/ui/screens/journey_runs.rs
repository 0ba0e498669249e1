//! What the journey adds to a level's pause menu, and a level's result: its stars, and where to go
//! next.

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

/// Names the level in the pause menu, and says what earns all of its stars.
pub(super) fn pause_line(level: Level) -> Phrase {
    let target = journey::target(level, MOST_STARS);
    Phrase::list("score-notes", [level.title(), target])
}

/// Makes the pause menu's items for a level: its solution, skipping it, and the map.
pub(super) fn pause_items(level: Level, records: &Records) -> Vec<Item> {
    let watch = Item::action("watch-solution", move |commands| {
        commands.run_system_cached_with(watch_solution_and_come_back, level);
    });
    let mut items = vec![watch.button("icons/hint")];
    if let Some(skip) = skip_item(level, records) {
        items.push(skip);
    }
    items.push(to_map(level));
    items
}

/// Shows the level's solution, and afterwards returns to the attempt as it was.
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
    commands.trigger(WatchSolution::from_run(way_back));
}

/// Describes a level's result. Only a win that counts shows stars.
pub(super) fn result(ended: &EndedRun, level: Level) -> Page {
    if ended.run.is_won(level.mode()) && ended.session.counts() {
        return result_of_win(ended, level);
    }
    let mut items = ended.retry_items();
    items.extend(help_items(level, &ended.facts.records));
    Page {
        figure: None,
        ..page_with_map(ended, items, level)
    }
}

fn result_of_win(ended: &EndedRun, level: Level) -> Page {
    let mode = level.mode();
    let result = ended.run.result(mode);
    let count = stars_for(mode.medals().and_then(|medals| medals.earned(result)));

    // Beside the level's name stands what earns one more star, if there is one more to earn.
    let mut about = vec![level.title()];
    if count < MOST_STARS {
        about.push(journey::target(level, count + 1));
    }
    let mut lines = vec![Phrase::list("score-notes", about)];
    lines.extend(ended.against_best());
    lines.extend(ended.lines_on_standing());

    let mut items = Vec::new();
    if let Some(next) = level.next() {
        items.push(next_level_item(level, next).hero("icons/play"));
        items.push(ended.again_item());
    } else {
        lines.push("journey.finished".into());
        items.extend(ended.retry_items());
    }
    items.extend(ended.replay_items());
    if count < MOST_STARS {
        items.extend(help_items(level, &ended.facts.records));
    }
    Page {
        stars: Some(count),
        lines,
        ..page_with_map(ended, items, level.next().unwrap_or(level))
    }
}

/// Makes the item that starts the next level. If that is in a new world, it shows the map first.
fn next_level_item(level: Level, next: Level) -> Item {
    if next.world() == level.world() {
        return Item::event("next-level", Launch::of_level(next)).value(next.title());
    }
    to_map(next)
        .id("next-level")
        .label("journey.next-world")
        .value(wording::name_of("theme", WORLDS[next.world()]))
}

/// Describes a result without medals, whose last item and Back both lead to a level on the map.
fn page_with_map(ended: &EndedRun, mut items: Vec<Item>, shown_on_map: Level) -> Page {
    let map = to_map(shown_on_map);
    let back = map.act.clone();
    items.push(map);
    Page {
        back,
        badges: Vec::new(),
        ..ended.page(items)
    }
}

/// Makes the item that goes to the map, with this level chosen.
fn to_map(level: Level) -> Item {
    Item::action("journey.map", move |commands| {
        commands.insert_resource(ShownLevel(level));
        commands.trigger(Navigate::Path(&[Menu::Journey]));
    })
    .button("icons/map")
}

/// Makes the items for a player who is stuck: the solution, after which the level starts again, and
/// skipping the level.
fn help_items(level: Level, records: &Records) -> Vec<Item> {
    let watch = WatchSolution::from_run(Launch::of_level(level));
    let mut items = vec![Item::event("watch-solution", watch).button("icons/hint")];
    if let Some(skip) = skip_item(level, records) {
        items.push(skip);
    }
    items
}

/// Makes the item that skips a level, unless it is passed already or is the last.
fn skip_item(level: Level, records: &Records) -> Option<Item> {
    if level.is_passed(records) {
        return None;
    }
    let next = level.next()?;
    let skip = Item::action("skip-level", move |commands| {
        commands.trigger(Skip(level));
        commands.trigger(Launch::of_level(next));
    });
    Some(skip.button("icons/skip"))
}
