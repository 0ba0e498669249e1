//! After every fifth meal a creature appears. It is worth more the sooner it is caught.

use bevy_ecs::prelude::*;
use bevy_reflect::prelude::*;
use bevy_utils::default;

use crate::twist_api::{
    Amendments, Announce, Ate, Cell, FairPlacer, Food, Mode, Thing, Tick, Twist, TwistBuilder,
    meals,
};

const MEALS_PER_CREATURE: u32 = 5;

pub(super) struct Bonus;

impl Twist for Bonus {
    const NAME: &'static str = "bonus";

    fn rules(twist: &mut TwistBuilder) {
        twist.add_component::<Creature>().add_resource::<Meals>();
        twist.add_systems(Tick::Restock, (count_down, release_creatures));
    }

    fn amendments() -> Amendments {
        Amendments {
            keeps_distances: true,
            changes_food_by_commands: true,
            ..default()
        }
    }
}

/// The bonus. It is also `Food`, whose worth falls until the creature escapes.
#[derive(Component, Reflect, Clone, Hash)]
#[require(Name::new("Bonus"), Thing::new(Bonus::NAME))]
pub struct Creature {
    ticks_left: u32,
    /// What it is worth now.
    pub points: u32,
}

/// The meals since the last creature appeared.
#[derive(Resource, Reflect, Clone, Default, Hash)]
struct Meals(u32);

impl Creature {
    /// What a new one is worth.
    pub const MOST_POINTS: u32 = 5;
}

/// How many ticks it takes a creature to lose a point. In all, it stays for a little less than the
/// longest trip across an open board.
fn ticks_per_point(mode: &Mode) -> u32 {
    (mode.board.width + mode.board.height).div_ceil(Creature::MOST_POINTS + 1)
}

/// Counts the meals of other food, and spawns a creature at every fifth.
fn release_creatures(
    mut ate: MessageReader<Ate>,
    mut count: ResMut<Meals>,
    mode: Res<Mode>,
    mut placer: FairPlacer<Bonus>,
    mut commands: Commands,
) {
    for meal in meals(&mut ate) {
        if meal.kind == Some(Bonus::NAME) {
            commands.announce("catch", meal.cell);
            continue;
        }
        count.0 = (count.0 + 1) % MEALS_PER_CREATURE;
        if count.0 == 0
            && let Some(cell) = placer.cell()
        {
            let points = Creature::MOST_POINTS;
            let creature = Creature {
                ticks_left: points * ticks_per_point(&mode),
                points,
            };
            commands.spawn((creature, Food::worth(points as i32, 1), cell));
            commands.announce("squeak", cell);
        }
    }
}

/// Lowers the worth of each creature, and despawns it when its time is up.
fn count_down(
    mut creatures: Query<(Entity, &mut Creature, &mut Food, &Cell)>,
    mode: Res<Mode>,
    mut commands: Commands,
) {
    for (entity, mut creature, mut food, &cell) in &mut creatures {
        creature.ticks_left = creature.ticks_left.saturating_sub(1);
        creature.points = creature.ticks_left.div_ceil(ticks_per_point(&mode));
        food.set_if_neq(Food::worth(creature.points as i32, 1));
        if creature.ticks_left == 0 {
            commands.entity(entity).despawn();
            commands.announce("escape", cell);
        }
    }
}
