//! Starts apps that have no window, and presses their keys.

use std::time::Duration;

use bevy::{
    app::Plugins,
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput},
    },
    prelude::*,
    time::TimeUpdateStrategy,
};

use crate::windowless;

/// An app with no window that has run its first frame. Each update is a sixtieth of a second.
pub fn started_app<M>(plugins: impl Plugins<M>) -> App {
    let frame = Duration::from_secs(1) / 60;
    let mut app = App::new();
    app.add_plugins(windowless::engine()).add_plugins(plugins);
    app.insert_resource(TimeUpdateStrategy::ManualDuration(frame));
    app.finish();
    app.cleanup();
    app.update();
    app
}

/// Presses and releases a key, and runs a frame.
pub fn tap(app: &mut App, key_code: KeyCode) {
    let window = window(app);
    for state in [ButtonState::Pressed, ButtonState::Released] {
        app.world_mut().write_message(KeyboardInput {
            key_code,
            logical_key: Key::Dead(None),
            state,
            text: None,
            repeat: false,
            window,
        });
    }
    app.update();
}

/// The entity of the window, which exists only as a component.
pub fn window(app: &mut App) -> Entity {
    app.world_mut()
        .query_filtered::<Entity, With<Window>>()
        .single(app.world())
        .expect("there is a window")
}
