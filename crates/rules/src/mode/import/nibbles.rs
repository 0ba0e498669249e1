//! GNOME Nibbles' `.gnl` files, in their present and their old alphabet.

use super::{Level, Refusal, check_size};
use crate::{
    grid::{Cell, Direction},
    localization::{phrase, verbatim},
    mode::{MapTile, Mode},
};

const LENGTH: u32 = 5;
/// The board has twenty times Classic's cells, and the original is as brisk.
const FOODS: u32 = 6;
const TICK_MS: u32 = 90;

pub(super) fn read(text: &str, mut rules: Mode) -> Result<Level, Refusal> {
    let lines = text
        .lines()
        .map(str::trim)
        .zip(1..)
        .filter(|(line, _)| !line.is_empty());
    let (mut rows, mut starts, mut warps) = (Vec::<Vec<_>>::new(), Vec::new(), Vec::new());
    for ((line, number), y) in lines.zip(0..) {
        let mut row = Vec::new();
        for (mark, x) in line.chars().zip(0..) {
            let cell = Cell::new(x, y);
            match mark {
                '▲' | 'm' => starts.push((cell, Direction::Up)),
                '◀' | 'n' => starts.push((cell, Direction::Left)),
                '▼' | 'o' => starts.push((cell, Direction::Down)),
                '▶' | 'p' => starts.push((cell, Direction::Right)),
                'Q'..='Z' | 'q'..='z' => warps.push((mark, cell)),
                '.' | '+' | 'a'..='l' | '─'..='╿' => {}
                _ => {
                    let character = verbatim(format!("{mark:?}"));
                    return Err((Some(number), phrase!("import-character", character)));
                }
            }
            let is_wall = matches!(mark, 'b'..='l' | '─'..='╿');
            row.push(if is_wall {
                MapTile::Wall
            } else {
                MapTile::Floor
            });
        }
        if let Some(width) = rows
            .first()
            .map(Vec::len)
            .filter(|&width| width != row.len())
        {
            return Err((
                Some(number),
                phrase!("import-ragged", count = row.len(), width),
            ));
        }
        rows.push(row);
    }
    check_size(rows.first().map_or(0, Vec::len), rows.len())?;
    let &start = starts.first().ok_or((None, "import-no-start".into()))?;
    (rules.snake.length, rules.food.count, rules.speed.tick_ms) = (LENGTH, FOODS, TICK_MS);
    let others = (starts.len() > 1).then(|| phrase!("import-starts", count = starts.len()));
    let mut level = Level {
        rules,
        rows,
        start,
        changes: Vec::from_iter(others),
    }
    .wrapping();
    add_portals(&mut level, &warps);
    Ok(level)
}

/// Each warp of 2×2 becomes the one cell that has its letter.
fn add_portals(level: &mut Level, warps: &[(char, Cell)]) {
    let mut digits = MapTile::PORTALS;
    // The warps that lead anywhere come last, as the first to go without a digit.
    for letter in ('Q'..='Z').rev() {
        let ends = Vec::from_iter(
            warps
                .iter()
                .filter(|(own, _)| own.eq_ignore_ascii_case(&letter)),
        );
        let warp = verbatim(letter);
        let (pairs, _) = ends.as_chunks::<2>();
        let mut placed = 0;
        for (pair, digit) in pairs.iter().zip(&mut digits) {
            for (_, cell) in pair {
                level.rows[cell.y as usize][cell.x as usize] = MapTile::Portal(digit);
            }
            let is_two_way = letter != 'Q' && pair.iter().all(|(own, _)| own.is_uppercase());
            let id = if is_two_way {
                "import-warp"
            } else {
                "import-warp.now-two-way"
            };
            level
                .changes
                .push(phrase!(id, warp = warp.clone(), digit = verbatim(digit)));
            placed += 2;
        }
        level
            .changes
            .extend((placed < ends.len()).then(|| phrase!("import-warp.dropped", warp)));
    }
}
