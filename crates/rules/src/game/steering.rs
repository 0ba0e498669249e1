//! Turns each snake as its player asks.
//!
//! A player can press two keys between two moves, as in a quick U-turn. So a press does not turn
//! the snake at once. It joins a short queue on the [`Head`], and each tick takes one from there.

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;

use super::{Head, Run, Tick};
use crate::{
    grid::Direction,
    mode::{Mode, Reverse},
};

/// With a longer queue, the snake would still be turning well after the player's last press.
const MAX_QUEUED_PRESSES: usize = 2;

pub(super) fn plugin(app: &mut App) {
    // An observer is a system that runs whenever its event is triggered, and not on a schedule.
    app.add_observer(queue_press);
    // `FixedUpdate` runs once for each tick of the game, and `Tick::Steer` is this file's step of
    // that.
    app.add_systems(FixedUpdate, steer.in_set(Tick::Steer));
}

/// A player asks for a turn. Keys, pads, swipes, bots and replays all steer by triggering this.
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Press {
    /// The player, counting from 0.
    pub player: usize,
    /// The direction on the screen: `Up`, `Down`, `Left` or `Right`.
    pub direction: Direction,
}

/// A press has been queued. Replays record only these, since a dropped press changes nothing.
#[derive(Event, Clone, Copy, Debug)]
pub struct Steered(pub Press);

/// Adds a press to the queue of its player's snake, unless it is of no use.
///
/// `On<Press>` acts as the event that was triggered. `Run` says whether the game is still going,
/// and `Mode` holds its settings.
fn queue_press(
    press: On<Press>,
    mut heads: Query<&mut Head>,
    run: Res<Run>,
    mode: Res<Mode>,
    mut commands: Commands,
) {
    if !run.is_playing() {
        return;
    }
    for mut head in &mut heads {
        // A player steers one snake. Any other that a twist has given them is steered by the twist.
        if !head.is_steered_by(press.player) || !head.is_alive() {
            continue;
        }

        // The new turn comes after the queued ones, so it is compared with the last of those. With
        // none queued, a repeat is judged by where the snake is about to go, and a reversal by
        // where its neck is. Those differ only if it has turned and then been kept from moving.
        let last_queued = head.queue.back().copied();
        let is_repeat = press.direction == head.intent();
        let is_reversal = is_forbidden(press.direction, last_queued.unwrap_or(head.facing), &mode);
        let is_queue_full = head.queue.len() >= MAX_QUEUED_PRESSES;
        if is_repeat || is_reversal || is_queue_full {
            continue;
        }

        head.queue.push_back(press.direction);
        // Like any command, this takes effect when the present system is done.
        commands.trigger(Steered(*press));
    }
}

/// Points each living snake in the direction of its oldest queued press.
pub(super) fn steer(mut heads: Query<&mut Head>, mode: Res<Mode>) {
    for mut head in &mut heads {
        if !head.is_alive() {
            continue;
        }
        let Some(direction) = head.queue.pop_front() else {
            continue;
        };
        // This is checked again in case a move was refused. A snake that goes right may have
        // "up, left" queued. If it is kept from going up, then left leads into its neck.
        if !is_forbidden(direction, head.facing, &mode) {
            head.heading = direction;
        }
    }
}

/// Whether a turn leads straight back into the snake's neck, in a mode that ignores such a press.
pub(super) fn is_forbidden(turn: Direction, last_move: Direction, mode: &Mode) -> bool {
    let ignores_reversals = mode.snake.reverse == Reverse::Ignore;
    ignores_reversals && turn == last_move.opposite()
}
