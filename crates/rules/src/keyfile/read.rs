//! Fills a struct from a file, or says which line is wrong and what would be right.

use std::ops::Range;

use bevy_ecs::prelude::*;
use bevy_reflect::{Typed, prelude::*};
use toml::{
    Spanned,
    de::{DeTable, DeValue},
};

use super::{FileError, Key, clip, decode, line_at, nearest, syntax, value};
use crate::localization::{Phrase, phrase, verbatim};

/// A file that has been read, and where in it each key was set.
pub struct Source {
    file: String,
    text: String,
    /// From the start of each key to the end of its value.
    given: Vec<(String, Range<usize>)>,
}

impl Source {
    pub(crate) fn sets(&self, key: &str) -> bool {
        self.span(key).is_some()
    }

    pub(crate) fn sets_nothing(&self) -> bool {
        self.given.is_empty()
    }

    /// An error on the key's line, if the file sets it.
    pub(crate) fn error_on(&self, key: &str, reason: Phrase) -> FileError {
        FileError::new(
            &self.file,
            self.span(key).map(|span| line_at(&self.text, span.start)),
            reason,
        )
    }

    /// An error at a byte of the key's text `value`. Escapes hide where that stands in the file.
    pub(crate) fn error_within(
        &self,
        key: &str,
        value: &str,
        byte: usize,
        reason: Phrase,
    ) -> FileError {
        let found = self
            .span(key)
            .and_then(|span| Some(span.start + self.text[span].rfind(value)?));
        let Some(at) = found.map(|start| start + byte) else {
            return self.error_on(key, reason);
        };
        let column = 1 + self.text[..at]
            .chars()
            .rev()
            .take_while(|&c| c != '\n')
            .count();
        FileError {
            column: Some(column),
            ..self.error_at(at, reason)
        }
    }

    fn error_at(&self, offset: usize, reason: Phrase) -> FileError {
        FileError::new(&self.file, Some(line_at(&self.text, offset)), reason)
    }

    fn span(&self, key: &str) -> Option<Range<usize>> {
        self.given
            .iter()
            .find(|(name, _)| name == key)
            .map(|(_, span)| span.clone())
    }
}

/// Reads a file over the defaults of `T`, which has a `format` key for its version.
pub fn read<T: Reflect + Typed + Default>(
    file: &str,
    bytes: &[u8],
) -> Result<(T, Source), FileError> {
    let source = Source {
        file: file.into(),
        text: decode(file, bytes)?,
        given: Vec::new(),
    };
    let mut filled = T::default();
    let mut reader = Reader {
        source: &source,
        keys: Key::all::<T>(),
        given: Vec::new(),
    };
    reader.read_file(&mut filled)?;
    Ok((
        filled,
        Source {
            given: reader.given,
            ..source
        },
    ))
}

struct Reader<'a> {
    source: &'a Source,
    keys: Vec<Key>,
    given: Vec<(String, Range<usize>)>,
}

impl Reader<'_> {
    fn read_file(&mut self, root: &mut dyn Reflect) -> Result<(), FileError> {
        let text = &self.source.text;
        let table = DeTable::parse(text).map_err(|error| {
            let (at, reason) = syntax::explain(text, &error, &self.keys, root);
            self.source.error_at(at, phrase!("toml-invalid", reason))
        })?;
        // First, because a newer file's unknown keys are no fault of its author.
        if let Some(format) = table.get_ref().get("format") {
            self.refuse_newer(format)?;
        }
        self.read_table(root, "", table.get_ref())
    }

    fn refuse_newer(&self, format: &Spanned<DeValue>) -> Result<(), FileError> {
        let newest = self.key("format").map_or(0, |key| key.limits.1);
        match value::integer(format.get_ref()) {
            Some(version) if version > i64::from(newest) => Err(self.source.error_at(
                format.span().start,
                phrase!("file-newer", version = verbatim(version), newest),
            )),
            _ => Ok(()),
        }
    }

    fn read_table(
        &mut self,
        root: &mut dyn Reflect,
        prefix: &str,
        table: &DeTable,
    ) -> Result<(), FileError> {
        let mut entries: Vec<_> = table.iter().collect();
        entries.sort_unstable_by_key(|(name, _)| name.span().start);
        for (name, entry) in entries {
            let at = name.span().start;
            let name = format!("{prefix}{}", name.get_ref());
            if let Some(key) = self.key(&name) {
                value::assign(key.field_mut(root), Some(entry.get_ref()), key.limits).map_err(
                    |wanted| {
                        let found =
                            clip(self.source.text.get(entry.span()).unwrap_or_default(), 40);
                        let (key, found) = (verbatim(&name), verbatim(found));
                        self.source
                            .error_at(at, phrase!("key-must-be-not", key, wanted, found))
                    },
                )?;
                self.given.push((name, at..entry.span().end));
            } else if !self.tables().any(|table| table == name) {
                return Err(self.unknown(at, &name, entry.get_ref().is_table()));
            } else if let Some(inner) = entry.get_ref().as_table() {
                self.read_table(root, &format!("{name}."), inner)?;
            } else {
                return Err(self
                    .source
                    .error_at(at, phrase!("key-must-be-table", key = verbatim(name))));
            }
        }
        Ok(())
    }

    fn key(&self, name: &str) -> Option<&Key> {
        self.keys.iter().find(|key| key.name == name)
    }

    fn tables(&self) -> impl Iterator<Item = &str> {
        self.keys
            .iter()
            .filter_map(|key| Some(key.name.split_once('.')?.0))
    }

    fn unknown(&self, at: usize, name: &str, is_table: bool) -> FileError {
        let keys = self.keys.iter().map(|key| key.name.as_str());
        let nearest = nearest(name, keys.chain(self.tables().filter(|_| is_table)));
        let (key, nearest) = (verbatim(clip(name, 60)), verbatim(nearest));
        self.source
            .error_at(at, phrase!("key-unknown", key, nearest))
    }
}
