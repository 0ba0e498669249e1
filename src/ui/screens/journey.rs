//! The journey's map: one world at a time, with the chosen level on the board beside it.

use coil_rules::mode::journey::{LEVELS_PER_WORLD, Level, WORLDS};

use super::{friends::table_items, prelude::*};
use crate::{
    rewards::{LevelProgress, MOST_STARS},
    session::{events::Launch, kinds::viewer::WatchSolution},
    storage::{Contest, Records, Stored},
    ui::menu::{FocusItem, Stop},
};

const GOLD: Color = Color::srgb_u8(0xff, 0xcf, 0x5c);
/// How far down each stop of each world lies, in percent of the map.
const HEIGHTS: [[u8; LEVELS_PER_WORLD]; WORLDS.len()] = [
    [68, 30, 66, 24, 60, 20, 58, 22],
    [22, 62, 26, 70, 32, 68, 20, 60],
    [66, 22, 58, 18, 70, 30, 66, 26],
    [18, 56, 20, 64, 26, 70, 32, 70],
    [70, 32, 70, 26, 62, 20, 56, 18],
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

pub(super) fn stars(count: u32) -> (Picture, Phrase) {
    let star = |place| {
        let colour = if place < count {
            GOLD
        } else {
            Color::srgb_u8(0x56, 0x60, 0x68)
        };
        // Smaller too, so that it differs in greyscale.
        Picture::named("icons/star")
            .tinted(colour)
            .framed(1.0, if place < count { 1.0 } else { 0.6 })
    };
    (
        Picture::row(&[0, 1, 2].map(star)),
        phrase!("journey.stars", count, most = MOST_STARS),
    )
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
    items.extend(level_items(level, records));
    if level.is_open(records) {
        let contest = Contest::Rules(level.fingerprint());
        items.extend(table_items(contest, level.title(), &facts));
    }

    let announcement = phrase!(
        "labelled",
        label = level.title(),
        value = stars(level.stars(records)).1
    );
    Page {
        items,
        announcement,
        first_focus: Some(level.id().into()),
        beside: Beside::Level,
        ..Page::new(wording::name_of("theme", WORLDS[world]), 0.74)
    }
}

/// Makes the stepper that goes from world to world, and shows this one's stars.
fn world_stepper(world: usize, records: &Records) -> Item {
    let earned: u32 = Level::of_world(world).map(|own| own.stars(records)).sum();
    let other_worlds =
        [-1, 1].map(|by| next_to_play(Level::of_world(cycle(world, by, WORLDS.len())), records));
    let worlds = Item::stepper(
        phrase!("journey.world", number = world + 1, count = WORLDS.len()),
        phrase!(
            "score-of-goal",
            score = earned,
            goal = LEVELS_PER_WORLD as u32 * MOST_STARS
        ),
        move |commands, by| commands.trigger(Show(other_worlds[usize::from(by >= 0)])),
    );
    let star = Picture::named("icons/star")
        .tinted(GOLD)
        .outlined(45.0)
        .framed(1.0, 0.9);
    let badge = Some((
        star,
        phrase!(
            "journey.stars",
            count = earned,
            most = LEVELS_PER_WORLD as u32 * MOST_STARS
        ),
    ));
    Item { badge, ..worlds }
}

/// Makes the items under the map, which act on the chosen level.
fn level_items(level: Level, records: &Records) -> Vec<Item> {
    let about = match (level.is_open(records), level.mode().play.turns) {
        (false, _) => "journey.locked".into(),
        (true, true) => phrase!("journey.puzzle", target = target(level, MOST_STARS)),
        (true, false) => phrase!("journey.timed", target = target(level, MOST_STARS)),
    };
    let icon = Picture::named(if level.is_open(records) {
        "icons/play"
    } else {
        "icons/lock"
    });
    let mut items = vec![
        play(level, records)
            .id("play")
            .value(about)
            .kind(ItemKind::Hero(icon)),
    ];
    let solution = Item::event(
        "solution",
        WatchSolution(Launch::still(level.mode().clone())),
    );
    let skip = level
        .next()
        .filter(|_| !level.is_passed(records))
        .map(|next| {
            Item::action("skip-level", move |commands| {
                commands.trigger(Skip(level));
                commands.trigger(Show(next));
                commands.trigger(FocusItem("play".into()));
            })
        });
    let helps = [Some(solution), skip]
        .into_iter()
        .flatten()
        .filter(|_| level.is_open(records));
    let edit = edit_copy(level.mode()).label("edit");
    items.extend(helps.chain([edit]).map(|item| item.kind(ItemKind::Pill)));
    items
}

fn play(level: Level, records: &Records) -> Item {
    if level.is_open(records) {
        Item::event(level.title(), Launch::of_level(level))
    } else {
        Item::action(level.title(), |commands| commands.notify("journey.locked"))
    }
}

/// A pointer chooses it first, and then plays it.
fn stop(level: Level, is_chosen: bool, records: &Records) -> Item {
    let (place, is_locked) = (level.place() % LEVELS_PER_WORLD, !level.is_open(records));
    let across = 0.1 + 0.8 * place as f32 / (LEVELS_PER_WORLD - 1) as f32;
    let item = if is_chosen {
        play(level, records)
    } else {
        Item::event(level.title(), Show(level))
    };
    let lock = (
        Picture::named("icons/lock").tinted(Color::srgb_u8(0x93, 0xaa, 0xb5)),
        "looks.locked".into(),
    );
    let spot = Vec2::new(across, f32::from(HEIGHTS[level.world()][place]) / 100.0);
    let kind = ItemKind::Stop(Stop {
        spot,
        is_chosen,
        is_locked,
    });
    Item {
        badge: Some(if is_locked {
            lock
        } else {
            stars(level.stars(records))
        }),
        ..item
            .id(level.id())
            .value(place + 1)
            .kind(kind)
            .on_focus(Show(level))
    }
}
