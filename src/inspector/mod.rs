//! The developer's window on the running game. F1 opens it.

mod files;
mod keys;
mod run;

use bevy::prelude::*;
use bevy_egui::{
    EguiContext, EguiPlugin, EguiPrimaryContextPass, PrimaryEguiContext, egui,
    input::EguiWantsInput,
};
use bevy_inspector_egui::{DefaultInspectorConfigPlugin, bevy_inspector};

use crate::{
    game::{Snapshot, reindex},
    input::{Control, Input, InputCapture, Reading},
    replay::Assist,
    session::Session,
    ui::Sidebar,
};

/// This near to the left edge, in logical pixels, the window counts as docked.
const DOCKED: f32 = 24.0;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((
        EguiPlugin { bindless_mode_array_size: None, ..default() },
        DefaultInspectorConfigPlugin,
    ))
    .init_resource::<Inspector>()
    .add_observer(|input: On<Input>, mut inspector: ResMut<Inspector>| {
        inspector.is_open ^= input.control == Control::Key(KeyCode::F1) && !input.repeat;
    })
    .add_systems(PreUpdate, claim_devices.before(Reading::Devices))
    .add_systems(
        EguiPrimaryContextPass,
        (show.run_if(|inspector: Res<Inspector>| inspector.is_open), make_room).chain(),
    );
}

#[derive(Resource, Default)]
struct Inspector {
    is_open: bool,
    /// Where it stands, unless it is folded up.
    place: Option<egui::Rect>,
}

// egui swallows no input by itself.
fn claim_devices(
    inspector: Res<Inspector>,
    wants: Res<EguiWantsInput>,
    mut capture: ResMut<InputCapture>,
) {
    capture.keyboard = inspector.is_open && wants.wants_any_keyboard_input();
    capture.pointer = inspector.is_open && wants.wants_any_pointer_input();
}

fn show(world: &mut World, mut run_panel: Local<run::Panel>, mut files_panel: Local<files::Panel>) {
    let Ok(mut context) =
        world.query_filtered::<&EguiContext, With<PrimaryEguiContext>>().single(world).cloned()
    else {
        return;
    };
    let mut is_open = true;
    let window = egui::Window::new("Inspector")
        .open(&mut is_open)
        .default_pos([8.0, 8.0])
        .default_size([310.0, 560.0]);
    let shown = window.vscroll(true).show(context.get_mut(), |ui| {
        run_panel.show(ui, world);
        ui.separator();
        files_panel.show(ui, world);
        ui.separator();

        let before = Snapshot::of(world);
        ui.collapsing("Entities", |ui| bevy_inspector::ui_for_entities(world, ui));
        ui.collapsing("Resources", |ui| bevy_inspector::ui_for_resources(world, ui));
        if Snapshot::of(world) != before {
            edited(world);
        }
    });
    // While a field has the keyboard, the game does not hear F1.
    let typed_f1 = world.resource::<InputCapture>().keyboard
        && context.get_mut().input(|input| input.key_pressed(egui::Key::F1));
    let place = shown.and_then(|shown| shown.inner.map(|()| shown.response.rect));
    *world.resource_mut() = Inspector { is_open: is_open && !typed_f1, place };
}

/// Moves the game aside, so that a tweak can be seen, as long as that leaves it half the window.
fn make_room(inspector: Res<Inspector>, window: Single<&Window>, mut sidebar: ResMut<Sidebar>) {
    let docked = inspector.place.filter(|place| {
        inspector.is_open && place.left() < DOCKED && place.right() < window.width() / 2.0
    });
    sidebar.0 = docked.map_or(0.0, |place| place.right());
}

/// Brings the game's indexes up to date with an edit, and marks the run.
fn edited(world: &mut World) {
    reindex(world);
    world.resource_mut::<Session>().mark(Assist::Edited);
}
