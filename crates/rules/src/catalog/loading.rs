//! Fills the catalog with the shipped modes and themes, and then with the player's own.

use super::{
    CUSTOM, Catalog, FileStore, Listing, MODES, THEMES, ThemeListing, listing::Origin,
    own_files::id_of,
};
use crate::{
    mode::{Mode, Theme, shipped},
    twists::Twists,
};

impl Catalog {
    /// Reads the shipped files, and the player's own.
    pub fn load(storage: &dyn FileStore, twists: Twists) -> Self {
        let mut catalog = Self {
            modes: shipped_modes(&twists),
            themes: shipped_themes(),
            custom: Listing::shipped(CUSTOM, twists.parse_mode(CUSTOM, shipped::CUSTOM)),
            twists,
        };
        catalog.add_stored_modes(storage);
        catalog.add_stored_themes(storage);
        catalog
    }

    fn add_stored_modes(&mut self, storage: &dyn FileStore) {
        let parse = |file: &str, contents| self.twists.parse_mode(file, contents);
        for (file, mode) in MODES.read(storage, parse) {
            let mut id = id_of(&file);
            self.rename_twist_mode(&id);
            // If another mode has the id already, this one goes by its file's whole name.
            if self.find(&id).is_some() {
                id = file.clone();
            }
            let path = storage.path(&MODES.name_in_storage(&file));
            let origin = Origin::Stored { file };
            self.modes.push(Listing::new(&id, mode, path, origin));
        }
    }

    fn add_stored_themes(&mut self, storage: &dyn FileStore) {
        for (file, theme) in THEMES.read(storage, Theme::parse) {
            self.themes.push(ThemeListing {
                id: id_of(&file),
                theme,
                path: storage.path(&THEMES.name_in_storage(&file)),
            });
        }
    }

    /// Frees an id for a player's file, by renaming the twist's mode that has it to `coil:ID`.
    ///
    /// The file may be older than the twist, and the player's choices are stored under its id.
    fn rename_twist_mode(&mut self, id: &str) {
        for listing in &mut self.modes {
            if listing.is_of_twist() && listing.id.eq_ignore_ascii_case(id) {
                listing.id = format!("coil:{}", listing.id);
                return;
            }
        }
    }
}

/// Lists Coil's own modes, and one for each twist that a program has added.
fn shipped_modes(twists: &Twists) -> Vec<Listing> {
    let mut listings = Vec::new();
    for ((id, _), (fingerprint, mode)) in shipped::MODES.iter().zip(Mode::all_shipped()) {
        let mut listing = Listing::shipped(id, Ok(mode.clone()));
        listing.fingerprint = (*fingerprint).into();
        listings.push(listing);
    }
    for twist in &twists.0 {
        if let Some(text) = mode_file_for(twist.name) {
            let mode = twists.parse_mode(twist.name, text);
            listings.push(Listing::shipped(twist.name, mode));
        }
    }
    listings
}

fn shipped_themes() -> Vec<ThemeListing> {
    let mut listings = Vec::new();
    for &(id, text) in shipped::THEMES {
        listings.push(ThemeListing {
            id: id.into(),
            theme: Theme::parse(id, text),
            path: None,
        });
    }
    listings
}

/// Writes a mode file for Classic with one twist, so that a program's own twist needs no file.
///
/// Returns `None` for one of Coil's twists, whose names have no `author:` in front.
fn mode_file_for(twist: &str) -> Option<String> {
    let (_, word) = twist.split_once(':')?;
    let name = word[..1].to_uppercase() + &word[1..];
    let about = Mode::about_twist(twist)?;
    Some(format!(
        "name = '{name}'\nabout = '{about}'\ntwists = ['{twist}']"
    ))
}
