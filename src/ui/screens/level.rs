//! The menus of one of the player's levels, and the items that lead back to it from playing it.

use coil_rules::{
    mode::{Mode, Problems},
    replay::encode_level,
};

use super::{friends::table_items, prelude::*};
use crate::{
    editor::{ChangeLibrary, Draft, Proof, TO_EDITOR, TryLevel},
    platform::{OutgoingFile, Request},
    session::{PlayKind, Session, events::Launch, kinds::viewer::WatchSolution},
    storage::{Contest, Drafts, Levels, Stored},
    ui::editor::verdict,
};

pub(super) fn plugin(app: &mut App) {
    app.add_menu(Menu::Level, describe)
        .add_menu(Menu::ShareLevel, describe_sharing);
}

/// Makes the item that copies the level as a link, or says why the level cannot be shared.
fn copy_link(facts: &Facts, draft: &Draft) -> Item {
    let level = draft.mode.clone();
    if let Some(refusal) = Problems::of(&level).refusal {
        let refuse = Item::action("share-level.as-link", move |commands| {
            commands.notify(refusal.clone());
        });
        return refuse.id("share-level");
    }

    let label = if facts.has_web_address() {
        "share-level.as-link"
    } else {
        "share-level.as-code"
    };
    let share = facts.share_code(move || encode_level(&level).map_err(|error| error.phrase()));
    share.id("share-level").label(label)
}

/// Makes the item that saves the level as a mode file, named after the level.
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

/// Makes the item that adds the level to My levels.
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
    let mut items = vec![
        Item::event("play", TryLevel(PlayKind::Solo))
            .value(best)
            .hero("icons/play"),
    ];
    items.extend(table_items(Contest::of_rules(level), level.title(), &facts));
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
    // This item appears only once the solver has finished. It is last, so that the other items stay
    // where they are.
    if has_solution {
        let watch = WatchSolution::from_menu(Launch::new(
            draft.mode.clone(),
            Session::new(PlayKind::Solo),
        ));
        items.push(Item::event("watch-solution", watch));
    }
    let (_, verdict) = verdict(&problems, *proof, None);
    let heading = verbatim(level.name());
    Page {
        items,
        spare_row: !has_solution,
        ..Page::new(heading, 0.7)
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

/// Makes an item for the pause menu or the result that leads to the editor, if the run is a trial.
pub(super) fn back_to_editor(session: &Session) -> Option<Item> {
    if session.kind != PlayKind::Trial {
        return None;
    }
    Some(Item::event("back-to-editor", TO_EDITOR))
}

/// Makes an item for the pause menu or the result that leads to the level's menu, if the run was
/// started from there.
pub(super) fn back_to_level(session: &Session, mode: &Mode, draft: &Draft) -> Option<Item> {
    let is_open_level = session.kind == PlayKind::Solo
        && session.listing.is_none()
        && mode.rules_only() == draft.playable().rules_only();
    if !is_open_level {
        return None;
    }
    let to_level = Navigate::Path(&[Menu::Levels, Menu::Level]);
    Some(Item::event("back-to-level", to_level).button("icons/map"))
}
