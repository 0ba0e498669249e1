//! A form for the keys of a mode or theme: table by table, with a widget chosen by each key's type.

pub(super) mod changes;
mod docs;
pub(super) mod map;
pub(super) mod twists;
pub(super) mod widgets;

use bevy::{prelude::*, reflect::Typed};
use bevy_egui::egui::{self, CollapsingHeader, Color32, RichText, Ui};
use coil_rules::{keyfile::Key, mode::Fault};

pub(super) use self::docs::Docs;

const LABEL_WIDTH: f32 = 104.0;
/// The colour of a key that differs from the baseline.
const CHANGED_COLOUR: Color32 = Color32::from_rgb(255, 200, 80);

/// What a form needs beside the value that it edits.
pub(super) struct Form<'a> {
    pub docs: Docs,
    /// The value before the inspector changed it.
    pub baseline: &'a dyn Reflect,
    pub fault: Option<&'a KeyFault>,
}

/// Why the form's value cannot be used.
pub(super) struct KeyFault {
    key: &'static str,
    reason: String,
}

impl From<Fault> for KeyFault {
    fn from(fault: Fault) -> Self {
        Self {
            key: fault.key,
            reason: fault.reason.to_string(),
        }
    }
}

/// Shows every key of `root`. `special` may draw a key's widget itself, and says whether it has.
pub(super) fn show<T: Reflect + Typed>(
    ui: &mut Ui,
    root: &mut T,
    form: &Form,
    special: impl Fn(&mut Ui, &Key, &mut T) -> bool,
) {
    let mut keys = Key::all::<T>();
    keys.retain(|key| key.name != "format");

    for keys in keys.chunk_by(|first, second| table_of(first) == table_of(second)) {
        let mut show_keys = |ui: &mut Ui| {
            for key in keys {
                show_key(ui, key, root, form, &special);
            }
        };
        let Some(table) = table_of(&keys[0]) else {
            show_keys(ui);
            continue;
        };
        let mut header = CollapsingHeader::new(format!("[{table}]")).default_open(true);
        // A folded table must not hide why an edit has had no effect.
        if form.fault.is_some_and(|fault| fault.key.starts_with(table)) {
            header = header.open(Some(true));
        }
        header.show_unindented(ui, show_keys);
    }
}

/// The `board` of `board.width`. A key outside any table has none.
fn table_of(key: &Key) -> Option<&str> {
    let (table, _) = key.name.split_once('.')?;
    Some(table)
}

fn show_key<T: Reflect>(
    ui: &mut Ui,
    key: &Key,
    root: &mut T,
    form: &Form,
    special: &impl Fn(&mut Ui, &Key, &mut T) -> bool,
) {
    let name = key.name.rsplit('.').next().unwrap_or_default();
    let meaning = form.docs.meaning(&key.name).unwrap_or_default();
    let is_changed = key.get(root) != key.get(form.baseline);
    ui.push_id(&key.name, |ui| {
        ui.horizontal_top(|ui| {
            show_label(ui, name, meaning, is_changed);
            if !special(ui, key, root) {
                widgets::by_type(ui, key, root);
            }
        });
    });

    if let Some(fault) = form.fault
        && fault.key == key.name
    {
        let reason = RichText::new(&fault.reason).color(ui.visuals().error_fg_color);
        ui.add(egui::Label::new(reason).wrap());
    }
}

/// Shows a key's name, with its meaning as a tooltip, and marks it if it has been changed.
fn show_label(ui: &mut Ui, name: &str, meaning: &str, is_changed: bool) {
    let start = ui.cursor().left();
    let text = if is_changed {
        RichText::new(format!("{name} *")).color(CHANGED_COLOUR)
    } else {
        RichText::new(name)
    };
    ui.label(text).on_hover_text(meaning.replace('`', ""));
    ui.add_space((start + LABEL_WIDTH - ui.cursor().left()).max(0.0));
}
