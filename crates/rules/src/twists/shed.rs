//! Every few meals the snake leaves its skin behind as walls, which crumble after a while.

use bevy_ecs::prelude::*;
use bevy_reflect::prelude::*;
use bevy_utils::default;

use crate::twist_api::{
    Amendments, Announce, Ate, Body, Expires, FairPlacer, Footing, Head, Limits, Meaning, Mode,
    Run, Settings, Temporary, Thing, Tick, Turn, Twist, TwistBuilder, Wake, expire, meals,
};

/// The `[shed]` table of a mode file.
#[derive(Reflect)]
struct ShedSettings {
    #[reflect(@Limits(1, 20))]
    #[reflect(@Meaning("The meals from one skin to the next."))]
    every: u32,
    #[reflect(@Limits(1, 1000))]
    #[reflect(@Meaning("The ticks after which a cell of skin crumbles."))]
    lifetime: u32,
}

impl Default for ShedSettings {
    fn default() -> Self {
        Self {
            every: 4,
            lifetime: 45,
        }
    }
}

pub(super) struct Shed;

impl Twist for Shed {
    const NAME: &'static str = "shed";

    fn rules(twist: &mut TwistBuilder) {
        twist.add_component::<Skin>().add_component::<Shedding>();
        twist.add_component::<Expires>().add_component::<Wake>();
        // These run before any food can fall where the tail was.
        twist
            .in_turn(Turn::Last)
            .add_systems(Tick::Collide, (leave_skin, count_meals));
        twist
            .in_turn(Turn::First)
            .add_systems(Tick::Restock, expire);
    }

    fn settings() -> Settings {
        Settings::of::<ShedSettings>()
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

/// How far a head is with its skin. It has no named fields, so that JSON leaves it out.
#[derive(Component, Reflect, Clone, Copy, Default, Hash)]
struct Shedding(
    /// The meals since it last began to shed.
    u32,
    /// The cells of skin that it has yet to leave.
    u32,
);

/// Starts a snake shedding once it has had enough meals. It has a `Wake` while it sheds.
fn count_meals(
    mut ate: MessageReader<Ate>,
    snakes: Query<(Entity, &Head, &Body, Option<&Shedding>)>,
    mode: Res<Mode>,
    mut commands: Commands,
) {
    let settings: ShedSettings = mode.settings();
    let meals = meals(&mut ate);
    for (entity, head, body, shedding) in &snakes {
        let own_meals: Vec<&Ate> = meals
            .iter()
            .filter(|meal| meal.player == head.player())
            .collect();
        let Some(first_meal) = own_meals.first() else {
            continue;
        };
        let Shedding(earlier_meals, skin_left) = shedding.copied().unwrap_or_default();
        let eaten = earlier_meals + own_meals.len() as u32;
        if eaten >= settings.every {
            let whole_skin = Shedding(0, body.length() as u32);
            commands
                .entity(entity)
                .insert((whole_skin, Wake(settings.lifetime)));
            commands.announce("shed", first_meal.cell);
        } else {
            commands.entity(entity).insert(Shedding(eaten, skin_left));
        }
    }
}

/// Leaves skin on each cell as the tail moves out of it, so that a tick costs the same at any
/// length.
fn leave_skin(
    mut snakes: Query<(Entity, &Head, &Body, &mut Shedding, &mut Wake)>,
    mode: Res<Mode>,
    run: Res<Run>,
    mut placer: FairPlacer<Shed>,
    mut commands: Commands,
) {
    let settings: ShedSettings = mode.settings();
    for (entity, head, body, mut shedding, mut wake) in &mut snakes {
        // The inspector may have changed the lifetime since the snake began to shed.
        wake.0 = settings.lifetime;

        let Shedding(_, skin_left) = &mut *shedding;
        if let Some(cell) = body.vacated {
            *skin_left = skin_left.saturating_sub(1);
            if placer.board().is_free(cell) {
                placer.claim(cell, Footing::SolidForNow);
                commands.spawn((Skin, Expires::after(settings.lifetime, &run), cell));
            }
        }
        if *skin_left == 0 || !head.is_alive() {
            commands.entity(entity).remove::<Wake>();
        }
    }
}
