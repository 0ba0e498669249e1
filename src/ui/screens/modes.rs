//! The list of modes. The autopilot plays the one in focus.

use bevy::prelude::*;

use super::{best_of, open, preview};
use crate::{
    keyfile::clip,
    notice::notify,
    session::Screen,
    storage::{Catalog, Listing, Settings, Stored},
    ui::{
        menu::{Item, Menu},
        thumbnail::Thumbnail,
        wording,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Modes), Catalog::reload);
}

pub(super) fn menu(world: &World) -> Menu {
    let items =
        world.resource::<Catalog>().modes.iter().map(|listing| item(world, listing)).collect();
    Menu { items, ..Menu::new("Modes", 0.74).back_to(Screen::Title) }
}

fn item(world: &World, listing: &Listing) -> Item {
    let id = listing.id.clone();
    match world.resource::<Catalog>().chosen(&id, world.resource::<Stored<Settings>>()) {
        Ok(setup) => Item {
            picture: Some(Thumbnail::of(&setup)),
            ..open(setup.mode.name(), Screen::Options, &id)
        }
        .note(clip(&setup.mode.about, 120))
        .value(wording::best(best_of(world, &setup.mode), &setup.mode))
        .on_focus(move |world| preview(world, &id)),
        Err(error) => {
            let note = clip(&error, 240);
            Item::action(clip(&id, 24), move |world| notify(world, &error))
                .value("Broken")
                .note(note)
        }
    }
}
