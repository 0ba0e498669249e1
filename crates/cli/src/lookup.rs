//! Finds the mode, the replay or the pilot that an argument names.

use std::path::Path;

use coil_rules::{
    catalog::{Catalog, read_at_most},
    keyfile::{MAX_BYTES, clip},
    mode::Mode,
    replay::{Refusal, Replay, ReplayError},
    twists::Twists,
};

use crate::{Failure, refuse};

/// A message quotes no more of an argument than this.
const MAX_QUOTED_CHARS: usize = 200;

/// Reads a file that an argument names, up to the size that a mode or a replay can have.
pub(crate) fn read_file(path: &Path) -> Result<Vec<u8>, Failure> {
    read_at_most(path, MAX_BYTES)
        .map_err(|error| refuse(format!("cannot read {}: {error}", path.display())))
}

/// Finds the mode of this name in the catalog, or in this file.
pub fn find_mode(name_or_file: &str, catalog: &Catalog) -> Result<Mode, Failure> {
    let listing = catalog.find_or_read(name_or_file).map_err(refuse)?;
    listing.mode.map_err(refuse)
}

/// The `--size` option.
#[derive(clap::Args)]
pub(crate) struct BoardSize {
    /// Play on a board of N by N cells, such as Battlesnake's 7, 11 or 19 [default: the mode's].
    #[arg(long, value_name = "N")]
    size: Option<u32>,
}

impl BoardSize {
    pub fn apply_to(&self, mut mode: Mode) -> Result<Mode, Failure> {
        let Some(size) = self.size else {
            return Ok(mode);
        };
        mode.board.width = size;
        mode.board.height = size;
        match mode.check() {
            Ok(()) => Ok(mode),
            Err(fault) => Err(refuse(format!(
                "--size {size} does not fit: {}",
                fault.reason
            ))),
        }
    }
}

/// Finds the replay in this file, code or link.
pub fn find_replay(source: &str, twists: &Twists) -> Result<Replay, Failure> {
    let path = Path::new(source);
    if path.exists() {
        return twists
            .read_replay(read_file(path)?)
            .map_err(|refusal| refuse(format!("{source}: {}", refusal.reason)));
    }
    twists
        .read_replay(source)
        .map_err(|refusal| refuse_code(source, refusal))
}

/// Refuses an argument that is no file, and no good code or link either.
fn refuse_code(source: &str, Refusal { error, reason }: Refusal) -> Failure {
    // A file name such as `coil-run.txt` looks like the start of a code.
    let looks_like_file_name = Path::new(source).extension().is_some() && !source.contains('#');
    match error {
        ReplayError::NoCode => {
            let source = clip(source, MAX_QUOTED_CHARS);
            refuse(format!("there is no file `{source}`, and {reason}"))
        }
        ReplayError::Damaged if looks_like_file_name => refuse(format!(
            "there is no such file; if this is a code, {reason}"
        )),
        _ => refuse(reason),
    }
}

/// Finds the index of the one of these names that an option gives, or gives the number of from 1.
pub(crate) fn find_by_name_or_number(
    option: &str,
    wanted: &str,
    names: &[&str],
) -> Result<usize, Failure> {
    if let Some(index) = names.iter().position(|&name| name == wanted) {
        return Ok(index);
    }
    if let Ok(number) = wanted.parse::<usize>()
        && (1..=names.len()).contains(&number)
    {
        return Ok(number - 1);
    }
    let count = names.len();
    let names = clip(&names.join(", "), MAX_QUOTED_CHARS);
    Err(refuse(format!(
        "{option} must be a number from 1 to {count}, or one of: {names}"
    )))
}
