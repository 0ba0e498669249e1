//! Reads a [`Mode`] from a file, from a replay or from the editor's draft.

use std::path::Path;

use super::{
    Mode, TwistPlugin, TwistSetting,
    check::Fault,
    map::{self, MapFault},
    names::{UNNAMED, is_blank},
};
use crate::{
    keyfile::{self, ExtraNumber, FileError, Key, Source, spell_name},
    localization::{phrase, verbatim},
};

/// Whether a map may have a portal that lacks its other end.
#[derive(Clone, Copy, PartialEq)]
enum LonePortals {
    Refused,
    Allowed,
}

impl Mode {
    /// Reads and checks a mode file. A mode with no name of its own is named after the file.
    pub fn read(file: &str, contents: &[u8], twists: &[TwistPlugin]) -> Result<Self, FileError> {
        let (mut mode, source) = Self::read_keys(file, contents, twists, LonePortals::Refused)?;
        if source.sets_nothing() {
            return Err(FileError::new(file, None, "file-empty"));
        }
        if !source.sets("name") || is_blank(&mode.name) {
            mode.name = file_stem(file);
        }
        mode.check().map_err(|fault| fault.locate(&source))?;
        Ok(mode.with_fallback_name())
    }

    /// Reads the rules in a replay or a link. Those leave out every default, so they may be empty.
    pub(crate) fn read_packed(contents: &[u8], twists: &[TwistPlugin]) -> Result<Self, FileError> {
        let (mode, source) = Self::read_keys("", contents, twists, LonePortals::Refused)?;
        mode.check().map_err(|fault| fault.locate(&source))?;
        Ok(mode.with_fallback_name())
    }

    /// Reads a level that is still being drawn. It can be shown, but perhaps not played.
    pub fn read_draft(text: &str, twists: &[TwistPlugin]) -> Result<Self, FileError> {
        let contents = text.as_bytes();
        let (mode, source) = Self::read_keys("level", contents, twists, LonePortals::Allowed)?;
        mode.check_size().map_err(|fault| fault.locate(&source))?;
        mode.check_start().map_err(|fault| fault.locate(&source))?;
        Ok(mode.with_fallback_name())
    }

    /// Replaces a blank name with "Unnamed".
    pub(super) fn with_fallback_name(mut self) -> Self {
        if is_blank(&self.name) {
            self.name = UNNAMED.into();
        }
        self
    }

    /// Reads every key, without checking yet that the keys fit together.
    fn read_keys(
        file: &str,
        contents: &[u8],
        twists: &[TwistPlugin],
        lone_portals: LonePortals,
    ) -> Result<(Self, Source), FileError> {
        let settings: Vec<_> = twists
            .iter()
            .flat_map(TwistPlugin::default_settings)
            .collect();
        let mut numbers: Vec<_> = settings.iter().map(extra_number).collect();
        let (mut mode, source) = keyfile::read_with_extras::<Self>(file, contents, &mut numbers)
            .map_err(|error| unknown_twist_in(file, contents, twists).unwrap_or(error))?;

        mode.read_map(&source, lone_portals)?;
        mode.find_twists(twists)
            .map_err(|fault| fault.locate(&source))?;
        mode.check_twist_tables(&source, twists)?;
        for (setting, number) in settings.iter().zip(numbers) {
            if number.value != setting.default {
                mode.set_twist_setting(setting.twist, setting.name, number.value);
            }
        }
        Ok((mode, source))
    }

    /// Refuses the settings of a twist that is off, since they would silently do nothing.
    fn check_twist_tables(&self, source: &Source, known: &[TwistPlugin]) -> Result<(), FileError> {
        for twist in known {
            if self.twist_plugins.contains(twist) {
                continue;
            }
            if let Some(key) = source.first_key_under(&spell_name(twist.name)) {
                let reason = phrase!("rule-twist-is-off", name = verbatim(twist.name));
                return Err(source.error_on(key, reason));
            }
        }
        Ok(())
    }

    /// Checks the map and drops its indentation. It gives the board's size, unless the file does.
    fn read_map(&mut self, source: &Source, lone_portals: LonePortals) -> Result<(), FileError> {
        let Some(text) = &self.board.map else {
            return Ok(());
        };
        let locate =
            |fault: MapFault| source.error_within("board.map", text, fault.byte, fault.reason);
        let size = map::check(text).map_err(locate)?;
        if lone_portals == LonePortals::Refused {
            map::check_portals(text).map_err(locate)?;
        }

        self.board.map = Some(map::rows(text).flat_map(|row| [row, "\n"]).collect());
        if !source.sets("board.width") {
            self.board.width = size.width as u32;
        }
        if !source.sets("board.height") {
            self.board.height = size.height as u32;
        }
        Ok(())
    }
}

/// Makes a twist's setting a key that a file may set.
fn extra_number(setting: &TwistSetting) -> ExtraNumber {
    let key = Key {
        name: setting.key(),
        limits: setting.limits,
    };
    let value = setting.default;
    ExtraNumber { key, value }
}

/// Returns the error for a twist that the file names and the program lacks, if there is one.
///
/// Such a twist's table is an unknown key too, but the twist is the cause.
fn unknown_twist_in(file: &str, contents: &[u8], known: &[TwistPlugin]) -> Option<FileError> {
    let (mut mode, source) = keyfile::read_one_key::<Mode>(file, contents, "twists").ok()?;
    let fault = mode.find_twists(known).err()?;
    Some(fault.locate(&source))
}

impl Fault {
    /// Turns the fault into an error on the line that sets its key.
    fn locate(self, source: &Source) -> FileError {
        source.error_on(self.key, self.reason)
    }
}

/// Returns a file's name without its folder and its ending. `.toml.txt` counts as one ending.
pub fn file_stem(file: &str) -> String {
    let file = if file.to_ascii_lowercase().ends_with(".toml.txt") {
        &file[..file.len() - ".txt".len()]
    } else {
        file
    };
    let stem = Path::new(file).file_stem().unwrap_or_default();
    stem.to_string_lossy().into()
}
