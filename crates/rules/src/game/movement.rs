//! Advances every snake by one cell.

use std::mem::{replace, take};

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;

use super::{
    Board, Body, Head, Segment, Tick,
    snake::{NextMove, segment},
};
use crate::{
    grid::Cell,
    mode::{Edge, Mode},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(FixedUpdate, advance.in_set(Tick::Move));
}

// The tail's entity becomes the neck and the rest stay put, so a tick costs the same at any length.
pub(super) fn advance(
    mut heads: Query<(Entity, &mut Head, &mut Body)>,
    mut segments: Query<(&mut Cell, &mut Segment)>,
    mode: Res<Mode>,
    mut board: ResMut<Board>,
    mut commands: Commands,
) {
    for (entity, mut head, mut body) in &mut heads {
        (body.moved, body.left) = (false, None);
        let Some(tail) = body.tail().filter(|_| head.is_alive()) else {
            continue;
        };
        let Ok(
            [
                (mut head_cell, mut head_segment),
                (mut tail_cell, mut tail_segment),
            ],
        ) = segments.get_many_mut([entity, tail])
        else {
            continue;
        };
        let ahead = match take(&mut head.next_move) {
            NextMove::Ahead => board.step(*head_cell, head.heading),
            NextMove::To(cell) => cell,
            NextMove::Refused => continue,
        };
        if mode.board.edge == Edge::Block && board.grid().index(ahead).is_none() {
            continue;
        }

        let neck_cell = replace(&mut *head_cell, ahead);
        let neck_segment = take(&mut *head_segment);
        board.add_segment(ahead, head.snake);
        head.facing = head.heading;
        body.moved = true;
        body.strides = body.strides.wrapping_add(1);

        if take(&mut tail_segment.lump) {
            body.lumps = body.lumps.saturating_sub(1);
            body.push_neck(commands.spawn(segment(neck_cell, neck_segment.lump)).id());
        } else if head.growth > 0 {
            head.growth -= 1;
            body.push_neck(commands.spawn(segment(neck_cell, neck_segment.lump)).id());
        } else {
            let left = replace(&mut *tail_cell, neck_cell);
            *tail_segment = neck_segment;
            board.remove_segment(left, head.snake);
            body.left = Some(left);
            body.pop_tail();
            body.push_neck(tail);
        }
    }
}
