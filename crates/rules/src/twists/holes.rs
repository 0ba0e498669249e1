//! A head may cross its own body on every other cell, as on a chessboard's black squares.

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
        let is_on_own_body = board.segments_at(cell, head.snake()) > 1;
        if body.moved && is_on_own_body && board.is_crossable(cell) {
            commands.announce("cross", cell);
        }
    }
}
