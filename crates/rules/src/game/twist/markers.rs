//! Components, a resource and a message with which a twist describes itself to pilots and to the
//! picture, so that neither has to know the twist by name. The core's rules read none of them.
//!
//! JSON lists the named fields of a component, so those that it should leave out are tuple structs.

use bevy_ecs::prelude::*;
use bevy_reflect::prelude::*;

use crate::{
    game::Run,
    grid::{Cell, Grid},
};

/// Marks a thing that is worth going to, such as a key.
///
/// The number is the sum of the [`bit`](crate::grid::Direction::bit)s of the directions in which a
/// head should enter. A solid thing with this mark gives way, as long as the cell beyond is open.
#[derive(Component, Reflect, Clone, Copy, PartialEq, Hash)]
pub struct Wanted(pub u8);

impl Wanted {
    /// A head may enter in any direction.
    pub const FROM_ANY_SIDE: Self = Self(0b1111);
}

/// Marks a thing that is going to kill the heads near it, such as a lit mine.
#[derive(Component, Reflect, Clone, Copy, Hash)]
pub struct Harmful(
    /// The tick in which it kills.
    pub u32,
    /// How many cells away it kills, in any of the eight directions.
    pub i32,
);

/// Marks two things between which a head jumps: it eats at one, and comes out at the other.
#[derive(Component, Reflect, Clone, Copy, Hash)]
pub struct Linked {
    /// A number that both things have.
    pub pair: u32,
}

/// Marks a thing that goes away by itself. The [`expire`] system despawns it.
#[derive(Component, Reflect, Clone, Copy, Hash)]
pub struct Expires {
    /// The tick in which it goes.
    pub until: u32,
}

impl Expires {
    /// It goes so many ticks from now.
    pub fn after(ticks: u32, run: &Run) -> Self {
        Self {
            until: run.tick().saturating_add(ticks),
        }
    }
}

/// A system that despawns each thing whose [`Expires`] is due. A twist adds it to the step that it
/// likes.
pub fn expire(things: Query<(Entity, &Expires)>, run: Res<Run>, mut commands: Commands) {
    for (thing, expires) in &things {
        if expires.until <= run.tick() {
            commands.entity(thing).despawn();
        }
    }
}

/// Marks a head whose cells stay deadly for this many ticks after its tail would have left them.
#[derive(Component, Reflect, Clone, Copy, Hash)]
pub struct Wake(pub u32);

/// Marks a head that starves unless it eats.
#[derive(Component, Reflect, Clone, Copy, Hash)]
pub struct Health {
    /// The ticks that it has left to live without a meal.
    pub health: u32,
    /// The most ticks that it can have.
    pub full_health: u32,
}

/// A band along the board's edges, whose cells are *hazards*. A head that ends its move on one
/// loses [`Health`], unless it eats there.
#[derive(Resource, Reflect, Clone, Copy, Debug, Default, Hash)]
pub struct Hazards {
    /// How many rows or columns the band has on each side, clockwise from the top.
    pub depths: [u32; 4],
    /// The health that a hazard costs, on top of what the tick does.
    pub damage: u32,
}

impl Hazards {
    /// Whether the cell is on this board, and is a hazard.
    pub fn contains(&self, cell: Cell, grid: Grid) -> bool {
        if grid.index(cell).is_none() {
            return false;
        }
        let [top, right, bottom, left] = self.depths;
        let columns_to_right = (grid.width - 1 - cell.x) as u32;
        let rows_below = (grid.height - 1 - cell.y) as u32;
        (cell.y as u32) < top
            || columns_to_right < right
            || rows_below < bottom
            || (cell.x as u32) < left
    }

    /// Iterates over the hazards of this board, in row order.
    pub fn cells(self, grid: Grid) -> impl Iterator<Item = Cell> {
        grid.cells().filter(move |&cell| self.contains(cell, grid))
    }
}

/// Something has happened in this tick that the player should see and hear.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub struct Moment(
    /// The twist's name for it, such as `"blast"`.
    pub &'static str,
    /// Where it happened.
    pub Cell,
);

/// Adds a short way of writing a [`Moment`] to [`Commands`].
pub trait Announce {
    /// Writes the [`Moment`] of this name.
    fn announce(&mut self, moment: &'static str, cell: Cell);
}

impl Announce for Commands<'_, '_> {
    fn announce(&mut self, moment: &'static str, cell: Cell) {
        self.write_message(Moment(moment, cell));
    }
}
