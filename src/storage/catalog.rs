//! Every mode and theme on offer: the shipped ones, and the player's from the shelf.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{Settings, Shelf};
use crate::{
    keyfile::{FileError, MAX_BYTES, clip, nearest},
    mode::{Mode, Setup, Theme, file_stem, shipped},
};

pub(crate) const CLASSIC: &str = "classic";
/// The mode behind the custom-game screen. It offers every rule as an option.
pub(crate) const CUSTOM: &str = "custom";
/// More files than this in a folder are left unread, so that start-up stays quick.
const MAX_FILES: usize = 200;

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
    #[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "a page has no files to watch"))]
    pub path: Option<PathBuf>,
    /// Whether it was opened from outside the shelf, and so is listed only until the game closes.
    pub visiting: bool,
}

impl Listing {
    fn built_in(id: &str, text: &str) -> Self {
        Self { id: id.into(), mode: Mode::parse(id, text), path: None, visiting: false }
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
                let contents = super::read_at_most(&path, MAX_BYTES)
                    .map_err(|error| format!("cannot read {name_or_file}: {error}"))?;
                return Ok(Self::visitor(name_or_file, &contents, Some(path)));
            }
        }
        Err(catalog.unknown(name_or_file))
    }

    pub fn visitor(file: &str, contents: &[u8], path: Option<PathBuf>) -> Self {
        Self { id: file.into(), mode: Mode::parse(file, contents), path, visiting: true }
    }
}

/// Each TOML file in a folder of the shelf: its name there, and what `parse` makes of it.
fn read_folder<T>(
    shelf: &Shelf,
    folder: &str,
    parse: fn(&str, Vec<u8>) -> Result<T, FileError>,
) -> Vec<(String, Result<T, FileError>)> {
    let mut files = shelf.list(folder);
    files.retain(|file| file.to_lowercase().ends_with(".toml") && !file.starts_with('.'));
    files.sort();
    let read = |file: String| {
        let contents = shelf.read(&format!("{folder}/{file}"), MAX_BYTES).transpose()?;
        let parsed = contents
            .map_err(|error| FileError::new(&file, None, error.to_string()))
            .and_then(|bytes| parse(&file, bytes));
        Some((file, parsed))
    };
    files.into_iter().take(MAX_FILES).filter_map(read).collect()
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
        for (file, mode) in read_folder(shelf, "modes", Mode::parse) {
            let path = shelf.path(&format!("modes/{file}"));
            let stem = file_stem(&file);
            let id = if catalog.find(&stem).is_some() { file } else { stem };
            catalog.modes.push(Listing { id, mode, path, visiting: false });
        }
        let themes = read_folder(shelf, "themes", Theme::parse);
        catalog.themes.extend(themes.into_iter().map(|(file, theme)| (file_stem(&file), theme)));
        catalog
    }

    pub fn reload(world: &mut World) {
        let mut fresh = Self::load(world.resource());
        let mut catalog = world.resource_mut::<Self>();
        fresh.modes.extend(catalog.modes.drain(..).filter(|listing| listing.visiting));
        *catalog = fresh;
    }

    /// Adds a listing, or replaces the one with its id.
    pub fn put(&mut self, listing: Listing) {
        match self.modes.iter_mut().find(|old| old.id == listing.id) {
            Some(old) => *old = listing,
            None => self.modes.push(listing),
        }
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

    /// The same with the player's choices, unless the file has changed and they no longer fit.
    pub fn chosen(&self, id: &str, settings: &Settings) -> Result<Setup, String> {
        let setup = self.setup(id)?;
        Ok(settings.choices.get(id).and_then(|choices| setup.with(choices).ok()).unwrap_or(setup))
    }
}
