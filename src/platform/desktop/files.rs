//! Takes files from the player, and gives them some. Where the system has no file dialog, the data
//! folder stands in for it.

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
                finish_errand,
            ),
        );
}

/// What a dialog is open for.
enum Errand {
    OpenFiles,
    Import,
    Export(OutgoingFile),
    SaveMode(OutgoingFile),
}

#[derive(Resource, Default)]
struct OpenDialog(Option<(Dialog, Errand)>);

fn answer_request(request: On<Request>, mut commands: Commands) {
    let errand = match &*request {
        Request::OpenFiles => Errand::OpenFiles,
        Request::Import => Errand::Import,
        Request::SaveMode(file) => Errand::SaveMode(file.clone()),
        Request::Export => {
            let as_errand = |In(file): In<OutgoingFile>| Errand::Export(file);
            commands.run_system_cached(backup::export.pipe(as_errand).pipe(start_errand));
            return;
        }
        _ => return,
    };
    commands.run_system_cached_with(start_errand, errand);
}

fn start_errand(
    In(errand): In<Errand>,
    event_loop: Option<Res<EventLoopProxyWrapper>>,
    mut open: ResMut<OpenDialog>,
    mut commands: Commands,
) {
    if open.0.is_some() {
        commands.notify("dialog.is-open");
        return;
    }
    let question = match &errand {
        Errand::OpenFiles | Errand::Import => Question::FilesToOpen,
        Errand::Export(file) | Errand::SaveMode(file) => Question::WhereToSave(file.name.clone()),
    };
    open.0 = Some((Dialog::show(question, event_loop.as_deref()), errand));
}

fn finish_errand(mut open: ResMut<OpenDialog>, storage: Res<Storage>, mut commands: Commands) {
    let Some(answer) = open.0.as_ref().and_then(|(dialog, _)| dialog.answer()) else {
        return;
    };
    let Some((_, errand)) = open.0.take() else {
        return;
    };
    match (errand, answer) {
        (_, Answer::Cancelled) => commands.notify("dialog.cancelled"),
        (Errand::OpenFiles | Errand::Import, Answer::Chosen(paths)) => {
            open_files(paths, &mut commands)
        }
        (Errand::Export(file) | Errand::SaveMode(file), Answer::Chosen(paths)) => {
            commands.notify(save_as(&paths[0], &file.text));
        }
        (Errand::OpenFiles, Answer::NoDialog) => commands.notify("dialog.missing"),
        (Errand::Import, Answer::NoDialog) => match newest_backup(&storage) {
            Some(path) => open_files(vec![path], &mut commands),
            None => {
                let folder = storage.path("").unwrap_or_default();
                commands.notify(phrase!(
                    "how-to-import",
                    folder = verbatim(folder.display())
                ));
            }
        },
        (Errand::Export(file), Answer::NoDialog) => {
            commands.notify(match storage.path(&file.name) {
                Some(path) => save_as(&path, &file.text),
                None => phrase!("cannot-export", reason = "no-home-folder"),
            })
        }
        (Errand::SaveMode(file), Answer::NoDialog) => {
            commands.notify(save_among_modes(&file, &storage))
        }
    }
}

/// Says where the file went, since a name that is taken gets a number.
fn save_as(wanted: &Path, text: &str) -> Phrase {
    match write_new_file(wanted, text) {
        Ok(path) => phrase!("exported", file = verbatim(path.display())),
        Err(error) => {
            let file = verbatim(wanted.display());
            phrase!(
                "cannot-export",
                reason = phrase!("file-error", file, reason = error.kind())
            )
        }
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

/// The backup in the data folder that was written last.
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

/// Files that are dropped together come as one message each, within one frame.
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
