//! Moves every snake forward by one cell in each tick.
//!
//! Only two entities move. The head steps forward, and the tail jumps into the gap behind it, where
//! it becomes the new neck. That looks as if every segment had moved, and costs the same at any
//! length:
//!
//! ```text
//! before   c b a H .      H is the head, and c the tail
//! after    . b a c H
//! ```

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;

use super::{
    Board, Body, Cell, Head, Segment, Tick,
    components::{NextMove, new_segment},
};

pub(super) fn plugin(app: &mut App) {
    // `FixedUpdate` runs once for each tick of the game, and `Tick::Move` is this file's step of
    // that.
    app.add_systems(FixedUpdate, move_snakes.in_set(Tick::Move));
}

/// Moves each living snake, and lengthens one that is still owed some segments.
///
/// Both queries change a `Cell`. Bevy allows that only if no entity can be in both, which is what
/// `Without<Head>` proves.
///
/// The `Board` resource is a table of what is on each cell, so that other systems need not search
/// the entities. It must be told of each cell that a snake enters or leaves.
pub(super) fn move_snakes(
    mut snakes: Query<(&mut Head, &mut Body, &mut Cell)>,
    mut segment_cells: Query<&mut Cell, (With<Segment>, Without<Head>)>,
    mut board: ResMut<Board>,
    mut commands: Commands,
) {
    for (mut head, mut body, mut head_cell) in &mut snakes {
        // These two describe the latest tick, so they are cleared even for a snake that stays put.
        body.moved = false;
        body.vacated = None;
        if !head.is_alive() {
            continue;
        }

        // `take` puts back the default, `Ahead`, so a change by another rule lasts for one move.
        let next_cell = match std::mem::take(&mut head.next_move) {
            // `step` only looks the neighbouring cell up. It knows of edges that wrap round.
            NextMove::Ahead => board.step(*head_cell, head.heading),
            NextMove::To(cell) => cell,
            NextMove::Refused => continue,
        };

        // The head steps forward, even into a wall. `collision.rs` finds that later in the tick.
        let gap = *head_cell;
        *head_cell = next_cell;
        board.add_segment(next_cell, head.snake);
        head.facing = head.heading;
        body.moved = true;
        body.steps = body.steps.wrapping_add(1);

        // One segment must fill the gap. The board need not be told, since the head was there.
        if head.growth > 0 {
            // A growing snake gets a new segment, and its tail stays where it is.
            head.growth -= 1;
            let neck = commands.spawn(new_segment(gap)).id();
            body.push_neck(neck);
        } else if let Some(tail) = body.pop_tail()
            && let Ok(mut tail_cell) = segment_cells.get_mut(tail)
        {
            // Otherwise the tail moves up. There always is one, since no snake is shorter than 2.
            board.remove_segment(*tail_cell, head.snake);
            body.vacated = Some(*tail_cell);
            *tail_cell = gap;
            body.push_neck(tail);
        }
    }
}
