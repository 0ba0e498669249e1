//! Every few points raise a wall.

use bevy_ecs::prelude::*;
use bevy_reflect::prelude::*;
use bevy_utils::default;

use crate::twist_api::{
    Amendments, Announce, Ate, FairPlacer, Limits, Meaning, Mode, Settings, Solid, Thing, Tick,
    Twist, TwistBuilder,
};

/// The `[walls]` table of a mode file.
#[derive(Reflect)]
struct WallsSettings {
    #[reflect(@Limits(1, 20))]
    #[reflect(@Meaning("The points from one wall to the next."))]
    every: u32,
}

impl Default for WallsSettings {
    fn default() -> Self {
        Self { every: 2 }
    }
}

pub(super) struct Walls;

impl Twist for Walls {
    const NAME: &'static str = "walls";

    fn rules(twist: &mut TwistBuilder) {
        twist
            .add_component::<RaisedWall>()
            .add_systems(Tick::Restock, raise_walls);
    }

    fn settings() -> Settings {
        Settings::of::<WallsSettings>()
    }

    fn amendments() -> Amendments {
        Amendments {
            clashes_with: Some(("crowd", "clash-crowd-walls")),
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
    mode: Res<Mode>,
    mut placer: FairPlacer<Walls>,
    mut commands: Commands,
) {
    let settings: WallsSettings = mode.settings();
    for meal in meals.read() {
        let score_before = meal.score.saturating_sub_signed(meal.points);
        // One meal can be worth several walls.
        for _ in score_before / settings.every..meal.score / settings.every {
            if let Some(cell) = placer.cell_that_seals_nothing() {
                commands.spawn((RaisedWall, cell));
                commands.announce("wall", cell);
            }
        }
    }
}
