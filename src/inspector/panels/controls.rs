//! The top panel, which controls the run: its clock, its seed, who steers, and Undo.

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};
use coil_bots::pilots::NAMES;
use coil_rules::{
    game::{BoardEdit, Run},
    mode::Mode,
    pilot::Pilots,
};

use crate::{
    inspector::{Request, Requests, undo::UndoStack},
    session::{Clock, Seat, Session},
};

pub(super) fn show(
    InMut(ui): InMut<Ui>,
    run: Res<Run>,
    mode: Res<Mode>,
    clock: Res<Clock>,
    session: Res<Session>,
    pilots: Res<Pilots>,
    undo_stack: Res<UndoStack>,
    mut typed_seed: Local<String>,
    mut requests: ResMut<Requests>,
) {
    ui.horizontal_wrapped(|ui| {
        clock_buttons(ui, &clock, &mut requests);
        speed_slider(ui, &mode, &mut requests);
        ui.separator();
        undo_buttons(ui, &undo_stack, &mut requests);
        ui.separator();
        restart_button(ui, &mut typed_seed, &mut requests);
        ui.label(format!("Tick {}, seed {}", run.tick(), run.seed()));
    });
    ui.horizontal_wrapped(|ui| {
        for player in 0..mode.players() {
            ui.strong(format!("Player {}", player + 1));
            if mode.has_snakes() && ui.button("Grow").clicked() {
                requests.push(Request::EditBoard(BoardEdit::GrowSnake(player)));
            }
            seat_controls(ui, player, &session, &pilots, &mut requests);
            ui.separator();
        }
    });
}

fn clock_buttons(ui: &mut Ui, clock: &Clock, requests: &mut Requests) {
    let mut is_paused = clock.held;
    if ui.checkbox(&mut is_paused, "Pause").changed() {
        requests.push(if is_paused {
            Request::Pause
        } else {
            Request::Play
        });
    }
    if ui.button("Step one tick").clicked() {
        requests.push(Request::StepTick);
    }
    if ui.button("Step one set").clicked() {
        requests.push(Request::StepSet);
    }
}

fn speed_slider(ui: &mut Ui, mode: &Mode, requests: &mut Requests) {
    let mut tick_ms = mode.speed.tick_ms;
    let slider = egui::Slider::new(&mut tick_ms, 10..=5000)
        .logarithmic(true)
        .update_while_editing(false)
        .text("ms a tick");
    ui.add(slider);
    if tick_ms != mode.speed.tick_ms {
        let mut mode = mode.clone();
        mode.speed.tick_ms = tick_ms;
        requests.push(Request::ChangeMode(mode.into()));
    }
}

fn undo_buttons(ui: &mut Ui, stack: &UndoStack, requests: &mut Requests) {
    let buttons = [
        ("Undo", "Ctrl+Z", stack.next_undo(), Request::Undo),
        ("Redo", "Ctrl+Y", stack.next_redo(), Request::Redo),
    ];
    for (name, shortcut, edit, request) in buttons {
        let button = ui.add_enabled(edit.is_some(), egui::Button::new(name));
        let hint = format!("{shortcut}: {}", edit.unwrap_or_default());
        if button.on_hover_text(hint).clicked() {
            requests.push(request);
        }
    }
}

fn restart_button(ui: &mut Ui, typed: &mut String, requests: &mut Requests) {
    let field = egui::TextEdit::singleline(typed)
        .hint_text("any seed")
        .desired_width(70.0);
    ui.add(field);

    let seed = typed.trim().parse().ok();
    let is_valid = seed.is_some() || typed.trim().is_empty();
    let button = ui.add_enabled(is_valid, egui::Button::new("Restart"));
    let button = button.on_disabled_hover_text("A seed is a whole number.");
    if button.clicked() {
        requests.push(Request::Restart(seed));
    }
}

/// Says who steers a player's snake, and offers to change that.
fn seat_controls(
    ui: &mut Ui,
    player: usize,
    session: &Session,
    pilots: &Pilots,
    requests: &mut Requests,
) {
    if pilots.is_guest(player) {
        ui.label("An outside bot steers");
        return;
    }
    if let Some(Seat::Bot(name)) = session.attempt.seats.get(player) {
        ui.label(format!("{name} steers"));
        if ui.button("Take back").clicked() {
            requests.push(Request::TakeBack(player));
        }
        return;
    }
    ui.menu_button("Hand to a pilot", |ui| {
        for name in NAMES {
            if ui.button(name).clicked() {
                requests.push(Request::HandOver(player, name));
            }
        }
    });
}
