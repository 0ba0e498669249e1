//! A head may cross its own body where x + y is even.

use bevy_ecs::prelude::*;
use bevy_utils::default;

use crate::twist_api::{Amendments, Announce, Board, Body, Cell, Head, Tick, Twist, TwistBuilder};

pub(super) struct Holes;

impl Twist for Holes {
    const NAME: &'static str = "holes";

    fn rules(twist: &mut TwistBuilder) {
        twist.add_systems(Tick::Collide, announce_crossings);
    }

    fn amendments() -> Amendments {
        Amendments {
            crossable: Some(|Cell { x, y }| (x + y) % 2 == 0),
            is_timeless: true,
            keeps_distances: true,
            changes_food_by_commands: true,
            ..default()
        }
    }
}

fn announce_crossings(
    heads: Query<(&Head, &Cell, &Body)>,
    board: Res<Board>,
    mut commands: Commands,
) {
    for (head, &cell, body) in &heads {
        if body.moved && board.is_crossable(cell) && board.segments_at(cell, head.snake()) > 1 {
            commands.announce("cross", cell);
        }
    }
}
