//! nSnake's `.nsnake` files: lines of `key = value`, and a map between `start` and `end`.

use super::{Level, Refusal, check_size};
use crate::{
    grid::{Cell, Direction},
    mode::{MapTile, Mode},
};

/// Where nSnake starts on a map that has no `@`.
const USUAL_START: Cell = Cell::new(1, 1);

pub(super) fn has_map(text: &str) -> bool {
    text.lines().any(|line| line.trim() == "start")
}

pub(super) fn read(text: &str, mut rules: Mode) -> Result<Level, Refusal> {
    let map = map_rows(text).ok_or((None, "import-no-map".into()))?;
    // As in nSnake, the first row gives the width.
    let width = map.first().map_or(0, |row| row.chars().count());
    check_size(width, map.len())?;

    if let Some(name) = value_of("name", text) {
        rules.name = name.into();
    }
    let comment = value_of("comment", text);
    let credits: Vec<_> = [value_of("author", text), comment]
        .into_iter()
        .flatten()
        .collect();
    rules.about = credits.join(": ");

    let mut rows = Vec::new();
    let mut head = USUAL_START;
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
    let walled = Level {
        rules,
        rows,
        start: (head, Direction::Right),
        changes: Vec::new(),
    };

    // Teleporting is a setting of the game, so a file can only hint that it was drawn for it.
    let asks_for_it = comment.is_some_and(|words| words.to_lowercase().contains("teleport"));
    match teleporting(&walled) {
        Some(open) if asks_for_it || open.room() > walled.room() * 5 / 4 => Ok(open),
        _ => Ok(walled),
    }
}

/// The rows between `start` and `end`. nSnake trims each, and skips those that are blank.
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

/// The level without its outer ring, which then wraps although it is drawn as wall.
fn teleporting(level: &Level) -> Option<Level> {
    let inner = |row: &Vec<MapTile>| row[1..row.len() - 1].to_vec();
    let rows = Vec::from_iter(level.rows[1..level.rows.len() - 1].iter().map(inner));
    check_size(rows[0].len(), rows.len()).ok()?;
    let (Cell { x, y }, heading) = level.start;
    let (start, changes) = (
        (Cell::new(x - 1, y - 1), heading),
        vec!["import-wraps".into()],
    );
    Some(
        Level {
            rules: level.rules.clone(),
            rows,
            start,
            changes,
        }
        .wrapping(),
    )
}
