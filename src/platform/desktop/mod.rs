//! The desktop's clipboard, files, language and fullscreen.

mod live_reload;
mod window_size;
#[cfg(windows)]
pub(crate) mod windows;

use std::path::PathBuf;

use bevy::{
    clipboard::Clipboard,
    prelude::*,
    window::{RawHandleWrapper, WindowMode},
    winit::WinitPlugin,
};

pub(crate) use self::window_size::open_once_fitted;
use super::{
    Request,
    arrivals::Arrival,
    backup::{self, FILE_PREFIX},
};
use crate::{
    input::{Control, Input},
    language::Languages,
    locale::{Phrase, phrase, verbatim},
    notice::{Notice, Notify},
    storage::{MODES, Settings, Storage, Stored, read_at_most},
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
    app.add_plugins((live_reload::plugin, window_size::plugin))
        .add_observer(answer)
        .add_observer(toggle_fullscreen)
        .add_systems(
            Update,
            (
                open_dropped_files.run_if(on_message::<FileDragAndDrop>),
                follow_fullscreen.run_if(resource_changed::<Stored<Settings>>),
            ),
        );
}

pub(crate) fn can_fill_screen() -> bool {
    true
}

fn answer(
    request: On<Request>,
    mut clipboard: ResMut<Clipboard>,
    storage: Res<Storage>,
    mut notices: MessageWriter<Notice>,
    mut commands: Commands,
) {
    let notice = match &*request {
        Request::Copy(text) if clipboard.set_text(text).is_ok() => "copied".into(),
        Request::Copy(text) => {
            println!("{text}");
            "no-clipboard".into()
        }
        Request::Paste => match clipboard.fetch_text().poll_result() {
            Some(Ok(text)) => return commands.trigger(Arrival::Text(text)),
            _ => "clipboard-empty".into(),
        },
        Request::Export => return commands.run_system_cached(backup::export.pipe(write_backup)),
        Request::SaveMode { file, text } => match MODES.add(&storage, file, text) {
            Ok(file) => exported(&MODES.name_in_storage(&file), &storage),
            Err(error) => phrase!("cannot-export", reason = Storage::explain(error.kind())),
        },
        // Their names hold the date, so the last is the newest.
        Request::Import => match storage
            .list("")
            .iter()
            .filter(|name| name.starts_with(FILE_PREFIX))
            .max()
            .and_then(|name| storage.path(name))
        {
            Some(newest) => return open_file(newest, &mut commands),
            None => {
                let folder = storage.path("").unwrap_or_default();
                phrase!("how-to-import", folder = verbatim(folder.display()))
            }
        },
    };
    notices.write(Notice(notice));
}

fn write_backup(
    In((name, text)): In<(String, String)>,
    storage: Res<Storage>,
    mut commands: Commands,
) {
    commands.notify(match storage.write(&name, &text, true) {
        Ok(()) => exported(&name, &storage),
        Err(error) => phrase!("cannot-export", reason = Storage::explain(error.kind())),
    });
}

fn exported(name: &str, storage: &Storage) -> Phrase {
    phrase!("exported", file = verbatim(storage.path(name).unwrap_or_default().display()))
}

fn open_dropped_files(mut drops: MessageReader<FileDragAndDrop>, mut commands: Commands) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop.clone() {
            open_file(path_buf, &mut commands);
        }
    }
}

fn open_file(path: PathBuf, commands: &mut Commands) {
    let name = path.display().to_string();
    match read_at_most(&path, Arrival::size_limit(&name)) {
        Ok(contents) => commands.trigger(Arrival::File { name, contents, path: Some(path) }),
        Err(error) => {
            let reason = phrase!("cannot-read", file = verbatim(name), reason = error.kind());
            commands.notify(phrase!("cannot-open", reason));
        }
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
    let monitor = if is_open { MonitorSelection::Current } else { MonitorSelection::Primary };
    let mode = if settings.fullscreen {
        WindowMode::BorderlessFullscreen(monitor)
    } else {
        WindowMode::Windowed
    };
    window.map_unchanged(|window| &mut window.mode).set_if_neq(mode);
}
