//! Reads the text of `board.map`.

use crate::{
    grid::Direction,
    localization::{Phrase, phrase, verbatim},
};

/// How many cells a map may have each way.
pub const SIDES: std::ops::RangeInclusive<usize> = 4..=256;
/// The character for floor.
pub const FLOOR: char = '.';
/// The character for a wall.
pub const WALL: char = '#';

/// What one character of a map stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MapTile {
    /// Free ground.
    Floor,
    /// Solid for good.
    Wall,
    /// Food that is not replaced.
    Food,
    /// All doors open once every key is taken.
    Key,
    /// A wall until then.
    Door,
    /// It can be pushed.
    Crate,
    /// A crate that is pushed here becomes food.
    Pad,
    /// Entering it wins, once it is open.
    Exit,
    /// With the way that its arrow points.
    OneWay(Direction),
    /// With its digit.
    Portal(u8),
}

impl MapTile {
    /// The digits that a portal can have.
    pub const PORTALS: std::ops::RangeInclusive<u8> = 1..=9;

    /// `None` for a character that no map may hold.
    pub fn from_mark(mark: char) -> Option<Self> {
        Some(match mark {
            FLOOR => Self::Floor,
            WALL => Self::Wall,
            '*' => Self::Food,
            'k' => Self::Key,
            'K' => Self::Door,
            'b' => Self::Crate,
            'o' => Self::Pad,
            'E' => Self::Exit,
            '1'..='9' => Self::Portal(mark as u8 - b'0'),
            _ => Self::OneWay(Direction::ALL[ARROWS.iter().position(|&own| own == mark)?]),
        })
    }

    /// Its character in a map.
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
            Self::OneWay(way) => ARROWS[way as usize],
            Self::Portal(digit) => (b'0' + digit).into(),
        }
    }

    /// What its picture and its words go by.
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

    /// Whether a snake may start on it.
    pub fn is_ground(self) -> bool {
        matches!(self, Self::Floor | Self::Pad | Self::Exit | Self::OneWay(_))
    }
}

/// In the order of [`Direction::ALL`].
const ARROWS: [char; 4] = ['^', '>', 'v', '<'];

/// A map's rows, without the indentation and the blank lines around them.
pub(super) fn rows(map: &str) -> impl Iterator<Item = &str> {
    map.trim().lines().map(str::trim)
}

pub(super) struct MapFault {
    /// Where in the map's text.
    pub byte: usize,
    pub reason: Phrase,
}

/// Gives the width and the height.
pub(super) fn check(map: &str) -> Result<(usize, usize), MapFault> {
    let fault = |byte, reason| Err(MapFault { byte, reason });
    let start_of = |row: &str| row.as_ptr().addr() - map.as_ptr().addr();
    let inner = rows(map).find_map(|row| Some(start_of(row) + row.find(' ')?));
    // Spaces around a row pass for indentation, which would leave only the walls.
    let outer = map
        .find(' ')
        .filter(|_| map.chars().all(|c| c == WALL || c.is_whitespace()));
    if let Some(space) = inner
        .or(outer)
        .filter(|_| map.contains(WALL) && !map.contains(FLOOR))
    {
        return fault(space, "map-spaces".into());
    }
    for (row, number) in rows(map).zip(1_u32..) {
        if let Some((at, other)) = row
            .char_indices()
            .find(|&(_, c)| MapTile::from_mark(c).is_none())
        {
            let reason = match other {
                ' ' => phrase!("map-space", row = number),
                _ => phrase!(
                    "map-character",
                    character = verbatim(format!("{other:?}")),
                    row = number
                ),
            };
            return fault(start_of(row) + at, reason);
        }
    }

    let (width, height) = (rows(map).next().map_or(0, str::len), rows(map).count());
    if let Some((row, number)) = rows(map).zip(1_u32..).find(|(row, _)| row.len() != width) {
        let reason = phrase!("map-ragged", count = row.len(), row = number, width);
        return fault(start_of(row) + row.len().min(width), reason);
    }
    if ![width, height].iter().all(|side| SIDES.contains(side)) {
        return fault(0, phrase!("map-size", width, height));
    }
    Ok((width, height))
}

/// Apart from [`check`], since a level that is still being drawn may have a lone portal.
pub(super) fn check_portals(map: &str) -> Result<(), MapFault> {
    for digit in MapTile::PORTALS {
        let places = Vec::from_iter(map.match_indices(MapTile::Portal(digit).mark()));
        if let [(byte, _)] | [_, _, (byte, _), ..] = places[..] {
            let reason = phrase!("map-portal", digit = verbatim(digit), count = places.len());
            return Err(MapFault { byte, reason });
        }
    }
    Ok(())
}
