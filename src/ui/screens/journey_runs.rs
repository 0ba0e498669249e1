//! What the journey adds to a level's pause and result: its stars, and the ways on.

use super::{
    journey::{self, ShownLevel, Skip},
    pause,
    prelude::*,
    result,
};
use crate::rewards::LevelProgress;
use crate::{
    game::Run,
    mode::{
        Mode,
        journey::{Level, WORLDS},
    },
    replay::Recording,
    rewards::{MOST_STARS, stars_for},
    session::{
        Session,
        events::Launch,
        kinds::{Journey, viewer::WatchSolution},
    },
    storage::Records,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Describe(Menu::Result), add_to_result.after(result::describe))
        .add_systems(Describe(Menu::Pause), add_to_pause.after(pause::describe));
}

fn to_map(level: Level) -> Item {
    Item::action("journey.map", move |commands| {
        commands.insert_resource(ShownLevel(level));
        commands.trigger(Navigate::Path(&[Menu::Journey]));
    })
}

/// For a player who is stuck. The launch follows when they have watched the solution.
fn helps(level: Level, after_solution: Launch, records: &Records) -> impl Iterator<Item = Item> {
    let skip = level.next().filter(|_| !level.is_passed(records)).map(|next| {
        Item::action("skip-level", move |commands| {
            commands.trigger(Skip(level));
            commands.trigger(Journey(next).launch());
        })
    });
    [Item::event("watch-solution", WatchSolution(after_solution))].into_iter().chain(skip)
}

fn add_to_pause(
    facts: Facts,
    session: Res<Session>,
    recording: Res<Recording>,
    mode: Res<Mode>,
    run: Res<Run>,
    mut page: ResMut<Page>,
) {
    let Some(&Journey(level)) = session.kind() else { return };
    let mut after_solution = Journey(level).launch();
    if let Some(attempt) = session.replay_so_far(&recording, &mode, &run) {
        // With the level's own file for its rules, since a continued run's hold no solution.
        after_solution = Launch::after(attempt.into(), after_solution.mode, session.clone());
    }
    page.lines =
        vec![Phrase::list("score-notes", [level.title(), journey::target(level, MOST_STARS)])];
    page.items.splice(2..2, helps(level, after_solution, &facts.records).chain([to_map(level)]));
    page.portrait_share = 0.66;
}

fn add_to_result(facts: Facts, session: Res<Session>, run: Res<Run>, mut page: ResMut<Page>) {
    let Some(&Journey(level)) = session.kind() else { return };
    let (mode, records) = (level.mode(), &**facts.records);
    page.items.retain(|item| item.id != "main-menu");
    (page.badges, page.announcement, page.portrait_share) = (Vec::new(), Phrase::Empty, 0.6);
    let mut way_on = level;
    if run.is_won(mode) && session.counts() {
        let count = stars_for(mode.medals().and_then(|medals| medals.earned(run.feat(mode))));
        let (stars, words) = journey::stars(count);
        let more =
            if count < MOST_STARS { journey::target(level, count + 1) } else { words.clone() };
        (page.heading, page.lines) = (level.title(), Vec::new());
        (page.badges, page.announcement) = (vec![(stars, more)], words);
        way_on = level.next().unwrap_or(level);
        match level.next() {
            // A new world is worth a look at its map.
            Some(next) if next.world() != level.world() => {
                let world = wording::name_of("theme", WORLDS[next.world()]);
                page.items.insert(
                    0,
                    Item {
                        label: "journey.next-world".into(),
                        ..to_map(next).id("next-level").value(world)
                    },
                );
            }
            Some(next) => page
                .items
                .insert(0, Item::event("next-level", Journey(next).launch()).value(next.title())),
            None => page.lines.push("journey.finished".into()),
        }
        page.items
            .extend(helps(level, Journey(level).launch(), records).filter(|_| count < MOST_STARS));
    } else {
        page.figure = None;
        page.items.retain(|item| ["play-again", "rewind"].contains(&&*item.id));
        page.items.extend(helps(level, Journey(level).launch(), records));
    }
    let map = to_map(way_on);
    page.back.clone_from(&map.act);
    page.items.push(map);
}
