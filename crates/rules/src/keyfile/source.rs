//! Remembers where a file set each key, so that a later check can name the line that is wrong.

use std::ops::Range;

use super::{FileError, line_at};
use crate::localization::Phrase;

/// A file that has been read, and where in it each key was set.
pub struct Source {
    pub(super) file: String,
    pub(super) text: String,
    pub(super) assignments: Vec<Assignment>,
}

/// One `key = value` of a file, or the name of a table of extra numbers.
pub(super) struct Assignment {
    /// The key's dotted name.
    pub key: String,
    /// The bytes from the start of the key to the end of its value.
    pub span: Range<usize>,
}

impl Source {
    /// Returns whether the file sets this key.
    pub(crate) fn sets(&self, key: &str) -> bool {
        self.span(key).is_some()
    }

    /// Returns the first key that the file sets in a table of extra numbers, or the table's own
    /// name if it is there but empty.
    pub(crate) fn first_key_under(&self, table: &str) -> Option<&str> {
        let mut keys = self.assignments.iter().map(|given| given.key.as_str());
        keys.find(|key| key.split('.').next() == Some(table))
    }

    /// Returns whether the file sets no key at all.
    pub(crate) fn sets_nothing(&self) -> bool {
        self.assignments.is_empty()
    }

    /// Creates an error on the key's line, or on no line if the file does not set the key.
    pub(crate) fn error_on(&self, key: &str, reason: Phrase) -> FileError {
        let line = self.span(key).map(|span| line_at(&self.text, span.start));
        FileError::new(&self.file, line, reason)
    }

    /// Creates an error at the line and column of one byte of a key's string `value`.
    ///
    /// A string that is written with escapes cannot be found in the file. The error is then on the
    /// key's line.
    pub(crate) fn error_within(
        &self,
        key: &str,
        value: &str,
        byte: usize,
        reason: Phrase,
    ) -> FileError {
        let Some(value_start) = self.find_value(key, value) else {
            return self.error_on(key, reason);
        };
        let offset = value_start + byte;
        let mut error = self.error_at(offset, reason);
        error.column = Some(column_at(&self.text, offset));
        error
    }

    /// Creates an error on the line that holds the byte at `offset`.
    pub(super) fn error_at(&self, offset: usize, reason: Phrase) -> FileError {
        FileError::new(&self.file, Some(line_at(&self.text, offset)), reason)
    }

    /// Returns the offset in the file at which a key's string `value` starts.
    fn find_value(&self, key: &str, value: &str) -> Option<usize> {
        let span = self.span(key)?;
        Some(span.start + self.text[span].rfind(value)?)
    }

    fn span(&self, key: &str) -> Option<Range<usize>> {
        let assignment = self.assignments.iter().find(|given| given.key == key)?;
        Some(assignment.span.clone())
    }
}

/// Returns the column of the character at `offset`, counting from 1.
fn column_at(text: &str, offset: usize) -> usize {
    let line_start = text[..offset].rfind('\n').map_or(0, |newline| newline + 1);
    1 + text[line_start..offset].chars().count()
}
