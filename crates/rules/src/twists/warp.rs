//! Food comes in pairs. A snake that eats one comes out where the other was.

use bevy_ecs::prelude::*;
use bevy_reflect::prelude::*;
use bevy_utils::default;

use crate::twist_api::{
    Amendments, Announce, Ate, Attached, Board, Bodies, Cell, FairPlacer, Footing, Limits, Linked,
    Meaning, Mode, Segment, Servings, Settings, Thing, Tick, Turn, Twist, TwistBuilder, anywhere,
    tidy_up,
};

/// The `[warp]` table of a mode file.
#[derive(Reflect)]
struct WarpSettings {
    #[reflect(@Limits(1, 40))]
    #[reflect(@Meaning("The fewest steps between the foods of a pair, where there is room."))]
    gap: u32,
}

impl Default for WarpSettings {
    fn default() -> Self {
        Self { gap: 5 }
    }
}

pub(super) struct Warp;

impl Twist for Warp {
    const NAME: &'static str = "warp";

    fn rules(twist: &mut TwistBuilder) {
        twist.add_component::<Linked>().add_component::<Attached>();
        // These run first, so that other twists find both foods of a pair, and the head where it
        // comes out.
        twist
            .in_turn(Turn::First)
            .add_systems(Tick::Eat, (come_out, tidy_up, take_single_food, tidy_up))
            .add_stocking_systems((tidy_up, take_single_food, tidy_up, pair_up));
    }

    fn settings() -> Settings {
        Settings::of::<WarpSettings>()
    }

    fn amendments() -> Amendments {
        Amendments {
            is_timeless: true,
            changes_food_by_commands: true,
            ..default()
        }
    }
}

/// Gives each new food a partner, and puts a gate on both.
fn pair_up(
    gates: Query<&Linked>,
    mode: Res<Mode>,
    mut servings: Servings,
    mut placer: FairPlacer<Warp>,
) {
    let settings: WarpSettings = mode.settings();
    let mut pair = 0;
    for first in servings.fresh(gates.count() / 2) {
        let is_apart = |board: &Board, cell| board.distance(first.cell, cell) >= settings.gap;
        let Some(second_cell) = placer.best_cell(Footing::Clear, &[&is_apart, &anywhere]) else {
            continue;
        };
        while gates.iter().any(|gate| gate.pair == pair) {
            pair += 1;
        }
        servings
            .commands
            .spawn((first.food.as_extra(), second_cell));
        for cell in [first.cell, second_cell] {
            servings.commands.spawn((
                Name::new("Warp"),
                Thing::new("warp"),
                Linked { pair },
                Attached,
                cell,
            ));
        }
        pair += 1;
    }
}

/// Lifts each head that has eaten at a gate to the other gate of the pair.
///
/// `Without<Segment>` proves to Bevy that the gates are not among the cells that `Bodies` changes.
fn come_out(
    mut ate: MessageReader<Ate>,
    gates: Query<(&Linked, &Cell), Without<Segment>>,
    mut bodies: Bodies,
    mut commands: Commands,
) {
    for meal in ate.read() {
        let Some((entrance, _)) = gates.iter().find(|&(_, &cell)| cell == meal.cell) else {
            continue;
        };
        let other_gate = gates
            .iter()
            .find(|&(gate, &cell)| gate.pair == entrance.pair && cell != meal.cell);
        if let Some((_, &exit)) = other_gate {
            bodies.jump(meal.player, meal.snake, exit);
            commands.announce("warp", exit);
        }
    }
}

/// Despawns each food whose partner has gone, whether that was eaten or taken by another twist.
fn take_single_food(gates: Query<(&Linked, &Cell)>, mut servings: Servings) {
    for (gate, &cell) in &gates {
        let gates_of_pair = gates.iter().filter(|(other, _)| other.pair == gate.pair);
        if gates_of_pair.count() == 1
            && let Some(single) = servings.at(cell)
        {
            servings.commands.entity(single.entity).despawn();
        }
    }
}
