//! Saves the running mode and theme: as new files, or over the developer's own.

#[cfg(not(target_arch = "wasm32"))]
mod over;

use std::io;

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};
use coil_rules::{
    catalog::{FileStore, MODES, THEMES, free_name},
    keyfile,
    mode::{Mode, Theme},
};

use crate::storage::CatalogMut;

pub(super) fn show(
    InMut(ui): InMut<Ui>,
    mode: Res<Mode>,
    theme: Res<Theme>,
    #[cfg(not(target_arch = "wasm32"))] session: Res<crate::session::Session>,
    mut files: CatalogMut,
    mut name: Local<String>,
    mut outcome: Local<String>,
) {
    let mut saved = None;
    ui.add_space(4.0);
    ui.horizontal_wrapped(|ui| {
        ui.add(
            egui::TextEdit::singleline(&mut *name)
                .hint_text("my-mode")
                .desired_width(110.0),
        );
        if ui.button("Save as a mode file").clicked() {
            saved = Some(save_as(&name, mode.clone(), &theme, &mut files));
        }
    });
    #[cfg(not(target_arch = "wasm32"))]
    if let Some(id) = session
        .listing
        .as_ref()
        .filter(|_| !session.kind.is_match())
    {
        saved = saved.or(over::button(ui, id, &mode, &theme, &mut files));
    }
    match saved {
        Some(Ok(place)) => *outcome = format!("Saved as {place}"),
        Some(Err(error)) => *outcome = format!("Not saved: {error}"),
        None => {}
    }
    if !outcome.is_empty() {
        ui.label(&*outcome);
    }
}

/// Never replaces a file: a name that is taken gets a number.
fn save_as(
    name: &str,
    mut mode: Mode,
    theme: &Theme,
    files: &mut CatalogMut,
) -> io::Result<String> {
    files.reload();
    let id = free_id(name, files);
    let mut listed = files
        .catalog
        .modes
        .iter()
        .filter_map(|listing| listing.mode.as_ref().ok());
    if listed.any(|listed| listed.name == mode.name) {
        mode.name.clone_from(&id);
    }
    if files.catalog.theme(mode.theme.as_deref()).as_ref() != Ok(theme) {
        mode.theme = Some(save_new_theme(&id, theme, files)?);
    }
    let file = MODES.name_in_storage(&files.storage.write_own_file(MODES, &id, &mode.to_toml())?);
    files.reload();
    Ok(files
        .storage
        .path(&file)
        .map_or(file, |path| path.display().to_string()))
}

fn save_new_theme(id: &str, theme: &Theme, files: &CatalogMut) -> io::Result<String> {
    let text = format!("format = {}\n{}", theme.format, keyfile::write(theme));
    files
        .storage
        .write_own_file(THEMES, id, &text)
        .map(|_| id.into())
}

fn free_id(wanted: &str, files: &CatalogMut) -> String {
    let stem = wanted
        .trim()
        .trim_end_matches(".toml")
        .replace(|c: char| !c.is_alphanumeric(), "-");
    let stem = if stem.is_empty() { "my-mode" } else { &stem };
    let catalog = &files.catalog;
    free_name(stem, |id| {
        catalog.find(id).is_some() || catalog.find_theme(Some(id)).is_some()
    })
}
