//! Fills a struct from a file, or says which line is wrong and what would be right.

use bevy::{prelude::*, reflect::Typed};
use toml::{
    Spanned,
    de::{DeTable, DeValue},
};

use super::{FileError, Key, clip, decode, nearest, value};

/// The keys that a file sets, each with its line.
#[derive(Default)]
pub(crate) struct Given(Vec<(String, usize)>);

impl Given {
    pub fn line(&self, key: &str) -> Option<usize> {
        self.0.iter().find(|(name, _)| name == key).map(|&(_, line)| line)
    }
}

/// Reads a file over the defaults of `T`, which has a `format` key for its version.
pub(crate) fn read<T: Reflect + Typed + Default>(
    file: &str,
    bytes: &[u8],
) -> Result<(T, Given), FileError> {
    let text = decode(file, bytes)?;
    let mut filled = T::default();
    let mut reader = Reader { file, text: &text, keys: Key::all::<T>(), given: Given::default() };
    reader.read_file(&mut filled)?;
    Ok((filled, reader.given))
}

/// Names what a web page or a word processor leaves in a line, and the eye cannot find.
fn lookalike(line: &str) -> Option<&'static str> {
    if line.contains('\u{a0}') {
        Some("the line has a no-break space; type an ordinary one in its place")
    } else if line.contains(['“', '”', '‘', '’']) && !line.contains(['"', '\'']) {
        Some("the line has curly quotes; use straight ones")
    } else if line.starts_with("```") {
        Some("remove the ``` lines around it")
    } else {
        None
    }
}

struct Reader<'a> {
    file: &'a str,
    text: &'a str,
    keys: Vec<Key>,
    given: Given,
}

impl Reader<'_> {
    fn read_file(&mut self, root: &mut dyn Reflect) -> Result<(), FileError> {
        let table = DeTable::parse(self.text).map_err(|error| {
            let line = error.span().map(|span| self.line_at(span.start));
            let source = line.and_then(|line| self.text.lines().nth(line - 1)).unwrap_or_default();
            let cause = lookalike(source).map_or_else(|| clip(error.message(), 200), String::from);
            FileError::new(self.file, line, format!("this is not valid TOML: {cause}"))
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
            Some(version) if version > i64::from(newest) => Err(self.error(
                format.span().start,
                format!("`format` is {version}, but this Coil reads up to {newest}; update Coil"),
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
        entries.sort_by_key(|(name, _)| name.span().start);
        for (name, entry) in entries {
            let at = name.span().start;
            let name = format!("{prefix}{}", name.get_ref());
            if let Some(key) = self.key(&name) {
                value::assign(key.field_mut(root), Some(entry.get_ref()), key.limits).map_err(
                    |wanted| {
                        let found = clip(self.text.get(entry.span()).unwrap_or_default(), 40);
                        self.error(at, format!("`{name}` must be {wanted}, not {found}"))
                    },
                )?;
                self.given.0.push((name, self.line_at(at)));
            } else if !self.tables().any(|table| table == name) {
                return Err(self.unknown(at, &name, entry.get_ref().is_table()));
            } else if let Some(inner) = entry.get_ref().as_table() {
                self.read_table(root, &format!("{name}."), inner)?;
            } else {
                return Err(self.error(at, format!("`{name}` must be a table, as in [{name}]")));
            }
        }
        Ok(())
    }

    fn key(&self, name: &str) -> Option<&Key> {
        self.keys.iter().find(|key| key.name == name)
    }

    fn tables(&self) -> impl Iterator<Item = &str> {
        self.keys.iter().filter_map(|key| Some(key.name.split_once('.')?.0))
    }

    fn unknown(&self, at: usize, name: &str, is_table: bool) -> FileError {
        let keys = self.keys.iter().map(|key| key.name.as_str());
        let nearest = nearest(name, keys.chain(self.tables().filter(|_| is_table)));
        self.error(at, format!("unknown key `{}`; did you mean `{nearest}`?", clip(name, 60)))
    }

    fn error(&self, at: usize, message: String) -> FileError {
        FileError::new(self.file, Some(self.line_at(at)), message)
    }

    fn line_at(&self, offset: usize) -> usize {
        1 + self.text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
    }
}
