//! Only the cells near a head or food are lit. Meals widen the light, and it shrinks again.

use bevy_ecs::prelude::*;
use bevy_reflect::prelude::*;
use bevy_utils::default;

use crate::twist_api::{Amendments, Announce, Ate, Head, Tick, Twist, TwistBuilder, meals};

// These are radii of the light, in tenths of a cell. It shrinks by one in each tick.
const NARROWEST: u32 = 20;
const WIDEST: u32 = 50;
/// A meal gives back about as much light as a brisk trip to the next food takes.
const PER_MEAL: u32 = 12;

pub(super) struct Dark;

impl Twist for Dark {
    const NAME: &'static str = "dark";

    fn rules(twist: &mut TwistBuilder) {
        twist
            .add_component::<Lantern>()
            .add_setup_systems(give_lanterns)
            .add_systems(Tick::Restock, update_lanterns);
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

/// The light that a head carries.
#[derive(Component, Reflect, Clone, Hash)]
pub struct Lantern {
    /// How far it shines, in tenths of a cell.
    pub light: u32,
}

fn give_lanterns(heads: Query<Entity, With<Head>>, mut commands: Commands) {
    for head in &heads {
        commands.entity(head).insert(Lantern { light: WIDEST });
    }
}

/// Shrinks each head's light a little, and widens it for each meal of its player.
fn update_lanterns(
    mut ate: MessageReader<Ate>,
    mut heads: Query<(&Head, &mut Lantern)>,
    mut commands: Commands,
) {
    let meals = meals(&mut ate);
    for meal in &meals {
        commands.announce("flare", meal.cell);
    }
    for (head, mut lantern) in &mut heads {
        let eaten = meals
            .iter()
            .filter(|meal| meal.player == head.player())
            .count() as u32;
        let shrunk = lantern.light.saturating_sub(1).max(NARROWEST);
        lantern.light = (shrunk + eaten * PER_MEAL).min(WIDEST);
    }
}
