//! Reads the text of `board.map`.

use crate::locale::{Phrase, phrase, verbatim};

pub(crate) const FLOOR: char = '.';
pub(crate) const WALL: char = '#';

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
    // Spaces around a row pass for indentation, which would leave only the walls.
    if let Some(space) = map.find(' ').filter(|_| map.contains(WALL) && !map.contains(FLOOR)) {
        let inner = rows(map).find_map(|row| Some(start_of(row) + row.find(' ')?));
        return fault(inner.unwrap_or(space), "map-spaces".into());
    }
    for (row, number) in rows(map).zip(1_u32..) {
        if let Some((at, other)) = row.char_indices().find(|&(_, c)| c != FLOOR && c != WALL) {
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
    if ![width, height].iter().all(|side| (4..=256).contains(side)) {
        return fault(0, phrase!("map-size", width, height));
    }
    Ok((width, height))
}
