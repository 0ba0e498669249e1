//! One level: what can be done with it, and the ways back from playing it.

use coil_rules::{
    mode::{Mode, Problems},
    replay::encode_level,
};

use super::prelude::*;
use crate::{
    editor::{ChangeLibrary, Draft, Proof, TO_EDITOR, TryLevel},
    platform::{OutgoingFile, Request},
    session::{PlayKind, Session, events::Launch, kinds::viewer::WatchSolution},
    storage::{Drafts, Levels, Stored},
    ui::editor::verdict,
};

pub(super) fn plugin(app: &mut App) {
    app.add_menu(Menu::Level, describe)
        .add_menu(Menu::ShareLevel, describe_sharing);
}

fn copy_link(facts: &Facts, draft: &Draft) -> Item {
    let level = draft.mode.clone();
    if let Some(refusal) = Problems::of(&level).refusal {
        let refuse = move |commands: &mut Commands| commands.notify(refusal.clone());
        return Item::action("share-level.as-link", refuse).id("share-level");
    }
    let label = if facts.has_web_address() {
        "share-level.as-link"
    } else {
        "share-level.as-code"
    };
    let encode = move || encode_level(&level).map_err(|error| error.phrase());
    facts
        .share_code(Phrase::Empty, encode)
        .id("share-level")
        .label(label)
}

fn save_file(draft: &Draft) -> Item {
    let level = draft.playable();
    let name = level
        .name()
        .to_lowercase()
        .replace(|letter: char| !letter.is_alphanumeric(), "-");
    let file = OutgoingFile {
        name: name + ".toml",
        text: level.to_toml(),
    };
    Item::event("save-file", Request::SaveMode(file))
}

fn keep() -> Item {
    Item::event("keep-level", ChangeLibrary::Keep)
}

fn describe(
    facts: Facts,
    draft: Res<Draft>,
    levels: Res<Stored<Levels>>,
    problems: Res<Problems>,
    proof: Res<Proof>,
) -> Page {
    let level = draft.playable();
    let is_kept = levels.find(draft.id).is_some();
    let is_own = draft.received.is_none();
    let has_solution = draft.mode.play.solution.is_some();

    let best = wording::best(facts.best_of(level), level);
    let mut items = vec![Item::event("play", TryLevel(PlayKind::Solo)).value(best)];
    items.push(if is_own {
        Item::event("edit", TO_EDITOR)
    } else {
        edit_copy(level)
    });
    if !is_kept {
        items.push(keep());
    }
    items.extend([copy_link(&facts, &draft), save_file(&draft)]);
    if is_kept && is_own {
        items.push(Item::link("rename-level", Menu::LevelName));
        items.push(Item::event("copy-level", ChangeLibrary::Copy));
    }
    if is_kept {
        items.push(Item::event("delete-level", ChangeLibrary::Delete(draft.id)));
    }
    // Last, since it comes only with the proof.
    if has_solution {
        items.push(Item::event(
            "watch-solution",
            WatchSolution(Launch::still(draft.mode.clone())),
        ));
    }
    let (_, verdict) = verdict(&problems, *proof, None);
    let heading = verbatim(level.name());
    Page {
        items,
        spare_row: !has_solution,
        ..Page::new(heading, 0.6)
    }
    .saying(vec![verdict])
}

fn describe_sharing(
    facts: Facts,
    draft: Res<Draft>,
    levels: Res<Stored<Levels>>,
    drafts: Res<Stored<Drafts>>,
) -> Page {
    let mut items = vec![copy_link(&facts, &draft), save_file(&draft)];
    if levels.find(draft.id).is_none() && drafts.0.find(draft.id).is_none() {
        items.push(keep());
    }
    Page {
        items,
        lines: vec!["share-level.about".into()],
        ..Page::new("share-level", 0.45)
    }
}

/// The way out of the pause menu or the result, if the run is a trial of the draft.
pub(super) fn back_to_editor(session: &Session) -> Option<Item> {
    (session.kind == PlayKind::Trial).then(|| Item::event("back-to-editor", TO_EDITOR))
}

/// The way out of the pause menu or the result, if the run was started from this menu.
pub(super) fn back_to_level(session: &Session, mode: &Mode, draft: &Draft) -> Option<Item> {
    let is_open_level = session.kind == PlayKind::Solo
        && session.listing.is_none()
        && mode.rules_only() == draft.playable().rules_only();
    is_open_level.then(|| {
        Item::event(
            "back-to-level",
            Navigate::Path(&[Menu::Levels, Menu::Level]),
        )
    })
}
