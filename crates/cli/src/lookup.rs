//! Finds the mode or replay that an argument names.

use std::path::Path;

use coil_rules::{
    catalog::{Catalog, read_at_most},
    keyfile::{MAX_BYTES, clip},
    mode::Mode,
    replay::{Refusal, Replay, ReplayError},
    twists::Twists,
};

use crate::{Failure, refuse};

pub(crate) fn read_file(path: &Path) -> Result<Vec<u8>, Failure> {
    read_at_most(path, MAX_BYTES)
        .map_err(|error| refuse(format!("cannot read {}: {error}", path.display())))
}

/// The mode of this name in the catalog, or in this file.
pub fn find_mode(name_or_file: &str, catalog: &Catalog) -> Result<Mode, Failure> {
    catalog
        .named_or_read(name_or_file)
        .map_err(refuse)?
        .mode
        .map_err(refuse)
}

/// The replay in this file, code or link.
pub fn find_replay(source: &str, twists: &Twists) -> Result<Replay, Failure> {
    let path = Path::new(source);
    if path.exists() {
        return twists
            .read_replay(read_file(path)?)
            .map_err(|refusal| refuse(format!("{source}: {}", refusal.reason)));
    }
    twists
        .read_replay(source)
        .map_err(|Refusal { error, reason }| match error {
            ReplayError::NoCode => refuse(format!(
                "there is no file `{}`, and {reason}",
                clip(source, 200)
            )),
            // A file name such as `coil-run.txt` looks like the start of a code.
            ReplayError::Damaged if path.extension().is_some() && !source.contains('#') => refuse(
                format!("there is no such file; if this is a code, {reason}"),
            ),
            _ => refuse(reason),
        })
}
