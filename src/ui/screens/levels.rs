//! My levels, what can be done with one, and the ways back from playing it.

use std::sync::Arc;

use super::{pause, prelude::*, result};
use crate::{
    editor::{
        ChangeLibrary, Deleted, Draft, OpenLevel, Problems, Proof, TO_EDITOR, Trial, TryLevel,
    },
    keyfile::clip,
    mode::{Mode, Setup},
    platform::Request,
    replay::encode_level,
    session::{
        Session,
        kinds::{Solo, Still, viewer::WatchSolution},
    },
    storage::{Drafts, Levels, OwnLevel, Stored},
    ui::{Ui, editor::verdict},
    view::thumbnail,
};

pub(super) fn plugin(app: &mut App) {
    let outdated = resource_changed::<Stored<Levels>>
        .or_eager(resource_changed::<Proof>)
        .or_eager(resource_changed::<Problems>);
    app.add_systems(Describe(Menu::Levels), describe_all)
        .add_systems(Describe(Menu::Level), describe_one)
        .add_systems(Describe(Menu::ShareLevel), describe_sharing)
        .add_systems(Describe(Menu::Result), add_way_back.after(result::describe))
        .add_systems(Describe(Menu::Pause), add_way_back.after(pause::describe))
        .add_systems(
            Update,
            outdate_menu.before(Ui::Think).run_if(outdated).run_if(not(in_state(Menu::Editor))),
        );
}

fn describe_all(
    facts: Facts,
    levels: Res<Stored<Levels>>,
    deleted: Res<Deleted>,
    mut page: ResMut<Page>,
) {
    let new =
        Item::event("new-level", OpenLevel::New).look(Look::Hero, Picture::named("editor/pen"));
    let mut items =
        vec![new.on_focus(Still::launch(Draft::blank())), Item::event("paste", Request::Paste)];
    items.extend(
        (!deleted.0.is_empty()).then(|| Item::event("undo-delete", ChangeLibrary::UndoDelete)),
    );
    items.extend(
        levels.levels.iter().map(|level| card(level, &facts).id(format!("level-{}", level.id))),
    );
    let lines = Vec::from_iter(levels.levels.is_empty().then(|| "my-levels.empty".into()));
    *page = Page { items, lines, beside: Beside::Preview, ..Page::new("my-levels", 0.66) };
}

fn card(level: &OwnLevel, facts: &Facts) -> Item {
    match Mode::read_draft(&level.text, &facts.catalog.twists.0) {
        Ok(mode) => {
            let theme = facts.catalog.theme(mode.theme.as_deref()).unwrap_or_default();
            Item::event(verbatim(mode.name()), OpenLevel::Own(level.id, mode.clone()))
                .note(verbatim(clip(&mode.about, 120)))
                .value(wording::best(facts.best_of(&mode), &mode))
                .on_focus(Still::launch(Draft::picture_of(&mode)))
                .look(Look::Card, thumbnail(&Setup { mode, theme }))
        }
        // It may be from a newer Coil. As a file it can be mended, or kept for later.
        Err(error) => Item::event(
            "modes.broken",
            Request::SaveMode { file: "level.toml".into(), text: level.text.clone() },
        )
        .look(Look::Card, Picture::named("icons/broken").framed(1.25, 0.7))
        .value("save-file")
        .note(error.phrase()),
    }
}

/// A link, a file and, if the level is not among the player's yet, a way to keep it.
fn sharing(facts: &Facts, level: &Mode, is_kept: bool) -> Vec<Item> {
    let (shared, refusal) = (level.clone(), Problems::of(level).refusal);
    let link = match refusal {
        Some(refusal) => {
            Item::action("copy-link", move |commands| commands.notify(refusal.clone()))
        }
        None => facts.share_code(Phrase::Empty, move || {
            encode_level(&shared).map_err(|error| error.phrase())
        }),
    };
    let label = if link.id == "copy-code" { "share-level.as-code" } else { "share-level.as-link" };
    let safe = |letter: char| if letter.is_alphanumeric() { letter } else { '-' };
    let file = String::from_iter(level.name().to_lowercase().chars().map(safe)) + ".toml";
    let keep = (!is_kept).then(|| Item::event("keep-level", ChangeLibrary::Keep));
    let others = [
        Item { label: label.into(), ..link.id("share-level") },
        Item::event("save-file", Request::SaveMode { file, text: level.to_toml() }),
    ];
    keep.into_iter().chain(others).collect()
}

fn describe_one(
    (facts, draft, levels): (Facts, Res<Draft>, Res<Stored<Levels>>),
    (problems, proof): (Res<Problems>, Res<Proof>),
    mut page: ResMut<Page>,
) {
    let (level, is_kept) = (&draft.mode, levels.find(draft.id).is_some());
    let play = Item::event("play", TryLevel(Arc::new(Solo)))
        .value(wording::best(facts.best_of(level), level));
    let mut items = vec![play, Item::event("edit", TO_EDITOR)];
    items.extend(sharing(&facts, level, is_kept));
    if is_kept {
        items.extend([
            Item::link("rename-level", Menu::LevelName),
            Item::event("copy-level", ChangeLibrary::Copy),
            Item::event("delete-level", ChangeLibrary::Delete(draft.id)),
        ]);
    }
    // Last, since it comes only with the proof.
    items.extend(
        level
            .play
            .solution
            .is_some()
            .then(|| Item::event("watch-solution", WatchSolution(Still::launch(level.clone())))),
    );
    let (_, verdict) = verdict(&problems, *proof, None);
    let spare_row = level.play.solution.is_none();
    *page = Page {
        items,
        spare_row,
        lines: vec![verdict.clone()],
        announcement: verdict,
        ..Page::new(verbatim(level.name()), 0.6)
    };
}

fn describe_sharing(
    (facts, draft): (Facts, Res<Draft>),
    (levels, drafts): (Res<Stored<Levels>>, Res<Stored<Drafts>>),
    mut page: ResMut<Page>,
) {
    let is_kept = levels.find(draft.id).or(drafts.0.find(draft.id)).is_some();
    let mut items = sharing(&facts, &draft.mode, is_kept);
    items.rotate_left(usize::from(!is_kept));
    *page =
        Page { items, lines: vec!["share-level.about".into()], ..Page::new("share-level", 0.45) };
}

fn add_way_back(session: Res<Session>, mode: Res<Mode>, draft: Res<Draft>, mut page: ResMut<Page>) {
    if session.kind::<Trial>().is_some() {
        page.items.insert(0, Item::event("back-to-editor", TO_EDITOR));
    } else if session.kind::<Solo>().is_some()
        && session.listing.is_none()
        && mode.rules_only() == draft.mode.rules_only()
    {
        let place = page.items.iter().position(|item| item.id == "main-menu").unwrap_or(0);
        page.items.insert(
            place,
            Item::event("back-to-level", Navigate::Path(&[Menu::Levels, Menu::Level])),
        );
    }
}
