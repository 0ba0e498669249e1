//! Reads a [`Mode`] from a file, from a replay or from the editor's draft.

use std::path::Path;

use super::{
    Mode, TwistPlugin,
    check::Fault,
    map::{self, MapFault},
    names::{UNNAMED, is_blank},
};
use crate::keyfile::{self, FileError, Source};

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
        let (mut mode, source) = keyfile::read::<Self>(file, contents)?;
        mode.read_map(&source, lone_portals)?;
        mode.find_twists(twists)
            .map_err(|fault| fault.locate(&source))?;
        Ok((mode, source))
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
