//! The desktop's side of the platform. This file has its clipboard, its languages and fullscreen.

mod dialog;
mod files;
mod live_reload;
mod window_size;
#[cfg(windows)]
pub(crate) mod windows;

use bevy::{
    clipboard::Clipboard,
    prelude::*,
    window::{RawHandleWrapper, WindowMode},
    winit::WinitPlugin,
};

pub(crate) use self::window_size::open_once_fitted;
use super::{Arrival, Request};
use crate::{
    input::{Control, Input, TextEntry, TextKind, Typed},
    language_choice::Languages,
    notice::Notify,
    storage::{Settings, Stored},
};

pub(super) fn plugin(app: &mut App) {
    // A game with no window, as in a test, ignores the system's languages, to be the same on every
    // machine.
    if app.is_plugin_added::<WinitPlugin>() {
        // `LC_ALL=C` asks for no translation, whatever `LANG` says after it.
        let tags = sys_locale::get_locales().take_while(|tag| tag != "C" && tag != "POSIX");
        app.world_mut().resource_mut::<Languages>().of_system = tags.collect();
    }

    #[cfg(windows)]
    app.add_plugins(windows::plugin);
    app.add_plugins((files::plugin, live_reload::plugin, window_size::plugin))
        .add_observer(use_clipboard)
        .add_observer(toggle_fullscreen)
        .add_systems(
            Update,
            follow_fullscreen.run_if(resource_changed::<Stored<Settings>>),
        );
}

/// Whether the game can go fullscreen, which it always can on a desktop.
pub(crate) fn can_fill_screen() -> bool {
    true
}

fn use_clipboard(
    request: On<Request>,
    entry: Option<Res<TextEntry>>,
    mut typed: ResMut<Typed>,
    mut clipboard: ResMut<Clipboard>,
    mut commands: Commands,
) {
    // What is pasted in the place of a room's code is opened, since it may be a link.
    let takes_text = entry.is_some() && !matches!(typed.kind, TextKind::Code(_));
    match request.event() {
        Request::Copy(text) => {
            if clipboard.set_text(text).is_ok() {
                commands.notify("copied");
            } else {
                // With no clipboard, the player can still copy the text from the terminal.
                println!("{text}");
                commands.notify("no-clipboard");
            }
        }
        Request::Paste => match clipboard.fetch_text().poll_result() {
            Some(Ok(text)) if takes_text => typed.replace(text.trim()),
            Some(Ok(text)) => commands.trigger(Arrival::Text(text)),
            _ => commands.notify("clipboard-empty"),
        },
        _ => {}
    }
}

/// Switches the fullscreen setting on F11, unless the player has bound that key to something else.
fn toggle_fullscreen(input: On<Input>, mut settings: ResMut<Stored<Settings>>) {
    let is_f11_press = input.control == Control::Key(KeyCode::F11) && !input.repeat;
    if is_f11_press && input.action.is_none() {
        let fullscreen = !settings.fullscreen;
        settings.edit(move |settings| settings.fullscreen = fullscreen);
    }
}

/// Puts the window in the mode that the settings ask for.
fn follow_fullscreen(
    settings: Res<Stored<Settings>>,
    window: Single<(&mut Window, Has<RawHandleWrapper>)>,
) {
    let (mut window, is_open) = window.into_inner();
    // A window gets its handle as it opens. Until then it is on no monitor.
    let monitor = if is_open {
        MonitorSelection::Current
    } else {
        MonitorSelection::Primary
    };
    let mode = if settings.fullscreen {
        WindowMode::BorderlessFullscreen(monitor)
    } else {
        WindowMode::Windowed
    };
    if window.mode != mode {
        window.mode = mode;
    }
}
