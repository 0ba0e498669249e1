//! Decides when a meal's segment appears, by the mode's `snake.growth`.
//!
//! `food.rs` adds a meal to `Head::growth`, so that the snake grows with its next move. That is
//! `"next_move"`. For the other two values, this file takes the segment out of there again:
//!
//! - `"at_once"`, as in Classic, gives the snake back the cell that its tail has just left.
//! - `"at_tail"` makes the meal a lump, which `special_rules/lumps.rs` carries on.

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;

use super::{
    Board, Body, Head, Segment,
    food::{AfterEating, GrowthAdded, remove_eaten_food},
};
use crate::mode::{Growth, Mode};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        FixedUpdate,
        // Neither system needs what the other spawns or despawns, so their commands can wait.
        time_growth
            .in_set(AfterEating)
            .after_ignore_deferred(remove_eaten_food),
    );
}

fn time_growth(
    mut additions: MessageReader<GrowthAdded>,
    mut snakes: Query<(&mut Head, &mut Body, &mut Segment)>,
    mode: Res<Mode>,
    mut board: ResMut<Board>,
    mut commands: Commands,
) {
    for growth in additions.read() {
        let Ok((mut head, mut body, mut mouth)) = snakes.get_mut(growth.head) else {
            continue;
        };
        // A larger meal, or one that finds the mouth full, waits for the next move in every mode.
        if mode.snake.growth == Growth::NextMove || growth.segments != 1 || mouth.lump {
            continue;
        }

        head.growth -= 1;
        let has_tail_moved = body.vacated.is_some();
        if mode.snake.growth == Growth::AtOnce && has_tail_moved {
            body.regrow_tail(&head, &mut board, &mut commands);
        } else {
            mouth.lump = true;
            body.lumps += 1;
        }
    }
}
