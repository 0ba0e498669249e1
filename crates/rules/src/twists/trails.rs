//! Tails never move, so each snake leaves a trail of its whole way, as light cycles do. A mode
//! may have the snakes grow more slowly than that.

use bevy_ecs::prelude::*;
use bevy_reflect::prelude::*;
use bevy_utils::default;

use crate::twist_api::{
    Amendments, Announce, Cell, Head, Limits, Meaning, Mode, Run, Settings, Tick, Twist,
    TwistBuilder, Wake,
};

/// The `[trails]` table of a mode file.
#[derive(Reflect)]
struct TrailsSettings {
    #[reflect(@Limits(1, 10))]
    #[reflect(@Meaning("The ticks in which a snake grows by one, so at 1 its tail never moves."))]
    every: u32,
}

impl Default for TrailsSettings {
    fn default() -> Self {
        Self { every: 1 }
    }
}

pub(super) struct Trails;

impl Twist for Trails {
    const NAME: &'static str = "trails";

    fn rules(twist: &mut TwistBuilder) {
        twist
            .add_component::<Wake>()
            .add_component::<TicksSinceGrowth>()
            .add_setup_systems(mark_wakes)
            .add_systems(Tick::Steer, hold_tails);
    }

    fn settings() -> Settings {
        Settings::of::<TrailsSettings>()
    }

    fn amendments() -> Amendments {
        Amendments {
            clashes_with: Some(("crowd", "clash-crowd-trails")),
            is_timeless: true,
            keeps_distances: true,
            changes_food_by_commands: true,
            ..default()
        }
    }
}

/// The ticks since a head's snake last grew by itself. A head has this only while there are some.
#[derive(Component, Reflect, Clone, Hash)]
struct TicksSinceGrowth(u32);

/// Tells pilots not to count on any cell of a body becoming free again.
fn mark_wakes(heads: Query<Entity, With<Head>>, mut commands: Commands) {
    for head in &heads {
        commands.entity(head).insert(Wake(u32::MAX));
    }
}

/// Has each snake grow when that is due, which keeps its tail in place for one move.
fn hold_tails(
    mut heads: Query<(Entity, &mut Head, &Cell, Option<&TicksSinceGrowth>)>,
    mode: Res<Mode>,
    run: Res<Run>,
    mut commands: Commands,
) {
    let settings: TrailsSettings = mode.settings();
    for (entity, mut head, &cell, since_growth) in &mut heads {
        if !head.is_alive() {
            continue;
        }
        if run.tick() == 1 {
            commands.announce("ignition", cell);
        }

        let ticks = since_growth.map_or(0, |since| since.0).saturating_add(1);
        if ticks < settings.every {
            commands.entity(entity).insert(TicksSinceGrowth(ticks));
            continue;
        }
        if since_growth.is_some() {
            commands.entity(entity).remove::<TicksSinceGrowth>();
        }
        if settings.every == 1 {
            // A snake grows by at most one in a move, so what its meals owe it would only pile up.
            head.growth = 1;
        } else {
            head.grow_by(1);
        }
    }
}
