//! The buttons that save the mode, the theme or the position, and what has come of that.

use bevy::prelude::*;
use bevy_egui::egui::{self, Label, ScrollArea, Ui};
use coil_rules::{catalog::Catalog, localization::verbatim};

use crate::{
    editor::OpenLevel,
    inspector::{
        Request, Requests,
        saving::{LastSave, Save, own_file},
    },
    session::Session,
};

/// The list of what a saved position lacks scrolls beyond this height.
const MOST_HEIGHT: f32 = 130.0;

pub(super) fn show(
    InMut(ui): InMut<Ui>,
    session: Res<Session>,
    catalog: Res<Catalog>,
    mut last_save: ResMut<LastSave>,
    mut name: Local<String>,
    mut requests: ResMut<Requests>,
    mut commands: Commands,
) {
    ui.add_space(4.0);
    ui.horizontal_wrapped(|ui| {
        let field = egui::TextEdit::singleline(&mut *name)
            .hint_text("file name")
            .desired_width(130.0);
        ui.add(field);
        if ui.button("Save this position").clicked() {
            requests.push(Request::Save(Save::Position(name.clone())));
        }
        ui.end_row();
        if ui.button("Save as a mode file").clicked() {
            requests.push(Request::Save(Save::Mode(name.clone())));
        }
        if ui.button("Save the theme").clicked() {
            requests.push(Request::Save(Save::Theme(name.clone())));
        }
        if let Some(path) = own_file(&session, &catalog) {
            let file = path.file_name().unwrap_or_default().display();
            let button = ui.button(format!("Save over {file}"));
            if button.on_hover_text(path.display().to_string()).clicked() {
                requests.push(Request::Save(Save::OverOwnFile));
            }
        }
    });

    if !last_save.message.is_empty() {
        show_outcome(ui, &mut last_save, &mut commands);
    }
}

fn show_outcome(ui: &mut Ui, last_save: &mut LastSave, commands: &mut Commands) {
    let list = ScrollArea::vertical()
        .max_height(MOST_HEIGHT)
        .min_scrolled_height(MOST_HEIGHT);
    list.show(ui, |ui| {
        ui.add(Label::new(&last_save.message).wrap());
        let Some(position) = &last_save.position else {
            return;
        };
        ui.weak("What a mode file cannot hold:");
        for sentence in &position.left_out {
            ui.add(Label::new(sentence).wrap());
        }
    });
    ui.horizontal(|ui| {
        if let Some(position) = &last_save.position
            && ui.button("Open it in the editor").clicked()
        {
            let title = verbatim(position.mode.name());
            commands.trigger(OpenLevel::CopyOf(position.mode.clone(), title));
        }
        if ui.button("Dismiss").clicked() {
            *last_save = default();
        }
    });
}
