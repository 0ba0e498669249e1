//! The list of modes. The autopilot plays the one in focus.

use super::{options::ShownMode, prelude::*};
use crate::{keyfile::clip, session::kinds::ShowBehindMenus, storage::CatalogMut, view::Thumbnail};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Modes), |mut catalog: CatalogMut| catalog.reload())
        .add_systems(Describe(Menu::Modes), describe);
}

fn describe(facts: Facts, mut page: ResMut<Page>) {
    let items = facts
        .catalog
        .modes
        .iter()
        .map(|listing| item(&facts, &listing.id).id(&listing.id))
        .collect();
    *page = Page { items, ..Page::list("modes", 0.74) };
}

fn item(facts: &Facts, id: &str) -> Item {
    match facts.catalog.chosen(id, &facts.settings) {
        Ok(setup) => {
            let link = Item::link_with(setup.mode.title(), Menu::Options, ShownMode(id.into()));
            Item { picture: Some(Thumbnail::of(&setup)), ..link }
                .note(setup.mode.description())
                .value(wording::best(facts.best_of(&setup.mode), &setup.mode))
                .on_focus(ShowBehindMenus(setup.mode, Some(id.into())))
        }
        Err(error) => {
            let note = error.clone();
            Item::action(verbatim(clip(id, 24)), move |commands| commands.notify(error.clone()))
                .value("modes.broken")
                .note(note)
        }
    }
}
