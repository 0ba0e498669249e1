//! Push a crate onto a pad, and it becomes food.

use std::ops::RangeInclusive;

use bevy_ecs::prelude::*;
use bevy_reflect::prelude::*;
use bevy_utils::default;

use crate::twist_api::{
    Amendments, Announce, Attached, Board, Body, Cell, Cover, Direction, FairPlacer, Footing, Head,
    Run, Servings, Spread, Temporary, Thing, Tick, Turn, Twist, TwistBuilder, Wanted,
    seals_nothing, tidy_up,
};

/// From a new crate to the nearest pad, where the board has room.
const PUSHES: RangeInclusive<u32> = 2..=5;
/// Besides after each push, since a wall or a flood can cut a crate off too.
const TICKS_BETWEEN_CHECKS: u32 = 8;

pub(super) struct Crates;

impl Twist for Crates {
    const NAME: &'static str = "crates";

    fn rules(twist: &mut TwistBuilder) {
        twist
            .add_component::<Crate>()
            .add_component::<Pad>()
            .add_component::<Wanted>();
        twist.add_component::<Attached>().add_component::<Cover>();
        twist.add_systems(Tick::Move, (push, tidy_up));
        // Last, since other twists may move a pad, or bar its sides.
        twist
            .in_turn(Turn::Last)
            .add_stocking_systems((tidy_up, lay_pads, supply_crates, tidy_up));
    }

    fn amendments() -> Amendments {
        Amendments {
            extra_trips: 2,
            keeps_distances: true,
            changes_food_by_commands: true,
            ..default()
        }
    }
}

/// Its [`Wanted`] holds its best pushes, once those have been worked out.
#[derive(Component, Reflect, Clone, Hash)]
#[require(Name::new("Crate"), Thing::new("crate"), Temporary)]
struct Crate;

#[derive(Component, Reflect, Clone, Hash)]
#[require(Name::new("Pad"), Thing::new("pad"), Cover)]
struct Pad;

fn lay_pads(pads: Query<(), With<Pad>>, mut servings: Servings) {
    for serving in servings.fresh(pads.count()) {
        servings.commands.spawn((Pad, serving.cell));
    }
}

/// A crate that stays where it is, is a wall to the head that has run into it.
fn push(
    heads: Query<(&Head, &Cell, &Body)>,
    (crates, pads): (
        Query<(Entity, &Cell), With<Crate>>,
        Query<(Entity, &Cell), With<Pad>>,
    ),
    board: Res<Board>,
    mut commands: Commands,
) {
    let pushes = heads
        .iter()
        .filter(|(.., body)| body.moved)
        .filter_map(|(head, cell, _)| {
            let (pushed, _) = crates.iter().find(|&(_, at)| at == cell)?;
            Some((
                pushed,
                head.facing(),
                board.grid().step(*cell, head.facing()),
            ))
        });
    let pushes = Vec::from_iter(pushes);
    for &(pushed, way, to) in &pushes {
        let is_contested = pushes
            .iter()
            .filter(|other| other.0 == pushed || other.2 == to)
            .count()
            > 1;
        if is_contested || !board.is_open(to) || board.bars(to, way) {
            continue;
        }
        let pad = pads.iter().find(|&(_, &at)| at == to).map(|(pad, _)| pad);
        pad.inspect(|&pad| commands.entity(pad).despawn());
        if pad.is_none() && board.is_free(to) {
            commands.entity(pushed).insert(to).remove::<Wanted>();
        } else {
            commands.entity(pushed).despawn();
        }
        commands.announce(if pad.is_some() { "deliver" } else { "push" }, to);
    }
}

/// Sees that there is a crate for each pad, and that each crate can reach one.
fn supply_crates(
    crates: Query<(Entity, &Cell, Has<Wanted>), With<Crate>>,
    pads: Query<(Entity, &Cell), With<Pad>>,
    run: Res<Run>,
    mut placer: FairPlacer<Crates>,
    mut commands: Commands,
) {
    let is_settled = crates.count() == pads.count() && crates.iter().all(|(.., is_known)| is_known);
    if is_settled && !run.tick().is_multiple_of(TICKS_BETWEEN_CHECKS) {
        return;
    }
    let mut pads = Vec::from_iter(pads.iter().map(|(pad, &cell)| (pad, cell)));
    let mut crates = Vec::from_iter(crates.iter().map(|(own, &cell, _)| (own, cell)));
    for all in [&mut pads, &mut crates] {
        all.sort_unstable_by_key(|(_, cell)| cell.row_order());
    }
    let yard = Yard::new(placer.board(), &pads, &crates);

    let (mut kept, mut standing) = (0, Vec::from_iter(crates.iter().map(|&(_, cell)| cell)));
    for (entity, cell) in crates {
        let pushes = yard.good_pushes(placer.board(), cell, &standing);
        if pushes.0 == 0 || kept == pads.len() {
            standing.retain(|&other| other != cell);
            commands.entity(entity).despawn();
            commands.announce("splinter", cell);
        } else {
            commands.entity(entity).insert(pushes);
            kept += 1;
        }
    }
    for &(pad, _) in &pads[kept..] {
        let can_reach = |_: &Board, cell| yard.pushes.reaches(cell);
        let is_near = |_: &Board, cell| {
            yard.pushes
                .steps_to(cell)
                .is_some_and(|pushes| PUSHES.contains(&pushes))
        };
        let is_ideal = |board: &Board, cell| is_near(board, cell) && seals_nothing(board, cell);
        match placer.best_cell(Footing::SolidForNow, &[&is_ideal, &is_near, &can_reach]) {
            Some(cell) => {
                _ = commands.spawn((Crate, cell, yard.good_pushes(placer.board(), cell, &[])))
            }
            None => commands.entity(pad).despawn(),
        }
    }
}

/// The floor as it would be with no crate on it, and no lock on a pad.
struct Yard {
    cleared: Vec<Cell>,
    /// How many it takes to get a crate from each cell to a pad.
    pushes: Spread,
}

impl Yard {
    fn new(board: &Board, pads: &[(Entity, Cell)], crates: &[(Entity, Cell)]) -> Self {
        let cleared = Vec::from_iter(pads.iter().chain(crates).map(|&(_, cell)| cell));
        // Backwards from the pads.
        let can_pull = |cell, way: Direction| can_push(board, &cleared, cell, way.opposite());
        Self {
            pushes: Spread::from(board.grid(), &cleared[..pads.len()], &can_pull),
            cleared,
        }
    }

    /// Those that leave the least to do, of the pushes that no other crate is in the way of.
    fn good_pushes(&self, board: &Board, cell: Cell, crates: &[Cell]) -> Wanted {
        let left_after = |way: Direction| {
            let [behind, ahead] = [way.opposite(), way].map(|way| board.grid().step(cell, way));
            let is_jammed = crates.contains(&behind) || crates.contains(&ahead);
            let is_beside = |&other: &Cell| other != cell && board.distance(other, ahead) == 1;
            let left = self.pushes.steps_to(ahead)?;
            // Or it would be pushed out of a jam and straight back in.
            let detour = if left > 0 && crates.iter().any(is_beside) {
                3
            } else {
                0
            };
            (!is_jammed && can_push(board, &self.cleared, cell, way)).then_some(left + detour)
        };
        let least = Direction::ALL.into_iter().filter_map(left_after).min();
        let is_good = |&way: &Direction| least.is_some() && left_after(way) == least;
        Wanted(
            Direction::ALL
                .into_iter()
                .filter(is_good)
                .map(Direction::bit)
                .sum(),
        )
    }
}

/// Whether a head can get behind a crate on this cell, and follow it.
fn can_push(board: &Board, cleared: &[Cell], cell: Cell, way: Direction) -> bool {
    let is_floor = |cell| board.is_floor(cell) || cleared.contains(&cell);
    let is_passable = |cell| board.is_passable_where(cell, is_floor);
    let [behind, ahead] = [way.opposite(), way].map(|way| board.grid().step(cell, way));
    is_passable(behind) && is_passable(cell) && !board.bars(ahead, way)
}
