//! Every fourth meal the snake leaves its skin behind as walls, which crumble after a while.

use bevy_ecs::prelude::*;
use bevy_reflect::prelude::*;
use bevy_utils::default;

use crate::twist_api::{
    Amendments, Announce, Ate, Body, Expires, FairPlacer, Footing, Head, Run, Temporary, Thing,
    Tick, Turn, Twist, TwistBuilder, Wake, expire, meals,
};

const MEALS: u32 = 4;
const LIFETIME: u32 = 45;

pub(super) struct Shed;

impl Twist for Shed {
    const NAME: &'static str = "shed";

    fn rules(twist: &mut TwistBuilder) {
        twist.add_component::<Skin>().add_component::<Growing>();
        twist.add_component::<Expires>().add_component::<Wake>();
        // Before any food can fall where the tail was.
        twist
            .in_turn(Turn::Last)
            .add_systems(Tick::Collide, (leave_skin, count_meals));
        twist
            .in_turn(Turn::First)
            .add_systems(Tick::Restock, expire);
    }

    fn amendments() -> Amendments {
        Amendments {
            clashes_with: Some(("trails", "clash-shed-trails")),
            keeps_distances: true,
            changes_food_by_commands: true,
            ..default()
        }
    }
}

#[derive(Component, Reflect, Clone, Hash)]
#[require(Name::new("Skin"), Thing::new("skin"), Temporary)]
struct Skin;

/// On a head: the meals since it last began to shed, and the cells of skin that it has yet to leave.
#[derive(Component, Reflect, Clone, Copy, Default, Hash)]
struct Growing(u32, u32);

fn count_meals(
    mut ate: MessageReader<Ate>,
    heads: Query<(Entity, &Head, &Body, Option<&Growing>)>,
    mut commands: Commands,
) {
    let meals = meals(&mut ate);
    for (entity, head, body, growing) in &heads {
        let own = Vec::from_iter(meals.iter().filter(|meal| meal.player == head.player()));
        let Some(meal) = own.first() else { continue };
        let Growing(before, unshed) = growing.copied().unwrap_or_default();
        let eaten = before + own.len() as u32;
        if eaten >= MEALS {
            commands
                .entity(entity)
                .insert((Growing(0, body.length() as u32), Wake(LIFETIME)));
            commands.announce("shed", meal.cell);
        } else {
            commands.entity(entity).insert(Growing(eaten, unshed));
        }
    }
}

// A cell at a time as the tail leaves it, so that a tick costs the same at any length.
fn leave_skin(
    mut heads: Query<(Entity, &Head, &Body, &mut Growing), With<Wake>>,
    run: Res<Run>,
    mut placer: FairPlacer<Shed>,
    mut commands: Commands,
) {
    for (entity, head, body, mut growing) in &mut heads {
        if let Some(cell) = body.left {
            growing.1 = growing.1.saturating_sub(1);
            if placer.board().is_free(cell) {
                placer.claim(cell, Footing::SolidForNow);
                commands.spawn((Skin, Expires::after(LIFETIME, &run), cell));
            }
        }
        if growing.1 == 0 || !head.is_alive() {
            commands.entity(entity).remove::<Wake>();
        }
    }
}
