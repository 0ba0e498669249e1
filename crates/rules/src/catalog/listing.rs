//! The entries of the catalog: each is a mode or a theme, and says where it came from.

use std::{path::PathBuf, sync::OnceLock};

use crate::{
    keyfile::FileError,
    mode::{Mode, Theme},
};

/// One mode of the [`Catalog`](super::Catalog).
#[derive(Clone)]
pub struct Listing {
    /// The name that `--mode` takes.
    pub id: String,
    /// The mode, or why its file is broken. A broken file is still listed, to show its error.
    pub mode: Result<Mode, FileError>,
    /// The file to watch for changes.
    pub path: Option<PathBuf>,
    origin: Origin,
    /// A cache of the mode's fingerprint, since a menu compares every mode's with every other's.
    pub(super) fingerprint: OnceLock<u32>,
}

/// One theme of the [`Catalog`](super::Catalog).
pub struct ThemeListing {
    /// The name that a mode's `theme` key takes.
    pub id: String,
    /// The theme, or why its file is broken. A broken file is still listed, to show its error.
    pub theme: Result<Theme, FileError>,
    /// The file to watch for changes.
    pub path: Option<PathBuf>,
}

/// Where a listed mode came from.
#[derive(Clone, PartialEq)]
pub(super) enum Origin {
    /// It is built into the program.
    Shipped,
    /// It is one of the player's own files in storage.
    Stored { file: String },
    /// It was opened from outside storage, and so is listed only until the game closes.
    External,
    /// It was dropped on the running game. The Modes screen shows only a copy that was kept of it.
    Dropped,
}

impl Listing {
    pub(super) fn new(
        id: &str,
        mode: Result<Mode, FileError>,
        path: Option<PathBuf>,
        origin: Origin,
    ) -> Self {
        Self {
            id: id.into(),
            mode,
            path,
            origin,
            fingerprint: OnceLock::new(),
        }
    }

    /// Lists a mode that is built into the program.
    pub(super) fn shipped(id: &str, mode: Result<Mode, FileError>) -> Self {
        Self::new(id, mode, None, Origin::Shipped)
    }

    /// Lists a mode whose file was dropped on the game. A `path` is watched while it is played.
    pub fn dropped(mode: Mode, path: Option<PathBuf>) -> Self {
        // The slash in the id keeps it from taking the place of a listed mode.
        let id = match &path {
            Some(path) => path.display().to_string(),
            None => format!("dropped/{}", mode.name()),
        };
        Self::new(&id, Ok(mode), path, Origin::Dropped)
    }

    /// Returns this listing with another mode, for when its file has changed.
    pub fn with_mode(&self, mode: Mode) -> Self {
        Self::new(&self.id, Ok(mode), self.path.clone(), self.origin.clone())
    }

    /// Returns whether it is built into the program.
    pub fn is_shipped(&self) -> bool {
        self.origin == Origin::Shipped
    }

    pub(super) fn is_dropped(&self) -> bool {
        self.origin == Origin::Dropped
    }

    /// Returns whether it is the mode that only shows off a twist. A crowd is a board of its own.
    pub fn is_of_twist(&self) -> bool {
        let shows_off_twist = |mode: &Mode| !mode.twists.is_empty() && mode.wild_snakes() == 0;
        self.is_shipped() && self.mode.as_ref().is_ok_and(shows_off_twist)
    }

    /// Returns whether it came from elsewhere, so that loading the catalog again would not find it.
    pub fn is_outside_storage(&self) -> bool {
        matches!(self.origin, Origin::External | Origin::Dropped)
    }

    /// Returns the name of its file in storage, if it has one.
    pub fn stored_file(&self) -> Option<&str> {
        match &self.origin {
            Origin::Stored { file } => Some(file),
            _ => None,
        }
    }
}
