//! A head may cross its own body where x + y is even.

use bevy_ecs::prelude::*;
use bevy_utils::default;

use super::shared::Announce;
use crate::{
    game::{Board, Body, Head, Tick, Twist, TwistBuilder},
    grid::Cell,
    mode::Amendments,
};

pub(super) struct Holes;

impl Twist for Holes {
    const NAME: &'static str = "holes";

    fn rules(twist: &mut TwistBuilder) {
        twist.add_systems(Tick::Collide, announce_crossings);
    }
}

pub(super) fn amendments() -> Amendments {
    Amendments { crossable: Some(|Cell { x, y }| (x + y) % 2 == 0), ..default() }
}

fn announce_crossings(
    heads: Query<(&Head, &Cell, &Body)>,
    board: Res<Board>,
    mut commands: Commands,
) {
    for (head, &cell, body) in &heads {
        if body.moved && board.is_crossable(cell) && board.segments_at(cell, head.snake) > 1 {
            commands.announce("cross", cell);
        }
    }
}
