//! The grid of modes. The autopilot plays the one in focus, behind the menu.

use coil_rules::{
    catalog::{CUSTOM, Listing},
    keyfile::clip,
    mode::shipped::TRIBUTES,
};

use super::{options::ShownMode, prelude::*};
use crate::{session::kinds::ShowBehindMenus, storage::CatalogMut, view::thumbnail};

/// A mode that cannot be read goes by its id, cut to this many characters.
const LONGEST_ID: usize = 24;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Modes), reload_catalog)
        .add_menu(Menu::Modes, describe);
}

/// Reads the player's mode files again, since they may have changed while the game was open.
pub(super) fn reload_catalog(mut catalog: CatalogMut) {
    catalog.reload();
}

/// The headings of the grid, in their order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Group {
    Basics,
    Twists,
    Mazes,
    Tributes,
    Own,
}

impl Group {
    fn of(listing: &Listing) -> Self {
        let has_map = matches!(&listing.mode, Ok(mode) if mode.board.map.is_some());
        if !listing.is_shipped() {
            Self::Own
        } else if TRIBUTES.contains(&listing.id.as_str()) {
            Self::Tributes
        } else if has_map {
            Self::Mazes
        } else if listing.is_of_twist() {
            Self::Twists
        } else {
            Self::Basics
        }
    }

    fn heading(self) -> &'static str {
        match self {
            Self::Basics => "modes.basics",
            Self::Twists => "option-twists",
            Self::Mazes => "modes.mazes",
            Self::Tributes => "modes.tributes",
            Self::Own => "modes.own",
        }
    }
}

fn describe(facts: Facts) -> Page {
    let mut listings: Vec<&Listing> = facts.catalog.listed().collect();
    if let Some(custom) = facts.catalog.find(CUSTOM) {
        listings.push(custom);
    }
    listings.sort_by_key(|listing| Group::of(listing));

    let mut items = Vec::new();
    for listing in listings {
        let heading = Group::of(listing).heading();
        items.push(card(&facts, &listing.id).id(&listing.id).group(heading));
    }
    // The card of the Mix screen is the first of the twists, which follow the basics.
    let after_basics = items
        .iter()
        .take_while(|item| item.group == items[0].group)
        .count();
    items.insert(after_basics, mix_card().group(Group::Twists.heading()));

    Page {
        items,
        beside: Beside::Preview,
        ..Page::list("modes", 0.78)
    }
}

fn mix_card() -> Item {
    // This id cannot be that of a mode, since those have no slash.
    Item::link("mode-mix", Menu::Mix)
        .id("twists/mix")
        .note("mode-mix.about")
        .kind(ItemKind::card(card_icon("icons/dice")))
}

/// Makes the card of the mode with this id, which leads to its options.
pub(super) fn card(facts: &Facts, id: &str) -> Item {
    let setup = match facts.catalog.chosen(id, &facts.settings.choices) {
        Ok(setup) => setup,
        Err(error) => return broken_card(id, error),
    };
    let picture = if id == CUSTOM {
        card_icon("icons/custom")
    } else {
        thumbnail(&setup)
    };

    let mode = setup.mode;
    Item::link_with(mode.title(), Menu::Options, ShownMode(id.into()))
        .kind(ItemKind::card(picture))
        .note(mode.description())
        .value(wording::best(facts.best_of(&mode), &mode))
        .medal(facts.medal_of(&mode))
        .on_focus(ShowBehindMenus(mode, Some(id.into())))
}

/// Makes the card of a mode that cannot be read, which says what is wrong with it.
fn broken_card(id: &str, error: Phrase) -> Item {
    let label = verbatim(clip(id, LONGEST_ID));
    let note = error.clone();
    Item::action(label, move |commands| commands.notify(error.clone()))
        .kind(ItemKind::card(card_icon("icons/broken")))
        .value("modes.broken")
        .note(note)
}

/// Frames an icon so that it can stand on a card in the place of a board's thumbnail.
pub(super) fn card_icon(name: &'static str) -> Picture {
    Picture::named(name).framed(1.25, 0.7)
}
