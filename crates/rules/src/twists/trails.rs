//! Tails never move, so each snake leaves a trail of its whole way, as light cycles do.

use bevy_ecs::prelude::*;
use bevy_utils::default;

use crate::twist_api::{Amendments, Announce, Cell, Head, Run, Tick, Twist, TwistBuilder, Wake};

pub(super) struct Trails;

impl Twist for Trails {
    const NAME: &'static str = "trails";

    fn rules(twist: &mut TwistBuilder) {
        twist
            .add_component::<Wake>()
            .add_setup_systems(mark_wakes)
            .add_systems(Tick::Steer, hold_tails);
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

/// Tells pilots that no cell of a body will ever be free again.
fn mark_wakes(heads: Query<Entity, With<Head>>, mut commands: Commands) {
    for head in &heads {
        commands.entity(head).insert(Wake(u32::MAX));
    }
}

/// Has each snake grow with every move, which keeps its tail in place.
fn hold_tails(mut heads: Query<(&mut Head, &Cell)>, run: Res<Run>, mut commands: Commands) {
    for (mut head, &cell) in &mut heads {
        if !head.is_alive() {
            continue;
        }
        head.growth = 1;
        if run.tick() == 1 {
            commands.announce("ignition", cell);
        }
    }
}
