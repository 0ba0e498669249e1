//! Changes to the catalog of modes, and to the options that the player has chosen for them.
//!
//! A choice lasts until the player changes the same key in the mode's file.

use std::{collections::BTreeMap, io};

use bevy::{ecs::system::SystemParam, prelude::*};
use coil_rules::{
    catalog::{Catalog, Listing, MODES},
    mode::Choices,
};

use super::{Settings, Storage, Stored};

/// The catalog together with the settings and the storage, which change along with it.
#[derive(SystemParam)]
pub(crate) struct CatalogMut<'w> {
    pub catalog: ResMut<'w, Catalog>,
    pub settings: ResMut<'w, Stored<Settings>>,
    pub storage: Res<'w, Storage>,
}

impl CatalogMut<'_> {
    /// Reads the catalog from the storage again. Modes that came from elsewhere stay in it.
    pub fn reload(&mut self) {
        let mut fresh = Catalog::load(&*self.storage, self.catalog.twists.clone());
        for listing in self.catalog.modes.drain(..) {
            if listing.is_outside_storage() {
                fresh.modes.push(listing);
            }
        }
        *self.catalog = fresh;
        self.drop_outdated_choices();
    }

    /// Adds a listing, or replaces the one with its id.
    pub fn put(&mut self, listing: Listing) {
        let modes = &mut self.catalog.modes;
        match modes.iter_mut().find(|old| old.id == listing.id) {
            Some(old) => *old = listing,
            None => modes.push(listing),
        }
        self.drop_outdated_choices();
    }

    /// Deletes one of the player's mode files.
    pub fn delete(&mut self, file: &str) -> io::Result<()> {
        self.storage.remove(&MODES.name_in_storage(file))?;
        self.reload();
        Ok(())
    }

    /// Stores the options that are chosen for the mode with this id.
    pub fn store_choices(&mut self, id: String, choices: Choices) {
        self.settings.edit(move |settings| {
            settings.choices.insert(id.clone(), choices.clone());
        });
        self.drop_outdated_choices();
    }

    /// Drops each choice whose key has changed in the mode's file since the choice was made. For
    /// the other choices it notes what the file says, to compare with next time.
    pub(super) fn drop_outdated_choices(&mut self) {
        for (id, choices) in self.settings.choices.clone() {
            self.drop_outdated_choices_of(id, choices);
        }
    }

    fn drop_outdated_choices_of(&mut self, id: String, mut choices: Choices) {
        // Only the player's own files can change.
        if self.catalog.find(&id).is_none_or(Listing::is_shipped) {
            return;
        }
        let Ok(file) = self.catalog.setup(&id) else {
            return;
        };

        let noted = self.settings.chosen_over.get(&id);
        let values_before = noted.cloned().unwrap_or_default();
        choices.retain(|option, _| match values_before.get(option) {
            Some(before) => *before == file.value_in_file(option),
            None => true,
        });
        let mut values_now = BTreeMap::new();
        for option in choices.keys() {
            values_now.insert(option.clone(), file.value_in_file(option));
        }

        if values_now != values_before {
            self.settings.edit(move |settings| {
                settings.choices.insert(id.clone(), choices.clone());
                settings.chosen_over.insert(id.clone(), values_now.clone());
            });
        }
    }
}
