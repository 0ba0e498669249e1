//! The desktop's clipboard, language and fullscreen.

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
    input::{Control, Input},
    language_choice::Languages,
    notice::Notify,
    storage::{Settings, Stored},
};

pub(super) fn plugin(app: &mut App) {
    // A game with no window, as in a test, is the same on every machine.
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

pub(crate) fn can_fill_screen() -> bool {
    true
}

fn use_clipboard(request: On<Request>, mut clipboard: ResMut<Clipboard>, mut commands: Commands) {
    match &*request {
        Request::Copy(text) if clipboard.set_text(text).is_ok() => commands.notify("copied"),
        Request::Copy(text) => {
            println!("{text}");
            commands.notify("no-clipboard");
        }
        Request::Paste => match clipboard.fetch_text().poll_result() {
            Some(Ok(text)) => commands.trigger(Arrival::Text(text)),
            _ => commands.notify("clipboard-empty"),
        },
        _ => {}
    }
}

fn toggle_fullscreen(input: On<Input>, mut settings: ResMut<Stored<Settings>>) {
    if input.control == Control::Key(KeyCode::F11) && input.action.is_none() && !input.repeat {
        let fullscreen = !settings.fullscreen;
        settings.edit(move |settings| settings.fullscreen = fullscreen);
    }
}

fn follow_fullscreen(
    settings: Res<Stored<Settings>>,
    window: Single<(&mut Window, Has<RawHandleWrapper>)>,
) {
    let (window, is_open) = window.into_inner();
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
    window
        .map_unchanged(|window| &mut window.mode)
        .set_if_neq(mode);
}
