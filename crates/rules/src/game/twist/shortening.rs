//! Takes segments off a snake that has eaten something bad. Only a run with twists needs it.

use bevy_ecs::prelude::*;

use crate::{
    game::{Board, Body, Head, Segment},
    grid::Cell,
};

pub(super) fn shorten(
    mut heads: Query<(&mut Head, &mut Body)>,
    segments: Query<(&Cell, &Segment)>,
    mut board: ResMut<Board>,
    mut commands: Commands,
) {
    for (mut head, mut body) in heads.iter_mut().filter(|(head, _)| head.growth < 0) {
        let spare = if head.is_alive() {
            body.length().saturating_sub(2)
        } else {
            0
        };
        for _ in 0..spare.min(std::mem::take(&mut head.growth).unsigned_abs() as usize) {
            if let Some(tail) = body.pop_tail()
                && let Ok((&cell, segment)) = segments.get(tail)
            {
                board.remove_segment(cell, head.snake);
                body.lumps = body.lumps.saturating_sub(segment.lump.into());
                body.left = None;
                commands.entity(tail).despawn();
            }
        }
    }
}
