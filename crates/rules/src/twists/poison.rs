//! A bad fruit comes with each good one. It costs points and segments.

use bevy_ecs::prelude::*;
use bevy_reflect::prelude::*;
use bevy_utils::default;

use crate::twist_api::{
    Amendments, Announce, Ate, Board, Body, Died, Expires, FairPlacer, Fits, Food, Footing, Head,
    Limits, Meaning, Mode, Servings, Settings, Thing, Tick, Turn, Twist, TwistBuilder, anywhere,
    expire, seals_nothing,
};

/// A snake dies of a bad fruit unless it would still have a head and a neck afterwards.
const LEAST_LENGTH: usize = 2;
const STEPS_FROM_FOOD: u32 = 2;

/// The `[poison]` table of a mode file.
#[derive(Reflect)]
struct PoisonSettings {
    #[reflect(@Limits(1, 10))]
    #[reflect(@Meaning("The points that a toadstool costs."))]
    points: u32,
    #[reflect(@Limits(0, 20))]
    #[reflect(@Meaning("The segments that a toadstool costs."))]
    segments: u32,
    #[reflect(@Limits(1, 1000))]
    #[reflect(@Meaning("The ticks after which a toadstool disappears."))]
    lifetime: u32,
}

impl Default for PoisonSettings {
    fn default() -> Self {
        Self {
            points: 1,
            segments: 3,
            lifetime: 90,
        }
    }
}

pub(super) struct Poison;

impl Twist for Poison {
    const NAME: &'static str = "poison";

    fn rules(twist: &mut TwistBuilder) {
        twist.add_component::<BadFruit>().add_component::<Expires>();
        twist.add_systems(Tick::Begin, update_costs);
        // This runs first, while the snake still has the length that it had before the meal.
        twist
            .in_turn(Turn::First)
            .add_systems(Tick::Eat, kill_short_snakes);
        twist
            .in_turn(Turn::Last)
            .add_stocking_systems((expire, place_bad_fruit));
    }

    fn settings() -> Settings {
        Settings::of::<PoisonSettings>()
    }

    fn amendments() -> Amendments {
        Amendments {
            keeps_distances: true,
            changes_food_by_commands: true,
            ..default()
        }
    }
}

/// A toadstool. It is also `Food`, whose worth is negative.
#[derive(Component, Reflect, Clone, Hash)]
#[require(Name::new("Poison"), Thing::new(Poison::NAME))]
struct BadFruit;

impl PoisonSettings {
    fn food(&self) -> Food {
        Food::worth(-(self.points as i32), -(self.segments as i32))
    }
}

/// Keeps each bad fruit at the cost that the mode gives it, which the inspector may have changed.
fn update_costs(mut bad_fruit: Query<&mut Food, With<BadFruit>>, mode: Res<Mode>) {
    let settings: PoisonSettings = mode.settings();
    for mut food in &mut bad_fruit {
        food.set_if_neq(settings.food());
    }
}

/// Puts a bad fruit near each new food.
fn place_bad_fruit(mode: Res<Mode>, mut servings: Servings, mut placer: FairPlacer<Poison>) {
    let settings: PoisonSettings = mode.settings();
    for good in servings.fresh(0) {
        let is_near = |board: &Board, cell| board.distance(good.cell, cell) <= STEPS_FROM_FOOD;
        let is_harmless_to_pass =
            |board: &Board, cell| is_near(board, cell) && seals_nothing(board, cell);
        let tests: [Fits; 3] = [&is_harmless_to_pass, &seals_nothing, &anywhere];
        // It counts as solid while others are placed, so that together they shut nothing in.
        if let Some(cell) = placer.best_cell(Footing::SolidForNow, &tests) {
            let expires = Expires::after(settings.lifetime, &servings.run);
            servings
                .commands
                .spawn((BadFruit, settings.food(), expires, cell));
        }
    }
}

/// Kills each snake that has eaten a bad fruit and is too short to lose the segments.
fn kill_short_snakes(
    mut ate: MessageReader<Ate>,
    heads: Query<(&Head, &Body)>,
    mut commands: Commands,
) {
    for meal in ate.read() {
        if meal.kind != Some(Poison::NAME) {
            continue;
        }
        commands.announce("poison", meal.cell);
        let length_to_survive = LEAST_LENGTH + meal.segments.unsigned_abs() as usize;
        for (head, body) in &heads {
            if head.snake() == meal.snake && body.length() < length_to_survive {
                commands.write_message(Died::by("poison", head));
            }
        }
    }
}
