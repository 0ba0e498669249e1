//! Each meal makes the tail the head.

use bevy_ecs::prelude::*;
use bevy_utils::default;

use crate::twist_api::{Amendments, Announce, Ate, Bodies, Died, Tick, Twist, TwistBuilder, meals};

pub(super) struct Flip;

impl Twist for Flip {
    const NAME: &'static str = "flip";

    fn rules(twist: &mut TwistBuilder) {
        // The snake turns after any crash of its old head has been found, and before new things are
        // placed, so that those keep clear of its new head.
        twist.add_systems(Tick::Collide, turn_round);
    }

    fn amendments() -> Amendments {
        Amendments {
            is_timeless: true,
            changes_food_by_commands: true,
            ..default()
        }
    }
}

/// Swaps the ends of each snake that has eaten and survived this tick.
fn turn_round(
    mut ate: MessageReader<Ate>,
    mut deaths: MessageReader<Died>,
    mut bodies: Bodies,
    mut commands: Commands,
) {
    let dying: Vec<usize> = deaths.read().map(|death| death.player).collect();
    // A player with two snakes can have two meals in one tick, and still turns round only once.
    let mut fed: Vec<usize> = meals(&mut ate).iter().map(|meal| meal.player).collect();
    fed.dedup();

    for player in fed {
        if !dying.contains(&player)
            && let Some(new_head) = bodies.swap_ends(player)
        {
            commands.announce("flip", new_head);
        }
    }
}
