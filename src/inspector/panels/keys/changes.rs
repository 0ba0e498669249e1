//! Lists the keys that differ from the baseline, each with a button that resets it.

use bevy::{prelude::*, reflect::Typed};
use bevy_egui::egui::{self, Label, RichText, Ui};
use coil_rules::{
    keyfile::{Key, clip},
    mode::{Mode, Theme},
};

use super::CHANGED_COLOUR;
use crate::inspector::rules::setting_in;

/// A longer value, such as a map, is cut to this many characters.
const LONGEST_VALUE: usize = 14;

pub(in crate::inspector::panels) fn show_of_mode(ui: &mut Ui, mode: &mut Mode, baseline: &Mode) {
    let mut rows = changed_keys(mode, baseline);
    for setting in mode.twist_settings() {
        let old = setting_in(baseline, &setting);
        if old == setting.value {
            continue;
        }
        let name = setting.key();
        rows.push(Row {
            text: format!("{name}: {old} ➡ {}", setting.value),
            reset: Box::new(move |mode: &mut Mode| {
                mode.set_twist_setting(setting.twist, setting.name, old);
            }),
        });
    }
    show(ui, mode, rows);
}

pub(in crate::inspector::panels) fn show_of_theme(
    ui: &mut Ui,
    theme: &mut Theme,
    baseline: &Theme,
) {
    let rows = changed_keys(theme, baseline);
    show(ui, theme, rows);
}

/// One changed key of a `T`.
struct Row<T> {
    text: String,
    reset: Box<dyn FnOnce(&mut T)>,
}

fn changed_keys<T: Reflect + Typed>(root: &T, baseline: &T) -> Vec<Row<T>> {
    let mut rows = Vec::new();
    for key in Key::all::<T>() {
        let old = key.get(baseline);
        let new = key.get(root);
        if old == new {
            continue;
        }
        rows.push(Row {
            text: format!("{}: {} ➡ {}", key.name, shorten(&old), shorten(&new)),
            reset: Box::new(move |root: &mut T| {
                key.set(root, old.as_deref())
                    .expect("a key takes the value that it had");
            }),
        });
    }
    rows
}

fn shorten(value: &Option<String>) -> String {
    match value {
        Some(toml) => clip(toml, LONGEST_VALUE),
        None => "(none)".into(),
    }
}

/// The list is a drop-down, so that the form below it does not shift under a dragged slider.
fn show<T>(ui: &mut Ui, root: &mut T, rows: Vec<Row<T>>) {
    if rows.is_empty() {
        ui.add_enabled(false, egui::Button::new("No key is changed"));
        return;
    }
    let title = RichText::new(format!("Changed keys: {}", rows.len())).color(CHANGED_COLOUR);
    ui.menu_button(title, |ui| {
        for row in rows {
            ui.horizontal(|ui| {
                if ui.button("Reset").clicked() {
                    (row.reset)(root);
                }
                ui.add(Label::new(row.text).extend());
            });
        }
    });
}
