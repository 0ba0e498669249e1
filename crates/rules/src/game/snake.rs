//! What a snake is made of.

use std::collections::VecDeque;

use bevy_ecs::prelude::*;
use bevy_reflect::prelude::*;
use bevy_utils::default;

use super::{Cause, PartOfRun};
use crate::grid::{Cell, Direction};

/// The front of a snake. Its entity lasts the whole run, and is a [`Segment`] too.
#[derive(Component, Reflect, Clone, Debug, PartialEq, Eq, Hash)]
#[reflect(Component)]
pub struct Head {
    pub(super) player: usize,
    pub(super) snake: usize,
    pub(super) heading: Direction,
    /// The direction from the neck to the head.
    pub(super) facing: Direction,
    /// Presses that wait for their tick, oldest first.
    pub queue: [Option<Direction>; 2],
    pub(super) death: Option<Cause>,
    /// What killed it, in a twist's own word.
    pub killer: Option<&'static str>,
    pub(super) next_move: NextMove,
    /// Segments still to gain, or to lose.
    pub growth: i32,
}

#[derive(Reflect, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) enum NextMove {
    #[default]
    Ahead,
    Refused,
    To(Cell),
}

impl Head {
    pub(super) fn new(player: usize, snake: usize, facing: Direction) -> Self {
        let (queue, next_move) = ([None; 2], NextMove::Ahead);
        let (heading, death, killer) = (facing, None, None);
        Self {
            player,
            snake,
            heading,
            facing,
            queue,
            death,
            killer,
            next_move,
            growth: 0,
        }
    }

    /// Whose snake this is, counting from 0.
    pub fn player(&self) -> usize {
        self.player
    }

    /// Where the snake goes next unless a press turns it.
    pub fn heading(&self) -> Direction {
        self.heading
    }

    /// What the snake died of. A dead snake is off the board, but keeps its last cells.
    pub fn death(&self) -> Option<Cause> {
        self.death
    }

    /// Keeps the snake where it is for one move. Call it in [`Tick::Steer`](super::Tick::Steer).
    pub fn refuse_move(&mut self) {
        self.next_move = NextMove::Refused;
    }

    /// Makes the next move end on this cell, however far away. The body follows the same way.
    pub fn move_to(&mut self, cell: Cell) {
        self.next_move = NextMove::To(cell);
    }

    /// Adds segments, one with each of the next moves. A negative number takes them off the tail in
    /// the next [`Tick::Eat`](super::Tick::Eat) of a run with twists, down to a length of 2.
    pub fn grow_by(&mut self, segments: i32) {
        self.growth = self.growth.saturating_add(segments);
    }

    /// A dead snake keeps its entities, but is off the board.
    pub fn is_alive(&self) -> bool {
        self.death.is_none()
    }

    /// Its number among all snakes. A player's main snake has that player's number.
    pub fn snake(&self) -> usize {
        self.snake
    }

    /// Whether it takes its player's presses. A twist may give a player more snakes than this one.
    pub fn is_main(&self) -> bool {
        self.snake == self.player
    }

    /// The way of its last move, which is from its neck to its head.
    pub fn facing(&self) -> Direction {
        self.facing
    }

    /// Where the snake will be going once its queue is empty.
    pub fn intent(&self) -> Direction {
        self.last_queued().unwrap_or(self.heading)
    }

    pub(super) fn last_queued(&self) -> Option<Direction> {
        self.queue[1].or(self.queue[0])
    }
}

/// One cell of a snake. The entity's [`Cell`] says where.
#[derive(Component, Reflect, Clone, Copy, Debug, Default, PartialEq)]
#[reflect(Component)]
pub struct Segment {
    /// Food that will grow the snake when this segment is the tail.
    pub lump: bool,
}

pub(super) fn segment(cell: Cell, lump: bool) -> (Name, PartOfRun, Segment, Cell) {
    (Name::new("Segment"), PartOfRun, Segment { lump }, cell)
}

/// The segments behind a [`Head`], in order.
#[derive(Component, Default)]
pub struct Body {
    segments: VecDeque<Entity>,
    /// Whether the neck is at the back, so that swapping ends costs the same at any length.
    is_reversed: bool,
    /// How many of the snake's segments carry a meal that has yet to grow it.
    pub lumps: u32,
    /// Whether the head moved in the latest tick.
    pub moved: bool,
    /// The cell that the tail left in the latest tick.
    pub left: Option<Cell>,
    /// Cells that the head has entered, so that a reader need only look at the new ones.
    pub strides: u32,
    /// Counts the changes that were no stride, after which a reader must look at every cell again.
    pub revision: u32,
}

impl Body {
    /// An empty body to take the place of another.
    pub(super) fn after(old: Option<&Self>, moved: bool, left: Option<Cell>) -> Self {
        Self {
            moved,
            left,
            revision: old.map_or(0, |old| old.revision),
            ..default()
        }
    }

    /// The snake's length, head included.
    pub fn length(&self) -> usize {
        self.segments.len() + 1
    }

    /// From the neck to the tail.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = Entity> {
        let count = self.segments.len();
        (0..count).map(move |i| self.segments[if self.is_reversed { count - 1 - i } else { i }])
    }

    /// The whole snake, from `head` to the tail.
    pub fn with_head(&self, head: Entity) -> impl Iterator<Item = Entity> {
        std::iter::once(head).chain(self.iter())
    }

    pub(super) fn tail(&self) -> Option<Entity> {
        self.iter().next_back()
    }

    pub(super) fn pop_tail(&mut self) -> Option<Entity> {
        if self.is_reversed {
            self.segments.pop_front()
        } else {
            self.segments.pop_back()
        }
    }

    pub(super) fn push_tail(&mut self, segment: Entity) {
        if self.is_reversed {
            self.segments.push_front(segment)
        } else {
            self.segments.push_back(segment)
        }
    }

    pub(super) fn push_neck(&mut self, segment: Entity) {
        if self.is_reversed {
            self.segments.push_back(segment)
        } else {
            self.segments.push_front(segment)
        }
    }

    /// Reverses the order of all but the tail, whose entity stays last.
    pub(super) fn reverse(&mut self) {
        if let Some(tail) = self.pop_tail() {
            self.is_reversed = !self.is_reversed;
            self.push_tail(tail);
            self.revision = self.revision.wrapping_add(1);
        }
    }
}
