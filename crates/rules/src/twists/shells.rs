//! Food is open on some sides only. The others are solid.

use bevy_ecs::prelude::*;
use bevy_reflect::prelude::*;
use bevy_utils::default;

use crate::twist_api::{
    Amendments, Announce, Ate, Attached, Barred, Board, Cell, Direction, FairPlacer, Footing,
    Servings, Thing, Tick, Twist, TwistBuilder, seals_nothing, tidy_up,
};

pub(super) struct Shells;

impl Twist for Shells {
    const NAME: &'static str = "shells";

    fn rules(twist: &mut TwistBuilder) {
        twist.add_component::<Shell>().add_component::<Attached>();
        twist
            .add_systems(Tick::Eat, (crack, tidy_up))
            .add_stocking_systems((tidy_up, drop_blocked_shells, enclose));
    }

    fn amendments() -> Amendments {
        Amendments {
            is_timeless: true,
            keeps_distances: true,
            changes_food_by_commands: true,
            ..default()
        }
    }
}

/// It stands on a food, and bars some ways to it.
#[derive(Component, Reflect, Clone, Hash)]
#[require(Name::new("Shell"), Thing::new("shell"), Attached)]
pub struct Shell {
    /// The sides from which a head may come: one, or two that are opposite.
    pub open: Vec<Direction>,
}

/// The sides of a cell that a head could come from, and go on.
fn ways_in(board: &Board, cell: Cell) -> Vec<Direction> {
    let sides = Direction::ALL
        .into_iter()
        .filter(|&side| board.is_passable(board.grid().step(cell, side)));
    Some(Vec::from_iter(sides))
        .filter(|sides| sides.len() >= 2)
        .unwrap_or_default()
}

fn enclose(shells: Query<(), With<Shell>>, mut servings: Servings, mut placer: FairPlacer<Shells>) {
    for serving in servings.fresh(shells.count()) {
        let has_way_in = |board: &Board, cell| !ways_in(board, cell).is_empty();
        let is_ideal = |board: &Board, cell| has_way_in(board, cell) && seals_nothing(board, cell);
        let Some(cell) = servings.settle(
            serving,
            &mut placer,
            Footing::Clear,
            &[&is_ideal, &has_way_in],
        ) else {
            continue;
        };
        let sides = ways_in(placer.board(), cell);
        let Some(&side) = sides.get(placer.chance().below(sides.len() as u32) as usize) else {
            continue;
        };
        let mut open = vec![side];
        // In a lane it is always open at both ends, or it would be a trap.
        let runs_through = placer.chance().below(3) == 0 || !seals_nothing(placer.board(), cell);
        open.extend(Some(side.opposite()).filter(|other| runs_through && sides.contains(other)));
        let barred = 0b1111 - open.iter().map(|side| side.opposite().bit()).sum::<u8>();
        servings
            .commands
            .spawn((Shell { open }, Barred(barred), cell));
    }
}

fn drop_blocked_shells(
    shells: Query<(Entity, &Barred, &Cell), With<Shell>>,
    board: Res<Board>,
    mut commands: Commands,
) {
    for (shell, barred, &cell) in &shells {
        if !barred.leaves_way_in(&board, cell) {
            commands.entity(shell).despawn();
        }
    }
}

fn crack(mut ate: MessageReader<Ate>, shells: Query<&Cell, With<Shell>>, mut commands: Commands) {
    for meal in ate
        .read()
        .filter(|meal| shells.iter().any(|&cell| cell == meal.cell))
    {
        commands.announce("crack", meal.cell);
    }
}
