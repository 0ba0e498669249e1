//! The journey's map: one world at a time, with the chosen level on the board beside it.

use coil_rules::mode::journey::{LEVELS_PER_WORLD, Level, WORLDS};

use super::prelude::*;
use crate::{
    friends::ShowStandings,
    rewards::{LevelProgress, MOST_STARS},
    session::{events::Launch, kinds::viewer::WatchSolution},
    storage::{Contest, Records, Stored},
    ui::menu::{FocusItem, Stop, StopState, stars_picture},
};

/// How far down each stop of each world lies, in percent of the map.
const HEIGHTS: [[u8; LEVELS_PER_WORLD]; WORLDS.len()] = [
    [68, 36, 68, 32, 64, 30, 66, 34],
    [32, 64, 34, 70, 38, 70, 32, 64],
    [68, 32, 64, 30, 70, 38, 68, 34],
    [30, 62, 30, 66, 34, 70, 38, 70],
    [70, 38, 70, 34, 66, 30, 62, 30],
];

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ShownLevel>()
        .add_systems(OnExit(Menu::Title), go_to_next_level)
        .add_menu(Menu::Journey, describe)
        .add_observer(show)
        .add_observer(skip);
}

/// The level that the map has chosen.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct ShownLevel(pub Level);

#[derive(Event, Clone)]
struct Show(Level);

/// Opens the level after this one without a win.
#[derive(Event, Clone)]
pub(super) struct Skip(pub Level);

/// The first that has been neither won nor skipped, or else the first without all its stars.
fn next_to_play(levels: impl Iterator<Item = Level>, records: &Records) -> Level {
    let order = |level: &Level| (level.is_passed(records), level.stars(records) == MOST_STARS);
    levels.min_by_key(order).unwrap_or_default()
}

fn go_to_next_level(
    menu: Option<Res<State<Menu>>>,
    records: Res<Stored<Records>>,
    mut shown: ResMut<ShownLevel>,
) {
    if menu.is_some_and(|menu| *menu == Menu::Journey) {
        shown.0 = next_to_play(Level::all(), &records);
    }
}

fn show(show: On<Show>, mut shown: ResMut<ShownLevel>, mut commands: Commands) {
    shown.set_if_neq(ShownLevel(show.0));
    commands.trigger(Launch::still(show.0.mode().clone()));
}

fn skip(skip: On<Skip>, mut records: ResMut<Stored<Records>>) {
    let id = skip.0.id();
    records.edit(move |records| _ = records.skipped.insert(id.into()));
}

/// What it takes to get so many stars, which is two or three.
pub(super) fn target(level: Level, count: u32) -> Phrase {
    let medals = level.mode().medals();
    let mark = medals.and_then(|medals| {
        Some(wording::mark(
            &medals,
            medals.marks.get(count as usize - 2)?.1,
        ))
    });
    phrase!("journey.target", count, mark = mark.unwrap_or_default())
}

fn describe(facts: Facts, shown: Res<ShownLevel>) -> Page {
    let level = shown.0;
    let world = level.world();
    let records = &**facts.records;

    let mut items = vec![world_stepper(world, records)];
    items.extend(Level::of_world(world).map(|own| stop(own, own == level, records)));
    items.push(play_button(level, records));
    items.extend(small_buttons(level, &facts));

    let earned: u32 = Level::of_world(world).map(|own| own.stars(records)).sum();
    let most = LEVELS_PER_WORLD as u32 * MOST_STARS;
    let stars = phrase!("score-of-goal", score = earned, goal = most);
    Page {
        items,
        tally: Some((stars_picture(1, 1), stars)),
        announcement: about(level, records),
        first_focus: Some(level.id().into()),
        beside: Beside::Level,
        ..Page::whole(wording::name_of("theme", WORLDS[world]))
    }
}

/// Makes the stepper that goes from world to world.
fn world_stepper(world: usize, records: &Records) -> Item {
    let other_worlds =
        [-1, 1].map(|by| next_to_play(Level::of_world(cycle(world, by, WORLDS.len())), records));
    let number = phrase!("journey.one-of", number = world + 1, count = WORLDS.len());
    Item::stepper("journey.world", number, move |commands, by| {
        commands.trigger(Show(other_worlds[usize::from(by >= 0)]));
    })
}

/// Says what kind of level it is and what earns all of its stars, or else how to open it.
fn about(level: Level, records: &Records) -> Phrase {
    if !level.is_open(records) {
        "journey.locked".into()
    } else if level.mode().play.turns {
        phrase!("journey.puzzle", target = target(level, MOST_STARS))
    } else {
        phrase!("journey.timed", target = target(level, MOST_STARS))
    }
}

fn play_button(level: Level, records: &Records) -> Item {
    let icon = if level.is_open(records) {
        "icons/play"
    } else {
        "icons/lock"
    };
    let play = play(level, records).id("play");
    play.value(about(level, records)).hero(icon)
}

/// Makes the other items under the map, which act on the chosen level.
fn small_buttons(level: Level, facts: &Facts) -> Vec<Item> {
    let edit = edit_copy(level.mode()).label("edit").button("editor/pen");
    if !level.is_open(&facts.records) {
        return vec![edit];
    }

    let watch = WatchSolution::from_menu(Launch::of_level(level));
    let mut items = vec![Item::event("solution", watch).button("icons/hint")];
    if let Some(next) = level.next()
        && !level.is_passed(&facts.records)
    {
        let skip = Item::action("skip-level", move |commands| {
            commands.trigger(Skip(level));
            commands.trigger(Show(next));
            commands.trigger(FocusItem("play".into()));
        });
        items.push(skip.button("icons/skip"));
    }
    let contest = Contest::Rules(level.fingerprint());
    if facts.circle().has_friends_in(contest) {
        let friends = Item::action("friends", move |commands| {
            let mode = level.mode().clone();
            ShowStandings { contest, mode }.open(commands);
        });
        items.push(friends.button("icons/friends"));
    }
    items.push(edit);
    items
}

fn play(level: Level, records: &Records) -> Item {
    if level.is_open(records) {
        Item::event(level.title(), Launch::of_level(level))
    } else {
        Item::action(level.title(), |commands| commands.notify("journey.locked"))
    }
}

/// Makes a level's place on the map. A pointer chooses it first, and then plays it.
fn stop(level: Level, is_chosen: bool, records: &Records) -> Item {
    let count = level.stars(records);
    let state = if !level.is_open(records) {
        StopState::Locked
    } else if count > 0 {
        StopState::Won
    } else if level.is_passed(records) {
        StopState::Skipped
    } else {
        StopState::Open
    };
    let badge = match state {
        StopState::Locked => (Picture::named("icons/lock"), "looks.locked".into()),
        StopState::Skipped => (Picture::named("icons/skip"), "journey.skipped".into()),
        StopState::Open | StopState::Won => (
            stars_picture(count, MOST_STARS),
            phrase!("journey.stars", count, most = MOST_STARS),
        ),
    };

    let world = level.world();
    let place = level.place() % LEVELS_PER_WORLD;
    let across = 0.1 + 0.8 * place as f32 / (LEVELS_PER_WORLD - 1) as f32;
    let stop = Stop {
        world,
        spot: Vec2::new(across, f32::from(HEIGHTS[world][place]) / 100.0),
        is_chosen,
        state,
    };
    let mut item = if is_chosen {
        play(level, records)
    } else {
        Item::event(level.title(), Show(level))
    };
    item.badge = Some(badge);
    item.id(level.id())
        .value(place + 1)
        .kind(ItemKind::Stop(stop))
        .on_focus(Show(level))
}
