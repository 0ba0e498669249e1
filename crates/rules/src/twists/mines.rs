//! Each meal lays a mine. A head near it lights a short fuse, and the blast kills every head in
//! the square of cells around it.

use std::ops::RangeInclusive;

use bevy_ecs::prelude::*;
use bevy_reflect::prelude::*;
use bevy_utils::default;

use crate::twist_api::{
    Amendments, Announce, Ate, Board, Cell, Died, Expires, FairPlacer, Fits, Footing, Grid,
    Harmful, Head, Limits, Meaning, Mode, Run, Servings, Settings, Temporary, Thing, Tick, Turn,
    Twist, TwistBuilder, anywhere, expire, meals, seals_nothing,
};

const STEPS_FROM_FOOD: RangeInclusive<u32> = 2..=3;

/// The `[mines]` table of a mode file.
#[derive(Reflect)]
pub struct MinesSettings {
    #[reflect(@Limits(1, 30))]
    #[reflect(@Meaning("The ticks from lighting a mine to its blast."))]
    fuse: u32,
    /// The picture draws a blast to this size.
    #[reflect(@Limits(1, 3))]
    #[reflect(@Meaning("From how many cells away a head lights a mine, and is killed by it."))]
    pub reach: u32,
    #[reflect(@Limits(1, 1000))]
    #[reflect(@Meaning("The ticks after which a mine that is not lit disappears."))]
    lifetime: u32,
}

impl Default for MinesSettings {
    fn default() -> Self {
        // The fuse is just long enough to go straight past a mine, but not for a detour. A mine
        // that stayed for ever could shut a corridor for good.
        Self {
            fuse: 3,
            reach: 1,
            lifetime: 200,
        }
    }
}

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

    fn settings() -> Settings {
        Settings::of::<MinesSettings>()
    }

    fn amendments() -> Amendments {
        Amendments {
            clashes_with: Some(("crowd", "clash-crowd-mines")),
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
fn lay_mines(
    mut ate: MessageReader<Ate>,
    mode: Res<Mode>,
    mut servings: Servings,
    mut placer: FairPlacer<Mines>,
) {
    let settings: MinesSettings = mode.settings();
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
        let expires = Expires::after(settings.lifetime, &servings.run);
        servings
            .commands
            .spawn((Mine { fuse: None }, expires, cell));
        servings.commands.announce("mine", cell);
    }
}

/// Lights each mine that a head has come near, and sets off those that are due or stepped on.
fn burn_fuses(
    mut mines: Query<(Entity, &mut Mine, &Cell, Option<&mut Harmful>)>,
    heads: Query<(&Head, &Cell)>,
    board: Res<Board>,
    mode: Res<Mode>,
    run: Res<Run>,
    mut commands: Commands,
) {
    let settings: MinesSettings = mode.settings();
    let reach = settings.reach;
    for (entity, mut mine, &cell, warning) in &mut mines {
        // The inspector may have changed the reach since the mine was lit.
        if let Some(mut warning) = warning {
            warning.1 = reach as i32;
        }

        let mut heads_in_range = Vec::new();
        let mut is_stepped_on = false;
        for (head, &head_cell) in &heads {
            if head.is_alive() && is_in_range(board.grid(), head_cell, cell, reach) {
                heads_in_range.push(head);
                is_stepped_on |= head_cell == cell;
            }
        }

        let is_due = mine.fuse.is_some_and(|fuse| fuse <= 1);
        if is_due || is_stepped_on {
            for head in heads_in_range {
                commands.write_message(Died::by("mine", head));
            }
            commands.entity(entity).despawn();
            commands.announce("blast", cell);
        } else if let Some(fuse) = mine.fuse {
            mine.fuse = Some(fuse - 1);
        } else if !heads_in_range.is_empty() {
            mine.fuse = Some(settings.fuse);
            let warning = Harmful(run.tick().saturating_add(settings.fuse), reach as i32);
            commands.entity(entity).insert(warning).remove::<Expires>();
            commands.announce("fuse", cell);
        }
    }
}

/// Whether a head is within so many columns and rows of the mine, also across an edge that wraps.
fn is_in_range(grid: Grid, head: Cell, mine: Cell, reach: u32) -> bool {
    let columns_apart = grid.distance(head, Cell::new(mine.x, head.y));
    let rows_apart = grid.distance(head, Cell::new(head.x, mine.y));
    columns_apart <= reach && rows_apart <= reach
}
