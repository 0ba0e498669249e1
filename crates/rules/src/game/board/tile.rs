//! What the board knows of one cell.

use bevy_ecs::prelude::*;
use bevy_utils::default;

use super::segments::Occupant;
use crate::{grid::Direction, mode::MapTile};

/// How far the things on a cell are in a snake's way, from the least to the most.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Footing {
    /// A head can enter.
    #[default]
    Clear,
    /// The cell is a wall until a [`Temporary`](crate::game::Temporary) thing goes.
    SolidForNow,
    /// The cell is a wall for good.
    Solid,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Tile {
    /// Whether the map has a wall or a portal here.
    pub is_wall: bool,
    /// Whether it is a wall, or floor that no snake can reach.
    pub is_out_of_play: bool,
    /// The direction of the map's arrow. No head may enter against it.
    pub arrow: Option<Direction>,

    /// How many segments lie here, of all snakes together.
    pub segments: u32,
    /// The snake that has come first.
    pub occupant: Occupant,
    /// The food that can be eaten here.
    pub food: Option<Entity>,
    /// Whether food lies here that counts towards the mode's `food.count`.
    pub has_lasting_food: bool,
    pub has_thing: bool,
    pub footing: Footing,
    /// The directions in which things keep a head from entering, with one bit for each.
    pub barred: u8,
}

impl Tile {
    pub fn from_map(map_tile: MapTile, is_out_of_play: bool) -> Self {
        match map_tile {
            MapTile::Wall | MapTile::Portal(_) => Self {
                is_wall: true,
                is_out_of_play: true,
                ..default()
            },
            MapTile::OneWay(direction) => Self {
                arrow: Some(direction),
                is_out_of_play,
                ..default()
            },
            _ => Self {
                is_out_of_play,
                ..default()
            },
        }
    }

    /// This tile with no snake, food or thing on it.
    pub fn emptied(&self) -> Self {
        Self {
            is_wall: self.is_wall,
            is_out_of_play: self.is_out_of_play,
            arrow: self.arrow,
            ..default()
        }
    }

    /// Whether a head can be here without having hit a wall.
    pub fn is_floor(&self) -> bool {
        !self.is_wall && self.footing == Footing::Clear
    }

    /// Whether a snake has yet to cover this cell in order to fill the board.
    pub fn is_uncovered(&self) -> bool {
        !self.is_out_of_play && self.footing != Footing::Solid && self.segments == 0
    }

    /// Whether it is floor that a snake can reach, with no snake on it.
    pub fn is_open(&self) -> bool {
        self.is_uncovered() && self.footing == Footing::Clear
    }

    /// Whether it is open, and has no food or thing either.
    pub fn is_free(&self) -> bool {
        self.is_open() && self.food.is_none() && !self.has_thing
    }

    /// The directions in which no head may enter, with one bit for each.
    pub fn barred_ways(&self) -> u8 {
        match self.arrow {
            Some(arrow) => self.barred | arrow.opposite().bit(),
            None => self.barred,
        }
    }
}
