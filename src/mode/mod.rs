//! Modes and themes: the files that hold the rules and the look. Data only, with no systems.

mod check;
mod keys;
mod layout;
mod map;
mod medals;
mod mix;
mod names;
mod options;
mod party;
pub(crate) mod shipped;
mod stepping;
mod theme;
mod twists;

use std::path::Path;

pub use keys::Mode;
pub(crate) use keys::{Bite, Edge, Game, Growth, MAX_SNAKES, Record, Reverse, Tail, Unreachable};
#[cfg(feature = "inspector")]
pub(crate) use map::{FLOOR, WALL};
pub(crate) use medals::{Medal, Medals};
pub(crate) use mix::Mix;
pub(crate) use names::{rule_of, translated_name, twist_name};
pub(crate) use options::{Choices, Setup};
pub(crate) use stepping::{Misfit, is_in_ticks};
pub(crate) use theme::{Floor, Scenery, Style, Theme};
pub(crate) use twists::{Amendments, Twins, TwistPlugin};

use self::check::Fault;
use crate::keyfile::{self, FileError};

const LONGEST_NAME: usize = 32;

impl Mode {
    pub(crate) fn read(
        file: &str,
        contents: &[u8],
        twists: &[TwistPlugin],
    ) -> Result<Self, FileError> {
        let (mut mode, source) = keyfile::read::<Self>(file, contents)?;
        if !source.sets("name") {
            mode.name = file_stem(file);
        }
        if let Some(map) = &mut mode.board.map {
            map::check(map)
                .map_err(|fault| source.error_within("board.map", map, fault.byte, fault.reason))?;
            *map = map::rows(map).flat_map(|row| [row, "\n"]).collect();
            if !source.sets("board.width") {
                mode.board.width = map.lines().next().map_or(0, |row| row.len() as u32);
            }
            if !source.sets("board.height") {
                mode.board.height = map.lines().count() as u32;
            }
        }
        let checked = mode.find_twists(twists).and_then(|()| mode.check());
        checked.map_err(|fault| source.error_on(fault.key, fault.reason))?;
        Ok(mode)
    }

    /// The name that menus show: one short line, whatever the file holds.
    pub fn name(&self) -> String {
        keyfile::clip(&self.name, LONGEST_NAME)
    }

    /// A mode file that reads back as this mode.
    pub fn to_toml(&self) -> String {
        let unnamed = Self { name: Self::default().name, ..self.clone() };
        let name = toml::Value::String(self.name.clone());
        format!("format = {}\nname = {name}\n{}", self.format, keyfile::write(&unnamed))
    }

    /// Names these rules, whatever they are called and however they are shown.
    pub(crate) fn fingerprint(&self) -> u32 {
        crc32fast::hash(keyfile::write(&self.rules_only()).as_bytes())
    }

    /// This mode with only the keys that give it a table of records of its own.
    pub(crate) fn rules_only(&self) -> Self {
        let defaults = Self::default();
        let mut rules = Self { name: defaults.name, theme: None, ..self.without_menu_keys() };
        rules.board.unreachable = defaults.board.unreachable;
        rules.play.buttons = defaults.play.buttons;
        rules.play.restart_ms = defaults.play.restart_ms;
        rules
    }

    /// This mode without the keys that only a menu reads.
    pub(crate) fn without_menu_keys(&self) -> Self {
        let mut mode = Self { name: self.name(), about: String::new(), ..self.clone() };
        mode.play.options.clear();
        mode.medals = Self::default().medals;
        mode.speed.step_ms = Self::default().speed.step_ms;
        mode
    }
}

/// A file's name without its ending, or both endings where an editor has added `.txt` to `.toml`.
pub(crate) fn file_stem(file: &str) -> String {
    let added = if file.to_ascii_lowercase().ends_with(".toml.txt") { ".txt".len() } else { 0 };
    Path::new(&file[..file.len() - added]).file_stem().unwrap_or_default().to_string_lossy().into()
}
