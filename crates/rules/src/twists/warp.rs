//! Food comes in pairs. Eat one, and the head comes out of the other.

use bevy_ecs::prelude::*;
use bevy_utils::default;

use crate::twist_api::{
    Amendments, Announce, Ate, Attached, Board, Bodies, Cell, FairPlacer, Footing, Linked, Segment,
    Servings, Thing, Tick, Turn, Twist, TwistBuilder, anywhere, tidy_up,
};

/// The steps between the two of a pair, where the board has room.
const LEAST_GAP: u32 = 5;

pub(super) struct Warp;

impl Twist for Warp {
    const NAME: &'static str = "warp";

    fn rules(twist: &mut TwistBuilder) {
        twist.add_component::<Linked>().add_component::<Attached>();
        // First, so that other twists find both foods of a pair, and the head where it comes out.
        twist
            .in_turn(Turn::First)
            .add_systems(Tick::Eat, (come_out, tidy_up, take_single_food, tidy_up))
            .add_stocking_systems((tidy_up, take_single_food, tidy_up, pair_up));
    }

    fn amendments() -> Amendments {
        Amendments {
            is_timeless: true,
            changes_food_by_commands: true,
            ..default()
        }
    }
}

fn pair_up(gates: Query<&Linked>, mut servings: Servings, mut placer: FairPlacer<Warp>) {
    let mut unused = (0..).filter(|&pair| gates.iter().all(|gate| gate.pair != pair));
    for first in servings.fresh(gates.count() / 2) {
        let is_apart = |board: &Board, cell| board.distance(first.cell, cell) >= LEAST_GAP;
        if let Some(cell) = placer.best_cell(Footing::Clear, &[&is_apart, &anywhere])
            && let Some(pair) = unused.next()
        {
            servings.commands.spawn((first.food.as_extra(), cell));
            for cell in [first.cell, cell] {
                servings.commands.spawn((
                    Name::new("Warp"),
                    Thing::new("warp"),
                    Linked { pair },
                    Attached,
                    cell,
                ));
            }
        }
    }
}

fn come_out(
    mut ate: MessageReader<Ate>,
    gates: Query<(&Linked, &Cell), Without<Segment>>,
    mut bodies: Bodies,
    mut commands: Commands,
) {
    for meal in ate.read() {
        let entered = gates
            .iter()
            .find(|&(_, &cell)| cell == meal.cell)
            .map(|(gate, _)| gate.pair);
        if let Some((_, &exit)) = gates
            .iter()
            .find(|&(gate, &cell)| Some(gate.pair) == entered && cell != meal.cell)
        {
            bodies.jump(meal.player, meal.snake, exit);
            commands.announce("warp", exit);
        }
    }
}

/// The two of a pair go together, however one of them went.
fn take_single_food(gates: Query<(&Linked, &Cell)>, mut servings: Servings) {
    for (gate, &cell) in &gates {
        let is_alone = gates
            .iter()
            .filter(|(other, _)| other.pair == gate.pair)
            .count()
            == 1;
        if is_alone && let Some(single) = servings.at(cell) {
            servings.commands.entity(single.entity).despawn();
        }
    }
}
