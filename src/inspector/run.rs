//! The inspector's controls for the run: its clock, its seed and its snakes.

use bevy::prelude::*;
use bevy_egui::egui;

use super::{
    edited,
    files::{apply_rules, restart_with},
};
use crate::{
    game::{Board, Run, Snapshot, jump_to},
    mode::Mode,
    pilot::{NAMES, Pilots, pilot_named},
    replay::Assist,
    session::{Clock, Session, kinds::Solo},
};

#[derive(Default)]
pub(super) struct Panel {
    seed: String,
}

impl Panel {
    pub fn show(&mut self, ui: &mut egui::Ui, world: &mut World) {
        let run = world.resource::<Run>();
        ui.label(format!("Tick {}, seed {}", run.tick(), run.seed()));

        let mut tick_ms = world.resource::<Mode>().speed.tick_ms;
        if ui
            .add(egui::Slider::new(&mut tick_ms, 10..=5000).logarithmic(true).text("ms a tick"))
            .changed()
        {
            let mut mode = world.resource::<Mode>().clone();
            mode.speed.tick_ms = tick_ms;
            apply_rules(world, mode);
        }
        ui.horizontal(|ui| {
            ui.checkbox(&mut world.resource_mut::<Clock>().held, "Pause");
            if ui.button("Step one tick").clicked() {
                Clock::step(world);
            }
        });
        ui.horizontal(|ui| self.restart_with_seed(ui, world));
        for player in 0..world.resource::<Mode>().players() {
            ui.horizontal(|ui| snake_controls(ui, world, player));
        }
    }

    fn restart_with_seed(&mut self, ui: &mut egui::Ui, world: &mut World) {
        ui.add(
            egui::TextEdit::singleline(&mut self.seed).hint_text("any seed").desired_width(130.0),
        );
        let seed =
            Some(self.seed.trim()).filter(|text| !text.is_empty()).map(str::parse).transpose();
        let button = ui
            .add_enabled(seed.is_ok(), egui::Button::new("Restart"))
            .on_disabled_hover_text("A seed is a whole number.");
        if let (true, Ok(seed)) = (button.clicked(), seed) {
            restart_with(world, world.resource::<Mode>().clone(), |session| {
                session.seed = seed;
                // With another seed it is no longer the day's board, the ghost's race or the replay.
                if !session.kind.is_match() {
                    (session.kind, session.replay) = (std::sync::Arc::new(Solo), None);
                }
            });
        }
    }
}

fn snake_controls(ui: &mut egui::Ui, world: &mut World, player: usize) {
    ui.label(format!("Player {}", player + 1));
    if ui.button("Grow").clicked() {
        let mut position = Snapshot::of(world);
        position.grow(player, world.resource::<Board>());
        jump_to(world, &position);
        edited(world);
    }
    if world.resource::<Pilots>().steers(player) {
        if ui.button("Take back").clicked() {
            world.resource_mut::<Pilots>().seated[player] = None;
        }
        return;
    }
    ui.menu_button("Hand to a pilot", |ui| {
        for name in NAMES {
            if ui.button(name).clicked() {
                world.resource_mut::<Pilots>().seated[player] = pilot_named(name);
                world.resource_mut::<Session>().mark(Assist::Piloted);
            }
        }
    });
}
