//! Takes segments off a snake whose `growth` is negative. Only a run with twists has this system.

use bevy_ecs::prelude::*;

use crate::{
    game::{Board, Body, Head, Segment},
    grid::Cell,
};

/// A snake always keeps its head and its neck.
const MIN_LENGTH: usize = 2;

pub(super) fn shorten(
    mut snakes: Query<(&mut Head, &mut Body)>,
    segments: Query<(&Cell, &Segment)>,
    mut board: ResMut<Board>,
    mut commands: Commands,
) {
    for (mut head, mut body) in &mut snakes {
        if head.growth >= 0 {
            continue;
        }
        let to_lose = head.growth.unsigned_abs() as usize;
        head.growth = 0;
        if !head.is_alive() {
            continue;
        }

        let new_length = body.length().saturating_sub(to_lose).max(MIN_LENGTH);
        while body.length() > new_length
            && let Some(tail) = body.pop_tail()
        {
            let Ok((&cell, segment)) = segments.get(tail) else {
                continue;
            };
            board.remove_segment(cell, head.snake);
            if segment.lump {
                body.lumps = body.lumps.saturating_sub(1);
            }
            body.vacated = None;
            commands.entity(tail).despawn();
        }
    }
}
