//! What a twist can put on the board.

use bevy_ecs::prelude::*;
use bevy_reflect::prelude::*;

use super::{Board, PartOfRun};
use crate::grid::{Cell, Direction};

/// Something on the board that is neither a snake nor plain food. Its [`Cell`] says where.
///
/// No food falls on it. It is drawn, and listed under `things` in JSON with the named fields of its
/// registered components. Add [`Solid`] to make it a wall, or [`Food`](super::Food) to have it eaten.
#[derive(Component, Reflect, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[reflect(Component)]
#[require(PartOfRun)]
pub struct Thing(&'static str);

impl Thing {
    /// A thing of a kind such as `"wall"`.
    pub const fn new(kind: &'static str) -> Self {
        Self(kind)
    }

    /// What JSON calls it.
    pub fn kind(&self) -> &'static str {
        self.0
    }
}

/// Makes a [`Thing`]'s cell a wall, for as long as the thing has it.
#[derive(Component, Reflect, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[reflect(Component)]
pub struct Solid;

/// A [`Solid`] that will go again. A snake need not cover its cell to fill the board.
#[derive(Component, Reflect, Clone, Copy, Default, Hash)]
#[require(Solid)]
pub struct Temporary;

/// A head that enters this [`Thing`]'s cell in one of these directions, a bit each, hits a wall.
#[derive(Component, Reflect, Clone, Copy, Hash)]
pub struct Barred(pub u8);

impl Barred {
    /// Whether a head could come to it on this cell from a side that is open.
    pub fn leaves_way_in(self, board: &Board, cell: Cell) -> bool {
        let comes_from = |way: Direction| board.grid().step(cell, way.opposite());
        Direction::ALL
            .into_iter()
            .any(|way| self.0 & way.bit() == 0 && board.is_passable(comes_from(way)))
    }
}

/// A step into this [`Thing`] goes on from another cell, in the same direction.
#[derive(Component, Reflect, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[reflect(Component)]
#[require(Solid)]
pub struct Portal {
    pub(super) exit: Cell,
}

impl Portal {
    /// A portal out of which a step comes as if it had started on `exit`.
    pub const fn to(exit: Cell) -> Self {
        Self { exit }
    }
}
