//! Each meal lays a mine. A head beside it lights a short fuse, and the blast kills every head on
//! the mine or on the eight cells around it.

use std::ops::RangeInclusive;

use bevy_ecs::prelude::*;
use bevy_reflect::prelude::*;
use bevy_utils::default;

use crate::twist_api::{
    Amendments, Announce, Ate, Board, Cell, Died, Expires, FairPlacer, Fits, Footing, Grid,
    Harmful, Head, Run, Servings, Temporary, Thing, Tick, Turn, Twist, TwistBuilder, anywhere,
    expire, meals, seals_nothing,
};

/// The ticks from lighting a mine to its blast: just enough to go straight past, but not for a
/// detour.
const FUSE: u32 = 3;
const STEPS_FROM_FOOD: RangeInclusive<u32> = 2..=3;
/// A mine goes by itself after this many ticks. Otherwise one in a corridor would shut it for good.
const LIFETIME: u32 = 200;

pub(super) struct Mines;

impl Twist for Mines {
    const NAME: &'static str = "mines";

    fn rules(twist: &mut TwistBuilder) {
        twist
            .add_component::<Mine>()
            .add_component::<Harmful>()
            .add_component::<Expires>();
        twist.add_systems(Tick::Move, burn_fuses);
        twist
            .in_turn(Turn::Last)
            .add_systems(Tick::Restock, (expire, lay_mines));
    }

    fn amendments() -> Amendments {
        Amendments {
            keeps_distances: true,
            changes_food_by_commands: true,
            ..default()
        }
    }
}

/// A mine, which is solid until it goes off.
#[derive(Component, Reflect, Clone, Hash)]
#[require(Name::new("Mine"), Thing::new("mine"), Temporary)]
pub struct Mine {
    /// The ticks until it goes off, once it is lit.
    pub fuse: Option<u32>,
}

/// Lays a mine for each meal, near the new food if there is room.
fn lay_mines(mut ate: MessageReader<Ate>, mut servings: Servings, mut placer: FairPlacer<Mines>) {
    for _ in meals(&mut ate) {
        let new_food = servings.fresh(0);
        let guards_food = |board: &Board, cell| {
            let mut distances = new_food.iter().map(|food| board.distance(food.cell, cell));
            distances.any(|steps| STEPS_FROM_FOOD.contains(&steps)) && seals_nothing(board, cell)
        };
        let tests: [Fits; 3] = [&guards_food, &seals_nothing, &anywhere];
        let Some(cell) = placer.best_cell(Footing::SolidForNow, &tests) else {
            continue;
        };
        let expires = Expires::after(LIFETIME, &servings.run);
        servings
            .commands
            .spawn((Mine { fuse: None }, expires, cell));
        servings.commands.announce("mine", cell);
    }
}

/// Lights each mine that a head has come near, and sets off those that are due or stepped on.
fn burn_fuses(
    mut mines: Query<(Entity, &mut Mine, &Cell)>,
    heads: Query<(&Head, &Cell)>,
    board: Res<Board>,
    run: Res<Run>,
    mut commands: Commands,
) {
    for (entity, mut mine, &cell) in &mut mines {
        let mut heads_in_range = Vec::new();
        let mut is_stepped_on = false;
        for (head, &head_cell) in &heads {
            if head.is_alive() && is_in_range(board.grid(), head_cell, cell) {
                heads_in_range.push(head);
                is_stepped_on |= head_cell == cell;
            }
        }

        if mine.fuse == Some(1) || is_stepped_on {
            for head in heads_in_range {
                commands.write_message(Died::by("mine", head));
            }
            commands.entity(entity).despawn();
            commands.announce("blast", cell);
        } else if let Some(fuse) = mine.fuse {
            mine.fuse = Some(fuse - 1);
        } else if !heads_in_range.is_empty() {
            mine.fuse = Some(FUSE);
            let warning = Harmful(run.tick().saturating_add(FUSE), 1);
            commands.entity(entity).insert(warning).remove::<Expires>();
            commands.announce("fuse", cell);
        }
    }
}

/// Whether a head is on the mine or on one of the eight cells around it, also across an edge that
/// wraps.
fn is_in_range(grid: Grid, head: Cell, mine: Cell) -> bool {
    let columns_apart = grid.distance(head, Cell::new(mine.x, head.y));
    let rows_apart = grid.distance(head, Cell::new(head.x, mine.y));
    columns_apart <= 1 && rows_apart <= 1
}
