//! Saves every change to the draft, and never over what another window has made of the level.

use bevy::{ecs::system::SystemParam, prelude::*};
use coil_rules::{
    ids::unique_id,
    localization::{Locale, phrase, verbatim},
    mode::Mode,
    twists::Twists,
};

use super::{Draft, Editing, Toolbox, draft::Edited, is_open, naming, proof::Proved};
use crate::{
    notice::Notify,
    screen::Menu,
    session::Calendar,
    storage::{Drafts, Levels, OwnLevel, Stored},
};

pub(super) fn plugin(app: &mut App) {
    let storage_changed =
        resource_changed::<Stored<Levels>>.or_eager(resource_changed::<Stored<Drafts>>);
    app.add_observer(save_edit)
        .add_observer(save_solution)
        .add_systems(
            Update,
            catch_up
                .before(Editing::Show)
                .run_if(is_open.and_then(storage_changed)),
        )
        .add_systems(Startup, file_drafts)
        .add_systems(OnEnter(Menu::Levels), file_drafts)
        .add_systems(OnEnter(Menu::Level), file_drafts)
        .add_systems(OnEnter(Menu::Title), file_drafts);
}

fn file_drafts(mut library: Library) {
    library.file_drafts();
}

/// The player's levels, with the drafts that have not been filed among them yet.
///
/// Each stroke is saved at once, without waiting for the disk. So it goes to a separate file of
/// drafts, where a power cut cannot harm the other levels. The drafts are moved in among the levels
/// when the player leaves the editor.
#[derive(SystemParam)]
pub(crate) struct Library<'w> {
    pub levels: ResMut<'w, Stored<Levels>>,
    pub(super) drafts: ResMut<'w, Stored<Drafts>>,
    pub(super) calendar: Res<'w, Calendar>,
    pub(super) twists: Res<'w, Twists>,
}

impl Library<'_> {
    /// Moves each draft in among the levels. A draft is removed only once its level has been saved.
    pub fn file_drafts(&mut self) {
        self.drafts.sync();
        self.levels.sync();
        for draft in self.drafts.0.levels.clone().into_iter().rev() {
            if self.levels.find(draft.id) != Some(&draft) {
                let draft = draft.clone();
                self.levels.edit(move |levels| levels.file(&draft));
            }
            if self.levels.is_saved() {
                self.drafts
                    .edit(move |drafts| drafts.0.levels.retain(|kept| *kept != draft));
            }
        }
    }

    /// Whether another window has saved this draft's level since this one read or saved it.
    fn has_later_level(&mut self, draft: &Draft) -> bool {
        self.drafts.sync();
        self.levels.sync();
        later_level(draft, &self.levels, &self.drafts).is_some()
    }

    fn save(&mut self, draft: &mut Draft) {
        let edits_so_far = draft.stored.as_ref().map_or(0, |stored| stored.edits);
        let level = OwnLevel {
            id: draft.id,
            text: draft.mode.to_toml(),
            date: Some(self.calendar.local_date()),
            edits: edits_so_far.saturating_add(1),
            is_received: false,
            uncropped: draft.uncropped.as_ref().map(Mode::to_toml),
        };
        draft.stored = Some(level.clone());
        self.drafts
            .edit_part(level.id, move |drafts| drafts.0.put(&level));
    }
}

/// The draft's level as another window has saved it since this one read or saved it, if any has.
fn later_level<'a>(draft: &Draft, levels: &'a Levels, drafts: &'a Drafts) -> Option<&'a OwnLevel> {
    let known = draft.stored.as_ref()?;
    let copies = [levels.find(draft.id), drafts.0.find(draft.id)];
    let latest = copies
        .into_iter()
        .flatten()
        .max_by_key(|level| level.edits)?;
    if latest.edits >= known.edits && latest.text != known.text {
        Some(latest)
    } else {
        None
    }
}

/// Saves the draft. If another window has changed the same level meanwhile, the draft is saved as a
/// copy, so that neither window's work is lost.
fn save_edit(
    _: On<Edited>,
    mut draft: ResMut<Draft>,
    mut library: Library,
    locale: Res<Locale>,
    mut commands: Commands,
) {
    if library.has_later_level(&draft) {
        library.file_drafts();
        draft.id = unique_id();
        draft.mode.name = naming::of_copy(draft.mode.title(), &library, &locale);
        let level = verbatim(draft.mode.name());
        commands.notify(phrase!("my-levels.forked", level));
    }
    library.save(&mut draft);
}

fn save_solution(_: On<Proved>, mut draft: ResMut<Draft>, mut library: Library) {
    // A level that has only been looked at is not the player's yet.
    let is_players_own = draft.stored.is_some() && draft.received.is_none();
    if is_players_own && !library.has_later_level(&draft) {
        library.save(&mut draft);
    }
}

/// Shows what another window has drawn, so that the next stroke adds to it.
fn catch_up(
    levels: Res<Stored<Levels>>,
    drafts: Res<Stored<Drafts>>,
    twists: Res<Twists>,
    toolbox: Res<Toolbox>,
    mut draft: ResMut<Draft>,
) {
    if toolbox.is_painting() {
        return;
    }
    if let Some(later) = later_level(&draft, &levels, &drafts)
        && let Some(reopened) = Draft::of_stored(later, &twists)
    {
        *draft = reopened;
    }
}
