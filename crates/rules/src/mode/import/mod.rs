//! Turns the levels of other Snake games into modes for one player.

mod nibbles;
mod nsnake;

use super::{Edge, MapTile, Mode, file_stem, map};
use crate::{
    grid::{Cell, Direction},
    keyfile::{FileError, decode},
    localization::{Phrase, phrase, verbatim},
};

/// Another game's level, as a mode.
pub struct Imported {
    /// What it has become.
    pub mode: Mode,
    /// What could not stay as it was.
    pub changes: Vec<Phrase>,
}

/// A level as its game has it.
struct Level {
    /// All but its board and its snake's place.
    rules: Mode,
    rows: Vec<Vec<MapTile>>,
    start: (Cell, Direction),
    changes: Vec<Phrase>,
}

/// Why a file is refused, and on which line.
type Refusal = (Option<usize>, Phrase);

fn has_ending(file: &str, ending: &str) -> bool {
    file.to_lowercase().ends_with(ending)
}

/// Whether a file of this name is another game's level.
pub fn is_foreign_level(file: &str) -> bool {
    has_ending(file, ".gnl") || has_ending(file, ".nsnake")
}

/// A file with neither ending is known by what it holds.
pub fn import(file: &str, contents: &[u8]) -> Result<Imported, FileError> {
    let text = decode(file, contents)?;
    let rules = Mode {
        name: file_stem(file),
        ..Mode::default()
    };
    let level = if has_ending(file, ".nsnake") || nsnake::has_map(&text) {
        nsnake::read(&text, rules)
    } else {
        nibbles::read(&text, rules)
    };
    level
        .and_then(Level::finish)
        .map_err(|(line, reason)| FileError::new(file, line, reason))
}

/// Before any row is padded, which a hostile size would make slow.
fn check_size(width: usize, height: usize) -> Result<(), Refusal> {
    let fits = [width, height].iter().all(|side| map::SIDES.contains(side));
    fits.then_some(())
        .ok_or_else(|| (None, phrase!("import-size", width, height)))
}

impl Level {
    fn mode(&self) -> Mode {
        let mut mode = self.rules.clone();
        mode.set_map(self.rows[0].len(), &self.rows.concat());
        mode
    }

    /// The cells that can be reached from the start.
    fn room(&self) -> usize {
        let is_reached = self.mode().terrain().reach(&[self.start.0]);
        is_reached
            .into_iter()
            .filter(|&is_reached| is_reached)
            .count()
    }

    fn finish(mut self) -> Result<Imported, Refusal> {
        let (mut mode, (head, heading)) = (self.mode(), self.start);
        let body = mode.terrain().lay_body(
            head,
            heading,
            mode.snake.length as usize,
            &Default::default(),
        );
        let body = body.ok_or_else(|| (None, phrase!("import-no-room", cell = verbatim(head))))?;
        if body != mode.trail(head, heading) {
            self.changes.push("import-bent".into());
        }
        mode.start.snakes = Some(vec![body]);
        if let count @ 1.. = mode.unreachable_floor().len() {
            self.changes.push(phrase!("import-sealed", count));
        }
        mode.check().map_err(|fault| (None, fault.reason))?;
        Ok(Imported {
            mode: mode.never_nameless(),
            changes: self.changes,
        })
    }

    fn wrapping(mut self) -> Self {
        self.rules.board.edge = Edge::Wrap;
        self
    }
}
