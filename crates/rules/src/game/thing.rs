//! The components of a *thing*: whatever a twist or a map puts on the board, such as a mine or a
//! key.

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
use bevy_reflect::prelude::*;

use super::{Ate, Board, PartOfRun, food};
use crate::grid::{Cell, Direction};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        FixedUpdate,
        name_eaten_things
            .in_set(food::AfterEating)
            .before(food::score),
    );
}

/// Something on the board that is neither a snake nor plain food. Its [`Cell`] says where.
///
/// No food falls on it. It is drawn, and listed under `things` in JSON with the named fields of its
/// registered components. Add [`Solid`] to make it a wall, or [`Food`](super::Food) to have it
/// eaten.
#[derive(Component, Reflect, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[reflect(Component)]
#[require(PartOfRun)]
pub struct Thing(&'static str);

impl Thing {
    /// A thing of a kind such as `"wall"`.
    pub const fn new(kind: &'static str) -> Self {
        Self(kind)
    }

    /// The name of its kind, which is also its name in JSON.
    pub fn kind(&self) -> &'static str {
        self.0
    }
}

/// Makes a [`Thing`]'s cell a wall, for as long as the thing has it.
#[derive(Component, Reflect, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[reflect(Component)]
pub struct Solid;

/// Marks a [`Solid`] that will go again. So its cell still counts as floor that a snake must cover
/// in order to fill the board.
#[derive(Component, Reflect, Clone, Copy, Default, Hash)]
#[require(Solid)]
pub struct Temporary;

/// Closes some sides of a [`Thing`]'s cell. A head that enters in one of these directions crashes.
///
/// The number is the sum of the directions' [`bit`](Direction::bit)s.
#[derive(Component, Reflect, Clone, Copy, Hash)]
pub struct Barred(pub u8);

impl Barred {
    /// Whether a head could enter by one of the open sides, if the thing were on this cell.
    pub fn leaves_way_in(self, board: &Board, cell: Cell) -> bool {
        for direction in Direction::ALL {
            let is_open = self.0 & direction.bit() == 0;
            let comes_from = board.grid().step(cell, direction.opposite());
            if is_open && board.is_passable(comes_from) {
                return true;
            }
        }
        false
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
    /// A portal that leads to `exit`. A step into it ends where a step from `exit` would.
    pub const fn to(exit: Cell) -> Self {
        Self { exit }
    }
}

/// Fills in [`Ate::kind`] for food that is also a [`Thing`].
fn name_eaten_things(mut meals: MessageMutator<Ate>, things: Query<&Thing>, board: Res<Board>) {
    for meal in meals.read() {
        if let Some(food) = board.food_at(meal.cell)
            && let Ok(thing) = things.get(food)
        {
            meal.kind = Some(thing.kind());
        }
    }
}
