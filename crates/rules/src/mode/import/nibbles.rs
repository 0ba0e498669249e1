//! Reads the `.gnl` files of GNOME Nibbles.
//!
//! Those draw walls and starts with box-drawing characters and triangles, or in old versions with
//! lower-case letters. Both alphabets are read.

use super::{ForeignLevel, ImportError, check_size};
use crate::{
    grid::{Cell, Direction},
    localization::{phrase, verbatim},
    mode::{Edge, MapTile, Mode},
};

const SNAKE_LENGTH: u32 = 5;
/// There is more food than in Classic, since the board has twenty times as many cells.
const FOOD_COUNT: u32 = 6;
/// The tick is shorter than Classic's, to be as brisk as the original.
const TICK_MS: u32 = 90;

pub(super) fn read(text: &str, mut rules: Mode) -> Result<ForeignLevel, ImportError> {
    let mut drawing = Drawing::default();
    for (index, line) in text.lines().map(str::trim).enumerate() {
        if !line.is_empty() {
            drawing.read_row(line, index + 1)?;
        }
    }
    let width = drawing.rows.first().map_or(0, Vec::len);
    check_size(width, drawing.rows.len())?;

    let Some(&(head, heading)) = drawing.starts.first() else {
        return Err(ImportError::new("import-no-start"));
    };
    let mut changes = Vec::new();
    if drawing.starts.len() > 1 {
        changes.push(phrase!("import-starts", count = drawing.starts.len()));
    }

    rules.board.edge = Edge::Wrap;
    rules.snake.length = SNAKE_LENGTH;
    rules.food.count = FOOD_COUNT;
    rules.speed.tick_ms = TICK_MS;
    let mut level = ForeignLevel {
        rules,
        rows: drawing.rows,
        head,
        heading,
        changes,
    };
    add_portals(&mut level, &drawing.warps);
    Ok(level)
}

/// What has been found in the rows of a file so far.
#[derive(Default)]
struct Drawing {
    /// The walls and the floor.
    rows: Vec<Vec<MapTile>>,
    /// The head and the heading of each snake.
    starts: Vec<(Cell, Direction)>,
    warps: Vec<WarpEnd>,
}

/// One end of a warp, which is what Nibbles calls a portal.
struct WarpEnd {
    /// The letter that both ends have. In lower case, this end is only a way out.
    letter: char,
    cell: Cell,
}

impl Drawing {
    fn read_row(&mut self, line: &str, line_number: usize) -> Result<(), ImportError> {
        let y = self.rows.len() as i32;
        let mut row = Vec::new();
        for (x, letter) in line.chars().enumerate() {
            let cell = Cell::new(x as i32, y);
            let mut tile = MapTile::Floor;
            match letter {
                '.' | '+' | 'a' => {}
                'b'..='l' | '─'..='╿' => tile = MapTile::Wall,
                '▲' | 'm' => self.starts.push((cell, Direction::Up)),
                '◀' | 'n' => self.starts.push((cell, Direction::Left)),
                '▼' | 'o' => self.starts.push((cell, Direction::Down)),
                '▶' | 'p' => self.starts.push((cell, Direction::Right)),
                'Q'..='Z' | 'q'..='z' => self.warps.push(WarpEnd { letter, cell }),
                _ => {
                    let character = verbatim(format!("{letter:?}"));
                    let reason = phrase!("import-character", character);
                    return Err(ImportError::on_line(line_number, reason));
                }
            }
            row.push(tile);
        }

        if let Some(first_row) = self.rows.first()
            && first_row.len() != row.len()
        {
            let reason = phrase!("import-ragged", count = row.len(), width = first_row.len());
            return Err(ImportError::on_line(line_number, reason));
        }
        self.rows.push(row);
        Ok(())
    }
}

/// Turns warps into portals. A warp covers 2×2 cells, and the one with its letter is the portal.
fn add_portals(level: &mut ForeignLevel, warps: &[WarpEnd]) {
    let mut digits = MapTile::PORTALS;
    // A `Q` warp leads to a random place. Those come last, to be dropped if the digits run out.
    for letter in ('Q'..='Z').rev() {
        let ends: Vec<&WarpEnd> = warps
            .iter()
            .filter(|end| end.letter.eq_ignore_ascii_case(&letter))
            .collect();

        let mut placed_ends = 0;
        for pair in ends.chunks_exact(2) {
            let Some(digit) = digits.next() else {
                break;
            };
            add_pair(level, pair, letter, digit);
            placed_ends += pair.len();
        }
        if placed_ends < ends.len() {
            let change = phrase!("import-warp.dropped", warp = verbatim(letter));
            level.changes.push(change);
        }
    }
}

/// Turns two ends of a warp into the portals with this digit.
fn add_pair(level: &mut ForeignLevel, pair: &[&WarpEnd], letter: char, digit: u8) {
    for end in pair {
        level.rows[end.cell.y as usize][end.cell.x as usize] = MapTile::Portal(digit);
    }

    let was_two_way = letter != 'Q' && pair.iter().all(|end| end.letter.is_uppercase());
    let id = if was_two_way {
        "import-warp"
    } else {
        "import-warp.now-two-way"
    };
    let change = phrase!(id, warp = verbatim(letter));
    level.changes.push(change);
}
