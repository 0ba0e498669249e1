//! Reads and writes TOML files whose keys are the fields of a reflected struct.
//!
//! `#[derive(Reflect)]` lets a program list a struct's fields, and get or set one by its name.
//! A key is declared once, as a field with its [`Limits`]. Reading, writing, the error messages,
//! the option menus and the inspector all follow from that.

mod form;
mod key;
mod read;
mod source;
mod syntax;
mod text;
mod value;
mod write;

use std::fmt;

use crate::localization::{Phrase, phrase, verbatim};
pub(crate) use form::ExtraNumber;
pub use key::{Key, Limits};
pub use read::read;
pub(crate) use read::{read_one_key, read_with_extras};
pub use source::Source;
pub(crate) use text::line_at;
pub use text::{MAX_BYTES, clip, decode};
pub use value::word;
pub use write::write;

/// The most characters of a mistyped name that are compared with others, or quoted in an error.
pub(crate) const MAX_NAME_CHARS: usize = 60;

/// Why a mode or theme file was refused: the file, the line or key, and what would be right.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileError {
    file: Phrase,
    line: Option<usize>,
    column: Option<usize>,
    reason: Box<Phrase>,
}

impl FileError {
    /// Creates an error about a whole file, or about one of its lines, which count from 1.
    pub fn new(file: &str, line: Option<usize>, reason: impl Into<Phrase>) -> Self {
        Self {
            file: verbatim(file),
            line,
            column: None,
            reason: Box::new(reason.into()),
        }
    }

    /// Replaces the file's name with a phrase, such as "the replay's rules".
    pub(crate) fn in_file(self, file: Phrase) -> Self {
        Self { file, ..self }
    }

    /// Returns the reason without the file and the line, for text that came from no file.
    pub fn reason(self) -> Phrase {
        *self.reason
    }

    /// Returns the whole message, to be said in the player's language.
    pub fn phrase(&self) -> Phrase {
        let file = self.file.clone();
        let reason = *self.reason.clone();
        // The numbers are verbatim, since an editor does not group their digits either.
        let Some(line) = self.line.map(verbatim) else {
            return phrase!("file-error", file, reason);
        };
        match self.column.map(verbatim) {
            Some(column) => phrase!("file-error.in-column", file, line, column, reason),
            None => phrase!("file-error.on-line", file, line, reason),
        }
    }
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.phrase().fmt(f)
    }
}

impl std::error::Error for FileError {}

/// Spells a name as a file must. One with a colon, such as `example:bonus`, needs quotes.
pub(crate) fn spell_name(name: &str) -> String {
    if name.contains(':') {
        format!("\"{name}\"")
    } else {
        name.into()
    }
}

/// Returns the candidate that `typed` most resembles, for a "did you mean" in an error.
pub fn nearest<'a>(typed: &str, candidates: impl IntoIterator<Item = &'a str>) -> &'a str {
    let typed = clip(typed, MAX_NAME_CHARS).to_lowercase();
    candidates
        .into_iter()
        .max_by(|a, b| similarity(&typed, a).total_cmp(&similarity(&typed, b)))
        .unwrap_or_default()
}

/// Scores how alike two dotted names are.
fn similarity(a: &str, b: &str) -> f64 {
    /// The last part counts most, so that a key in the wrong table still finds the right one.
    const LAST_PART_WEIGHT: f64 = 3.0;

    let of_last_parts = strsim::normalized_damerau_levenshtein(last_part(a), last_part(b));
    let of_whole_names = strsim::normalized_damerau_levenshtein(a, b);
    LAST_PART_WEIGHT * of_last_parts + of_whole_names
}

/// Returns what follows the last dot, such as the `width` of `board.width`.
fn last_part(name: &str) -> &str {
    name.rsplit('.').next().unwrap_or(name)
}
