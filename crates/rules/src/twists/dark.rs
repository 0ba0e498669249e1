//! Only the cells near a head or food are lit. Meals widen the light, and it shrinks again.

use bevy_ecs::prelude::*;
use bevy_reflect::prelude::*;
use bevy_utils::default;

use crate::twist_api::{
    Amendments, Announce, Ate, Head, Limits, Meaning, Mode, Settings, Tick, Twist, TwistBuilder,
    meals,
};

/// Light is counted in tenths of a cell, and shrinks by one of those in each tick.
const TENTHS_PER_CELL: u32 = 10;

/// The `[dark]` table of a mode file.
#[derive(Reflect)]
struct DarkSettings {
    #[reflect(@Limits(1, 20))]
    #[reflect(@Meaning("The radius of the widest light, in cells."))]
    radius: u32,
    #[reflect(@Limits(1, 20))]
    #[reflect(@Meaning("The radius to which the light shrinks, unless `radius` is less."))]
    least_radius: u32,
    #[reflect(@Limits(1, 100))]
    #[reflect(@Meaning("By how many tenths of a cell a meal widens the light."))]
    flare: u32,
}

impl Default for DarkSettings {
    fn default() -> Self {
        // A meal gives back about as much light as a brisk trip to the next food takes.
        Self {
            radius: 5,
            least_radius: 2,
            flare: 12,
        }
    }
}

pub(super) struct Dark;

impl Twist for Dark {
    const NAME: &'static str = "dark";

    fn rules(twist: &mut TwistBuilder) {
        twist
            .add_component::<Lantern>()
            .add_setup_systems(give_lanterns)
            .add_systems(Tick::Restock, update_lanterns);
    }

    fn settings() -> Settings {
        Settings::of::<DarkSettings>()
    }

    fn amendments() -> Amendments {
        Amendments {
            clashes_with: Some(("crowd", "clash-crowd-dark")),
            is_timeless: true,
            keeps_distances: true,
            changes_food_by_commands: true,
            ..default()
        }
    }
}

/// The light that a head carries.
#[derive(Component, Reflect, Clone, Hash)]
pub struct Lantern {
    /// How far it shines, in tenths of a cell.
    pub light: u32,
}

fn give_lanterns(heads: Query<Entity, With<Head>>, mode: Res<Mode>, mut commands: Commands) {
    let settings: DarkSettings = mode.settings();
    let light = settings.radius * TENTHS_PER_CELL;
    for head in &heads {
        commands.entity(head).insert(Lantern { light });
    }
}

/// Shrinks each head's light a little, and widens it for each meal of its player.
fn update_lanterns(
    mut ate: MessageReader<Ate>,
    mut heads: Query<(&Head, &mut Lantern)>,
    mode: Res<Mode>,
    mut commands: Commands,
) {
    let settings: DarkSettings = mode.settings();
    let narrowest = settings.least_radius * TENTHS_PER_CELL;
    let widest = settings.radius * TENTHS_PER_CELL;

    let meals = meals(&mut ate);
    for meal in &meals {
        commands.announce("flare", meal.cell);
    }
    for (head, mut lantern) in &mut heads {
        let eaten = meals
            .iter()
            .filter(|meal| meal.player == head.player())
            .count() as u32;
        let shrunk = lantern.light.saturating_sub(1).max(narrowest);
        lantern.light = shrunk.saturating_add(eaten * settings.flare).min(widest);
    }
}
