//! Reads the text of `board.map`.

pub(crate) const FLOOR: char = '.';
pub(crate) const WALL: char = '#';

/// A map's rows, without the indentation and the blank lines around them.
pub(super) fn rows(map: &str) -> impl Iterator<Item = &str> {
    map.trim().lines().map(str::trim)
}

pub(super) struct MapFault {
    /// Where in the map's text.
    pub byte: usize,
    pub message: String,
}

/// Gives the width and the height.
pub(super) fn check(map: &str) -> Result<(usize, usize), MapFault> {
    let fault = |byte, message| Err(MapFault { byte, message });
    let start_of = |row: &str| row.as_ptr().addr() - map.as_ptr().addr();
    let advice = format!("use {FLOOR:?} for floor and {WALL:?} for wall");
    // Spaces around a row pass for indentation, which would leave only the walls.
    if let Some(space) = map.find(' ').filter(|_| map.contains(WALL) && !map.contains(FLOOR)) {
        let inner = rows(map).find_map(|row| Some(start_of(row) + row.find(' ')?));
        return fault(inner.unwrap_or(space), format!("has spaces for floor; {advice}"));
    }
    for (row, number) in rows(map).zip(1..) {
        if let Some((at, other)) = row.char_indices().find(|&(_, c)| c != FLOOR && c != WALL) {
            let other = if other == ' ' { "a space".into() } else { format!("{other:?}") };
            return fault(start_of(row) + at, format!("has {other} in row {number}; {advice}"));
        }
    }

    let (width, height) = (rows(map).next().map_or(0, str::len), rows(map).count());
    if let Some((row, number)) = rows(map).zip(1..).find(|(row, _)| row.len() != width) {
        let message = format!(
            "has {} cells in row {number} but {width} in row 1; rows must be the same length",
            row.len()
        );
        return fault(start_of(row) + row.len().min(width), message);
    }
    if ![width, height].iter().all(|side| (4..=256).contains(side)) {
        return fault(0, format!("is {width} by {height}; each side must be 4 to 256"));
    }
    Ok((width, height))
}
