//! What a twist tells pilots and the view of its pieces, so that neither has to know it by name.
//! The core's rules read none of this.

use bevy_ecs::prelude::*;
use bevy_reflect::prelude::*;

use crate::{game::Run, grid::Cell};

/// Worth going to, by entering it in one of these directions, a bit each. If it is solid it gives
/// way, as long as the cell beyond is open.
#[derive(Component, Reflect, Clone, Copy, PartialEq, Hash)]
pub struct Wanted(pub u8);

impl Wanted {
    /// Whichever way a head enters.
    pub const FROM_ANY_SIDE: Self = Self(0b1111);
}

/// In this tick it will kill the heads that are at most so many cells away, diagonals counted.
#[derive(Component, Reflect, Clone, Copy, Hash)]
pub struct Harmful(pub u32, pub i32);

/// A head that eats here comes out at the other thing of this number.
#[derive(Component, Reflect, Clone, Copy, Hash)]
pub struct Linked {
    /// The same on both things.
    pub pair: u32,
}

/// The tick in which it goes.
#[derive(Component, Reflect, Clone, Copy, Hash)]
pub struct Expires {
    /// The number of that tick.
    pub until: u32,
}

/// On a head: the cells of its body stay deadly so many ticks longer than usual.
#[derive(Component, Reflect, Clone, Copy, Hash)]
pub struct Wake(pub u32);

/// On a head: the ticks that it has left to live without a meal, and has after one.
#[derive(Component, Reflect, Clone, Copy, Hash)]
pub struct Health {
    /// The ticks that it has left.
    pub health: u32,
    /// The ticks that it has after a meal.
    pub full_health: u32,
}

/// Something to be seen and heard has happened in this tick.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub struct Moment(pub &'static str, pub Cell);

impl Expires {
    /// So many ticks from now.
    pub fn after(ticks: u32, run: &Run) -> Self {
        Self {
            until: run.tick().saturating_add(ticks),
        }
    }
}

/// A system that despawns whatever has come to its [`Expires`]. A twist adds it where it sees fit.
pub fn expire(things: Query<(Entity, &Expires)>, run: Res<Run>, mut commands: Commands) {
    for (thing, expires) in &things {
        if expires.until <= run.tick() {
            commands.entity(thing).despawn();
        }
    }
}

/// Lets [`Commands`] write a [`Moment`].
pub trait Announce {
    /// Has the moment of this name shown and sounded.
    fn announce(&mut self, moment: &'static str, cell: Cell);
}

impl Announce for Commands<'_, '_> {
    fn announce(&mut self, moment: &'static str, cell: Cell) {
        self.write_message(Moment(moment, cell));
    }
}
