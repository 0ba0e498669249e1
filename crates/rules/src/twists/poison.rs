//! A bad fruit comes with each good one. It costs a point and three segments.

use bevy_ecs::prelude::*;
use bevy_reflect::prelude::*;
use bevy_utils::default;

use crate::twist_api::{
    Amendments, Announce, Ate, Board, Body, Died, Expires, FairPlacer, Fits, Food, Footing, Head,
    Servings, Thing, Tick, Turn, Twist, TwistBuilder, anywhere, expire, seals_nothing,
};

const SEGMENTS_LOST: i32 = 3;
/// A snake dies of a bad fruit unless it would still have a head and a neck afterwards.
const LENGTH_TO_SURVIVE: usize = SEGMENTS_LOST as usize + 2;
const STEPS_FROM_FOOD: u32 = 2;
/// A bad fruit rots away after this many ticks.
const LIFETIME: u32 = 90;

pub(super) struct Poison;

impl Twist for Poison {
    const NAME: &'static str = "poison";

    fn rules(twist: &mut TwistBuilder) {
        twist.add_component::<BadFruit>().add_component::<Expires>();
        // This runs first, while the snake still has the length that it had before the meal.
        twist
            .in_turn(Turn::First)
            .add_systems(Tick::Eat, kill_short_snakes);
        twist
            .in_turn(Turn::Last)
            .add_stocking_systems((expire, place_bad_fruit));
    }

    fn amendments() -> Amendments {
        Amendments {
            keeps_distances: true,
            changes_food_by_commands: true,
            ..default()
        }
    }
}

#[derive(Component, Reflect, Clone, Hash)]
#[require(Name::new("Poison"), Thing::new(Poison::NAME), Food::worth(-1, -SEGMENTS_LOST))]
struct BadFruit;

/// Puts a bad fruit near each new food.
fn place_bad_fruit(mut servings: Servings, mut placer: FairPlacer<Poison>) {
    for good in servings.fresh(0) {
        let is_near = |board: &Board, cell| board.distance(good.cell, cell) <= STEPS_FROM_FOOD;
        let is_harmless_to_pass =
            |board: &Board, cell| is_near(board, cell) && seals_nothing(board, cell);
        let tests: [Fits; 3] = [&is_harmless_to_pass, &seals_nothing, &anywhere];
        // It counts as solid while others are placed, so that together they shut nothing in.
        if let Some(cell) = placer.best_cell(Footing::SolidForNow, &tests) {
            let expires = Expires::after(LIFETIME, &servings.run);
            servings.commands.spawn((BadFruit, expires, cell));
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
        for (head, body) in &heads {
            if head.snake() == meal.snake && body.length() < LENGTH_TO_SURVIVE {
                commands.write_message(Died::by("poison", head));
            }
        }
    }
}
