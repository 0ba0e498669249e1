//! Modes and themes: the files that hold the rules and the look. Data only, with no systems.

mod amendments;
mod check;
mod fingerprint;
mod import;
pub mod journey;
mod keys;
mod layout;
mod map;
mod medals;
mod mix;
mod names;
mod options;
mod party;
mod problems;
pub mod shipped;
mod stepping;
mod terrain;
mod theme;
mod twists;

use std::path::Path;

use self::{
    check::Fault,
    map::MapFault,
    names::{UNNAMED, is_blank},
};
use crate::keyfile::{self, FileError, Source};
pub use amendments::Amendments;
pub use import::{Imported, import, is_foreign_level};
pub use keys::Mode;
pub use keys::{Bite, Edge, Game, Growth, MAX_SNAKES, Record, Reverse, Tail, Unreachable};
pub use map::{FLOOR, MapTile, SIDES, WALL};
pub use medals::{Feat, Medal, Medals};
pub use mix::Mix;
pub use names::{rule_of, translated_name, twist_name};
pub use options::{Choices, Setup};
pub use problems::Problems;
pub use stepping::{Misfit, is_in_ticks};
pub use terrain::Terrain;
pub use theme::{Floor, Scenery, Style, Theme};
pub use twists::TwistPlugin;

/// A mode's name is cut to so many characters.
pub const LONGEST_NAME: usize = 32;

impl Mode {
    /// A mode file. One with no name of its own goes by the file's.
    pub fn read(file: &str, contents: &[u8], twists: &[TwistPlugin]) -> Result<Self, FileError> {
        let (mut mode, source) = Self::read_keys(file, contents, twists, map::check_portals)?;
        if source.sets_nothing() {
            return Err(FileError::new(file, None, "file-empty"));
        }
        if !source.sets("name") || is_blank(&mode.name) {
            mode.name = file_stem(file);
        }
        mode.check()
            .map_err(|fault| source.error_on(fault.key, fault.reason))?;
        Ok(mode.never_nameless())
    }

    /// The rules in a replay or a link. They leave out every default, so they may be empty.
    pub(crate) fn read_packed(contents: &[u8], twists: &[TwistPlugin]) -> Result<Self, FileError> {
        let (mode, source) = Self::read_keys("", contents, twists, map::check_portals)?;
        mode.check()
            .map_err(|fault| source.error_on(fault.key, fault.reason))?;
        Ok(mode.never_nameless())
    }

    /// A level that is still being drawn. It can be shown, but perhaps not played.
    pub fn read_draft(text: &str, twists: &[TwistPlugin]) -> Result<Self, FileError> {
        let (mode, source) = Self::read_keys("level", text.as_bytes(), twists, |_| Ok(()))?;
        let checked = mode.check_size().and_then(|()| mode.check_start());
        checked.map_err(|fault| source.error_on(fault.key, fault.reason))?;
        Ok(mode.never_nameless())
    }

    fn never_nameless(mut self) -> Self {
        if is_blank(&self.name) {
            self.name = UNNAMED.into();
        }
        self
    }

    fn read_keys(
        file: &str,
        contents: &[u8],
        twists: &[TwistPlugin],
        check_tiles: fn(&str) -> Result<(), MapFault>,
    ) -> Result<(Self, Source), FileError> {
        let (mut mode, source) = keyfile::read::<Self>(file, contents)?;
        if let Some(map) = &mut mode.board.map {
            let checked = map::check(map).and_then(|size| check_tiles(map).map(|()| size));
            let (width, height) = checked
                .map_err(|fault| source.error_within("board.map", map, fault.byte, fault.reason))?;
            *map = map::rows(map).flat_map(|row| [row, "\n"]).collect();
            if !source.sets("board.width") {
                mode.board.width = width as u32;
            }
            if !source.sets("board.height") {
                mode.board.height = height as u32;
            }
        }
        mode.find_twists(twists)
            .map_err(|fault| source.error_on(fault.key, fault.reason))?;
        Ok((mode, source))
    }

    /// The name that menus show: one short line, whatever the file holds.
    pub fn name(&self) -> String {
        keyfile::clip(&self.name, LONGEST_NAME)
    }

    /// A mode file that reads back as this mode.
    pub fn to_toml(&self) -> String {
        let unnamed = Self {
            name: Self::default().name,
            ..self.clone()
        };
        let name = toml::Value::String(self.name.clone());
        format!(
            "format = {}\nname = {name}\n{}",
            self.format,
            keyfile::write(&unnamed)
        )
    }

    /// The seed that every run has, unless another is asked for.
    pub fn own_seed(&self) -> Option<u64> {
        self.play.seed.map(u64::from)
    }

    /// This mode with only the keys that give it a table of records of its own.
    pub fn rules_only(&self) -> Self {
        let defaults = Self::default();
        let mut rules = Self {
            name: defaults.name,
            theme: None,
            ..self.without_menu_keys()
        };
        rules.board.unreachable = defaults.board.unreachable;
        rules.play.buttons = defaults.play.buttons;
        rules.play.restart_ms = defaults.play.restart_ms;
        rules
    }

    /// This mode without the keys that only a menu reads.
    pub(crate) fn without_menu_keys(&self) -> Self {
        let mut mode = Self {
            name: self.name(),
            about: String::new(),
            ..self.clone()
        };
        mode.play.options.clear();
        mode.play.solution = None;
        mode.medals = Self::default().medals;
        mode.speed.step_ms = Self::default().speed.step_ms;
        mode
    }
}

/// A file's name without its ending, or both endings where an editor has added `.txt` to `.toml`.
pub fn file_stem(file: &str) -> String {
    let added = if file.to_ascii_lowercase().ends_with(".toml.txt") {
        ".txt".len()
    } else {
        0
    };
    Path::new(&file[..file.len() - added])
        .file_stem()
        .unwrap_or_default()
        .to_string_lossy()
        .into()
}
