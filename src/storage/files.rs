//! Writes files on the desktop, in such a way that a crash or a full disk harms none.

use std::{
    fs::{self, File},
    io::{self, ErrorKind, Write},
    path::{Path, PathBuf},
};

use coil_rules::catalog::free_name;

/// The name of a file that is still being written is this, some random letters, and the suffix.
const HALF_WRITTEN_PREFIX: &str = ".coil-writing-";
const HALF_WRITTEN_SUFFIX: &str = ".tmp";
/// More links than this in a row are taken for a loop, as Linux does.
const MOST_LINKS: usize = 40;

/// Replaces a file whole or not at all. A link stays, and the file that it leads to is replaced.
///
/// `durable` also waits for the disk, so that the file survives a power cut.
pub(crate) fn write_atomically(path: &Path, text: &str, durable: bool) -> io::Result<()> {
    let path = follow_links(path)?;
    let folder = folder_of(&path);
    // The text goes to a new file beside the old one, which a rename then replaces in one step.
    let mut file = tempfile::Builder::new()
        .prefix(HALF_WRITTEN_PREFIX)
        .suffix(HALF_WRITTEN_SUFFIX)
        .make_in(folder, |path| File::create_new(path))?;
    if let Ok(old) = fs::metadata(&path) {
        // A rename needs only the folder's permission, so it would replace even a read-only file.
        if old.permissions().readonly() || !old.is_file() {
            return Err(ErrorKind::PermissionDenied.into());
        }
        // Some file systems have no permissions, and saving without them beats not saving.
        let _ = file.as_file().set_permissions(old.permissions());
    }

    file.write_all(text.as_bytes())?;
    if durable {
        file.as_file().sync_all()?;
    }
    file.persist(&path)?;
    if durable && cfg!(unix) {
        // The file is in place, so a folder that cannot be synced is no failure to save.
        let _ = File::open(folder).and_then(|folder| folder.sync_all());
    }
    Ok(())
}

/// Writes a file that is not there yet, and returns its path. A name that is taken gets a number.
pub(crate) fn write_new_file(wanted: &Path, text: &str) -> io::Result<PathBuf> {
    let wanted_stem = wanted.file_stem().unwrap_or_default().to_string_lossy();
    let free_stem = free_name(&wanted_stem, |stem| {
        with_stem(wanted, stem).symlink_metadata().is_ok()
    });
    let path = with_stem(wanted, &free_stem);

    fs::create_dir_all(folder_of(&path))?;
    let mut file = File::create_new(&path)?;
    let written = file
        .write_all(text.as_bytes())
        .and_then(|()| file.sync_all());
    if let Err(error) = written {
        // The file is removed, since half a backup would pass for a whole one until it is needed.
        drop(file);
        let _ = fs::remove_file(&path);
        return Err(error);
    }
    Ok(path)
}

/// Returns the path with another name before its extension.
fn with_stem(path: &Path, stem: &str) -> PathBuf {
    let extension = path.extension().unwrap_or_default();
    path.with_file_name(stem).with_added_extension(extension)
}

/// Whether this is the name of a file that [`write_atomically`] leaves if the program is killed.
pub(super) fn is_half_written(name: &str) -> bool {
    name.starts_with(HALF_WRITTEN_PREFIX) && name.ends_with(HALF_WRITTEN_SUFFIX)
}

/// Returns the file that a path leads to. Unlike `canonicalize`, this also follows a link to a file
/// that is not there yet.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        if !path.is_symlink() {
            return Ok(path);
        }
        path = folder_of(&path).join(fs::read_link(&path)?);
    }
    Err(ErrorKind::TooManyLinks.into())
}

fn folder_of(path: &Path) -> &Path {
    match path.parent() {
        Some(folder) if folder != Path::new("") => folder,
        _ => Path::new("."),
    }
}
