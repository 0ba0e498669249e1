//! Sets and lists the breakpoints. Those on fields are set beside the field, in `components.rs`.

use bevy::prelude::*;
use bevy_egui::egui::{self, DragValue, ScrollArea, Ui};
use coil_rules::{history::EventKind, replay::Replay};

use crate::inspector::breakpoints::Breakpoints;

/// The kinds of event that a tick can bring, each with the words for stopping on it.
const KINDS: [(EventKind, &str); 4] = [
    (EventKind::Press, "a press"),
    (EventKind::Ate, "a meal"),
    (EventKind::Died, "a death"),
    (EventKind::Moment, "a moment"),
];

pub(super) fn show(
    InMut(ui): InMut<Ui>,
    mut breakpoints: ResMut<Breakpoints>,
    mut typed_tick: Local<u32>,
) {
    let list = ScrollArea::both().id_salt("Breakpoints").auto_shrink(false);
    list.show(ui, |ui| {
        ui.strong("Stop on");
        choose_kinds(ui, &mut breakpoints.events);
        ui.horizontal(|ui| {
            let field = DragValue::new(&mut *typed_tick).range(1..=Replay::MAX_TICKS);
            ui.add(field.prefix("at tick "));
            if ui.button("Add").clicked() && !breakpoints.ticks.contains(&typed_tick) {
                breakpoints.ticks.push(*typed_tick);
                breakpoints.ticks.sort_unstable();
            }
        });

        breakpoints
            .ticks
            .retain(|tick| is_kept(ui, &format!("Tick {tick}")));
        breakpoints
            .fields
            .retain(|field| is_kept(ui, &format!("{} of {}", field.path, field.owner_name)));
    });
}

fn choose_kinds(ui: &mut Ui, chosen: &mut Vec<EventKind>) {
    egui::Grid::new("Kinds").show(ui, |ui| {
        for pair in KINDS.chunks(2) {
            for &(kind, words) in pair {
                let mut is_chosen = chosen.contains(&kind);
                if ui.checkbox(&mut is_chosen, words).changed() {
                    chosen.retain(|&other| other != kind);
                    if is_chosen {
                        chosen.push(kind);
                    }
                }
            }
            ui.end_row();
        }
    });
}

/// Shows one breakpoint, and returns false if its button has been clicked to remove it.
fn is_kept(ui: &mut Ui, text: &str) -> bool {
    let row = ui.horizontal(|ui| {
        let is_removed = ui.small_button("×").clicked();
        ui.label(text);
        !is_removed
    });
    row.inner
}
