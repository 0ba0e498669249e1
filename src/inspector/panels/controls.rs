//! The controls for the run: its clock, its seed and its snakes.

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};
use coil_bots::pilots::{NAMES, pilot_named};
use coil_rules::{
    game::{Run, Snapshot},
    mode::Mode,
    pilot::Pilots,
    replay::Assist,
};

use super::edits::{ChangeRules, RunEdited, restart_as};
use crate::session::{Clock, PlayKind, Session};

pub(super) fn show(
    InMut(ui): InMut<Ui>,
    run: Res<Run>,
    mode: Res<Mode>,
    mut clock: ResMut<Clock>,
    mut session: ResMut<Session>,
    mut pilots: ResMut<Pilots>,
    mut typed_seed: Local<String>,
    mut commands: Commands,
) {
    ui.horizontal_wrapped(|ui| {
        if ui.checkbox(&mut clock.held, "Pause").changed() {
            // So that the picture stands on the cells that the panels name.
            clock.glide = 1.0;
        }
        if ui.button("Step one tick").clicked() {
            commands.queue(Clock::step);
        }
        speed_slider(ui, &mode, &mut commands);
        ui.separator();
        if let Some(RestartClicked { seed }) = restart_button(ui, &mut typed_seed) {
            let keeps_kind = session.kind == PlayKind::Watch || session.kind.is_match();
            restart_as(
                Session {
                    seed,
                    ..session.clone()
                },
                mode.clone(),
                keeps_kind,
                &mut commands,
            );
        }
        ui.label(format!("Tick {}, seed {}", run.tick(), run.seed()));
    });
    ui.horizontal_wrapped(|ui| {
        for (player, seat) in pilots.seated.iter_mut().enumerate().take(mode.players()) {
            ui.label(format!("Player {}", player + 1));
            if ui.button("Grow").clicked() {
                commands.queue(move |world: &mut World| {
                    let mut grown = Snapshot::of(world);
                    grown.grow(player, world.resource());
                    grown.restore(world);
                });
                commands.trigger(RunEdited);
            }
            if seat.is_some() {
                seat.take_if(|_| ui.button("Take back").clicked());
                continue;
            }
            ui.menu_button("Hand to a pilot", |ui| {
                for name in NAMES.into_iter().filter(|&name| ui.button(name).clicked()) {
                    *seat = pilot_named(name);
                    session.mark(Assist::Piloted);
                }
            });
        }
    });
}

fn speed_slider(ui: &mut Ui, mode: &Mode, commands: &mut Commands) {
    let mut tick_ms = mode.speed.tick_ms;
    let slider = egui::Slider::new(&mut tick_ms, 10..=5000)
        .logarithmic(true)
        .text("ms a tick");
    if ui.add(slider).changed() {
        let mut mode = mode.clone();
        mode.speed.tick_ms = tick_ms;
        commands.trigger(ChangeRules(mode));
    }
}

/// A click on Restart.
struct RestartClicked {
    /// The seed that has been typed, if any.
    seed: Option<u64>,
}

fn restart_button(ui: &mut Ui, typed: &mut String) -> Option<RestartClicked> {
    ui.add(
        egui::TextEdit::singleline(typed)
            .hint_text("any seed")
            .desired_width(90.0),
    );
    let seed = Some(typed.trim())
        .filter(|text| !text.is_empty())
        .map(str::parse)
        .transpose();
    let button = ui.add_enabled(seed.is_ok(), egui::Button::new("Restart"));
    let button = button.on_disabled_hover_text("A seed is a whole number.");
    match seed {
        Ok(seed) if button.clicked() => Some(RestartClicked { seed }),
        _ => None,
    }
}
