//! After every fifth meal a creature appears. It is worth more the sooner it is caught.

use bevy_ecs::prelude::*;
use bevy_reflect::prelude::*;
use bevy_utils::default;

use crate::twist_api::{
    Amendments, Announce, Ate, Cell, FairPlacer, Food, Mode, Thing, Tick, Twist, TwistBuilder,
    meals,
};

const MEALS: u32 = 5;

pub(super) struct Bonus;

impl Twist for Bonus {
    const NAME: &'static str = "bonus";

    fn rules(twist: &mut TwistBuilder) {
        twist.add_component::<Creature>().add_resource::<Meals>();
        twist.add_systems(Tick::Restock, (count_down, release));
    }

    fn amendments() -> Amendments {
        Amendments {
            keeps_distances: true,
            changes_food_by_commands: true,
            ..default()
        }
    }
}

/// It is food for as long as it stays.
#[derive(Component, Reflect, Clone, Hash)]
#[require(Name::new("Bonus"), Thing::new(Bonus::NAME))]
pub struct Creature {
    ticks_left: u32,
    /// What it is worth now.
    pub points: u32,
}

/// Since the last creature.
#[derive(Resource, Reflect, Clone, Default, Hash)]
struct Meals(u32);

impl Creature {
    /// What a new one is worth.
    pub const MOST_POINTS: u32 = 5;
}

/// So that it stays for a little less than the longest trip across an open board.
fn ticks_per_point(mode: &Mode) -> u32 {
    (mode.board.width + mode.board.height).div_ceil(Creature::MOST_POINTS + 1)
}

fn release(
    mut ate: MessageReader<Ate>,
    (mut count, mode): (ResMut<Meals>, Res<Mode>),
    mut placer: FairPlacer<Bonus>,
    mut commands: Commands,
) {
    for meal in meals(&mut ate) {
        if meal.kind == Some(Bonus::NAME) {
            commands.announce("catch", meal.cell);
            continue;
        }
        count.0 = (count.0 + 1) % MEALS;
        if let Some(cell) = (count.0 == 0).then(|| placer.cell()).flatten() {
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
