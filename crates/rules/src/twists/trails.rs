//! Tails never move.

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

fn mark_wakes(heads: Query<Entity, With<Head>>, mut commands: Commands) {
    for head in &heads {
        commands.entity(head).insert(Wake(u32::MAX));
    }
}

fn hold_tails(mut heads: Query<(&mut Head, &Cell)>, run: Res<Run>, mut commands: Commands) {
    for (mut head, &cell) in heads.iter_mut().filter(|(head, _)| head.is_alive()) {
        head.growth = 1;
        if run.tick() == 1 {
            commands.announce("ignition", cell);
        }
    }
}
