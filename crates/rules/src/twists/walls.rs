//! Every second point raises a wall.

use bevy_ecs::prelude::*;
use bevy_reflect::prelude::*;
use bevy_utils::default;

use crate::twist_api::{
    Amendments, Announce, Ate, FairPlacer, Solid, Thing, Tick, Twist, TwistBuilder,
};

const POINTS_PER_WALL: u32 = 2;

pub(super) struct Walls;

impl Twist for Walls {
    const NAME: &'static str = "walls";

    fn rules(twist: &mut TwistBuilder) {
        twist
            .add_component::<RaisedWall>()
            .add_systems(Tick::Restock, raise_walls);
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

#[derive(Component, Reflect, Clone, Hash)]
#[require(Name::new("Wall"), Thing::new("wall"), Solid)]
struct RaisedWall;

fn raise_walls(
    mut meals: MessageReader<Ate>,
    mut placer: FairPlacer<Walls>,
    mut commands: Commands,
) {
    for meal in meals.read() {
        let score_before = meal.score.saturating_sub_signed(meal.points);
        // One meal can be worth several walls.
        for _ in score_before / POINTS_PER_WALL..meal.score / POINTS_PER_WALL {
            if let Some(cell) = placer.cell_that_seals_nothing() {
                commands.spawn((RaisedWall, cell));
                commands.announce("wall", cell);
            }
        }
    }
}
