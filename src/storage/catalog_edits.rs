//! Changes to the catalog, and to the options chosen in it.
//!
//! A choice lasts until the player changes the same key in the mode's file.

use std::io;

use bevy::{ecs::system::SystemParam, prelude::*};
use coil_rules::{
    catalog::{Catalog, Listing, MODES},
    mode::Choices,
};

use super::{Settings, Storage, Stored};

#[derive(SystemParam)]
pub(crate) struct CatalogMut<'w> {
    pub catalog: ResMut<'w, Catalog>,
    pub settings: ResMut<'w, Stored<Settings>>,
    pub storage: Res<'w, Storage>,
}

impl CatalogMut<'_> {
    pub fn reload(&mut self) {
        let mut fresh = Catalog::load(&*self.storage, self.catalog.twists.clone());
        fresh.modes.extend(
            self.catalog
                .modes
                .drain(..)
                .filter(Listing::is_outside_storage),
        );
        *self.catalog = fresh;
        self.follow_files();
    }

    /// Adds a listing, or replaces the one with its id.
    pub fn put(&mut self, listing: Listing) {
        match self
            .catalog
            .modes
            .iter_mut()
            .find(|old| old.id == listing.id)
        {
            Some(old) => *old = listing,
            None => self.catalog.modes.push(listing),
        }
        self.follow_files();
    }

    pub fn delete(&mut self, file: &str) -> io::Result<()> {
        self.storage.remove(&MODES.name_in_storage(file))?;
        self.reload();
        Ok(())
    }

    pub fn store_choices(&mut self, id: String, choices: Choices) {
        self.settings
            .edit(move |settings| _ = settings.choices.insert(id.clone(), choices.clone()));
        self.follow_files();
    }

    /// Notes what each choice was made over, and drops those whose file has said something else since.
    pub(super) fn follow_files(&mut self) {
        for (id, mut kept) in self.settings.choices.clone() {
            let is_own = self
                .catalog
                .find(&id)
                .is_some_and(|listing| !listing.is_shipped());
            let Some(file) = self.catalog.setup(&id).ok().filter(|_| is_own) else {
                continue;
            };
            let noted = self
                .settings
                .chosen_over
                .get(&id)
                .cloned()
                .unwrap_or_default();
            kept.retain(|option, _| {
                noted
                    .get(option)
                    .is_none_or(|was| *was == file.value_in_file(option))
            });
            let now = kept
                .keys()
                .map(|option| (option.clone(), file.value_in_file(option)))
                .collect();
            if noted != now {
                self.settings.edit(move |settings| {
                    settings.choices.insert(id.clone(), kept.clone());
                    settings.chosen_over.insert(id.clone(), now.clone());
                });
            }
        }
    }
}
