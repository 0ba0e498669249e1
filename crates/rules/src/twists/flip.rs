//! Each meal makes the tail the head.

use bevy_ecs::prelude::*;
use bevy_utils::default;

use crate::twist_api::{Amendments, Announce, Ate, Bodies, Died, Tick, Twist, TwistBuilder, meals};

pub(super) struct Flip;

impl Twist for Flip {
    const NAME: &'static str = "flip";

    fn rules(twist: &mut TwistBuilder) {
        // Once the old head has been judged, and before chance keeps clear of the new one.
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

fn turn_round(
    (mut ate, mut died): (MessageReader<Ate>, MessageReader<Died>),
    mut bodies: Bodies,
    mut commands: Commands,
) {
    let (mut fed, dying) = (
        meals(&mut ate),
        Vec::from_iter(died.read().map(|death| death.player)),
    );
    fed.dedup_by_key(|meal| meal.player);
    for meal in fed.iter().filter(|meal| !dying.contains(&meal.player)) {
        if let Some(head) = bodies.swap_ends(meal.player) {
            commands.announce("flip", head);
        }
    }
}
