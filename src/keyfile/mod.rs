//! TOML files whose keys are the fields of a reflected struct.
//!
//! A key is declared once, as a field with its [`Limits`]. Reading, writing, the error messages,
//! the option menus and the inspector all follow from that.

mod key;
mod read;
mod syntax;
mod text;
mod value;
mod write;

use std::fmt;

pub(crate) use key::{Key, Limits};
pub(crate) use read::read;
pub(crate) use text::{MAX_BYTES, clip, decode};
pub(crate) use value::word;
pub(crate) use write::write;

/// Why a mode or theme file was refused: the file, the line or key, and what would be right.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileError {
    file: String,
    line: Option<usize>,
    column: Option<usize>,
    message: String,
}

impl FileError {
    pub(crate) fn new(file: &str, line: Option<usize>, message: impl Into<String>) -> Self {
        Self { file: file.to_owned(), line, column: None, message: message.into() }
    }

    pub(crate) fn in_file(self, file: &str) -> Self {
        Self { file: file.to_owned(), ..self }
    }
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.file)?;
        self.line.iter().try_for_each(|line| write!(f, ", line {line}"))?;
        self.column.iter().try_for_each(|column| write!(f, ", column {column}"))?;
        write!(f, ": {}", self.message)
    }
}

impl std::error::Error for FileError {}

/// The candidate that `typed` most resembles.
pub(crate) fn nearest<'a>(typed: &str, candidates: impl IntoIterator<Item = &'a str>) -> &'a str {
    let typed = clip(typed, 60).to_lowercase();
    let leaf = |name: &str| name.rsplit('.').next().unwrap_or(name).to_owned();
    // The last part weighs most, so that a key in the wrong table still finds its home.
    let likeness = |name: &str| {
        3.0 * strsim::normalized_damerau_levenshtein(&leaf(&typed), &leaf(name))
            + strsim::normalized_damerau_levenshtein(&typed, name)
    };
    candidates.into_iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b))).unwrap_or_default()
}
