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

use crate::localization::{Phrase, phrase, verbatim};
pub use key::{Key, Limits};
pub use read::{Source, read};
pub(crate) use text::line_at;
pub use text::{MAX_BYTES, clip, decode};
pub use value::word;
pub use write::write;

/// Why a mode or theme file was refused: the file, the line or key, and what would be right.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileError {
    file: Phrase,
    line: Option<usize>,
    column: Option<usize>,
    reason: Box<Phrase>,
}

impl FileError {
    /// Lines count from 1.
    pub fn new(file: &str, line: Option<usize>, reason: impl Into<Phrase>) -> Self {
        Self {
            file: verbatim(file),
            line,
            column: None,
            reason: Box::new(reason.into()),
        }
    }

    pub(crate) fn in_file(self, file: Phrase) -> Self {
        Self { file, ..self }
    }

    /// The cause alone, for text that came from no file.
    pub fn reason(self) -> Phrase {
        *self.reason
    }

    /// The whole message, to be said in the player's language.
    pub fn phrase(&self) -> Phrase {
        let Self {
            file,
            line,
            column,
            reason,
        } = self.clone();
        // As an editor numbers them.
        match (line.map(verbatim), column.map(verbatim), *reason) {
            (None, _, reason) => phrase!("file-error", file, reason),
            (Some(line), None, reason) => phrase!("file-error.on-line", file, line, reason),
            (Some(line), Some(column), reason) => {
                phrase!("file-error.in-column", file, line, column, reason)
            }
        }
    }
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.phrase().fmt(f)
    }
}

impl std::error::Error for FileError {}

/// The candidate that `typed` most resembles.
pub fn nearest<'a>(typed: &str, candidates: impl IntoIterator<Item = &'a str>) -> &'a str {
    let typed = clip(typed, 60).to_lowercase();
    let leaf = |name: &str| name.rsplit('.').next().unwrap_or(name).to_owned();
    // The last part weighs most, so that a key in the wrong table still finds its home.
    let likeness = |name: &str| {
        3.0 * strsim::normalized_damerau_levenshtein(&leaf(&typed), &leaf(name))
            + strsim::normalized_damerau_levenshtein(&typed, name)
    };
    candidates
        .into_iter()
        .max_by(|a, b| likeness(a).total_cmp(&likeness(b)))
        .unwrap_or_default()
}
