//! nSnake's `.nsnake` files: lines of `key = value`, and a map between `start` and `end`.

use super::{Level, Refusal, check_size};
use crate::{
    grid::{Cell, Direction},
    mode::{MapTile, Mode},
};

pub(super) fn has_map(text: &str) -> bool {
    text.lines().any(|line| line.trim() == "start")
}

pub(super) fn read(text: &str, mut rules: Mode) -> Result<Level, Refusal> {
    let lines = Vec::from_iter(text.lines());
    let find = |word| lines.iter().position(|line| line.trim() == word);
    let map =
        find("start").and_then(|start| lines.get(start + 1..find("end").unwrap_or(lines.len())));
    let map = map.ok_or((None, "import-no-map".into()))?;
    let value = |key: &str| {
        let pairs = lines.iter().filter_map(|line| line.split_once('='));
        let mut values =
            pairs.filter(|(name, _)| name.trim() == key).map(|(_, value)| value.trim());
        values.find(|value| !value.is_empty())
    };
    rules.name = value("name").map_or(rules.name, String::from);
    rules.about = Vec::from_iter(["author", "comment"].into_iter().filter_map(value)).join(": ");

    let width_of = |row: &str| row.chars().count();
    let drawn = map.iter().map(|row| width_of(row.trim_end())).max().unwrap_or(0);
    // Spaces beyond a wall along the top are stray, and without one they are floor.
    let has_frame = map.first().is_some_and(|top| width_of(top.trim_end()) == drawn);
    let width =
        if has_frame { drawn } else { map.iter().map(|row| width_of(row)).max().unwrap_or(0) };
    check_size(width, map.len())?;
    let tile = |mark| if mark == '#' { MapTile::Wall } else { MapTile::Floor };
    // An editor may have dropped the spaces at the end of a row.
    let row =
        |row: &&str| row.chars().chain(std::iter::repeat(' ')).take(width).map(tile).collect();
    let head = map
        .iter()
        .zip(0..)
        .find_map(|(row, y)| Some(Cell::new(row.chars().position(|mark| mark == '@')? as i32, y)));
    let start = (head.unwrap_or(Cell::new(1, 1)), Direction::Right);
    let walled = Level { rules, rows: map.iter().map(row).collect(), start, changes: Vec::new() };

    // Teleporting is a setting of the game, so a file can only hint that it was drawn for it.
    let asks_for_it =
        value("comment").is_some_and(|words| words.to_lowercase().contains("teleport"));
    let needs_it = |open: &Level| open.room() > walled.room() * 5 / 4;
    Ok(teleporting(&walled).filter(|open| asks_for_it || needs_it(open)).unwrap_or(walled))
}

/// The level without its outer ring, which then wraps although it is drawn as wall.
fn teleporting(level: &Level) -> Option<Level> {
    let inner = |row: &Vec<MapTile>| row[1..row.len() - 1].to_vec();
    let rows = Vec::from_iter(level.rows[1..level.rows.len() - 1].iter().map(inner));
    check_size(rows[0].len(), rows.len()).ok()?;
    let (Cell { x, y }, heading) = level.start;
    let (start, changes) = ((Cell::new(x - 1, y - 1), heading), vec!["import-wraps".into()]);
    Some(Level { rules: level.rules.clone(), rows, start, changes }.wrapping())
}
