//! The developer's panels, docked around the running game. F1 opens them.

mod controls;
mod edits;
mod entities;
mod files;
mod keys;
mod plot;
mod saving;
mod selection;

use bevy::{diagnostic::FrameCount, prelude::*};
use bevy_egui::{
    EguiContext, EguiGlobalSettings, EguiPlugin, EguiPrimaryContextPass, PrimaryEguiContext,
    egui::{self, Panel, ScrollArea, Ui},
};
use bevy_inspector_egui::{DefaultInspectorConfigPlugin, bevy_inspector};
use coil_rules::game::Snapshot;

use self::selection::Selection;
use crate::{
    input::{Control, Input, InputCapture},
    ui::WindowInsets,
};

pub(crate) fn plugin(app: &mut App) {
    // Its panels need few textures, and asking for an array of them warns on many drivers.
    let egui = EguiPlugin {
        bindless_mode_array_size: None,
        ..default()
    };
    app.add_plugins((
        egui,
        DefaultInspectorConfigPlugin,
        edits::plugin,
        plot::plugin,
    ))
    .init_resource::<Inspector>()
    .init_resource::<Selection>()
    .add_observer(|input: On<Input>, mut inspector: ResMut<Inspector>| {
        inspector.is_open ^= input.control == Control::Key(KeyCode::F1) && !input.repeat;
    })
    .add_systems(First, wait_for_window)
    .add_systems(
        EguiPrimaryContextPass,
        (dock.run_if(is_open), undock.run_if(not(is_open))).chain(),
    );
}

#[derive(Resource, Default)]
struct Inspector {
    is_open: bool,
    tab: Tab,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Tab {
    #[default]
    Selection,
    Mode,
    Theme,
    Resources,
}

/// The window may open only after the first frame, and egui would warn of its absence.
fn wait_for_window(frames: Res<FrameCount>, mut egui: ResMut<EguiGlobalSettings>) {
    egui.enable_ime = frames.0 > 0;
}

fn is_open(inspector: Res<Inspector>) -> bool {
    inspector.is_open
}

fn dock(world: &mut World, contexts: &mut QueryState<&mut EguiContext, With<PrimaryEguiContext>>) {
    let Ok(context) = contexts
        .single_mut(world)
        .map(|mut context| context.get_mut().clone())
    else {
        return;
    };
    let whole = context.viewport_rect();
    let behind_all = egui::UiBuilder::new()
        .layer_id(egui::LayerId::background())
        .max_rect(whole);
    let ui = &mut Ui::new(context.clone(), "Inspector".into(), behind_all);

    Panel::top("Run").show_inside(ui, |ui| {
        Panel::right("Plot")
            .resizable(false)
            .show_inside(ui, |ui| draw(world, plot::show, ui));
        draw(world, controls::show, ui);
    });
    let side = |panel: Panel, width: f32| panel.default_size(width).max_size(whole.width() / 3.0);
    side(Panel::left("Entities"), 190.0).show_inside(ui, |ui| draw(world, entities::show, ui));
    side(Panel::right("Details"), 320.0).show_inside(ui, |ui| show_details(world, ui));
    draw(world, selection::pick_on_board, ui);
    draw(world, leave_the_rest_to_the_game, ui);
}

/// Each part of the inspector is a system that is handed its place.
fn draw<M>(
    world: &mut World,
    part: impl IntoSystem<InMut<'static, Ui>, (), M> + 'static,
    ui: &mut Ui,
) {
    world
        .run_system_cached_with(part, ui)
        .expect("`CoilPlugin` adds what the inspector reads");
}

fn show_details(world: &mut World, ui: &mut Ui) {
    let mut tab = world.resource::<Inspector>().tab;
    ui.horizontal_wrapped(|ui| {
        for own in [Tab::Selection, Tab::Mode, Tab::Theme, Tab::Resources] {
            ui.selectable_value(&mut tab, own, format!("{own:?}"));
        }
    });
    world.resource_mut::<Inspector>().tab = tab;
    ui.separator();
    Panel::bottom("Save").show_inside(ui, |ui| draw(world, saving::show, ui));
    ScrollArea::both()
        .id_salt(tab as u8)
        .auto_shrink(false)
        .show(ui, |ui| match tab {
            Tab::Mode => draw(world, files::show_mode, ui),
            Tab::Theme => draw(world, files::show_theme, ui),
            Tab::Resources => {
                notice_edits(world, |world| bevy_inspector::ui_for_resources(world, ui));
            }
            Tab::Selection => match world.run_system_cached(selection::selected_entity) {
                Ok(Some(entity)) => notice_edits(world, |world| {
                    bevy_inspector::ui_for_entity(world, entity, ui);
                }),
                _ => _ = ui.weak("Click something on the board, or in the list."),
            },
        });
}

/// The reflected widgets do not say whether they have changed the run.
fn notice_edits(world: &mut World, show: impl FnOnce(&mut World)) {
    let before = Snapshot::of(world);
    show(world);
    if before != Snapshot::of(world) {
        world.trigger(edits::RunEdited);
        world.flush();
    }
}

// egui swallows no input by itself.
fn leave_the_rest_to_the_game(
    ui: InMut<Ui>,
    mut insets: ResMut<WindowInsets>,
    mut capture: ResMut<InputCapture>,
    mut inspector: ResMut<Inspector>,
) {
    let (whole, free) = (ui.ctx().viewport_rect(), ui.available_rect_before_wrap());
    insets.set_if_neq(WindowInsets {
        left: free.left(),
        top: free.top(),
        right: whole.right() - free.right(),
    });
    // While a field has the keyboard, the game does not hear F1.
    inspector.is_open &= !(capture.keyboard && ui.input(|input| input.key_pressed(egui::Key::F1)));
    capture.keyboard = ui.ctx().egui_wants_keyboard_input();
    capture.pointer = ui
        .ctx()
        .pointer_latest_pos()
        .is_some_and(|at| !is_on_game(&ui, at));
}

/// Whether a pointer there is neither on a panel or one of its lists, nor dragging something of
/// theirs.
fn is_on_game(ui: &Ui, at: egui::Pos2) -> bool {
    let is_on_popup = ui
        .ctx()
        .layer_id_at(at)
        .is_some_and(|layer| layer.order != egui::Order::Background);
    ui.available_rect_before_wrap().contains(at)
        && !is_on_popup
        && !ui.ctx().egui_is_using_pointer()
}

fn undock(mut insets: ResMut<WindowInsets>, mut capture: ResMut<InputCapture>) {
    insets.set_if_neq(default());
    *capture = default();
}
