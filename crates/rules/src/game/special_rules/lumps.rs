//! A *lump* is a swallowed meal. It stays on the cell where it was eaten while the snake slides
//! over it, and the snake grows when its tail gets there.
//!
//! With `snake.growth = "at_tail"` every meal becomes a lump. With `"at_once"` a meal does only if
//! the tail has not moved, so that there is no cell to grow on.

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;

use super::SpecialRules;
use crate::{
    game::{
        Board, Body, Head, Segment, Tick,
        food::{AfterEating, GrowthPutOff, remove_eaten_food},
        movement::move_snakes,
    },
    mode::{Growth, Mode},
};

pub(super) fn plugin(app: &mut App) {
    // This one is not among the `SpecialRules`, since it is what makes a plain mode need them.
    app.add_systems(
        FixedUpdate,
        swallow
            .in_set(AfterEating)
            .after_ignore_deferred(remove_eaten_food),
    );
    app.add_systems(
        FixedUpdate,
        digest_lumps
            .in_set(Tick::Move)
            .in_set(SpecialRules)
            .after(move_snakes),
    );
}

/// Takes a meal's segment out of the head's `growth` again, and makes it a lump in the head.
fn swallow(
    mut put_off: MessageReader<GrowthPutOff>,
    mut snakes: Query<(&mut Head, &mut Body, &mut Segment)>,
    mode: Res<Mode>,
) {
    for growth in put_off.read() {
        let Ok((mut head, mut body, mut mouth)) = snakes.get_mut(growth.head) else {
            continue;
        };
        // A larger meal, or one that finds the mouth full, waits for the next move in every mode.
        if mode.snake.growth == Growth::NextMove || growth.segments != 1 || mouth.lump {
            continue;
        }
        head.growth -= 1;
        mouth.lump = true;
        body.lumps += 1;
    }
}

/// Corrects a move for the lumps, of which `move_snakes` knows nothing.
fn digest_lumps(
    mut snakes: Query<(Entity, &mut Head, &mut Body)>,
    mut segments: Query<&mut Segment>,
    mut board: ResMut<Board>,
    mut commands: Commands,
) {
    for (entity, mut head, mut body) in &mut snakes {
        if body.lumps == 0 || !body.moved {
            continue;
        }
        let (Some(neck), Some(tail)) = (body.neck(), body.tail()) else {
            continue;
        };

        // A tail that has moved has become the neck.
        let has_tail_moved = body.vacated.is_some();
        let old_tail = if has_tail_moved { neck } else { tail };
        if take_lump(old_tail, &mut segments) {
            body.lumps -= 1;
            if has_tail_moved {
                body.regrow_tail(&head, &mut board, &mut commands);
            } else {
                // The move has spent a segment of `growth`, for which the lump pays instead.
                head.growth += 1;
            }
        }

        // A lump in the head stays on the cell that the head has left, where the neck is.
        if take_lump(entity, &mut segments)
            && let Ok(mut neck) = segments.get_mut(neck)
        {
            neck.lump = true;
        }
    }
}

/// Takes the lump out of a segment, and returns whether it had one.
fn take_lump(entity: Entity, segments: &mut Query<&mut Segment>) -> bool {
    let Ok(mut segment) = segments.get_mut(entity) else {
        return false;
    };
    std::mem::take(&mut segment.lump)
}
