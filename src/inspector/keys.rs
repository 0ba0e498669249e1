//! A widget for every key of a mode or theme, chosen by the key's type.

use bevy::{platform::collections::HashMap, prelude::*, reflect::Typed};
use bevy_egui::egui;

use crate::keyfile::{Key, Limits};

#[derive(Default)]
pub(super) struct KeyEditor {
    /// Text that is still being typed, and what is wrong with it so far.
    typing: HashMap<String, (String, Option<String>)>,
}

impl KeyEditor {
    /// Says whether a key changed.
    pub fn show<T: Reflect + Typed>(&mut self, ui: &mut egui::Ui, root: &mut T) -> bool {
        let mut changed = false;
        egui::Grid::new(T::type_info().type_path()).striped(true).show(ui, |ui| {
            for key in Key::all::<T>().iter().filter(|key| key.name != "format") {
                ui.label(&key.name);
                changed |= self.widget(ui, key, root);
                ui.end_row();
            }
        });
        changed
    }

    fn widget(&mut self, ui: &mut egui::Ui, key: &Key, root: &mut dyn Reflect) -> bool {
        let (before, choices) = (key.get(root), key.choices(root));
        let Limits(least, most) = key.limits;
        if let Some(number) = key.field_mut(root).try_downcast_mut::<u32>() {
            ui.add(egui::DragValue::new(number).range(least..=most).speed(0.2));
        } else if let Some(flag) = key.field_mut(root).try_downcast_mut::<bool>() {
            ui.checkbox(flag, "");
        } else if let Some(colour) = key.field_mut(root).try_downcast_mut::<Color>() {
            let mut rgb = colour.to_srgba().to_u8_array_no_alpha();
            if ui.color_edit_button_srgb(&mut rgb).changed() {
                *colour = Srgba::from_u8_array_no_alpha(rgb).into();
            }
        } else if choices.is_empty() {
            self.text_field(ui, key, root);
        } else {
            let shown = before.as_deref().unwrap_or_default().trim_matches('"');
            egui::ComboBox::from_id_salt(&key.name).selected_text(shown).show_ui(ui, |ui| {
                for choice in &choices {
                    if ui
                        .selectable_label(before.as_ref() == Some(choice), choice.trim_matches('"'))
                        .clicked()
                    {
                        key.set(root, Some(choice)).expect("a key takes its own choices");
                    }
                }
            });
        }
        key.get(root) != before
    }

    /// Takes the value as a file would spell it, and nothing for a key that is left out.
    fn text_field(&mut self, ui: &mut egui::Ui, key: &Key, root: &mut dyn Reflect) {
        let (mut text, mut wanted) = self
            .typing
            .remove(&key.name)
            .unwrap_or_else(|| (key.get(root).unwrap_or_default(), None));
        ui.vertical(|ui| {
            let field = ui.add(
                egui::TextEdit::multiline(&mut text)
                    .code_editor()
                    .desired_rows(1)
                    .desired_width(150.0)
                    .hint_text("left out"),
            );
            if field.changed() {
                wanted = key.set(root, Some(text.trim()).filter(|text| !text.is_empty())).err();
            }
            if let Some(wanted) = &wanted {
                ui.colored_label(egui::Color32::LIGHT_RED, format!("must be {wanted}"));
            }
            if field.has_focus() {
                self.typing.insert(key.name.clone(), (text, wanted));
            }
        });
    }
}
