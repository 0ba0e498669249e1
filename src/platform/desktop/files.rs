//! Opens the files that the player drops or picks, and saves those that the game hands out.
//!
//! Where the system has no file dialog, the data folder stands in for it.

use std::path::{Path, PathBuf};

use bevy::{prelude::*, winit::EventLoopProxyWrapper};
use coil_rules::{
    catalog::{FileStore, MODES, read_at_most},
    localization::{Phrase, phrase, verbatim},
};

use super::dialog::{Answer, Dialog, Question};
use crate::{
    notice::Notify,
    platform::{
        Arrival, OutgoingFile, Request,
        arrivals::ArrivedFile,
        backup::{self, FILE_PREFIX},
    },
    storage::{Storage, write_new_file},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<OpenDialog>()
        .add_observer(answer_request)
        .add_systems(
            Update,
            (
                open_dropped_files.run_if(on_message::<FileDragAndDrop>),
                finish_dialog,
            ),
        );
}

/// What a dialog is opened for.
enum Purpose {
    OpenFiles,
    Import,
    Export(OutgoingFile),
    SaveMode(OutgoingFile),
}

/// The dialog that is showing, if any. There is only ever one.
#[derive(Resource, Default)]
struct OpenDialog(Option<PendingDialog>);

struct PendingDialog {
    dialog: Dialog,
    purpose: Purpose,
}

fn answer_request(request: On<Request>, mut commands: Commands) {
    match request.event() {
        Request::OpenFiles => commands.run_system_cached_with(open_dialog, Purpose::OpenFiles),
        Request::Import => commands.run_system_cached_with(open_dialog, Purpose::Import),
        Request::SaveMode(file) => {
            commands.run_system_cached_with(open_dialog, Purpose::SaveMode(file.clone()));
        }
        Request::Export => {
            commands.run_system_cached(backup::export.pipe(to_export).pipe(open_dialog));
        }
        _ => {}
    }
}

fn to_export(In(backup): In<OutgoingFile>) -> Purpose {
    Purpose::Export(backup)
}

fn open_dialog(
    In(purpose): In<Purpose>,
    event_loop: Option<Res<EventLoopProxyWrapper>>,
    mut open: ResMut<OpenDialog>,
    mut commands: Commands,
) {
    if open.0.is_some() {
        commands.notify("dialog.is-open");
        return;
    }
    let question = match &purpose {
        Purpose::OpenFiles | Purpose::Import => Question::FilesToOpen,
        Purpose::Export(file) | Purpose::SaveMode(file) => Question::WhereToSave(file.name.clone()),
    };
    let dialog = Dialog::show(question, event_loop.as_deref());
    open.0 = Some(PendingDialog { dialog, purpose });
}

/// Does what the dialog was opened for, once it has closed.
fn finish_dialog(mut open: ResMut<OpenDialog>, storage: Res<Storage>, mut commands: Commands) {
    let Some(answer) = open.0.as_ref().and_then(|pending| pending.dialog.answer()) else {
        return;
    };
    let Some(PendingDialog { purpose, .. }) = open.0.take() else {
        return;
    };

    match answer {
        Answer::Cancelled => commands.notify("dialog.cancelled"),
        Answer::Chosen(paths) => match purpose {
            Purpose::OpenFiles | Purpose::Import => open_files(paths, &mut commands),
            Purpose::Export(file) | Purpose::SaveMode(file) => {
                commands.notify(save_as(&paths[0], &file.text));
            }
        },
        Answer::NoDialog => match purpose {
            Purpose::OpenFiles => commands.notify("dialog.missing"),
            Purpose::Import => import_from_data_folder(&storage, &mut commands),
            Purpose::Export(file) => commands.notify(save_in_data_folder(&file, &storage)),
            Purpose::SaveMode(file) => commands.notify(save_among_modes(&file, &storage)),
        },
    }
}

/// Opens the newest backup in the data folder, or else tells the player to put one there.
fn import_from_data_folder(storage: &Storage, commands: &mut Commands) {
    if let Some(path) = newest_backup(storage) {
        open_files(vec![path], commands);
    } else {
        let folder = verbatim(storage.path("").unwrap_or_default().display());
        commands.notify(phrase!("how-to-import", folder));
    }
}

/// Writes a new file, and returns the notice that says where it went or why it failed. A name that
/// is taken gets a number.
fn save_as(wanted: &Path, text: &str) -> Phrase {
    match write_new_file(wanted, text) {
        Ok(path) => phrase!("exported", file = verbatim(path.display())),
        Err(error) => {
            let file = verbatim(wanted.display());
            let reason = phrase!("file-error", file, reason = error.kind());
            phrase!("cannot-export", reason)
        }
    }
}

fn save_in_data_folder(file: &OutgoingFile, storage: &Storage) -> Phrase {
    match storage.path(&file.name) {
        Some(path) => save_as(&path, &file.text),
        None => phrase!("cannot-export", reason = "no-home-folder"),
    }
}

fn save_among_modes(file: &OutgoingFile, storage: &Storage) -> Phrase {
    match storage.add_own_file(MODES, &file.name, &file.text) {
        Ok(name) => {
            let path = storage
                .path(&MODES.name_in_storage(&name))
                .unwrap_or_default();
            phrase!("exported", file = verbatim(path.display()))
        }
        Err(reason) => phrase!("cannot-export", reason),
    }
}

/// Finds the backup in the data folder that was written last.
fn newest_backup(storage: &Storage) -> Option<PathBuf> {
    let mut backups = Vec::new();
    for name in storage.list("") {
        let is_backup = name.starts_with(FILE_PREFIX) && name.ends_with(".json");
        if is_backup
            && let Some(path) = storage.path(&name)
            && let Ok(written) = path.metadata().and_then(|metadata| metadata.modified())
        {
            backups.push((written, path));
        }
    }
    backups.into_iter().max().map(|(_, path)| path)
}

/// Opens the files that were dropped on the window. Those that are dropped together come as one
/// message each, within one frame.
fn open_dropped_files(mut drops: MessageReader<FileDragAndDrop>, mut commands: Commands) {
    let mut paths = Vec::new();
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            paths.push(path_buf.clone());
        }
    }
    open_files(paths, &mut commands);
}

fn open_files(paths: Vec<PathBuf>, commands: &mut Commands) {
    commands.trigger(Arrival::Files(paths.into_iter().map(read_file).collect()));
}

fn read_file(path: PathBuf) -> ArrivedFile {
    let name = path
        .file_name()
        .unwrap_or(path.as_os_str())
        .to_string_lossy()
        .into_owned();
    let contents = match read_at_most(&path, ArrivedFile::size_limit(&name)) {
        Ok(bytes) => Ok(bytes.into()),
        Err(error) => Err(phrase!(
            "cannot-read",
            file = verbatim(&name),
            reason = error.kind()
        )),
    };
    ArrivedFile {
        name,
        contents,
        path: Some(path),
    }
}
