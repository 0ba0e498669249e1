//! One level: what can be done with it, and the ways back from playing it.

use std::sync::Arc;

use super::{pause, prelude::*, result};
use crate::{
    editor::{ChangeLibrary, Draft, Problems, Proof, TO_EDITOR, Trial, TryLevel},
    mode::Mode,
    platform::{OutgoingFile, Request},
    replay::encode_level,
    session::{
        Session,
        kinds::{Solo, Still, viewer::WatchSolution},
    },
    storage::{Drafts, Levels, Stored},
    ui::{Ui, editor::verdict},
};

pub(super) fn plugin(app: &mut App) {
    let outdated = resource_changed::<Stored<Levels>>
        .or_eager(resource_changed::<Proof>)
        .or_eager(resource_changed::<Problems>);
    app.add_systems(Describe(Menu::Level), describe)
        .add_systems(Describe(Menu::ShareLevel), describe_sharing)
        .add_systems(Describe(Menu::Result), add_way_back.after(result::describe))
        .add_systems(Describe(Menu::Pause), add_way_back.after(pause::describe))
        .add_systems(
            Update,
            outdate_menu.before(Ui::Think).run_if(outdated).run_if(not(in_state(Menu::Editor))),
        );
}

fn copy_link(facts: &Facts, draft: &Draft) -> Item {
    let level = draft.mode.clone();
    let link = match Problems::of(&level).refusal {
        Some(refusal) => {
            Item::action("copy-link", move |commands| commands.notify(refusal.clone()))
        }
        None => facts.share_code(Phrase::Empty, move || {
            encode_level(&level).map_err(|error| error.phrase())
        }),
    };
    let label = if link.id == "copy-code" { "share-level.as-code" } else { "share-level.as-link" };
    Item { label: label.into(), ..link.id("share-level") }
}

fn save_file(draft: &Draft) -> Item {
    let level = draft.playable();
    let name = level.name().to_lowercase().replace(|letter: char| !letter.is_alphanumeric(), "-");
    let file = OutgoingFile { name: name + ".toml", text: level.to_toml() };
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
    mut page: ResMut<Page>,
) {
    let level = draft.playable();
    let is_kept = levels.find(draft.id).is_some();
    let is_own = draft.received.is_none();
    let has_solution = draft.mode.play.solution.is_some();

    let best = wording::best(facts.best_of(level), level);
    let mut items = vec![Item::event("play", TryLevel(Arc::new(Solo))).value(best)];
    items.push(if is_own { Item::event("edit", TO_EDITOR) } else { edit_copy(level) });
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
        items.push(Item::event("watch-solution", WatchSolution(Still::launch(draft.mode.clone()))));
    }
    let (_, verdict) = verdict(&problems, *proof, None);
    let heading = verbatim(level.name());
    *page =
        Page { items, spare_row: !has_solution, ..Page::new(heading, 0.6) }.saying(vec![verdict]);
}

fn describe_sharing(
    facts: Facts,
    draft: Res<Draft>,
    levels: Res<Stored<Levels>>,
    drafts: Res<Stored<Drafts>>,
    mut page: ResMut<Page>,
) {
    let mut items = vec![copy_link(&facts, &draft), save_file(&draft)];
    if levels.find(draft.id).is_none() && drafts.0.find(draft.id).is_none() {
        items.push(keep());
    }
    *page =
        Page { items, lines: vec!["share-level.about".into()], ..Page::new("share-level", 0.45) };
}

fn add_way_back(session: Res<Session>, mode: Res<Mode>, draft: Res<Draft>, mut page: ResMut<Page>) {
    if session.kind::<Trial>().is_some() {
        page.items.insert(0, Item::event("back-to-editor", TO_EDITOR));
    } else if session.kind::<Solo>().is_some()
        && session.listing.is_none()
        && mode.rules_only() == draft.playable().rules_only()
    {
        let place = page.items.iter().position(|item| item.id == "main-menu").unwrap_or(0);
        page.items.insert(
            place,
            Item::event("back-to-level", Navigate::Path(&[Menu::Levels, Menu::Level])),
        );
    }
}
