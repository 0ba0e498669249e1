//! Finds every snake whose head has hit something, and reports it in a [`Died`] message.
//!
//! A *message* is a value that one system writes, and that each system which asks for its type then
//! reads once. So this file need not know that a crash ends the run, plays a sound and shakes the
//! screen.

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
use bevy_reflect::prelude::*;

use super::{Board, Cell, Head, Tick};

pub(super) fn plugin(app: &mut App) {
    // Each type of message has to be registered.
    app.add_message::<Died>();
    // `FixedUpdate` runs once for each tick of the game, and `Tick::Collide` is this file's step of
    // that.
    app.add_systems(FixedUpdate, detect_collisions.in_set(Tick::Collide));
}

/// Reports each crash and removes nobody: a snake removed here would clear the way for those
/// checked after it. A snake counts as alive until the end of the tick, when `outcome.rs` reads the
/// message.
///
/// Every snake has moved by now, and the `Board` resource knows what is on each cell. Each question
/// names the head, so that the board can tell its snake from the others, and leave the head itself
/// out.
pub(super) fn detect_collisions(
    heads: Query<(&Head, &Cell)>,
    board: Res<Board>,
    mut deaths: MessageWriter<Died>,
) {
    let mut crashes = Vec::new();
    for (head, &cell) in &heads {
        if !head.is_alive() {
            continue;
        }
        let cause = if board.has_wall(cell, head) {
            Cause::Wall
        } else if board.has_own_body(cell, head) {
            Cause::Itself
        } else if board.has_other_body(cell, head) {
            Cause::Snake
        } else if board.has_equal_or_longer_head(cell, head) {
            Cause::Head
        } else {
            continue;
        };
        crashes.push(Died {
            player: head.player,
            snake: head.snake,
            cause,
            killer: None,
        });
    }

    // A query has no fixed order, but a replay must report its crashes just as the run did.
    crashes.sort_by_key(|crash| crash.snake);
    for crash in crashes {
        deaths.write(crash);
    }
}

/// A snake dies in this tick, and with it any other snake of the same player.
///
/// A rule of your own can kill by writing this in [`Tick::Collide`].
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Died {
    /// The player who owns the snake, counting from 0.
    pub player: usize,
    /// The snake's own number.
    pub snake: usize,
    /// What it died of.
    pub cause: Cause,
    /// If an optional rule has killed it, that rule's word for the death, such as `"mine"`.
    pub killer: Option<&'static str>,
}

/// What a snake died of.
#[derive(Reflect, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Cause {
    /// It hit a wall or left the board.
    Wall,
    /// It hit its own body.
    Itself,
    /// It hit another snake's body.
    Snake,
    /// It met the head of a snake that is at least as long. A longer snake survives the meeting.
    Head,
    /// A rule outside this file killed it.
    Rule,
}

// Rules outside this file build their messages with these.
impl Died {
    /// The death of this player's first snake, which has the player's own number.
    pub fn new(player: usize, cause: Cause) -> Self {
        Self {
            player,
            snake: player,
            cause,
            killer: None,
        }
    }

    /// The death of this head's snake, by a rule that has its own word for it.
    pub fn by(killer: &'static str, head: &Head) -> Self {
        Self {
            player: head.player,
            snake: head.snake,
            cause: Cause::Rule,
            killer: Some(killer),
        }
    }
}
