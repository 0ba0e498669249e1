//! The rules of Battlesnake's standard game, where they differ from Coil's core.
//!
//! The rest of that game is keys of the mode, as `assets/modes/battlesnake.toml` sets them.

mod food;
mod health;
mod opening;

use bevy_ecs::prelude::*;
use bevy_reflect::prelude::*;
use bevy_utils::default;

use crate::twist_api::{
    Amendments, Health, Limits, Meaning, Settings, Tick, Turn, Twist, TwistBuilder,
};

/// The `[battlesnake]` table of a mode file.
#[derive(Reflect)]
pub struct BattlesnakeSettings {
    /// Battlesnake's `foodSpawnChance`.
    #[reflect(@Limits(0, 100))]
    #[reflect(@Meaning("The chance of one more food in a tick, which is one percent less than this."))]
    pub food_chance: u32,
}

impl Default for BattlesnakeSettings {
    fn default() -> Self {
        Self { food_chance: 15 }
    }
}

pub(super) struct Battlesnake;

impl Twist for Battlesnake {
    const NAME: &'static str = "battlesnake";

    fn rules(twist: &mut TwistBuilder) {
        twist.add_component::<Health>();
        // Other twists keep their things away from the heads, so those must be in place by then.
        twist.in_turn(Turn::First).add_setup_systems((
            opening::deal_places,
            opening::lay_first_food,
            health::give_health,
        ));
        twist.add_setup_systems(food::serve_food.run_if(opening::starts_stretched_out));
        // Food comes after `Judge`, since the cells of the dead are free only then.
        twist
            .in_turn(Turn::Last)
            .add_systems(Tick::Eat, (health::starve, health::eliminate_early))
            .add_systems(Tick::Judge, food::serve_food);
    }

    fn settings() -> Settings {
        Settings::of::<BattlesnakeSettings>()
    }

    fn amendments() -> Amendments {
        Amendments {
            serves_food: true,
            outlasts_full_board: true,
            clashes_with: Some(("hunger", "clash-battlesnake-hunger")),
            is_unlisted: true,
            changes_food_by_commands: true,
            ..default()
        }
    }
}
