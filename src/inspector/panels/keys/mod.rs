//! A form for the keys of a mode or theme: table by table, with a widget chosen by each key's type.

mod docs;
pub(super) mod map;
mod widgets;

use bevy::{prelude::*, reflect::Typed};
use bevy_egui::egui::{self, CollapsingHeader, Ui};
use coil_rules::keyfile::Key;

pub(super) use self::{
    docs::Docs,
    widgets::{one_of, some_of},
};

const LABEL_WIDTH: f32 = 104.0;

/// Says whether a key changed. `own_widget` may draw a key itself, and says whether it has.
pub(super) fn show<T: Reflect + Typed + Clone + PartialEq>(
    ui: &mut Ui,
    root: &mut T,
    docs: Docs,
    fault: Option<&(&str, String)>,
    mut own_widget: impl FnMut(&mut Ui, &Key, &mut T) -> bool,
) -> bool {
    let (before, mut keys) = (root.clone(), Key::all::<T>());
    keys.retain(|key| key.name != "format");
    let table_of = |key: &Key| key.name.split_once('.').map(|(table, _)| table.to_owned());
    for keys in keys.chunk_by(|a, b| table_of(a) == table_of(b)) {
        let mut show_keys = |ui: &mut Ui| {
            for key in keys {
                ui.push_id(&key.name, |ui| {
                    ui.horizontal_top(|ui| {
                        show_label(ui, key, docs);
                        if !own_widget(ui, key, root) {
                            widgets::by_type(ui, key, root);
                        }
                    });
                });
                if let Some((_, message)) = fault.filter(|(at_fault, _)| *at_fault == key.name) {
                    let message = egui::RichText::new(message).color(ui.visuals().error_fg_color);
                    ui.add(egui::Label::new(message).wrap());
                }
            }
        };
        match table_of(&keys[0]) {
            None => show_keys(ui),
            Some(table) => {
                // A folded table must not hide why an edit has had no effect.
                let is_at_fault = fault.is_some_and(|(key, _)| key.starts_with(&table));
                let header = CollapsingHeader::new(format!("[{table}]")).default_open(true);
                header
                    .open(is_at_fault.then_some(true))
                    .show_unindented(ui, show_keys);
            }
        }
    }
    *root != before
}

fn show_label(ui: &mut Ui, key: &Key, docs: Docs) {
    let start = ui.cursor().left();
    let label = ui.label(key.name.rsplit('.').next().unwrap_or_default());
    label.on_hover_text(docs.meaning(&key.name).unwrap_or_default().replace('`', ""));
    ui.add_space((start + LABEL_WIDTH - ui.cursor().left()).max(0.0));
}
