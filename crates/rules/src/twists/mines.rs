//! Each meal lays a mine. A head beside it lights a short fuse, and the blast kills heads in the 3×3.

use std::ops::RangeInclusive;

use bevy_ecs::prelude::*;
use bevy_reflect::prelude::*;
use bevy_utils::default;

use crate::twist_api::{
    Amendments, Announce, Ate, Board, Cell, Died, Expires, FairPlacer, Footing, Grid, Harmful,
    Head, Run, Servings, Temporary, Thing, Tick, Turn, Twist, TwistBuilder, anywhere, expire,
    meals, seals_nothing,
};

/// Just long enough to go straight past, and too short for a detour.
const FUSE: u32 = 3;
const STEPS_FROM_FOOD: RangeInclusive<u32> = 2..=3;
/// In a single lane a mine cannot be swept, and must not shut the lane for good.
const LIFETIME: u32 = 200;

pub(super) struct Mines;

impl Twist for Mines {
    const NAME: &'static str = "mines";

    fn rules(twist: &mut TwistBuilder) {
        twist
            .add_component::<Mine>()
            .add_component::<Harmful>()
            .add_component::<Expires>();
        twist.add_systems(Tick::Move, burn);
        twist
            .in_turn(Turn::Last)
            .add_systems(Tick::Restock, (expire, lay));
    }

    fn amendments() -> Amendments {
        Amendments {
            keeps_distances: true,
            changes_food_by_commands: true,
            ..default()
        }
    }
}

/// It is solid until it goes off.
#[derive(Component, Reflect, Clone, Hash)]
#[require(Name::new("Mine"), Thing::new("mine"), Temporary)]
pub struct Mine {
    /// The ticks until it goes off, once it is lit.
    pub fuse: Option<u32>,
}

/// Whether one cell is in the 3×3 around the other.
fn is_beside(grid: Grid, a: Cell, b: Cell) -> bool {
    grid.distance(a, Cell { y: a.y, ..b }) <= 1 && grid.distance(a, Cell { x: a.x, ..b }) <= 1
}

fn lay(mut ate: MessageReader<Ate>, mut servings: Servings, mut placer: FairPlacer<Mines>) {
    for _ in meals(&mut ate) {
        let food = servings.fresh(0);
        let guards_food = |board: &Board, cell| {
            food.iter()
                .any(|food| STEPS_FROM_FOOD.contains(&board.distance(food.cell, cell)))
                && seals_nothing(board, cell)
        };
        if let Some(cell) = placer.best_cell(
            Footing::SolidForNow,
            &[&guards_food, &seals_nothing, &anywhere],
        ) {
            let expires = Expires::after(LIFETIME, &servings.run);
            servings
                .commands
                .spawn((Mine { fuse: None }, expires, cell));
            servings.commands.announce("mine", cell);
        }
    }
}

fn burn(
    mut mines: Query<(Entity, &mut Mine, &Cell)>,
    heads: Query<(&Head, &Cell)>,
    (board, run): (Res<Board>, Res<Run>),
    mut commands: Commands,
) {
    for (entity, mut mine, &cell) in &mut mines {
        let near = || {
            heads
                .iter()
                .filter(|&(head, &at)| head.is_alive() && is_beside(board.grid(), at, cell))
        };
        if mine.fuse == Some(1) || near().any(|(_, &at)| at == cell) {
            near().for_each(|(head, _)| _ = commands.write_message(Died::by("mine", head)));
            commands.entity(entity).despawn();
            commands.announce("blast", cell);
        } else if let Some(fuse) = mine.fuse {
            mine.fuse = Some(fuse - 1);
        } else if near().next().is_some() {
            mine.fuse = Some(FUSE);
            commands
                .entity(entity)
                .insert(Harmful(run.tick().saturating_add(FUSE), 1))
                .remove::<Expires>();
            commands.announce("fuse", cell);
        }
    }
}
