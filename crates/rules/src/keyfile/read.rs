//! Fills a struct from a file, or says which line is wrong and what would be right.

use bevy_reflect::{Typed, prelude::*};
use toml::{
    Spanned,
    de::{DeTable, DeValue},
};

use super::{
    ExtraNumber, FileError, Key, MAX_NAME_CHARS, Source, clip, decode, form::Form, nearest,
    source::Assignment, spell_name, syntax, value,
};
use crate::localization::{phrase, verbatim};

/// The most characters of a wrong value that an error quotes.
const MAX_VALUE_CHARS: usize = 40;

/// Reads a file over the defaults of `T`, which must have a `format` key for its version.
pub fn read<T: Reflect + Typed + Default>(
    file: &str,
    bytes: &[u8],
) -> Result<(T, Source), FileError> {
    read_with_extras(file, bytes, &mut [])
}

/// Works like [`read`], for a file that may also set these numbers.
pub(crate) fn read_with_extras<T: Reflect + Typed + Default>(
    file: &str,
    bytes: &[u8],
    extras: &mut [ExtraNumber],
) -> Result<(T, Source), FileError> {
    fill(file, bytes, extras, None)
}

/// Works like [`read`], but passes over all except one key, which is in no table.
pub(crate) fn read_one_key<T: Reflect + Typed + Default>(
    file: &str,
    bytes: &[u8],
    key: &str,
) -> Result<(T, Source), FileError> {
    fill(file, bytes, &mut [], Some(key))
}

fn fill<T: Reflect + Typed + Default>(
    file: &str,
    bytes: &[u8],
    extras: &mut [ExtraNumber],
    only_key: Option<&str>,
) -> Result<(T, Source), FileError> {
    let mut source = Source {
        file: file.into(),
        text: decode(file, bytes)?,
        assignments: Vec::new(),
    };
    let mut filled = T::default();
    let reader = Reader {
        source: &source,
        form: Form::new(&mut filled, extras),
        only_key,
        assignments: Vec::new(),
    };
    source.assignments = reader.read_file()?;
    Ok((filled, source))
}

/// The state of reading one file.
struct Reader<'a> {
    source: &'a Source,
    /// What is being filled.
    form: Form<'a>,
    /// The one key to read, if not all are wanted.
    only_key: Option<&'a str>,
    /// The keys and the tables of extra numbers that the file has set so far.
    assignments: Vec<Assignment>,
}

impl Reader<'_> {
    /// Fills the form, and returns where each key was set.
    fn read_file(mut self) -> Result<Vec<Assignment>, FileError> {
        let text = &self.source.text;
        let table = DeTable::parse(text).map_err(|error| {
            let advice = syntax::explain(text, &error, &mut self.form);
            let reason = phrase!("toml-invalid", reason = advice.phrase);
            self.source.error_at(advice.offset, reason)
        })?;

        // The version is checked first, because a newer file's unknown keys are no mistake.
        if let Some(format) = table.get_ref().get("format") {
            self.check_version(format)?;
        }
        self.read_table("", table.get_ref())?;
        Ok(self.assignments)
    }

    /// Refuses a file from a later release of Coil.
    fn check_version(&self, format: &Spanned<DeValue>) -> Result<(), FileError> {
        let newest = self
            .key("format")
            .map_or(0, |key| *key.limits.range().end());
        if let Some(version) = value::integer(format.get_ref())
            && version > i64::from(newest)
        {
            let reason = phrase!("file-newer", version = verbatim(version), newest);
            return Err(self.source.error_at(format.span().start, reason));
        }
        Ok(())
    }

    /// Reads a table whose keys all start with `prefix`, such as `board.`.
    fn read_table(&mut self, prefix: &str, table: &DeTable) -> Result<(), FileError> {
        // The entries are read in the file's order, so that the first mistake is the one reported.
        let mut entries: Vec<_> = table.iter().collect();
        entries.sort_by_cached_key(|(name, _)| name.span().start);

        for (name, entry) in entries {
            let offset = name.span().start;
            let name = format!("{prefix}{}", spell_name(name.get_ref()));
            if self.only_key.is_some_and(|only| only != name) {
                continue;
            }
            if let Some(key) = self.key(&name) {
                self.read_value(key.clone(), offset, entry)?;
            } else if !self.table_names().any(|table| table == name) {
                return Err(self.unknown_key(&name, offset, entry.get_ref()));
            } else if let Some(inner) = entry.get_ref().as_table() {
                self.read_table(&format!("{name}."), inner)?;
                if self.form.is_extra_table(&name) {
                    let span = offset..offset;
                    self.assignments.push(Assignment { key: name, span });
                }
            } else {
                let reason = phrase!("key-must-be-table", key = verbatim(name));
                return Err(self.source.error_at(offset, reason));
            }
        }
        Ok(())
    }

    /// Sets one key, whose name is at `offset` in the file.
    fn read_value(
        &mut self,
        key: Key,
        offset: usize,
        entry: &Spanned<DeValue>,
    ) -> Result<(), FileError> {
        let field = self.form.field_mut(&key);
        if let Err(wanted) = value::assign(field, Some(entry.get_ref()), key.limits) {
            let typed = self.source.text.get(entry.span()).unwrap_or_default();
            let found = verbatim(clip(typed, MAX_VALUE_CHARS));
            let reason = phrase!("key-must-be-not", key = verbatim(key.name), wanted, found);
            return Err(self.source.error_at(offset, reason));
        }
        self.assignments.push(Assignment {
            key: key.name,
            span: offset..entry.span().end,
        });
        Ok(())
    }

    fn key(&self, name: &str) -> Option<&Key> {
        self.form.keys.iter().find(|key| key.name == name)
    }

    /// Iterates over the table of each key that has one, such as the `board` of `board.width`.
    fn table_names(&self) -> impl Iterator<Item = &str> {
        self.form.keys.iter().filter_map(Key::table)
    }

    /// Creates the error for a name that is neither a key nor a table, with the nearest that is.
    fn unknown_key(&self, name: &str, offset: usize, value: &DeValue) -> FileError {
        let mut known = Vec::new();
        for key in self.form.keys_to_suggest_for(name) {
            known.push(key.name.as_str());
            if value.is_table() {
                known.extend(key.table());
            }
        }
        let key = verbatim(clip(name, MAX_NAME_CHARS));
        let nearest = verbatim(nearest(name, known));
        let reason = phrase!("key-unknown", key, nearest);
        self.source.error_at(offset, reason)
    }
}
