//! Edits the running mode and theme, and saves them as files.

use bevy::prelude::*;
use bevy_egui::egui;

use super::{edited, keys::KeyEditor};
use crate::{
    game::{Run, reindex},
    keyfile,
    mode::{Mode, Theme},
    session::{Session, kinds::Solo},
    storage::{Catalog, MODES, Storage, THEMES},
};

#[derive(Default)]
pub(super) struct Panel {
    /// The mode being edited, which may be invalid on its way to something valid.
    draft: Mode,
    /// The running mode that the draft began from.
    source: Mode,
    mode_keys: KeyEditor,
    theme_keys: KeyEditor,
    file_name: String,
    saved: String,
}

impl Panel {
    pub fn show(&mut self, ui: &mut egui::Ui, world: &mut World) {
        if self.source != *world.resource::<Mode>() {
            self.source = world.resource::<Mode>().clone();
            self.draft = self.source.clone();
        }
        ui.collapsing("Mode", |ui| {
            let changed = self.mode_keys.show(ui, &mut self.draft);
            match self.draft.check() {
                Ok(()) if changed => apply_rules(world, self.draft.clone()),
                Ok(()) => {}
                Err(fault) => _ = ui.colored_label(egui::Color32::LIGHT_RED, fault.to_string()),
            }
        });
        ui.collapsing("Theme", |ui| {
            let mut theme = world.resource::<Theme>().clone();
            if self.theme_keys.show(ui, &mut theme) {
                world.insert_resource(theme);
                world.resource_mut::<Session>().tweaked = true;
            }
        });
        ui.horizontal(|ui| {
            ui.add(
                egui::TextEdit::singleline(&mut self.file_name)
                    .hint_text("my-mode")
                    .desired_width(130.0),
            );
            if ui.button("Save as a mode file").clicked() {
                self.saved = save(world, &self.file_name)
                    .unwrap_or_else(|error| format!("Not saved: {error}"));
            }
        });
        if !self.saved.is_empty() {
            ui.label(&self.saved);
        }
    }
}

pub(super) fn restart_with(world: &mut World, mode: Mode, change: impl FnOnce(&mut Session)) {
    world.trigger(crate::session::events::CloseAttempt);
    world.flush();
    let mut session = world.resource::<Session>().clone();
    change(&mut session);
    world.trigger(crate::session::events::Launch::new(mode, session));
    world.flush();
}

/// Changes the rules under the run, or restarts it if they lay the board out differently.
pub(super) fn apply_rules(world: &mut World, mode: Mode) {
    let old = world.resource::<Mode>();
    let opening = |mode: &Mode| {
        (
            mode.game,
            mode.board.width,
            mode.board.height,
            mode.walls(),
            mode.bodies(),
            mode.start.food.clone(),
        )
    };
    let needs_restart = opening(old) != opening(&mode);
    if old.theme != mode.theme
        && let Ok(theme) = world.resource::<Catalog>().theme(mode.theme.as_deref())
    {
        world.insert_resource(theme);
    }
    let tweak = |session: &mut Session| session.tweaked = true;
    if needs_restart {
        return restart_with(world, mode, |session| {
            tweak(session);
            if session.is_played() || session.replay.is_some() {
                (session.kind, session.replay) = (std::sync::Arc::new(Solo), None);
            }
        });
    }
    tweak(&mut world.resource_mut::<Session>());
    world.insert_resource(mode);
    if world.resource::<Run>().tick() > 0 { edited(world) } else { reindex(world) }
}

/// Never replaces a file: a name that is taken gets a number.
fn save(world: &mut World, name: &str) -> std::io::Result<String> {
    let stem: String = name
        .trim()
        .trim_end_matches(".toml")
        .chars()
        .map(|c| if c.is_alphanumeric() { c } else { '-' })
        .collect();
    let stem = if stem.is_empty() { "my-mode" } else { &stem };
    _ = world.run_system_cached(|mut catalog: crate::storage::CatalogMut| catalog.reload());
    let (catalog, storage, theme) =
        (world.resource::<Catalog>(), world.resource::<Storage>(), world.resource::<Theme>());
    let is_free = |id: &String| {
        catalog.find(id).is_none()
            && !catalog.themes.iter().any(|theme| theme.id.eq_ignore_ascii_case(id))
    };
    let id = [stem.to_owned()]
        .into_iter()
        .chain((2..).map(|n| format!("{stem}-{n}")))
        .find(is_free)
        .unwrap_or_default();

    let mut mode = world.resource::<Mode>().clone();
    if catalog
        .modes
        .iter()
        .any(|listing| listing.mode.as_ref().is_ok_and(|listed| listed.name == mode.name))
    {
        mode.name.clone_from(&id);
    }
    if catalog.theme(mode.theme.as_deref()).as_ref() != Ok(theme) {
        THEMES.write(
            storage,
            &id,
            &format!("format = {}\n{}", theme.format, keyfile::write(theme)),
        )?;
        mode.theme = Some(id.clone());
    }
    let file = MODES.name_in_storage(&MODES.write(storage, &id, &mode.to_toml())?);
    let place = storage.path(&file).map_or(file, |path| path.display().to_string());
    _ = world.run_system_cached(|mut catalog: crate::storage::CatalogMut| catalog.reload());
    Ok(format!("Saved as {place}"))
}
