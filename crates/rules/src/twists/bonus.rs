//! Every few meals a creature appears. It is worth more the sooner it is caught.

use bevy_ecs::prelude::*;
use bevy_reflect::prelude::*;
use bevy_utils::default;

use crate::twist_api::{
    Amendments, Announce, Ate, Cell, FairPlacer, Food, Limits, Meaning, Mode, Settings, Thing,
    Tick, Twist, TwistBuilder, meals,
};

/// The `[bonus]` table of a mode file.
#[derive(Reflect)]
pub struct BonusSettings {
    #[reflect(@Limits(1, 20))]
    #[reflect(@Meaning("The meals from one mouse to the next."))]
    every: u32,
    /// The picture's ring has this many arcs.
    #[reflect(@Limits(1, 10))]
    #[reflect(@Meaning("What a new mouse is worth."))]
    pub points: u32,
}

impl Default for BonusSettings {
    fn default() -> Self {
        Self {
            every: 5,
            points: 5,
        }
    }
}

pub(super) struct Bonus;

impl Twist for Bonus {
    const NAME: &'static str = "bonus";

    fn rules(twist: &mut TwistBuilder) {
        twist.add_component::<Creature>().add_resource::<Meals>();
        twist.add_systems(Tick::Restock, (count_down, release_creatures));
    }

    fn settings() -> Settings {
        Settings::of::<BonusSettings>()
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

/// How many ticks it takes a creature to lose a point. In all, it stays for a little less than the
/// longest trip across an open board.
fn ticks_per_point(mode: &Mode) -> u32 {
    let settings: BonusSettings = mode.settings();
    (mode.board.width + mode.board.height).div_ceil(settings.points + 1)
}

/// Counts the meals of other food, and spawns a creature when there have been enough.
fn release_creatures(
    mut ate: MessageReader<Ate>,
    mut count: ResMut<Meals>,
    mode: Res<Mode>,
    mut placer: FairPlacer<Bonus>,
    mut commands: Commands,
) {
    let settings: BonusSettings = mode.settings();
    for meal in meals(&mut ate) {
        if meal.kind == Some(Bonus::NAME) {
            commands.announce("catch", meal.cell);
            continue;
        }
        count.0 += 1;
        if count.0 < settings.every {
            continue;
        }
        count.0 = 0;
        if let Some(cell) = placer.cell() {
            let points = settings.points;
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
    let settings: BonusSettings = mode.settings();
    for (entity, mut creature, mut food, &cell) in &mut creatures {
        creature.ticks_left = creature.ticks_left.saturating_sub(1);
        let points_left = creature.ticks_left.div_ceil(ticks_per_point(&mode));
        creature.points = points_left.min(settings.points);
        food.set_if_neq(Food::worth(creature.points as i32, 1));
        if creature.ticks_left == 0 {
            commands.entity(entity).despawn();
            commands.announce("escape", cell);
        }
    }
}
