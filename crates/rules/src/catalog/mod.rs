//! Every mode and theme on offer: the shipped ones, and the player's in storage.

#[cfg(not(target_arch = "wasm32"))]
mod data_folder;
mod own_files;

use std::{collections::BTreeMap, io, path::PathBuf, sync::OnceLock};

use bevy_ecs::prelude::*;

#[cfg(not(target_arch = "wasm32"))]
pub use self::data_folder::{DataFolder, read_at_most};
use self::own_files::id_of;
pub use self::own_files::{MODES, OwnFiles, THEMES, Texts, free_name};
use crate::{
    keyfile::{FileError, clip, nearest},
    localization::{Phrase, phrase, verbatim},
    mode::{Choices, Medals, Mode, Setup, Theme, import, is_foreign_level, journey, shipped},
    twists::Twists,
};

/// The mode that is played when none is named.
pub const CLASSIC: &str = "classic";
/// The mode behind the custom-game screen. It offers every rule as an option.
pub const CUSTOM: &str = "custom";

/// Where the player's own files are read from: a data folder, or a browser's storage.
pub trait FileStore {
    /// Where the file is on the disk, if the store is on one.
    fn path(&self, name: &str) -> Option<PathBuf>;

    /// At most one byte more than `limit`, or `None` if there is no such file.
    fn read(&self, name: &str, limit: usize) -> io::Result<Option<Vec<u8>>>;

    /// The names in one of its folders.
    fn list(&self, folder: &str) -> Vec<String>;
}

/// The modes and themes that can be chosen, and the twists that they may name.
#[derive(Resource)]
pub struct Catalog {
    /// The shipped ones first.
    pub modes: Vec<Listing>,
    /// The shipped ones first.
    pub themes: Vec<ThemeListing>,
    /// Those of this program.
    pub twists: Twists,
    custom: Listing,
}

/// One mode of the [`Catalog`].
#[derive(Clone)]
pub struct Listing {
    /// What `--mode` takes.
    pub id: String,
    /// A broken file is listed with its fault.
    pub mode: Result<Mode, FileError>,
    /// The file to watch for changes.
    pub path: Option<PathBuf>,
    home: Home,
    /// Kept, since a menu compares every mode's with every other's.
    fingerprint: OnceLock<u32>,
}

/// One theme of the [`Catalog`].
pub struct ThemeListing {
    /// What a mode's `theme` key takes.
    pub id: String,
    /// A broken file is listed with its fault.
    pub theme: Result<Theme, FileError>,
    /// The file to watch for changes.
    pub path: Option<PathBuf>,
}

#[derive(Clone, PartialEq)]
enum Home {
    Shipped,
    Stored {
        file: String,
    },
    /// Opened from outside storage, and so listed only until the game closes.
    External,
    /// A file that has arrived since the game started. Modes lists only a copy that was kept of it.
    Dropped,
}

impl Listing {
    fn new(id: &str, mode: Result<Mode, FileError>, path: Option<PathBuf>, home: Home) -> Self {
        Self {
            id: id.into(),
            mode,
            path,
            home,
            fingerprint: OnceLock::new(),
        }
    }

    /// Whether it is built into the program.
    pub fn is_shipped(&self) -> bool {
        self.home == Home::Shipped
    }

    /// Whether it is the mode that comes with a twist.
    pub fn is_of_twist(&self) -> bool {
        self.is_shipped() && self.mode.as_ref().is_ok_and(|mode| !mode.twists.is_empty())
    }

    /// Whether it was opened or dropped from elsewhere, so that loading the catalog does not find it.
    pub fn is_outside_storage(&self) -> bool {
        matches!(self.home, Home::External | Home::Dropped)
    }

    /// Its file in storage, if it has one.
    pub fn stored_file(&self) -> Option<&str> {
        match &self.home {
            Home::Stored { file } => Some(file),
            _ => None,
        }
    }

    /// A mode that has arrived in a file. With a path, that file is watched while it is played.
    pub fn dropped(mode: Mode, path: Option<PathBuf>) -> Self {
        // With its slash, it takes the place of no listed mode.
        let id = match &path {
            Some(path) => path.display().to_string(),
            None => format!("dropped/{}", mode.name()),
        };
        Self::new(&id, Ok(mode), path, Home::Dropped)
    }

    /// The same listing, after its file has changed.
    pub fn with_mode(&self, mode: Mode) -> Self {
        Self::new(&self.id, Ok(mode), self.path.clone(), self.home.clone())
    }
}

/// Classic with that twist alone, so that a program's own twist can be played with no file.
fn mode_file_for(twist: &str) -> Option<String> {
    let (word, about) = (twist.split_once(':')?.1, Mode::about_twist(twist)?);
    let name = word[..1].to_uppercase() + &word[1..];
    Some(format!(
        "name = '{name}'\nabout = '{about}'\ntwists = ['{twist}']"
    ))
}

impl Catalog {
    /// Reads the shipped files, and the player's own.
    pub fn load(storage: &dyn FileStore, twists: Twists) -> Self {
        let built_in = |id: &str, text: &str| {
            Listing::new(id, twists.parse_mode(id, text), None, Home::Shipped)
        };
        let already_read =
            shipped::MODES
                .iter()
                .zip(Mode::all_shipped())
                .map(|((id, _), (rules, mode))| Listing {
                    fingerprint: (*rules).into(),
                    ..Listing::new(id, Ok(mode.clone()), None, Home::Shipped)
                });
        let of_twists = twists
            .0
            .iter()
            .filter_map(|twist| Some(built_in(twist.name, &mode_file_for(twist.name)?)));
        let shipped_theme = |&(id, text): &(&str, &str)| ThemeListing {
            id: id.into(),
            theme: Theme::parse(id, text),
            path: None,
        };
        let mut catalog = Self {
            modes: already_read.chain(of_twists).collect(),
            themes: shipped::THEMES.iter().map(shipped_theme).collect(),
            custom: built_in(CUSTOM, shipped::CUSTOM),
            twists: twists.clone(),
        };
        for (file, mode) in MODES.read(storage, |file, contents| twists.parse_mode(file, contents))
        {
            let (path, stem) = (storage.path(&MODES.name_in_storage(&file)), id_of(&file));
            catalog.give_way_to(&stem);
            let id = if catalog.find(&stem).is_some() {
                file.clone()
            } else {
                stem
            };
            catalog
                .modes
                .push(Listing::new(&id, mode, path, Home::Stored { file }));
        }
        for (file, theme) in THEMES.read(storage, Theme::parse) {
            let path = storage.path(&THEMES.name_in_storage(&file));
            catalog.themes.push(ThemeListing {
                id: id_of(&file),
                theme,
                path,
            });
        }
        catalog
    }

    /// A player's file may have had a twist's name first, with choices stored under it.
    fn give_way_to(&mut self, id: &str) {
        let is_namesake =
            |listing: &&mut Listing| listing.is_of_twist() && listing.id.eq_ignore_ascii_case(id);
        if let Some(listing) = self.modes.iter_mut().find(is_namesake) {
            listing.id = format!("coil:{}", listing.id);
        }
    }

    /// The modes that Modes shows.
    pub fn listed(&self) -> impl Iterator<Item = &Listing> {
        self.modes
            .iter()
            .filter(|listing| listing.home != Home::Dropped)
    }

    /// Those, and the levels that have arrived as files, which a party can be held on too.
    pub fn boards(&self) -> impl Iterator<Item = &Listing> {
        let is_listed = |dropped: &Listing| self.listed().any(|own| own.mode == dropped.mode);
        self.modes
            .iter()
            .filter(move |listing| listing.home != Home::Dropped || !is_listed(listing))
    }

    /// The mode in this file of the player's.
    pub fn find_stored(&self, file: &str) -> Option<&Listing> {
        self.modes
            .iter()
            .find(|listing| listing.stored_file() == Some(file))
    }

    /// The modes that twists can be mixed on, or a party held on.
    pub fn arenas(&self) -> Vec<&str> {
        let is_arena = |listing: &&Listing| {
            !listing.is_of_twist() && listing.mode.as_ref().is_ok_and(Mode::is_arena)
        };
        self.boards()
            .filter(is_arena)
            .map(|listing| listing.id.as_str())
            .collect()
    }

    /// The mode of this name or, on the desktop, in this file.
    pub fn named_or_read(&self, name_or_file: &str) -> Result<Listing, Phrase> {
        if let Some(listing) = self.find(name_or_file) {
            return Ok(listing.clone());
        }
        if let Some(level) = journey::Level::named(name_or_file) {
            return Ok(self.external(level.id(), level.text().as_bytes(), None));
        }
        #[cfg(not(target_arch = "wasm32"))]
        {
            let path = PathBuf::from(name_or_file);
            if path.exists() || path.extension().is_some() || path.components().count() > 1 {
                let contents = read_at_most(&path, crate::keyfile::MAX_BYTES).map_err(|error| {
                    phrase!(
                        "cannot-read",
                        file = verbatim(name_or_file),
                        reason = error.kind()
                    )
                })?;
                return Ok(self.external(name_or_file, &contents, Some(path)));
            }
        }
        Err(self.unknown(name_or_file))
    }

    /// Another game's level is imported, and its file is not watched.
    pub fn external(&self, file: &str, contents: &[u8], path: Option<PathBuf>) -> Listing {
        let (mode, path) = match is_foreign_level(file) {
            true => (import(file, contents).map(|imported| imported.mode), None),
            false => (self.twists.parse_mode(file, contents), path),
        };
        Listing::new(file, mode, path, Home::External)
    }

    /// The mode of this id, in any letter case.
    pub fn find(&self, id: &str) -> Option<&Listing> {
        self.modes
            .iter()
            .chain([&self.custom])
            .find(|listing| listing.id.eq_ignore_ascii_case(id))
    }

    fn unknown(&self, id: &str) -> Phrase {
        let nearest = nearest(id, self.modes.iter().map(|listing| listing.id.as_str()));
        phrase!(
            "no-such-mode",
            name = verbatim(clip(id, 200)),
            nearest = verbatim(nearest)
        )
    }

    /// The medals of the listed mode that has these rules. Of several, the one of this name wins.
    pub fn medals(&self, fingerprint: u32, name: &str) -> Option<Medals> {
        let same = self.modes.iter().filter_map(|listing| {
            let mode = listing
                .mode
                .as_ref()
                .ok()
                .filter(|mode| mode.medals().is_some())?;
            (*listing.fingerprint.get_or_init(|| mode.fingerprint()) == fingerprint).then_some(mode)
        });
        same.min_by_key(|mode| mode.name() != name)?.medals()
    }

    /// The player's own theme wins over a shipped one of the same name.
    pub fn find_theme(&self, name: Option<&str>) -> Option<&ThemeListing> {
        let name = name.unwrap_or(Theme::DEFAULT_NAME);
        self.themes
            .iter()
            .rfind(|listing| listing.id.eq_ignore_ascii_case(name))
    }

    /// The theme of this name, or the default for `None`.
    pub fn theme(&self, name: Option<&str>) -> Result<Theme, Phrase> {
        let listing = self.find_theme(name).ok_or_else(|| {
            let name = name.unwrap_or_default();
            let nearest = nearest(name, self.themes.iter().map(|listing| listing.id.as_str()));
            phrase!(
                "no-such-theme",
                name = verbatim(clip(name, 60)),
                nearest = verbatim(nearest)
            )
        })?;
        listing.theme.clone().map_err(|error| error.phrase())
    }

    /// A mode and its theme as their files have them.
    pub fn setup(&self, id: &str) -> Result<Setup, Phrase> {
        let listing = self.find(id).ok_or_else(|| self.unknown(id))?;
        let mode = listing.mode.clone().map_err(|error| error.phrase())?;
        Ok(Setup {
            theme: self.theme(mode.theme.as_deref()).unwrap_or_default(),
            mode,
        })
    }

    /// The same with those of the player's choices that fit. They are given by the modes' ids.
    pub fn chosen(&self, id: &str, choices: &BTreeMap<String, Choices>) -> Result<Setup, Phrase> {
        let setup = self.setup(id)?;
        Ok(choices
            .get(id)
            .map(|own| setup.with_fitting(own).1)
            .unwrap_or(setup))
    }
}
