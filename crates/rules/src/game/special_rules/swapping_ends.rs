//! With `snake.reverse = "swap"`, a press towards the neck makes the tail the head.

use std::mem::swap;

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;

use super::SpecialRules;
use crate::{
    game::{Board, Body, Head, Segment, Tick, steering::steer},
    grid::{Cell, Direction},
    mode::{Mode, Reverse},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        FixedUpdate,
        swap_ends_on_reversal
            .in_set(Tick::Steer)
            .in_set(SpecialRules)
            .before(steer),
    );
}

fn swap_ends_on_reversal(
    mut snakes: Query<(Entity, &mut Head, &mut Body)>,
    mut segments: Query<(&mut Cell, &mut Segment)>,
    mode: Res<Mode>,
    board: Res<Board>,
) {
    if mode.snake.reverse != Reverse::Swap {
        return;
    }
    for (entity, mut head, mut body) in &mut snakes {
        let is_reversal = head.queue.front() == Some(&head.facing.opposite());
        if !is_reversal || !head.is_alive() {
            continue;
        }
        if let Some(away) = swap_ends(entity, &mut body, &mut segments, &board) {
            head.heading = away;
            head.facing = away;
        }
        // `steer` takes this press from the queue next. It has had its effect, so it must not turn
        // the snake.
        head.queue[0] = head.heading;
    }
}

/// Makes the tail the head, and returns the direction that leads away from the new neck.
///
/// The head keeps its entity, and trades its cell with the tail's.
pub(in crate::game) fn swap_ends(
    head: Entity,
    body: &mut Body,
    segments: &mut Query<(&mut Cell, &mut Segment)>,
    board: &Board,
) -> Option<Direction> {
    let [front, back] = segments.get_many_mut([head, body.tail()?]).ok()?;
    let (mut head_cell, mut head_segment) = front;
    let (mut tail_cell, mut tail_segment) = back;
    swap(&mut *head_cell, &mut *tail_cell);
    swap(&mut *head_segment, &mut *tail_segment);
    body.reverse();

    let (&head_cell, _) = segments.get(head).ok()?;
    let (&neck_cell, _) = segments.get(body.neck()?).ok()?;
    board.direction(neck_cell, head_cell)
}
