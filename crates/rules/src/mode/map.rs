//! Reads and checks the text of `board.map`, in which each character is a [`MapTile`].

use std::ops::RangeInclusive;

use crate::{
    grid::Direction,
    localization::{Phrase, phrase, verbatim},
};

/// How many cells wide and high a map may be.
pub const SIDES: RangeInclusive<usize> = 4..=256;
/// The character for floor.
pub const FLOOR: char = '.';
/// The character for a wall.
pub const WALL: char = '#';

/// What one character of a map stands for. That character is the tile's *mark*.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MapTile {
    /// Free ground.
    Floor,
    /// A wall, which never goes away.
    Wall,
    /// Food that is not replaced.
    Food,
    /// A key. All doors open once every key is taken.
    Key,
    /// A door, which is a wall until every key is taken.
    Door,
    /// A crate, which a snake can push.
    Crate,
    /// A pad, on which a crate becomes food.
    Pad,
    /// The exit. Once it is open, entering it wins.
    Exit,
    /// Floor with an arrow, which cannot be entered against the arrow's direction.
    OneWay(Direction),
    /// A portal, which leads to the other one that has the same digit.
    Portal(u8),
}

impl MapTile {
    /// The digits that a portal can have.
    pub const PORTALS: RangeInclusive<u8> = 1..=9;

    /// Returns the tile that a character stands for, or `None` if no map may hold that.
    pub fn from_mark(mark: char) -> Option<Self> {
        let tile = match mark {
            FLOOR => Self::Floor,
            WALL => Self::Wall,
            '*' => Self::Food,
            'k' => Self::Key,
            'K' => Self::Door,
            'b' => Self::Crate,
            'o' => Self::Pad,
            'E' => Self::Exit,
            '^' => Self::OneWay(Direction::Up),
            '>' => Self::OneWay(Direction::Right),
            'v' => Self::OneWay(Direction::Down),
            '<' => Self::OneWay(Direction::Left),
            '1'..='9' => Self::Portal(mark as u8 - b'0'),
            _ => return None,
        };
        Some(tile)
    }

    /// Returns the character that stands for this tile in a map.
    pub fn mark(self) -> char {
        match self {
            Self::Floor => FLOOR,
            Self::Wall => WALL,
            Self::Food => '*',
            Self::Key => 'k',
            Self::Door => 'K',
            Self::Crate => 'b',
            Self::Pad => 'o',
            Self::Exit => 'E',
            Self::OneWay(Direction::Up) => '^',
            Self::OneWay(Direction::Right) => '>',
            Self::OneWay(Direction::Down) => 'v',
            Self::OneWay(Direction::Left) => '<',
            Self::Portal(digit) => (b'0' + digit).into(),
        }
    }

    /// Returns whether it is an exit, an arrow or a portal. Those stay throughout a run.
    pub fn is_fixed(self) -> bool {
        matches!(self, Self::Exit | Self::OneWay(_) | Self::Portal(_))
    }

    /// Returns the word in the names of this tile's picture and its messages.
    pub fn kind(self) -> &'static str {
        match self {
            Self::Floor => "floor",
            Self::Wall => "wall",
            Self::Food => "food",
            Self::Key => "key",
            Self::Door => "door",
            Self::Crate => "crate",
            Self::Pad => "pad",
            Self::Exit => "exit",
            Self::OneWay(_) => "one-way",
            Self::Portal(_) => "portal",
        }
    }

    /// Returns whether a snake may start on this tile.
    pub fn is_ground(self) -> bool {
        matches!(self, Self::Floor | Self::Pad | Self::Exit | Self::OneWay(_))
    }
}

/// Iterates over a map's rows, without the indentation and the blank lines around them.
pub(super) fn rows(map: &str) -> impl Iterator<Item = &str> {
    map.trim().lines().map(str::trim)
}

/// A map's size in cells.
pub(super) struct MapSize {
    pub width: usize,
    pub height: usize,
}

/// Why a map is refused.
pub(super) struct MapFault {
    /// The offset of the mistake in the map's text.
    pub byte: usize,
    pub reason: Phrase,
}

/// Checks that a map is a rectangle of known characters, and returns its size.
pub(super) fn check(map: &str) -> Result<MapSize, MapFault> {
    if let Some(byte) = space_used_as_floor(map) {
        let reason = "map-spaces".into();
        return Err(MapFault { byte, reason });
    }
    check_characters(map)?;

    let width = rows(map).next().map_or(0, str::len);
    for (index, row) in rows(map).enumerate() {
        if row.len() != width {
            let byte = offset_of(row, map) + row.len().min(width);
            let reason = phrase!("map-ragged", count = row.len(), row = index + 1, width);
            return Err(MapFault { byte, reason });
        }
    }

    let height = rows(map).count();
    if !SIDES.contains(&width) || !SIDES.contains(&height) {
        let reason = phrase!("map-size", width, height);
        return Err(MapFault { byte: 0, reason });
    }
    Ok(MapSize { width, height })
}

/// If the map is drawn with spaces in place of dots, returns the offset of the first such space.
fn space_used_as_floor(map: &str) -> Option<usize> {
    if !map.contains(WALL) || map.contains(FLOOR) {
        return None;
    }
    for row in rows(map) {
        if let Some(column) = row.find(' ') {
            return Some(offset_of(row, map) + column);
        }
    }
    // Spaces around a row pass for indentation. If that leaves only walls, they were meant as
    // floor.
    let has_only_walls = map.chars().all(|mark| mark == WALL || mark.is_whitespace());
    if has_only_walls { map.find(' ') } else { None }
}

fn check_characters(map: &str) -> Result<(), MapFault> {
    for (index, row) in rows(map).enumerate() {
        for (column, mark) in row.char_indices() {
            if MapTile::from_mark(mark).is_some() {
                continue;
            }
            let reason = if mark == ' ' {
                phrase!("map-space", row = index + 1)
            } else {
                let character = verbatim(format!("{mark:?}"));
                phrase!("map-character", character, row = index + 1)
            };
            let byte = offset_of(row, map) + column;
            return Err(MapFault { byte, reason });
        }
    }
    Ok(())
}

/// Returns the offset at which a row starts in the map that it is a slice of.
fn offset_of(row: &str, map: &str) -> usize {
    row.as_ptr().addr() - map.as_ptr().addr()
}

/// Checks that each portal's digit appears exactly twice.
///
/// This is no part of [`check`], since a level that is still being drawn may have a lone portal.
pub(super) fn check_portals(map: &str) -> Result<(), MapFault> {
    for digit in MapTile::PORTALS {
        let mark = MapTile::Portal(digit).mark();
        let offsets: Vec<usize> = map.match_indices(mark).map(|(byte, _)| byte).collect();
        let byte = match offsets[..] {
            [] | [_, _] => continue,
            [only] => only,
            [_, _, third, ..] => third,
        };
        let reason = phrase!("map-portal", digit = verbatim(digit), count = offsets.len());
        return Err(MapFault { byte, reason });
    }
    Ok(())
}
