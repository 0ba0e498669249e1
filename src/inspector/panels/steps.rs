//! Shows how long each `Tick` set took, and what the one that was stepped through has changed.

use bevy::prelude::*;
use bevy_egui::egui::{self, Label, RichText, ScrollArea, Ui};
use coil_rules::game::Tick;

use crate::inspector::{
    fields::ABSENT,
    probes::SetTimes,
    steps::{EntityChange, SteppedTick},
};

/// A set that changes more than this lists only the first so many.
const MOST_CHANGES_SHOWN: usize = 200;

pub(super) fn show(InMut(ui): InMut<Ui>, times: Res<SetTimes>, stepped: Option<Res<SteppedTick>>) {
    let shown = stepped.as_ref().map(|stepped| stepped.shown);
    ui.columns(Tick::ALL.len(), |columns| {
        for (index, ui) in columns.iter_mut().enumerate() {
            let mut name = RichText::new(format!("{:?}", Tick::ALL[index]));
            if shown == Some(index) {
                name = name
                    .strong()
                    .background_color(ui.visuals().selection.bg_fill);
            }
            let micros = times.latest[index].as_secs_f64() * 1e6;
            ui.add(Label::new(name).extend());
            ui.add(Label::new(RichText::new(format!("{micros:.1} µs")).small()).extend());
        }
    });

    let Some(stepped) = stepped else {
        ui.weak("\"Step one set\" lists here what each set does.");
        return;
    };
    let changes = &stepped.reports[stepped.shown].changes;
    let list = ScrollArea::vertical().id_salt("Changes").auto_shrink(false);
    list.show(ui, |ui| {
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Wrap);
        if changes.is_empty() {
            ui.weak(format!(
                "{:?} has changed nothing.",
                Tick::ALL[stepped.shown]
            ));
        }
        for change in changes.iter().take(MOST_CHANGES_SHOWN) {
            ui.label(describe(change));
        }
        if changes.len() > MOST_CHANGES_SHOWN {
            ui.weak(format!("And {} more.", changes.len() - MOST_CHANGES_SHOWN));
        }
    });
}

fn describe(change: &EntityChange) -> String {
    match change {
        EntityChange::Spawned(entity) => format!("Spawned {entity}"),
        EntityChange::Despawned(entity) => format!("Despawned {entity}"),
        EntityChange::Changed {
            entity,
            field,
            old,
            new,
        } => {
            let old = old.as_deref().unwrap_or(ABSENT);
            let new = new.as_deref().unwrap_or(ABSENT);
            format!("{entity}: {field} {old} ➡ {new}")
        }
    }
}
