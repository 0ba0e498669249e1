//! My levels: all that the player has made or received.

use coil_rules::{
    keyfile::clip,
    mode::{Mode, Setup},
};

use super::{challenges, modes, prelude::*};
use crate::{
    editor::{ChangeLibrary, Deleted, Draft, OpenLevel},
    platform::{OutgoingFile, Request},
    session::events::Launch,
    storage::{CatalogMut, Challenges, Levels, OwnLevel, Stored},
    view::thumbnail,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Levels), |mut catalog: CatalogMut| {
        catalog.reload()
    })
    .add_menu(Menu::Levels, describe);
}

fn describe(
    facts: Facts,
    levels: Res<Stored<Levels>>,
    challenges: Res<Stored<Challenges>>,
    deleted: Res<Deleted>,
) -> Page {
    let new = Item::event("new-level", OpenLevel::New)
        .kind(ItemKind::Hero(Picture::named("editor/pen")))
        .on_focus(Launch::still(Draft::blank()));
    let open_file = Item::event("open-file", Request::OpenFiles);
    let paste = Item::event("join-room.paste", Request::Paste).id("paste");
    let mut items = vec![new];
    for item in [open_file, paste]
        .into_iter()
        .chain(challenges::link(&challenges))
    {
        items.push(item.kind(ItemKind::Pill));
    }
    if !deleted.0.is_empty() {
        items.push(Item::event("undo-delete", ChangeLibrary::UndoDelete));
    }

    let ways_in = items.len();
    for level in &levels.levels {
        items.push(card(level, &facts).id(format!("level-{}", level.id)));
    }
    for listing in &facts.catalog.modes {
        // With no file dialog, a level that is saved as a file lies among the modes too.
        let is_listed = listing
            .mode
            .as_ref()
            .is_ok_and(|mode| levels.has_text(&mode.to_toml()));
        if listing.stored_file().is_some() && !is_listed {
            let card = modes::card(&facts, &listing.id).id(format!("mode/{}", listing.id));
            items.push(card.group("my-levels.mode-files"));
        }
    }
    let lines = if items.len() == ways_in {
        vec!["my-levels.empty".into()]
    } else {
        Vec::new()
    };
    Page {
        items,
        lines,
        beside: Beside::Preview,
        ..Page::new("my-levels", 0.68)
    }
}

fn card(level: &OwnLevel, facts: &Facts) -> Item {
    let mode = match Mode::read_draft(&level.text, &facts.catalog.twists.0) {
        Ok(mode) => mode,
        Err(error) => return broken_card(level).note(error.phrase()),
    };
    let turns = mode
        .medals
        .gold
        .filter(|_| mode.play.turns)
        .map(wording::turns);
    let best = facts
        .best_of(&mode)
        .map(|best| wording::best(Some(best), &mode));
    let date = level.date.map(Phrase::from).unwrap_or_default();
    let received = level.is_received.then(|| "my-levels.received".into());
    let about = (!mode.about.is_empty()).then(|| verbatim(clip(&mode.about, 120)));
    let theme = facts
        .catalog
        .theme(mode.theme.as_deref())
        .unwrap_or_default();
    Item::event(verbatim(mode.name()), OpenLevel::Kept(level.id))
        .value(best.or(turns).unwrap_or_default())
        .note(Phrase::list(
            "score-notes",
            [received, about].into_iter().flatten(),
        ))
        .on_focus(Launch::still(Draft::picture_of(&mode)))
        .kind(ItemKind::Card {
            picture: thumbnail(&Setup { mode, theme }),
            footer: date,
        })
}

/// It may be from a newer Coil. As a file it can be mended, or kept for later.
fn broken_card(level: &OwnLevel) -> Item {
    let file = OutgoingFile {
        name: "level.toml".into(),
        text: level.text.clone(),
    };
    Item::event("modes.broken", Request::SaveMode(file))
        .kind(ItemKind::card(
            Picture::named("icons/broken").framed(1.25, 0.7),
        ))
        .value("save-file")
}
