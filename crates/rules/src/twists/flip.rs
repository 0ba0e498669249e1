//! A meal makes the tail the head. A mode may ask for several meals.

use bevy_ecs::prelude::*;
use bevy_reflect::prelude::*;
use bevy_utils::default;

use crate::twist_api::{
    Amendments, Announce, Ate, Bodies, Died, Head, Limits, Meaning, Mode, Settings, Tick, Twist,
    TwistBuilder, meals,
};

/// The `[flip]` table of a mode file.
#[derive(Reflect)]
pub struct FlipSettings {
    /// The picture shows an arrow before the last of these meals.
    #[reflect(@Limits(1, 10))]
    #[reflect(@Meaning("The meals from one flip to the next."))]
    pub every: u32,
}

impl Default for FlipSettings {
    fn default() -> Self {
        Self { every: 1 }
    }
}

pub(super) struct Flip;

impl Twist for Flip {
    const NAME: &'static str = "flip";

    fn rules(twist: &mut TwistBuilder) {
        twist.add_component::<MealsSinceFlip>();
        // The snake turns after any crash of its old head has been found, and before new things are
        // placed, so that those keep clear of its new head.
        twist.add_systems(Tick::Collide, count_meals.pipe(turn_round));
    }

    fn settings() -> Settings {
        Settings::of::<FlipSettings>()
    }

    fn amendments() -> Amendments {
        Amendments {
            is_timeless: true,
            changes_food_by_commands: true,
            ..default()
        }
    }
}

/// The meals of a head's player since the last flip. A head has this only while there are some.
#[derive(Component, Reflect, Clone, Hash)]
pub struct MealsSinceFlip(pub u32);

/// Counts each player's meals, and returns the players who have now had enough for a flip.
fn count_meals(
    mut ate: MessageReader<Ate>,
    heads: Query<(Entity, &Head, Option<&MealsSinceFlip>)>,
    mode: Res<Mode>,
    mut commands: Commands,
) -> Vec<usize> {
    let settings: FlipSettings = mode.settings();
    let meals = meals(&mut ate);

    let mut due_players = Vec::new();
    for (entity, head, earlier) in &heads {
        let own_meals = meals.iter().filter(|meal| meal.player == head.player());
        let new_meals = own_meals.count() as u32;
        if new_meals == 0 {
            continue;
        }
        let eaten = new_meals.saturating_add(earlier.map_or(0, |earlier| earlier.0));
        if eaten < settings.every {
            commands.entity(entity).insert(MealsSinceFlip(eaten));
            continue;
        }
        commands.entity(entity).remove::<MealsSinceFlip>();
        // A player with two snakes still turns round only once.
        if head.is_main() {
            due_players.push(head.player());
        }
    }
    due_players.sort_unstable();
    due_players
}

/// Swaps the ends of each of these players who has survived this tick. `In` is what the system
/// before `pipe` has returned.
fn turn_round(
    In(due_players): In<Vec<usize>>,
    mut deaths: MessageReader<Died>,
    mut bodies: Bodies,
    mut commands: Commands,
) {
    let dying: Vec<usize> = deaths.read().map(|death| death.player).collect();
    for player in due_players {
        if !dying.contains(&player)
            && let Some(new_head) = bodies.swap_ends(player)
        {
            commands.announce("flip", new_head);
        }
    }
}
