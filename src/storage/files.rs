//! Writes single files on the desktop, so that none is harmed.

use std::{
    fs::{self, File},
    io::{self, ErrorKind, Write},
    path::{Path, PathBuf},
};

use coil_rules::catalog::free_name;

/// A file that is still being written has random letters between these.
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
    let mut file = tempfile::Builder::new()
        .prefix(HALF_WRITTEN_PREFIX)
        .suffix(HALF_WRITTEN_SUFFIX)
        .make_in(folder, |path| File::create_new(path))?;
    if let Ok(old) = fs::metadata(&path) {
        // A rename would replace these too, since it needs only the folder's permission.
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

/// Writes a file that is not there yet, and gives its path. A name that is taken gets a number.
pub(crate) fn write_new_file(wanted: &Path, text: &str) -> io::Result<PathBuf> {
    let with_stem = |stem: &str| {
        let path = wanted.with_file_name(stem);
        path.with_added_extension(wanted.extension().unwrap_or_default())
    };
    let stem = wanted.file_stem().unwrap_or_default().to_string_lossy();
    let path = with_stem(&free_name(&stem, |stem| {
        with_stem(stem).symlink_metadata().is_ok()
    }));
    fs::create_dir_all(folder_of(&path))?;
    let mut file = File::create_new(&path)?;
    if let Err(error) = file
        .write_all(text.as_bytes())
        .and_then(|()| file.sync_all())
    {
        // Half a backup would pass for a whole one until it is needed.
        drop(file);
        let _ = fs::remove_file(&path);
        return Err(error);
    }
    Ok(path)
}

/// Whether a kill in the middle of [`write_atomically`] may have left a file of this name.
pub(super) fn is_half_written(name: &str) -> bool {
    name.starts_with(HALF_WRITTEN_PREFIX) && name.ends_with(HALF_WRITTEN_SUFFIX)
}

/// Unlike `canonicalize`, this also follows a link to a file that is not there yet.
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
