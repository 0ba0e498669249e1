//! What the journey adds to a level's pause and result: its stars, and the ways on.

use super::{
    journey::{self, ShownLevel, Skip},
    pause,
    prelude::*,
    result,
};
use crate::{
    game::Run,
    mode::journey::{Level, WORLDS},
    rewards::{MOST_STARS, stars_for},
    session::{
        Session,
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

/// For a player who is stuck.
fn helps(level: Level, records: &Records) -> impl Iterator<Item = Item> {
    let skip = level.next().filter(|_| !level.is_passed(records)).map(|next| {
        Item::action("skip-level", move |commands| {
            commands.trigger(Skip(level));
            commands.trigger(Journey(next).launch());
        })
    });
    [Item::event("watch-solution", WatchSolution(Journey(level).launch()))].into_iter().chain(skip)
}

fn add_to_pause(facts: Facts, session: Res<Session>, mut page: ResMut<Page>) {
    if let Some(&Journey(level)) = session.kind() {
        page.lines =
            vec![Phrase::list("score-notes", [level.title(), journey::target(level, MOST_STARS)])];
        page.items.splice(2..2, helps(level, &facts.records).chain([to_map(level)]));
        page.portrait_share = 0.66;
    }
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
        page.items.extend(helps(level, records).filter(|_| count < MOST_STARS));
    } else {
        page.figure = None;
        page.items.retain(|item| ["play-again", "rewind"].contains(&&*item.id));
        page.items.extend(helps(level, records));
    }
    let map = to_map(way_on);
    page.back.clone_from(&map.act);
    page.items.push(map);
}
