//! Writes changed keys into a file that exists, and keeps its comments and its layout.

use std::{io, path::Path};

use bevy::{prelude::*, reflect::Typed};
use bevy_egui::egui::Ui;
use coil_rules::{
    catalog::{Listing, read_at_most},
    keyfile::{self, FileError, Key, MAX_BYTES},
    mode::{Mode, Theme, file_stem},
};
use toml_edit::{DocumentMut, Item, Value};

use super::{free_id, save_new_theme};
use crate::storage::{CatalogMut, write_atomically};

/// It is there if the mode has a file, and gives a result when it is clicked.
pub(super) fn button(
    ui: &mut Ui,
    id: &str,
    mode: &Mode,
    theme: &Theme,
    files: &mut CatalogMut,
) -> Option<io::Result<String>> {
    let listing = files.catalog.find(id)?;
    let path = listing.path.as_deref()?;
    let button = ui.button(format!("Save over {}", path.file_name()?.display()));
    let is_clicked = button.on_hover_text(path.display().to_string()).clicked();
    let (listing, path) = is_clicked.then(|| (listing.clone(), path.to_owned()))?;
    Some(save(&listing, &path, mode.clone(), theme, files))
}

/// A changed theme goes over its own file too, or into a new one if it is shipped.
fn save(
    listing: &Listing,
    path: &Path,
    mut mode: Mode,
    theme: &Theme,
    files: &mut CatalogMut,
) -> io::Result<String> {
    let worn = files.catalog.find_theme(files.settings.theme_for(&mode));
    if let Some(worn) = worn.filter(|worn| worn.theme.as_ref() != Ok(theme)) {
        match &worn.path {
            Some(own) => rewrite(own, theme, Theme::parse)?,
            None => {
                let id = free_id(&format!("{}-theme", file_stem(&listing.id)), files);
                mode.theme = Some(save_new_theme(&id, theme, files)?);
            }
        }
    }
    rewrite(path, &mode, |file, text| {
        files.catalog.twists.parse_mode(file, text)
    })?;
    files.reload();
    if files
        .catalog
        .find(&listing.id)
        .is_some_and(|now| now.mode.as_ref() != Ok(&mode))
    {
        files.put(listing.with_mode(mode));
    }
    Ok(path.display().to_string())
}

fn rewrite<T: Reflect + Typed>(
    path: &Path,
    wanted: &T,
    parse: impl Fn(&str, String) -> Result<T, FileError>,
) -> io::Result<()> {
    let file = path.display().to_string();
    let text = keyfile::decode(&file, &read_at_most(path, MAX_BYTES)?).map_err(io::Error::other)?;
    let mut document: DocumentMut = text.parse().map_err(io::Error::other)?;
    let present = parse(&file, text).map_err(io::Error::other)?;
    // A map that goes takes along the size that it gave.
    let map = |root: &T| Key::named::<T>("board.map").and_then(|key| key.get(root));
    let loses_map = map(&present).is_some() && map(wanted).is_none();
    for key in Key::all::<T>() {
        let is_size = matches!(key.name.as_str(), "board.width" | "board.height");
        let spelled = key.get(wanted);
        if spelled != key.get(&present) || (is_size && loses_map) {
            set(
                &mut document,
                &key.name,
                spelled.and_then(|spelled| spelled.parse().ok()),
            );
        }
    }
    let text = document.to_string();
    parse(&file, text.clone()).map_err(io::Error::other)?;
    write_atomically(path, &text, true)
}

fn set(document: &mut DocumentMut, name: &str, value: Option<Value>) {
    let (table, leaf) = match name.split_once('.') {
        Some((table, leaf)) => (document.entry(table).or_insert_with(toml_edit::table), leaf),
        None => (document.as_item_mut(), name),
    };
    let Some(table) = table.as_table_like_mut() else {
        return;
    };
    match (table.get_mut(leaf).and_then(Item::as_value_mut), value) {
        (Some(old), Some(mut new)) => {
            *new.decor_mut() = old.decor().clone();
            *old = new;
        }
        (None, Some(new)) => _ = table.insert(leaf, Item::Value(new)),
        (_, None) => _ = table.remove(leaf),
    }
}
