//! Stores the options chosen in a menu, until the player changes the same key in the mode's file.

use bevy::prelude::*;

use super::{Catalog, Settings, Stored};
use crate::mode::Choices;

pub(crate) fn store_choices(world: &mut World, id: &str, choices: Choices) {
    let id = id.to_owned();
    world.resource_mut::<Stored<Settings>>().edit(move |settings| {
        settings.choices.insert(id.clone(), choices.clone());
    });
    follow_files(world);
}

/// Notes what each choice was made over, and drops those whose file has said something else since.
pub(super) fn follow_files(world: &mut World) {
    let (catalog, settings) = (world.resource::<Catalog>(), world.resource::<Stored<Settings>>());
    let mut changes = Vec::new();
    for (id, choices) in &settings.choices {
        let is_own = catalog.find(id).is_some_and(|listing| !listing.is_shipped());
        let Some(file) = catalog.setup(id).ok().filter(|_| is_own) else {
            continue;
        };
        let noted = settings.chosen_over.get(id).cloned().unwrap_or_default();
        let mut kept = choices.clone();
        kept.retain(|option, _| {
            noted.get(option).is_none_or(|was| *was == file.value_in_file(option))
        });
        let now = kept.keys().map(|option| (option.clone(), file.value_in_file(option))).collect();
        if noted != now {
            changes.push((id.clone(), kept, now));
        }
    }
    for (id, kept, now) in changes {
        world.resource_mut::<Stored<Settings>>().edit(move |settings| {
            settings.choices.insert(id.clone(), kept.clone());
            settings.chosen_over.insert(id.clone(), now.clone());
        });
    }
}
