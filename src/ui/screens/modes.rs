//! The grid of modes. The autopilot plays the one in focus.

use coil_rules::{
    catalog::{CUSTOM, Listing},
    keyfile::clip,
    mode::shipped::TRIBUTES,
};

use super::{options::ShownMode, prelude::*};
use crate::{session::kinds::ShowBehindMenus, storage::CatalogMut, view::thumbnail};

const GROUPS: [&str; 5] = [
    "modes.basics",
    "option-twists",
    "modes.mazes",
    "modes.tributes",
    "modes.own",
];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Modes), |mut catalog: CatalogMut| {
        catalog.reload()
    })
    .add_menu(Menu::Modes, describe);
}

fn describe(facts: Facts) -> Page {
    let mut listings = Vec::from_iter(facts.catalog.listed().chain(facts.catalog.find(CUSTOM)));
    listings.sort_by_key(|listing| group_of(listing));
    let in_group = |listing: &Listing| {
        card(&facts, &listing.id)
            .id(&listing.id)
            .group(GROUPS[group_of(listing)])
    };
    let mut items = Vec::from_iter(listings.into_iter().map(in_group));
    let after_basics = items
        .iter()
        .take_while(|item| item.group == items[0].group)
        .count();
    items.insert(after_basics, mix().group(GROUPS[1]));
    Page {
        items,
        beside: Beside::Preview,
        ..Page::list("modes", 0.78)
    }
}

fn mix() -> Item {
    let dice = Picture::named("icons/dice").framed(1.25, 0.7);
    // No mode's id has a slash.
    Item::link("mode-mix", Menu::Mix)
        .id("twists/mix")
        .note("mode-mix.about")
        .kind(ItemKind::card(dice))
}

fn group_of(listing: &Listing) -> usize {
    match &listing.mode {
        _ if !listing.is_shipped() => 4,
        _ if TRIBUTES.contains(&&*listing.id) => 3,
        Ok(mode) if mode.board.map.is_some() => 2,
        _ if listing.is_of_twist() => 1,
        _ => 0,
    }
}

pub(super) fn card(facts: &Facts, id: &str) -> Item {
    let icon = |name| Picture::named(name).framed(1.25, 0.7);
    match facts.catalog.chosen(id, &facts.settings.choices) {
        Ok(setup) => Item::link_with(setup.mode.title(), Menu::Options, ShownMode(id.into()))
            .kind(ItemKind::card(if id == CUSTOM {
                icon("icons/custom")
            } else {
                thumbnail(&setup)
            }))
            .note(setup.mode.description())
            .value(wording::best(facts.best_of(&setup.mode), &setup.mode))
            .medal(facts.medal_of(&setup.mode))
            .on_focus(ShowBehindMenus(setup.mode, Some(id.into()))),
        Err(error) => {
            let note = error.clone();
            Item::action(verbatim(clip(id, 24)), move |commands| {
                commands.notify(error.clone())
            })
            .kind(ItemKind::card(icon("icons/broken")))
            .value("modes.broken")
            .note(note)
        }
    }
}
