//! Modes and themes: the files that hold the rules and the look. Data only, with no systems.

mod check;
mod keys;
mod layout;
mod options;
mod party;
pub(crate) mod shipped;
mod theme;

use std::path::Path;

pub use keys::Mode;
pub(crate) use keys::{Bite, Edge, Game, Growth, MAX_SNAKES, Record, Reverse, Tail};
pub(crate) use options::{Choices, Setup};
pub(crate) use theme::{Style, Theme};

use crate::keyfile::{self, FileError};

impl Mode {
    /// Reads the contents of a mode file. `file` names it in errors, and gives the default name.
    pub fn parse(file: &str, contents: impl AsRef<[u8]>) -> Result<Self, FileError> {
        let (mut mode, given) = keyfile::read::<Self>(file, contents.as_ref())?;
        if given.line("name").is_none() {
            mode.name = file_stem(file);
        }
        if let Some(map) = &mut mode.board.map {
            *map = layout::rows(map).flat_map(|row| [row, "\n"]).collect();
            if given.line("board.width").is_none() {
                mode.board.width = map.lines().next().map_or(0, |row| row.chars().count() as u32);
            }
            if given.line("board.height").is_none() {
                mode.board.height = map.lines().count() as u32;
            }
        }
        mode.check()
            .map_err(|fault| FileError::new(file, given.line(fault.key), fault.to_string()))?;
        Ok(mode)
    }

    /// One of the modes that come with Coil, such as `"classic"` or `"roam"`.
    pub fn shipped(name: &str) -> Option<Self> {
        let (name, text) = shipped::MODES.iter().find(|(id, _)| id.eq_ignore_ascii_case(name))?;
        Self::parse(name, text).ok()
    }

    /// The name that menus show: one short line, whatever the file holds.
    pub fn name(&self) -> String {
        keyfile::clip(&self.name, 32)
    }

    /// A mode file that reads back as this mode.
    pub fn to_toml(&self) -> String {
        let unnamed = Self { name: Self::default().name, ..self.clone() };
        let name = toml::Value::String(self.name.clone());
        format!("format = {}\nname = {name}\n{}", self.format, keyfile::write(&unnamed))
    }

    /// Names these rules, whatever they are called and however they are shown.
    pub(crate) fn fingerprint(&self) -> u32 {
        let defaults = Self::default();
        let mut rules = Self { name: defaults.name, theme: None, ..self.without_menu_keys() };
        rules.play.buttons = defaults.play.buttons;
        rules.play.restart_ms = defaults.play.restart_ms;
        crc32fast::hash(keyfile::write(&rules).as_bytes())
    }

    /// This mode without the keys that only a menu reads.
    pub(crate) fn without_menu_keys(&self) -> Self {
        let mut mode = Self { name: self.name(), about: String::new(), ..self.clone() };
        mode.play.options.clear();
        mode.speed.step_ms = Self::default().speed.step_ms;
        mode
    }
}

pub(crate) fn file_stem(file: &str) -> String {
    Path::new(file).file_stem().unwrap_or_default().to_string_lossy().into_owned()
}
