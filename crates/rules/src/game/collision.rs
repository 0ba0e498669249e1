//! Reports every snake whose head has hit something.

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
use bevy_reflect::prelude::*;

use super::{Board, Body, Head, Run, Tick, leaving::LEFT};
use crate::{
    grid::Cell,
    mode::{Bite, Mode, Tail},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Died>()
        .add_systems(FixedUpdate, report_crashes.in_set(Tick::Collide));
}

/// A snake or the bird dies in this tick. A rule of your own can write it in [`Tick::Collide`].
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Died {
    /// Whose snake or bird.
    pub player: usize,
    /// What of.
    pub cause: Cause,
    /// Which of the player's snakes it befell. Any other dies with it.
    pub snake: usize,
    /// A twist's own word for the death.
    pub killer: Option<&'static str>,
}

impl Died {
    /// The death of this player's snake.
    pub fn new(player: usize, cause: Cause) -> Self {
        Self {
            player,
            cause,
            snake: player,
            killer: None,
        }
    }

    /// A death by a twist, which has a word for it.
    pub fn by(killer: &'static str, head: &Head) -> Self {
        Self {
            snake: head.snake,
            killer: Some(killer),
            ..Self::new(head.player, Cause::Rule)
        }
    }
}

/// What a snake died of.
#[derive(Reflect, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Cause {
    /// It left the board, or hit a wall or a pillar.
    Wall,
    /// It bit its own body.
    Itself,
    /// It hit another snake's body.
    Snake,
    /// It met the head of a snake at least as long.
    Head,
    /// A twist, or another rule of your own.
    Rule,
}

// Only reports: removing a snake here would clear the way for those judged after it.
fn report_crashes(
    heads: Query<(&Head, &Cell, &Body)>,
    mode: Res<Mode>,
    board: Res<Board>,
    run: Res<Run>,
    mut crashes: Local<Vec<Died>>,
    mut died: MessageWriter<Died>,
) {
    let living = || heads.iter().filter(|(head, ..)| head.is_alive());
    for (head, &cell, body) in living() {
        if run.has_left(head.player) {
            crashes.push(Died::by(LEFT, head));
            continue;
        }
        let others = || living().filter(|(other, ..)| other.snake != head.snake);
        let on_itself = board.segments_at(cell, head.snake) > 1
            || (mode.snake.tail == Tail::Solid && body.left == Some(cell));

        let cause = if !board.is_floor(cell) || (body.moved && board.bars(cell, head.facing)) {
            Cause::Wall
        } else if on_itself && mode.snake.bite == Bite::Die && !board.is_crossable(cell) {
            Cause::Itself
        } else if others()
            .any(|(other, &at, _)| board.segments_at(cell, other.snake) > u32::from(at == cell))
        {
            Cause::Snake
        } else if others().any(|(_, &at, other)| at == cell && other.length() >= body.length()) {
            Cause::Head
        } else {
            continue;
        };
        crashes.push(Died {
            snake: head.snake,
            ..Died::new(head.player, cause)
        });
    }
    // A player's first report counts, and a query's order differs from world to world.
    crashes.sort_unstable_by_key(|crash| crash.snake);
    for crash in crashes.drain(..) {
        died.write(crash);
    }
}
