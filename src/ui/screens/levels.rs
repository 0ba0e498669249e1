//! My levels: the menu of all the levels that the player has made or received.

use coil_rules::{
    keyfile::clip,
    mode::{Mode, Setup},
};

use super::{challenges, modes, prelude::*};
use crate::{
    editor::{ChangeLibrary, Deleted, Draft, OpenLevel},
    platform::{OutgoingFile, Request},
    session::events::Launch,
    storage::{Challenges, Levels, OwnLevel, Stored},
    view::thumbnail,
};

/// A level's description is cut to this many characters on its card.
const LONGEST_ABOUT: usize = 120;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Levels), modes::reload_catalog)
        .add_menu(Menu::Levels, describe);
}

fn describe(
    facts: Facts,
    levels: Res<Stored<Levels>>,
    challenges: Res<Stored<Challenges>>,
    deleted: Res<Deleted>,
) -> Page {
    let mut items = vec![
        Item::event("new-level", OpenLevel::New)
            .kind(ItemKind::Hero(Picture::named("editor/pen")))
            .on_focus(Launch::still(Draft::blank())),
        Item::event("open-file", Request::OpenFiles).kind(ItemKind::Pill),
        Item::event("join-room.paste", Request::Paste)
            .id("paste")
            .kind(ItemKind::Pill),
    ];
    if let Some(link) = challenges::link(&challenges) {
        items.push(link.kind(ItemKind::Pill));
    }
    if !deleted.0.is_empty() {
        items.push(Item::event("undo-delete", ChangeLibrary::UndoDelete));
    }

    let cards = cards(&levels, &facts);
    let mut lines = Vec::new();
    if cards.is_empty() {
        lines.push("my-levels.empty".into());
    }
    items.extend(cards);

    Page {
        items,
        lines,
        beside: Beside::Preview,
        ..Page::new("my-levels", 0.68)
    }
}

/// Makes a card for each level, and after those for each of the player's mode files.
fn cards(levels: &Levels, facts: &Facts) -> Vec<Item> {
    let mut cards = Vec::new();
    for level in &levels.levels {
        cards.push(card(level, facts).id(format!("level-{}", level.id)));
    }
    for listing in &facts.catalog.modes {
        if listing.stored_file().is_none() {
            continue;
        }
        // With no file dialog, a level is saved among the mode files. It must not be listed twice.
        if let Ok(mode) = &listing.mode
            && levels.has_text(&mode.to_toml())
        {
            continue;
        }
        let card = modes::card(facts, &listing.id).id(format!("mode/{}", listing.id));
        cards.push(card.group("my-levels.mode-files"));
    }
    cards
}

/// Makes a level's card, which shows the level behind the menu while it has the focus.
fn card(level: &OwnLevel, facts: &Facts) -> Item {
    let mode = match Mode::read_draft(&level.text, &facts.catalog.twists.0) {
        Ok(mode) => mode,
        Err(error) => return broken_card(level).note(error.phrase()),
    };

    let mut notes = Vec::new();
    if level.is_received {
        notes.push("my-levels.received".into());
    }
    if !mode.about.is_empty() {
        notes.push(verbatim(clip(&mode.about, LONGEST_ABOUT)));
    }

    let theme = facts
        .catalog
        .theme(mode.theme.as_deref())
        .unwrap_or_default();
    Item::event(verbatim(mode.name()), OpenLevel::Kept(level.id))
        .value(best_or_target(&mode, facts))
        .note(Phrase::list("score-notes", notes))
        .on_focus(Launch::still(Draft::picture_of(&mode)))
        .kind(ItemKind::Card {
            picture: thumbnail(&Setup { mode, theme }),
            footer: level.date.map(Phrase::from).unwrap_or_default(),
        })
}

/// Says what the player's best is. For a puzzle that has none yet, it says how many turns earn
/// gold.
fn best_or_target(mode: &Mode, facts: &Facts) -> Phrase {
    if let Some(best) = facts.best_of(mode) {
        return wording::best(Some(best), mode);
    }
    match mode.medals.gold {
        Some(turns) if mode.play.turns => wording::turns(turns),
        _ => Phrase::Empty,
    }
}

/// Makes the card of a level that cannot be read, perhaps because it is from a newer Coil. Choosing
/// it saves the level as a file, which can be mended or kept for later.
fn broken_card(level: &OwnLevel) -> Item {
    let file = OutgoingFile {
        name: "level.toml".into(),
        text: level.text.clone(),
    };
    Item::event("modes.broken", Request::SaveMode(file))
        .kind(ItemKind::card(modes::card_icon("icons/broken")))
        .value("save-file")
}
