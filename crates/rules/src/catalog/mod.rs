//! Every mode and theme on offer: the shipped ones, and the player's own files in storage.

#[cfg(not(target_arch = "wasm32"))]
mod data_folder;
mod listing;
mod loading;
mod own_files;

use std::{collections::BTreeMap, io, path::PathBuf};

use bevy_ecs::prelude::*;

#[cfg(not(target_arch = "wasm32"))]
pub use self::data_folder::{DataFolder, read_at_most};
use self::listing::Origin;
pub use self::{
    listing::{Listing, ThemeListing},
    own_files::{MODES, OwnFiles, THEMES, Texts, free_name},
};
use crate::{
    keyfile::{MAX_NAME_CHARS, clip, nearest},
    localization::{Phrase, phrase, verbatim},
    mode::{Choices, Medals, Mode, Setup, Theme, import, is_foreign_level, journey},
    twists::Twists,
};

/// The id of the mode that is played when none is named.
pub const CLASSIC: &str = "classic";
/// The id of the mode behind the custom-game screen. It offers every rule as an option.
pub const CUSTOM: &str = "custom";
/// The most characters of an unknown mode's id that an error quotes. The id may be a whole path.
const MAX_ID_CHARS: usize = 200;

/// Where the player's own files are read from: a data folder, or a browser's storage.
pub trait FileStore {
    /// Returns where the file is on the disk, if the store is on one.
    fn path(&self, name: &str) -> Option<PathBuf>;

    /// Reads at most one byte more than `limit`, or returns `None` if there is no such file.
    fn read(&self, name: &str, limit: usize) -> io::Result<Option<Vec<u8>>>;

    /// Returns the names of the files in one of the store's folders.
    fn list(&self, folder: &str) -> Vec<String>;
}

/// The modes and themes that can be chosen, and the twists that they may name.
#[derive(Resource)]
pub struct Catalog {
    /// Every mode, with the shipped ones first.
    pub modes: Vec<Listing>,
    /// Every theme, with the shipped ones first.
    pub themes: Vec<ThemeListing>,
    /// The twists that this program has.
    pub twists: Twists,
    /// The [`CUSTOM`] mode, which is kept apart because it has a screen of its own.
    custom: Listing,
}

impl Catalog {
    /// Iterates over the modes that the Modes screen shows.
    pub fn listed(&self) -> impl Iterator<Item = &Listing> {
        self.modes.iter().filter(|listing| !listing.is_dropped())
    }

    /// Iterates over the listed modes, and over each dropped one that has no listed copy. A party
    /// can be held on those too.
    pub fn boards(&self) -> impl Iterator<Item = &Listing> {
        self.modes
            .iter()
            .filter(|listing| !listing.is_dropped() || !self.has_listed_copy(listing))
    }

    fn has_listed_copy(&self, dropped: &Listing) -> bool {
        self.listed().any(|listing| listing.mode == dropped.mode)
    }

    /// Returns the ids of the modes that twists can be mixed on, or a party held on.
    pub fn arenas(&self) -> Vec<&str> {
        self.boards()
            .filter(|listing| !listing.is_of_twist())
            .filter(|listing| listing.mode.as_ref().is_ok_and(Mode::is_arena))
            .map(|listing| listing.id.as_str())
            .collect()
    }

    /// Finds the mode that has this id, in any letter case.
    pub fn find(&self, id: &str) -> Option<&Listing> {
        self.modes
            .iter()
            .chain([&self.custom])
            .find(|listing| listing.id.eq_ignore_ascii_case(id))
    }

    /// Finds the mode that is in this file of the player's.
    pub fn find_stored(&self, file: &str) -> Option<&Listing> {
        self.modes
            .iter()
            .find(|listing| listing.stored_file() == Some(file))
    }

    /// Finds a mode or a journey level by its id. On the desktop, a path is read as a mode file.
    pub fn find_or_read(&self, name_or_file: &str) -> Result<Listing, Phrase> {
        if let Some(listing) = self.find(name_or_file) {
            return Ok(listing.clone());
        }
        if let Some(level) = journey::Level::named(name_or_file) {
            return Ok(self.external(level.id(), level.text().as_bytes(), None));
        }
        #[cfg(not(target_arch = "wasm32"))]
        {
            let path = PathBuf::from(name_or_file);
            let looks_like_a_path = path.extension().is_some() || path.components().count() > 1;
            if looks_like_a_path || path.exists() {
                let contents = read_at_most(&path, crate::keyfile::MAX_BYTES).map_err(|error| {
                    let file = verbatim(name_or_file);
                    phrase!("cannot-read", file, reason = error.kind())
                })?;
                return Ok(self.external(name_or_file, &contents, Some(path)));
            }
        }
        Err(self.no_such_mode(name_or_file))
    }

    /// Reads a file from outside storage. Another game's level is imported, and is not watched.
    pub fn external(&self, file: &str, contents: &[u8], path: Option<PathBuf>) -> Listing {
        if is_foreign_level(file) {
            let mode = import(file, contents).map(|imported| imported.mode);
            Listing::new(file, mode, None, Origin::External)
        } else {
            let mode = self.twists.parse_mode(file, contents);
            Listing::new(file, mode, path, Origin::External)
        }
    }

    /// Says that no mode has this id, and which one may have been meant.
    fn no_such_mode(&self, id: &str) -> Phrase {
        let ids = self.modes.iter().map(|listing| listing.id.as_str());
        let nearest = verbatim(nearest(id, ids));
        let name = verbatim(clip(id, MAX_ID_CHARS));
        phrase!("no-such-mode", name, nearest)
    }

    /// Returns the medals of the mode whose rules have this fingerprint.
    ///
    /// If several modes have those rules, the one that has this name wins, or else the first.
    pub fn medals(&self, fingerprint: u32, name: &str) -> Option<Medals> {
        let mut first_match = None;
        for listing in &self.modes {
            let Ok(mode) = &listing.mode else {
                continue;
            };
            let Some(medals) = mode.medals() else {
                continue;
            };
            if *listing.fingerprint.get_or_init(|| mode.fingerprint()) != fingerprint {
                continue;
            }
            if mode.name() == name {
                return Some(medals);
            }
            first_match.get_or_insert(medals);
        }
        first_match
    }

    /// Finds the theme that has this name, or the default theme for `None`.
    pub fn find_theme(&self, name: Option<&str>) -> Option<&ThemeListing> {
        let name = name.unwrap_or(Theme::DEFAULT_NAME);
        // The search runs backwards, so that the player's own theme wins over a shipped one.
        self.themes
            .iter()
            .rfind(|listing| listing.id.eq_ignore_ascii_case(name))
    }

    /// Returns the theme that [`find_theme`](Self::find_theme) finds, or says why there is none.
    pub fn theme(&self, name: Option<&str>) -> Result<Theme, Phrase> {
        let Some(listing) = self.find_theme(name) else {
            return Err(self.no_such_theme(name.unwrap_or_default()));
        };
        listing.theme.clone().map_err(|error| error.phrase())
    }

    /// Says that no theme has this id, and which one may have been meant.
    fn no_such_theme(&self, id: &str) -> Phrase {
        let ids = self.themes.iter().map(|listing| listing.id.as_str());
        let nearest = verbatim(nearest(id, ids));
        let name = verbatim(clip(id, MAX_NAME_CHARS));
        phrase!("no-such-theme", name, nearest)
    }

    /// Returns a mode and its theme as their files have them.
    pub fn setup(&self, id: &str) -> Result<Setup, Phrase> {
        let listing = self.find(id).ok_or_else(|| self.no_such_mode(id))?;
        let mode = listing.mode.clone().map_err(|error| error.phrase())?;
        let theme = self.theme(mode.theme.as_deref()).unwrap_or_default();
        Ok(Setup { mode, theme })
    }

    /// Returns a mode and its theme, with those of the player's choices applied that fit.
    ///
    /// `choices` holds the choices for every mode, by its id.
    pub fn chosen(&self, id: &str, choices: &BTreeMap<String, Choices>) -> Result<Setup, Phrase> {
        let setup = self.setup(id)?;
        let Some(choices) = choices.get(id) else {
            return Ok(setup);
        };
        let (_, chosen) = setup.with_fitting(choices);
        Ok(chosen)
    }
}
