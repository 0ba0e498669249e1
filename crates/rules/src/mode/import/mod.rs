//! Turns the levels of other Snake games into modes for one player.

mod nibbles;
mod nsnake;

use bevy_platform::collections::HashSet;

use super::{MapTile, Mode, SIDES, file_stem};
use crate::{
    grid::{Cell, Direction},
    keyfile::{FileError, decode},
    localization::{Phrase, phrase, verbatim},
};

/// Another game's level, as a mode.
pub struct Imported {
    /// The mode that the level has become.
    pub mode: Mode,
    /// A line for each thing that could not stay as it was.
    pub changes: Vec<Phrase>,
}

/// Returns whether a file of this name is another game's level.
pub fn is_foreign_level(file: &str) -> bool {
    has_ending(file, ".gnl") || has_ending(file, ".nsnake")
}

/// Reads a level of GNOME Nibbles or nSnake. A file with neither ending is known by its contents.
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
        .and_then(ForeignLevel::finish)
        .map_err(|error| FileError::new(file, error.line, error.reason))
}

fn has_ending(file: &str, ending: &str) -> bool {
    file.to_lowercase().ends_with(ending)
}

/// Why a file cannot be imported.
struct ImportError {
    /// The line with the mistake, counting from 1.
    line: Option<usize>,
    reason: Phrase,
}

impl ImportError {
    fn new(reason: impl Into<Phrase>) -> Self {
        Self {
            line: None,
            reason: reason.into(),
        }
    }

    fn on_line(line: usize, reason: Phrase) -> Self {
        Self {
            line: Some(line),
            reason,
        }
    }
}

/// Checks a level's size. Do so before padding any row, which a hostile size would make slow.
fn check_size(width: usize, height: usize) -> Result<(), ImportError> {
    if SIDES.contains(&width) && SIDES.contains(&height) {
        Ok(())
    } else {
        Err(ImportError::new(phrase!("import-size", width, height)))
    }
}

/// A level as its own game has it, where the snake is only a head and a direction.
struct ForeignLevel {
    /// Every key but those for the map and the snake's place.
    rules: Mode,
    rows: Vec<Vec<MapTile>>,
    head: Cell,
    heading: Direction,
    /// A line for each thing that could not stay as it was.
    changes: Vec<Phrase>,
}

impl ForeignLevel {
    /// Returns the rules with the map, but still without the snake.
    fn to_mode(&self) -> Mode {
        let mut mode = self.rules.clone();
        mode.set_map(self.rows[0].len(), &self.rows.concat());
        mode
    }

    /// Counts the cells that can be reached from the start.
    fn reachable_cells(&self) -> usize {
        let is_reached = self.to_mode().terrain().reach(&[self.head]);
        is_reached.iter().filter(|&&is_reached| is_reached).count()
    }

    /// Gives the snake a body, and checks that the result can be played.
    fn finish(mut self) -> Result<Imported, ImportError> {
        let mut mode = self.to_mode();
        let terrain = mode.terrain();
        let length = mode.snake.length as usize;
        let Some(body) = terrain.lay_body(self.head, self.heading, length, &HashSet::new()) else {
            let reason = phrase!("import-no-room", cell = verbatim(self.head));
            return Err(ImportError::new(reason));
        };
        if body != mode.straight_body(self.head, self.heading) {
            self.changes.push("import-bent".into());
        }
        mode.start.snakes = Some(vec![body]);

        let sealed = mode.unreachable_floor().len();
        if sealed > 0 {
            self.changes.push(phrase!("import-sealed", count = sealed));
        }

        mode.check()
            .map_err(|fault| ImportError::new(fault.reason))?;
        Ok(Imported {
            mode: mode.with_fallback_name(),
            changes: self.changes,
        })
    }
}
