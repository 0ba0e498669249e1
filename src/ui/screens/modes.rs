//! The grid of modes. The autopilot plays the one in focus, behind the menu.

use coil_rules::{
    catalog::{CLASSIC, CUSTOM, Listing},
    keyfile::clip,
    mode::{
        Mode,
        shipped::{MIX_NAME, TRIBUTES},
    },
};

use super::{
    options::{ShownMode, with_best},
    prelude::*,
};
use crate::{
    screen::Screen,
    session::{PlayKind, Session, kinds::ShowBehindMenus},
    storage::{CatalogMut, Settings, Stored},
    ui::areas::WindowShape,
    view::thumbnail,
};

/// A mode that cannot be read goes by its id, cut to this many characters.
const LONGEST_ID: usize = 24;
/// The id of the card that leads to the Mix screen. No mode can have it, since it has a slash.
const MIX_ID: &str = "twists/mix";
/// So many recent modes are remembered, which is one line of cards in a wide window.
const MOST_RECENT: usize = 5;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Modes), reload_catalog)
        .add_systems(OnEnter(Screen::Run), remember_mode)
        .add_menu(Menu::Modes, describe);
}

/// Reads the player's mode files again, since they may have changed while the game was open.
pub(super) fn reload_catalog(mut catalog: CatalogMut) {
    catalog.reload();
}

/// Puts the mode that is about to be played first among the recent ones.
fn remember_mode(session: Res<Session>, mode: Res<Mode>, mut settings: ResMut<Stored<Settings>>) {
    let id = match &session.listing {
        _ if session.kind != PlayKind::Solo => return,
        _ if mode.name() == MIX_NAME => MIX_ID.to_owned(),
        Some(id) => id.clone(),
        None => return,
    };
    if settings.recent_modes.first() == Some(&id) {
        return;
    }
    settings.edit(move |settings| {
        settings.recent_modes.retain(|other| *other != id);
        settings.recent_modes.insert(0, id.clone());
        settings.recent_modes.truncate(MOST_RECENT);
    });
}

/// The headings of the grid, in their order.
#[derive(Clone, Copy)]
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

fn describe(facts: Facts, shape: Res<WindowShape>) -> Page {
    let mut listings: Vec<&Listing> = facts.catalog.listed().collect();
    if let Some(custom) = facts.catalog.find(CUSTOM) {
        listings.push(custom);
    }
    listings.sort_by_cached_key(|listing| Group::of(listing) as usize);

    let mut cards = Vec::new();
    for listing in &listings {
        let heading = Group::of(listing).heading();
        cards.push(card(&facts, &listing.id).id(&listing.id).group(heading));
    }
    // The card of the Mix screen is the first of the twists, which follow the basics.
    let after_basics = cards
        .iter()
        .take_while(|item| item.group == cards[0].group)
        .count();
    cards.insert(after_basics, mix_card().group(Group::Twists.heading()));

    let mut items = recent_cards(&cards, &facts.settings);
    items.truncate(cards[0].kind.per_line(shape.is_wide));
    if let Some(id) = suggestion(&listings, &facts) {
        items.push(suggestion_row(card(&facts, id)));
    }
    items.extend(cards);
    Page {
        items,
        beside: Beside::Preview,
        ..Page::list("modes", 0.78)
    }
}

/// Copies the cards of the modes that were played last. A mode that has gone is left out.
fn recent_cards(cards: &[Item], settings: &Settings) -> Vec<Item> {
    let mut recent = Vec::new();
    for id in &settings.recent_modes {
        if let Some(card) = cards.iter().find(|card| card.id == *id) {
            let copy = card.clone().id(format!("recent-{id}"));
            recent.push(copy.group("modes.recent"));
        }
    }
    recent
}

/// Chooses the mode to try next: the first that the player has no record in, or else the first with
/// their lowest medal. A newcomer gets none, since Classic is the place to start.
fn suggestion<'a>(listings: &[&'a Listing], facts: &Facts) -> Option<&'a str> {
    if facts.records.tables.is_empty() {
        return None;
    }
    let mut candidates = Vec::new();
    for listing in listings {
        let is_recent = facts.settings.recent_modes.contains(&listing.id);
        if let Ok(mode) = &listing.mode
            && mode.medals().is_some()
            && !is_recent
            && listing.id != CLASSIC
        {
            let progress = (facts.medal_of(mode), facts.best_of(mode).is_some());
            candidates.push((progress, listing.id.as_str()));
        }
    }
    let (_, id) = candidates
        .into_iter()
        .min_by_key(|&(progress, _)| progress)?;
    Some(id)
}

/// Turns a mode's card into the row that suggests it.
fn suggestion_row(card: Item) -> Item {
    let ItemKind::Card { picture, .. } = card.kind.clone() else {
        return card;
    };
    card.id("suggestion")
        .value(Phrase::Empty)
        .kind(ItemKind::Entry(Lead::Picture(picture)))
        .group("modes.try-next")
}

fn mix_card() -> Item {
    Item::link("mode-mix", Menu::Mix)
        .id(MIX_ID)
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
    let card = Item::link_with(mode.title(), Menu::Options, ShownMode(id.into()))
        .kind(ItemKind::card(picture))
        .note(mode.description());
    with_best(card, id, &mode, facts).on_focus(ShowBehindMenus(mode, Some(id.into())))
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
