//! Modes and themes, which are the files that hold the rules and the look.
//!
//! This module is only data, and has no systems. Start at `keys.rs`, which defines [`Mode`].

mod amendments;
mod check;
mod coiled;
mod daily;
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
mod reading;
mod settings;
pub mod shipped;
mod stepping;
mod terrain;
mod theme;
mod twists;

pub use self::{
    amendments::Amendments,
    check::Fault,
    daily::{Daily, DailyPuzzle},
    import::{Imported, import, is_foreign_level},
    keys::{Bite, Edge, Game, Growth, MAX_SNAKES, Mode, Record, Reverse, Tail, Unreachable},
    map::{FLOOR, MapTile, SIDES, WALL},
    medals::{Medal, Medals, RunResult},
    mix::Mix,
    names::{rule_of, translated_name, twist_name},
    options::{ChoiceError, Choices, Setup},
    problems::Problems,
    reading::file_stem,
    settings::{Meaning, Settings, TwistSetting, TwistValues},
    stepping::is_in_ticks,
    terrain::Terrain,
    theme::{Feel, Floor, Scenery, Style, Theme},
    twists::TwistPlugin,
};
use crate::keyfile;

/// The most characters of a mode's name that are shown.
pub const LONGEST_NAME: usize = 32;

impl Mode {
    /// Returns the name that menus show, which is one short line whatever the file holds.
    pub fn name(&self) -> String {
        keyfile::clip(&self.name, LONGEST_NAME)
    }

    /// Writes a mode file that reads back as this mode.
    pub fn to_toml(&self) -> String {
        // The name is written even if it is the default, or else the file's would take its place.
        let name = toml::Value::String(self.name.clone());
        let unnamed = Self {
            name: Self::default().name,
            ..self.clone()
        };
        let other_keys = unnamed.write_keys();
        format!("format = {}\nname = {name}\n{other_keys}", self.format)
    }

    /// Writes a line for each key and each setting of a twist that differs from its default.
    pub(crate) fn write_keys(&self) -> String {
        let mut text = keyfile::write(self);
        for setting in self.changed_twist_settings() {
            text += &format!("{} = {}\n", setting.key(), setting.value);
        }
        text
    }

    /// Returns the seed that every run of this mode has, unless another is asked for.
    pub fn own_seed(&self) -> Option<u64> {
        self.play.seed.map(u64::from)
    }

    /// Returns this mode with only the keys that give it a table of records of its own.
    pub fn rules_only(&self) -> Self {
        let defaults = Self::default();
        let mut rules = self.without_menu_keys();
        rules.name = defaults.name;
        rules.theme = None;
        rules.board.unreachable = defaults.board.unreachable;
        rules.play.buttons = defaults.play.buttons;
        rules.play.restart_ms = defaults.play.restart_ms;
        rules
    }

    /// Returns this mode without the keys that only a menu reads, and with its name cut short.
    pub(crate) fn without_menu_keys(&self) -> Self {
        let defaults = Self::default();
        let mut mode = self.clone();
        mode.name = self.name();
        mode.about.clear();
        mode.play.options.clear();
        mode.play.solution = None;
        mode.medals = defaults.medals;
        mode.speed.step_ms = defaults.speed.step_ms;
        mode
    }
}
