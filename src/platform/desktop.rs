//! The desktop's clipboard, dropped files and fullscreen.

use bevy::{clipboard::Clipboard, prelude::*, window::WindowMode};

use super::{Request, live_reload};
use crate::{
    input::{Control, Input},
    keyfile::MAX_BYTES,
    notice::Notice,
    session::Arrival,
    storage::{Settings, Stored, read_at_most},
    ui::refresh_menu,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(live_reload::plugin)
        .add_observer(use_clipboard)
        .add_observer(toggle_fullscreen)
        .add_systems(
            Update,
            (
                open_dropped_files.run_if(on_message::<FileDragAndDrop>),
                follow_fullscreen.run_if(resource_changed::<Stored<Settings>>),
            ),
        );
}

fn use_clipboard(
    request: On<Request>,
    mut clipboard: ResMut<Clipboard>,
    mut notices: MessageWriter<Notice>,
    mut commands: Commands,
) {
    let notice = match &*request {
        Request::Copy(text) if clipboard.set_text(text).is_ok() => "Copied. Paste it to a friend.",
        Request::Copy(text) => {
            println!("{text}");
            "There is no clipboard here, so it is printed in the terminal."
        }
        Request::Paste => match clipboard.fetch_text().poll_result() {
            Some(Ok(text)) => return commands.trigger(Arrival::Text(text)),
            _ => "The clipboard holds no text. Copy a link or code first.",
        },
    };
    notices.write(Notice(notice.into()));
}

fn open_dropped_files(
    mut drops: MessageReader<FileDragAndDrop>,
    mut notices: MessageWriter<Notice>,
    mut commands: Commands,
) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            let name = path_buf.display().to_string();
            match read_at_most(path_buf, MAX_BYTES) {
                Ok(contents) => {
                    commands.trigger(Arrival::File { name, contents, path: Some(path_buf.clone()) })
                }
                Err(error) => _ = notices.write(Notice(format!("Cannot read {name}: {error}."))),
            }
        }
    }
}

fn toggle_fullscreen(
    input: On<Input>,
    mut settings: ResMut<Stored<Settings>>,
    mut commands: Commands,
) {
    if input.control == Control::Key(KeyCode::F11) && input.action.is_none() && !input.repeat {
        let fullscreen = !settings.fullscreen;
        settings.edit(move |settings| settings.fullscreen = fullscreen);
        commands.queue(refresh_menu);
    }
}

fn follow_fullscreen(settings: Res<Stored<Settings>>, window: Single<&mut Window>) {
    let mode = if settings.fullscreen {
        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
    } else {
        WindowMode::Windowed
    };
    window.into_inner().map_unchanged(|window| &mut window.mode).set_if_neq(mode);
}
