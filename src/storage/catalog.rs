//! Every mode and theme on offer: the shipped ones, and the player's from the shelf.

use std::{io, path::PathBuf};

use bevy::prelude::*;

use super::{MODES, Settings, Shelf, THEMES, choices::follow_files, own_files::id_of};
use crate::{
    keyfile::{self, FileError, clip, nearest},
    mode::{Mode, Setup, Theme, shipped},
};

pub(crate) const CLASSIC: &str = "classic";
/// The mode behind the custom-game screen. It offers every rule as an option.
pub(crate) const CUSTOM: &str = "custom";

#[derive(Resource)]
pub(crate) struct Catalog {
    pub modes: Vec<Listing>,
    pub themes: Vec<(String, Result<Theme, FileError>)>,
    custom: Listing,
}

#[derive(Clone)]
pub(crate) struct Listing {
    /// What `--mode` takes.
    pub id: String,
    pub mode: Result<Mode, FileError>,
    /// The file to watch for changes.
    pub path: Option<PathBuf>,
    home: Home,
}

#[derive(Clone, PartialEq)]
enum Home {
    Shipped,
    Shelf {
        file: String,
    },
    /// Opened from outside the shelf, and so listed only until the game closes.
    Elsewhere,
}

impl Listing {
    fn built_in(id: &str, text: &str) -> Self {
        Self { id: id.into(), mode: Mode::parse(id, text), path: None, home: Home::Shipped }
    }

    pub fn is_shipped(&self) -> bool {
        self.home == Home::Shipped
    }

    /// Its file on the shelf, if that is out of the player's reach, as in a browser's storage.
    pub fn hidden_file(&self) -> Option<&str> {
        match (&self.home, &self.path) {
            (Home::Shelf { file }, None) => Some(file),
            _ => None,
        }
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn with_mode(&self, mode: Mode) -> Self {
        Self { mode: Ok(mode), ..self.clone() }
    }

    /// The mode of this name or, on the desktop, in this file.
    pub fn named_or_read(name_or_file: &str, catalog: &Catalog) -> Result<Self, String> {
        if let Some(listing) = catalog.find(name_or_file) {
            return Ok(listing.clone());
        }
        #[cfg(not(target_arch = "wasm32"))]
        {
            let path = PathBuf::from(name_or_file);
            if path.exists() || path.extension().is_some() || path.components().count() > 1 {
                let contents = super::read_at_most(&path, keyfile::MAX_BYTES)
                    .map_err(|error| format!("cannot read {name_or_file}: {error}"))?;
                return Ok(Self::visitor(name_or_file, &contents, Some(path)));
            }
        }
        Err(catalog.unknown(name_or_file))
    }

    pub fn visitor(file: &str, contents: &[u8], path: Option<PathBuf>) -> Self {
        Self { id: file.into(), mode: Mode::parse(file, contents), path, home: Home::Elsewhere }
    }
}

impl Catalog {
    pub fn load(shelf: &Shelf) -> Self {
        let mut catalog = Self {
            modes: shipped::MODES.iter().map(|(id, text)| Listing::built_in(id, text)).collect(),
            themes: shipped::THEMES
                .iter()
                .map(|&(id, text)| (id.into(), Theme::parse(id, text)))
                .collect(),
            custom: Listing::built_in(CUSTOM, shipped::CUSTOM),
        };
        for (file, mode) in MODES.read(shelf, Mode::parse) {
            let (path, stem) = (shelf.path(&MODES.name_on_shelf(&file)), id_of(&file));
            let id = if catalog.find(&stem).is_some() { file.clone() } else { stem };
            catalog.modes.push(Listing { id, mode, path, home: Home::Shelf { file } });
        }
        let themes = THEMES.read(shelf, Theme::parse);
        catalog.themes.extend(themes.into_iter().map(|(file, theme)| (id_of(&file), theme)));
        catalog
    }

    pub fn reload(world: &mut World) {
        let mut fresh = Self::load(world.resource());
        let mut catalog = world.resource_mut::<Self>();
        fresh
            .modes
            .extend(catalog.modes.drain(..).filter(|listing| listing.home == Home::Elsewhere));
        *catalog = fresh;
        follow_files(world);
    }

    /// Adds a listing, or replaces the one with its id.
    pub fn put(world: &mut World, listing: Listing) {
        let mut catalog = world.resource_mut::<Self>();
        match catalog.modes.iter_mut().find(|old| old.id == listing.id) {
            Some(old) => *old = listing,
            None => catalog.modes.push(listing),
        }
        follow_files(world);
    }

    /// Puts a mode file on the shelf, in the place of one of that name, and gives its listing.
    pub fn keep(world: &mut World, file: &str, contents: &[u8]) -> Option<Listing> {
        let text = keyfile::decode(file, contents).ok()?;
        let home = Home::Shelf { file: MODES.write(world.resource(), file, &text).ok()? };
        Self::reload(world);
        world.resource::<Self>().modes.iter().find(|listing| listing.home == home).cloned()
    }

    pub fn delete(world: &mut World, file: &str) -> io::Result<()> {
        world.resource::<Shelf>().remove(&MODES.name_on_shelf(file))?;
        Self::reload(world);
        Ok(())
    }

    pub fn find(&self, id: &str) -> Option<&Listing> {
        self.modes.iter().chain([&self.custom]).find(|listing| listing.id.eq_ignore_ascii_case(id))
    }

    fn unknown(&self, id: &str) -> String {
        let nearest = nearest(id, self.modes.iter().map(|listing| listing.id.as_str()));
        format!("there is no mode `{}`; did you mean `{nearest}`?", clip(id, 200))
    }

    /// The player's own theme wins over a shipped one of the same name.
    pub fn theme(&self, name: Option<&str>) -> Result<Theme, String> {
        let name = name.unwrap_or(Theme::DEFAULT_NAME);
        match self.themes.iter().rfind(|(id, _)| id.eq_ignore_ascii_case(name)) {
            Some((_, theme)) => theme.clone().map_err(|error| error.to_string()),
            None => {
                let nearest = nearest(name, self.themes.iter().map(|(id, _)| id.as_str()));
                Err(format!("there is no theme `{}`; did you mean `{nearest}`?", clip(name, 60)))
            }
        }
    }

    /// A mode and its theme as their files have them.
    pub fn setup(&self, id: &str) -> Result<Setup, String> {
        let listing = self.find(id).ok_or_else(|| self.unknown(id))?;
        let mode = listing.mode.clone().map_err(|error| error.to_string())?;
        Ok(Setup { theme: self.theme(mode.theme.as_deref()).unwrap_or_default(), mode })
    }

    /// The same with those of the player's choices that fit.
    pub fn chosen(&self, id: &str, settings: &Settings) -> Result<Setup, String> {
        let setup = self.setup(id)?;
        Ok(settings.choices.get(id).map(|choices| setup.with_fitting(choices).1).unwrap_or(setup))
    }
}
