//! Reads nSnake's `.nsnake` files: lines of `key = value`, and a map between `start` and `end`.

use super::{ForeignLevel, ImportError, check_size};
use crate::{
    grid::{Cell, Direction},
    mode::{Edge, MapTile, Mode},
};

/// Where nSnake starts on a map that has no `@`.
const DEFAULT_START: Cell = Cell::new(1, 1);

/// Returns whether the text has the line that opens an nSnake map.
pub(super) fn has_map(text: &str) -> bool {
    text.lines().any(|line| line.trim() == "start")
}

pub(super) fn read(text: &str, mut rules: Mode) -> Result<ForeignLevel, ImportError> {
    let Some(map) = map_rows(text) else {
        return Err(ImportError::new("import-no-map"));
    };

    if let Some(name) = value_of("name", text) {
        rules.name = name.into();
    }
    let author = value_of("author", text);
    let comment = value_of("comment", text);
    let credits: Vec<&str> = [author, comment].into_iter().flatten().collect();
    rules.about = credits.join(": ");

    let walled = read_map(&map, rules)?;
    let Some(wrapping) = with_wrapping_edges(&walled) else {
        return Ok(walled);
    };
    // In nSnake, wrapping is the game's "teleport" setting, so a file can only hint that it was
    // drawn for that: by its comment, or by having a quarter more room with it.
    let asks_to_wrap = comment.is_some_and(|words| words.to_lowercase().contains("teleport"));
    if asks_to_wrap || wrapping.reachable_cells() > walled.reachable_cells() * 5 / 4 {
        Ok(wrapping)
    } else {
        Ok(walled)
    }
}

/// Reads the walls and the start. As in nSnake, the first row gives the width of all.
fn read_map(map: &[&str], rules: Mode) -> Result<ForeignLevel, ImportError> {
    let width = map.first().map_or(0, |row| row.chars().count());
    check_size(width, map.len())?;

    let mut rows = Vec::new();
    let mut head = DEFAULT_START;
    for (y, marks) in map.iter().enumerate() {
        let mut row = vec![MapTile::Floor; width];
        for (x, mark) in marks.chars().take(width).enumerate() {
            match mark {
                '#' => row[x] = MapTile::Wall,
                '@' => head = Cell::new(x as i32, y as i32),
                _ => {}
            }
        }
        rows.push(row);
    }
    Ok(ForeignLevel {
        rules,
        rows,
        head,
        heading: Direction::Right,
        changes: Vec::new(),
    })
}

/// Returns the rows between `start` and `end`. nSnake trims each, and skips those that are blank.
fn map_rows(text: &str) -> Option<Vec<&str>> {
    let lines: Vec<_> = text
        .lines()
        .map(str::trim)
        .filter(|line| !line.is_empty())
        .collect();
    let start = lines.iter().position(|&line| line == "start")?;
    let rest = &lines[start + 1..];
    let end = rest.iter().position(|&line| line == "end")?;
    Some(rest[..end].to_vec())
}

/// Returns the first value that is given to a key and is not blank.
fn value_of<'a>(key: &str, text: &'a str) -> Option<&'a str> {
    for line in text.lines() {
        let Some((name, value)) = line.split_once('=') else {
            continue;
        };
        if name.trim() == key && !value.trim().is_empty() {
            return Some(value.trim());
        }
    }
    None
}

/// Returns the level with edges that wrap in place of its outer cells, which nSnake draws as wall
/// even when they teleport. Returns `None` if too little is left.
fn with_wrapping_edges(level: &ForeignLevel) -> Option<ForeignLevel> {
    let mut rows = Vec::new();
    for row in &level.rows[1..level.rows.len() - 1] {
        rows.push(row[1..row.len() - 1].to_vec());
    }
    check_size(rows[0].len(), rows.len()).ok()?;

    let mut rules = level.rules.clone();
    rules.board.edge = Edge::Wrap;
    Some(ForeignLevel {
        rules,
        rows,
        head: Cell::new(level.head.x - 1, level.head.y - 1),
        heading: level.heading,
        changes: vec!["import-wraps".into()],
    })
}
