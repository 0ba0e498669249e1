//! Docks the panels around the game, and shares the window and the devices out between them.
//!
//! egui is an *immediate mode* library: each frame describes the panels anew, and a widget says at
//! once whether it has been clicked. Most panels are ordinary systems, which are handed the place
//! to draw in as their input.

mod board;
mod bots;
mod breakpoints;
mod components;
mod controls;
mod entities;
mod events;
mod files;
mod keys;
mod overlays;
mod plot;
mod saving;
mod steps;
mod timeline;
mod values;

use bevy::{diagnostic::FrameCount, prelude::*};
use bevy_egui::{
    EguiContext, EguiGlobalSettings, EguiPlugin, EguiPrimaryContextPass, PrimaryEguiContext,
    egui::{self, Panel, Popup, ScrollArea, Ui},
};
use bevy_inspector_egui::DefaultInspectorConfigPlugin;

use self::board::BoardPointer;
use super::{Inspector, Request, Requests, StatusLine, Tab, is_open, travel, undo::UndoStack};
use crate::{input::InputCapture, ui::WindowInsets};

pub(super) fn plugin(app: &mut App) {
    // The panels need few textures, and asking for an array of them warns on many drivers.
    let egui = EguiPlugin {
        bindless_mode_array_size: None,
        ..default()
    };
    app.add_plugins((egui, DefaultInspectorConfigPlugin))
        .add_plugins((board::plugin, plot::plugin))
        .add_systems(First, wait_for_window)
        .add_systems(
            EguiPrimaryContextPass,
            (dock.run_if(is_open), undock.run_if(not(is_open))).chain(),
        );
}

/// The window may open only after the first frame, and egui would warn of its absence.
fn wait_for_window(frames: Res<FrameCount>, mut egui: ResMut<EguiGlobalSettings>) {
    egui.enable_ime = frames.0 > 0;
}

fn dock(world: &mut World, contexts: &mut QueryState<&mut EguiContext, With<PrimaryEguiContext>>) {
    let Ok(mut context) = contexts.single_mut(world) else {
        return;
    };
    let context = context.get_mut().clone();
    // egui's own grey is hard to read, and the panels say much in it.
    context.all_styles_mut(|style| {
        style.visuals.weak_text_color = Some(egui::Color32::from_gray(115));
    });
    let window = context.viewport_rect();
    let behind_popups = egui::UiBuilder::new()
        .layer_id(egui::LayerId::background())
        .max_rect(window);
    let ui = &mut Ui::new(context, "Inspector".into(), behind_popups);

    Panel::top("Run").show_inside(ui, |ui| {
        Panel::right("Plot")
            .resizable(false)
            .show_inside(ui, |ui| draw(world, plot::show, ui));
        draw(world, controls::show, ui);
        draw(world, bots::show_answers, ui);
    });
    Panel::right("Details")
        .default_size(320.0)
        .max_size(window.width() / 3.0)
        .show_inside(ui, |ui| show_details(world, ui));
    Panel::bottom("Time")
        .resizable(true)
        .default_size(215.0)
        .max_size(window.height() / 2.0)
        .show_inside(ui, |ui| show_time(world, ui));
    Panel::left("Entities")
        .default_size(200.0)
        .max_size(window.width() / 3.0)
        .show_inside(ui, |ui| draw(world, entities::show, ui));

    draw(world, board::select, ui);
    draw(world, board::edit, ui);
    draw(world, overlays::show_plan, ui);
    draw(world, bots::show_marks, ui);
    draw(world, overlays::show_selection_and_drag, ui);
    draw(world, leave_the_rest_to_the_game, ui);
}

/// Runs one panel's system, and hands it the place to draw in.
fn draw<M>(
    world: &mut World,
    panel: impl IntoSystem<InMut<'static, Ui>, (), M> + 'static,
    ui: &mut Ui,
) {
    world
        .run_system_cached_with(panel, ui)
        .expect("`CoilPlugin` adds what the inspector reads");
}

/// The bottom panel: the timeline, and below it the events, the steps and the breakpoints.
fn show_time(world: &mut World, ui: &mut Ui) {
    ui.take_available_height();
    ui.add_space(4.0);
    if let Err(reason) = travel::catch_up(world) {
        ui.weak(reason);
        if !matches!(world.resource::<Inspector>().status, StatusLine::Empty) {
            draw(world, timeline::show_status, ui);
        }
        return;
    }
    draw(world, timeline::show, ui);
    draw(world, timeline::show_status, ui);

    let width = ui.available_width();
    Panel::right("Breakpoints")
        .resizable(false)
        .exact_size(width * 0.2)
        .show_inside(ui, |ui| draw(world, breakpoints::show, ui));
    Panel::right("Steps")
        .resizable(false)
        .exact_size(width * 0.42)
        .show_inside(ui, |ui| draw(world, steps::show, ui));
    draw(world, events::show, ui);
}

/// The right-hand panel: its tabs, and below them the ways to save.
fn show_details(world: &mut World, ui: &mut Ui) {
    let mut tab = world.resource::<Inspector>().tab;
    ui.horizontal_wrapped(|ui| {
        for choice in [Tab::Selection, Tab::Mode, Tab::Theme, Tab::Resources] {
            ui.selectable_value(&mut tab, choice, format!("{choice:?}"));
        }
    });
    world.resource_mut::<Inspector>().tab = tab;
    ui.separator();

    Panel::bottom("Save").show_inside(ui, |ui| draw(world, saving::show, ui));
    let scrolling = ScrollArea::both().id_salt(tab).auto_shrink(false);
    scrolling.show(ui, |ui| match tab {
        Tab::Selection => components::show_selection(world, ui),
        Tab::Mode => draw(world, files::show_mode, ui),
        Tab::Theme => draw(world, files::show_theme, ui),
        Tab::Resources => components::show_resources(world, ui),
    });
}

/// Tells the game which part of the window is its own, and which devices to ignore. egui swallows
/// no input by itself.
fn leave_the_rest_to_the_game(
    InMut(ui): InMut<Ui>,
    on_board: Res<BoardPointer>,
    mut insets: ResMut<WindowInsets>,
    mut capture: ResMut<InputCapture>,
    mut undo_stack: ResMut<UndoStack>,
    mut requests: ResMut<Requests>,
) {
    let context = ui.ctx();
    let window = context.viewport_rect();
    let free = ui.available_rect_before_wrap();
    insets.set_if_neq(WindowInsets {
        left: free.left(),
        top: free.top(),
        right: window.right() - free.right(),
        bottom: window.bottom() - free.bottom(),
    });

    // While the inspector has the keyboard, the game does not pass F1 on.
    if capture.keyboard && ui.input(|input| input.key_pressed(egui::Key::F1)) {
        requests.push(Request::OpenOrClose);
    }
    if ui.input(begins_gesture) {
        undo_stack.end_gesture();
    }

    // An open list takes the Escape or the click that closes it.
    let has_open_list = Popup::is_any_open(context);
    let is_on_panel = context
        .pointer_latest_pos()
        .is_some_and(|at| !is_on_game(ui, at));
    let drags_widget = context.egui_is_using_pointer() && !on_board.is_down;
    capture.keyboard = has_open_list || context.egui_wants_keyboard_input();
    capture.pointer = has_open_list || is_on_panel || drags_widget || on_board.is_taken;
}

/// Whether this frame's input starts something new, and does not go on with a drag or with typing.
fn begins_gesture(input: &egui::InputState) -> bool {
    let keys = [egui::Key::Enter, egui::Key::Space, egui::Key::Tab];
    input.pointer.any_pressed() || keys.into_iter().any(|key| input.key_pressed(key))
}

/// Whether a point is neither on a panel nor on one of its lists.
fn is_on_game(ui: &Ui, at: egui::Pos2) -> bool {
    let layer = ui.ctx().layer_id_at(at);
    let is_on_popup = layer.is_some_and(|layer| layer.order != egui::Order::Background);
    ui.available_rect_before_wrap().contains(at) && !is_on_popup
}

fn undock(mut insets: ResMut<WindowInsets>, mut capture: ResMut<InputCapture>) {
    insets.set_if_neq(default());
    *capture = default();
}
