//! Says what to write in a line that is not valid TOML. The parser only says what it expected.

use toml::de::{DeTable, DeValue};

use super::{Key, MAX_NAME_CHARS, clip, form::Form, value};
use crate::localization::{Phrase, phrase, verbatim};

const QUOTES: [char; 2] = ['"', '\''];
const TRIPLE_QUOTES: [&str; 2] = ["\"\"\"", "'''"];
/// The most characters of a corrected value that the advice quotes.
const MAX_CORRECTION_CHARS: usize = 80;

/// How to mend a file.
pub(super) struct Advice {
    /// A byte of the line to mend.
    pub offset: usize,
    pub phrase: Phrase,
}

/// Finds the line behind a parser's error. Corrections are tried out on `scratch`.
pub(super) fn explain(text: &str, error: &toml::de::Error, scratch: &mut Form) -> Advice {
    let error_offset = text.floor_char_boundary(error.span().map_or(0, |span| span.start));
    let mut adviser = Adviser { scratch };

    // The parser may notice a broken value only further on, so every line up to there is checked.
    let mut offset = 0;
    while offset <= error_offset && offset < text.len() {
        let line = text[offset..].lines().next().unwrap_or_default();
        let mut end = offset + line.len();
        if let Some((string_start, quotes)) = opening_triple_quotes(line) {
            // The lines of a multi-line string are skipped, since they may hold anything.
            let Some(length) = text[offset + string_start..].find(quotes) else {
                let phrase = phrase!("toml-unclosed", quotes = verbatim(quotes));
                return Advice { offset, phrase };
            };
            end = end.max(offset + string_start + length + quotes.len());
        } else {
            let line = Line {
                text: line,
                next: text[end..].lines().nth(1).unwrap_or_default(),
                has_the_error: end >= error_offset,
            };
            if let Some(phrase) = adviser.advise(&line) {
                return Advice { offset, phrase };
            }
        }
        offset = match text[end..].find('\n') {
            Some(newline) => end + newline + 1,
            None => text.len(),
        };
    }

    let id = if error.message().starts_with("duplicate key") {
        "toml-twice"
    } else {
        "toml-check-line"
    };
    Advice {
        offset: error_offset,
        phrase: id.into(),
    }
}

/// If the line opens a string in triple quotes, returns where that string starts, and the quotes.
fn opening_triple_quotes(line: &str) -> Option<(usize, &'static str)> {
    let (name, value) = line.split_once('=')?;
    if name.contains('#') {
        return None;
    }
    let value = value.trim_start();
    let quotes = TRIPLE_QUOTES
        .into_iter()
        .find(|quotes| value.starts_with(quotes))?;
    Some((line.len() - value.len() + quotes.len(), quotes))
}

/// A line that may be the broken one, or one `key = value` of an inline table.
struct Line<'a> {
    text: &'a str,
    /// The line after it.
    next: &'a str,
    /// Whether the parser stopped in this line.
    has_the_error: bool,
}

/// Works out what a line was meant to say, by trying values on the key that it names.
struct Adviser<'a, 'f> {
    /// The file's form, which may be overwritten.
    scratch: &'a mut Form<'f>,
}

impl Adviser<'_, '_> {
    /// Says how to mend the line, or returns `None` if it finds nothing wrong.
    fn advise(&mut self, line: &Line) -> Option<Phrase> {
        if line.has_the_error
            && let Some(id) = pasting_mistake(line.text)
        {
            return Some(id.into());
        }
        if line.has_the_error
            && let Some(name) = unquoted_name_with_colon(line.text)
        {
            let name = verbatim(clip(name, MAX_NAME_CHARS));
            return Some(phrase!("toml-quote-name", name));
        }

        let (name, value) = split_name_and_value(line.text)?;
        if line.has_the_error
            && let Some(table) = value.strip_prefix('{')
        {
            return self.advise_on_inline_table(table);
        }
        let key = &self
            .scratch
            .keys
            .iter()
            .find(|key| key.name == name || key.name.ends_with(&format!(".{name}")))?
            .clone();

        let takes_text = self.accepts(key, "'any'");
        if takes_text && starts_a_map(value, line.next.trim()) {
            return Some(phrase!("toml-many-lines", key = verbatim(name)));
        }
        // A list may go on over many lines, so its first line need not be valid alone.
        let opens_a_list = value.starts_with('[') && !line.has_the_error;
        if opens_a_list || DeTable::parse(line.text).is_ok() {
            return None;
        }
        Some(self.advise_on_value(key, name, value))
    }

    /// Checks each `key = value` of a `{ … }` as if it were a line of its own.
    fn advise_on_inline_table(&mut self, table: &str) -> Option<Phrase> {
        table.split([',', '}']).find_map(|pair| {
            self.advise(&Line {
                text: pair,
                next: "",
                has_the_error: false,
            })
        })
    }

    /// Suggests a correction that the key accepts, or else says what the value must be.
    fn advise_on_value(&mut self, key: &Key, typed_name: &str, typed_value: &str) -> Phrase {
        for correction in corrections(typed_value) {
            if self.accepts(key, &correction) {
                let value = verbatim(clip(&correction, MAX_CORRECTION_CHARS));
                return phrase!("toml-write", key = verbatim(typed_name), value);
            }
        }
        let wanted = value::wanted(self.scratch.field_mut(key), key.limits);
        phrase!("key-must-be", key = verbatim(&key.name), wanted)
    }

    fn accepts(&mut self, key: &Key, value: &str) -> bool {
        self.scratch.set(key, value).is_ok()
    }
}

/// Splits `name = value`, and the mistaken `name: value` and `name value`. A comment gives `None`.
fn split_name_and_value(line: &str) -> Option<(&str, &str)> {
    let (name, value) = line
        .split_once(['=', ':'])
        .or(line.trim().split_once(' '))?;
    if name.contains('#') {
        return None;
    }
    Some((name.trim(), value.trim()))
}

/// Finds a table's name such as `example:bonus` that starts a line and lacks its quotes.
fn unquoted_name_with_colon(line: &str) -> Option<&str> {
    let (name, _) = line.trim().trim_start_matches('[').split_once([']', '.'])?;
    let (prefix, word) = name.split_once(':')?;
    let is_word = |text: &str| {
        let is_plain = |letter: char| letter.is_ascii_alphanumeric() || "-_".contains(letter);
        text.starts_with(char::is_alphabetic) && text.chars().all(is_plain)
    };
    if is_word(prefix) && is_word(word) {
        return Some(name);
    }
    None
}

/// Returns whether a value and the line after it look like a map that lacks its triple quotes.
fn starts_a_map(value: &str, next_line: &str) -> bool {
    let is_drawing = |text: &str| !text.contains(char::is_alphanumeric);
    is_drawing(value) && is_drawing(next_line) && next_line.len() > 1
}

/// Returns the valid TOML values that someone may have meant by a broken one, likeliest first.
fn corrections(value: &str) -> Vec<String> {
    // Only a `#` after a space counts as a comment, since a colour starts with one too.
    let uncommented = value.split(" #").next().unwrap_or(value);
    let tidied = uncommented.trim_end_matches([' ', ',', ';']);
    let bare = tidied.trim_matches(QUOTES);
    if bare.is_empty() {
        return Vec::new();
    }

    let number = bare
        .trim_end_matches(['%', ' '])
        .trim_end_matches("ms")
        .trim_end();
    let flag = match bare.to_lowercase().as_str() {
        "yes" | "on" | "true" => "true",
        "no" | "off" | "false" => "false",
        _ => "",
    };
    let list = format!("[{}]", bare.trim_matches(['(', ')', '[', ']']));
    let string = toml::Value::from(bare).to_string();

    let mut corrections = vec![tidied.into(), number.into(), flag.into(), list, string];
    corrections.retain(|correction| DeValue::parse(correction).is_ok());
    corrections
}

/// Looks for what pasting from a web page or a word processor leaves in a line, which is hard to
/// see. Returns the id of the message that names it.
fn pasting_mistake(line: &str) -> Option<&'static str> {
    if line.contains('\u{a0}') {
        Some("toml-no-break-space")
    } else if line.contains(['“', '”', '‘', '’']) && !line.contains(QUOTES) {
        Some("toml-curly-quotes")
    } else if line.starts_with("```") {
        Some("toml-fenced")
    } else {
        None
    }
}
