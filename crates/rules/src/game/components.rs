//! The components that snakes and food are made of. A snake of length 3 is three entities:
//!
//! ```text
//! the head   Cell, Segment, Head, Body, Score
//! the neck   Cell, Segment
//! the tail   Cell, Segment
//! ```
//!
//! A piece of food is one entity, with a `Cell` and a `Food`. None of them has a sprite, since
//! drawing is another plugin's job.
//!
//! `Reflect` lets the inspector window show and edit a type, and `#[reflect(Component)]` tells it
//! that the type is a component. `Hash` lets two computers check that their games agree.
//!
//! A *twist* is an optional rule, such as mines or poison, and a *tick* is one step of the game, in
//! which each snake moves one cell.

use std::collections::VecDeque;

use bevy_ecs::prelude::*;
use bevy_reflect::prelude::*;

use super::{Cause, PartOfRun};
use crate::grid::Direction;

/// A place on the board. It says where a head, a segment or a piece of food is.
///
/// The rules use it in place of Bevy's `Transform`, because they only ever move by whole cells.
#[derive(Component, Reflect, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[reflect(Component, Default)]
pub struct Cell {
    /// The column, which is 0 at the left and grows to the right.
    pub x: i32,
    /// The row, which is 0 at the top and grows downwards.
    pub y: i32,
}

/// The front of a snake, and all that is known of the snake as a whole. Its methods are in
/// `head.rs`.
#[derive(Component, Reflect, Clone, Debug, PartialEq, Eq, Hash)]
#[reflect(Component)]
pub struct Head {
    /// The player who owns the snake, counting from 0.
    pub(super) player: usize,
    /// The snake's own number. It equals `player`, unless a twist gives a player a second snake.
    pub(super) snake: usize,
    /// Whether a twist has added the snake, and it is nobody's. Its `player` is then its own
    /// number, which is higher than any player's.
    pub(super) is_wild: bool,
    /// The direction of the next move. Steering changes it.
    pub(super) heading: Direction,
    /// The direction of the last move, from the neck to the head. Only a move changes it.
    pub(super) facing: Direction,
    /// The turns that the player has asked for and the snake has not yet made, oldest first.
    pub queue: VecDeque<Direction>,
    /// Whether the next move is an ordinary one.
    pub(super) next_move: NextMove,
    /// How many segments the snake has yet to gain. A twist can make it negative, to take some off.
    pub growth: i32,
    /// What the snake died of, or `None` while it lives.
    pub(super) death: Option<Cause>,
    /// If a twist killed the snake, that twist's word for the death, such as `"mine"`.
    pub killer: Option<&'static str>,
}

/// What a head does in its next move. Another rule can change this, for one move at a time.
#[derive(Reflect, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) enum NextMove {
    /// It steps to the neighbouring cell, as usual.
    #[default]
    Ahead,
    /// It stays where it is, as it does for a moment after it has come back to life.
    Refused,
    /// It jumps to this cell, as through a teleporter.
    To(Cell),
}

/// The list of the segments behind a head. It is on the head's entity, and its methods are in
/// `body.rs`.
#[derive(Component, Reflect, Default)]
#[reflect(Component)]
pub struct Body {
    /// The entity of every segment but the head, from the neck to the tail.
    pub(super) segments: VecDeque<Entity>,
    /// Whether `segments` is to be read backwards. In some modes a snake can swap its head and
    /// tail.
    pub(super) is_reversed: bool,
    /// Whether the snake moved in the latest tick.
    pub moved: bool,
    /// The cell that the tail moved out of in the latest tick, if it did. A meal grows the tail
    /// back there.
    pub vacated: Option<Cell>,
    /// How many of the snake's segments have a [`lump`](Segment::lump). Whoever sets one counts it
    /// here.
    pub lumps: u32,
    /// How many moves the snake has made, so that the picture can redraw only the newest cells.
    pub steps: u32,
    /// How often the snake has changed other than by a move, after which all of it is redrawn.
    pub revision: u32,
}

/// One square of a snake. The entity's [`Cell`] says where it is.
#[derive(Component, Reflect, Clone, Copy, Debug, Default, PartialEq)]
#[reflect(Component)]
pub struct Segment {
    /// Whether a swallowed meal lies on this cell. In some modes the snake slides on over its meal,
    /// and grows only when its tail gets there.
    pub lump: bool,
}

/// The components with which a segment behind the head is spawned.
///
/// `Name` labels it in the inspector, and `PartOfRun` has it despawned when a new run starts.
pub(super) fn new_segment(cell: Cell) -> (Segment, Cell, Name, PartOfRun) {
    (Segment::default(), cell, Name::new("Segment"), PartOfRun)
}

/// A player's points. It is on the entity of that player's head, or on all of that player's heads.
#[derive(Component, Reflect, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[reflect(Component)]
pub struct Score(pub u32);

/// Something to eat. The entity's [`Cell`] says where it is.
///
/// `#[require]` makes Bevy add the components in its list to every entity that gets this one.
#[derive(Component, Reflect, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[reflect(Component)]
#[require(Name::new("Food"), PartOfRun)]
pub struct Food {
    /// What it adds to the score.
    pub points: i32,
    /// What it adds to the snake's length.
    pub segments: i32,
    /// Whether new food is to take its place once it is eaten, as with all food in plain Snake.
    pub lasting: bool,
    /// The tick in which it appeared, or `None` if a twist or the map put it there.
    pub served: Option<u32>,
    /// The tick in which it vanishes, or `None` if it stays until it is eaten.
    pub expires: Option<u32>,
    /// Whether a twist keeps it from being eaten for now. The `locks` twist does, until a key is
    /// found.
    pub is_withheld: bool,
}

impl Food {
    /// Food that gives so many points and segments, and is not replaced. Either may be negative.
    pub const fn worth(points: i32, segments: i32) -> Self {
        Self {
            points,
            segments,
            lasting: false,
            served: None,
            expires: None,
            is_withheld: false,
        }
    }

    /// The ordinary food of Snake, which appears in this tick.
    pub const fn ordinary(tick: u32) -> Self {
        Self {
            lasting: true,
            served: Some(tick),
            ..Self::worth(1, 1)
        }
    }

    /// A copy of this food that is not replaced when it is eaten.
    pub const fn as_extra(self) -> Self {
        Self {
            lasting: false,
            ..self
        }
    }
}
