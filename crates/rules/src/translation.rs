//! Reads a translation that is not built in, such as the file that a translator is working on.

use fluent_bundle::FluentResource;
use unic_langid::LanguageIdentifier;

use crate::{
    keyfile::{self, FileError},
    localization::{Locale, nearest_locale},
};

/// How deeply brackets may nest. Fluent's parser is recursive, and would run out of stack.
const MAX_BRACKET_DEPTH: u32 = 32;
/// The most digits that a number may have. Fluent's plural rules overflow on many more.
const MAX_DIGITS: usize = 15;
/// The most letters in a language code. The standard allows more, and would accept `german`.
const MAX_LANGUAGE_LETTERS: usize = 3;

/// Returns whether a file is named like a translation, even if Notepad has added `.txt`.
pub fn is_translation(file: &str) -> bool {
    file.to_lowercase()
        .trim_end_matches(".txt")
        .ends_with(".ftl")
}

/// Reads a Fluent file that is named after its language.
///
/// The file need only hold what differs from the shipped translation into that language.
pub fn read_translation(file: &str, contents: &[u8]) -> Result<Locale, FileError> {
    let Some(tag) = language_tag_of(file) else {
        return Err(FileError::new(file, None, "ftl-misnamed"));
    };
    let text = keyfile::decode(file, contents)?;
    if bracket_depth(&text) > MAX_BRACKET_DEPTH {
        return Err(FileError::new(file, None, "ftl-too-deep"));
    }
    if let Some(index) = text.lines().position(has_long_number) {
        return Err(FileError::new(file, Some(index + 1), "ftl-invalid"));
    }

    let messages = parse_messages(file, text)?;
    let base = nearest_locale(&tag.to_string(), Locale::shipped());
    Ok(Locale::new(tag, base, messages))
}

/// Parses Fluent text. The error names the line on which the first broken message starts.
fn parse_messages(file: &str, text: String) -> Result<FluentResource, FileError> {
    FluentResource::try_new(text).map_err(|(resource, errors)| {
        let broken = errors.first().and_then(|error| error.slice.as_ref());
        let offset = broken.map_or(0, |span| span.start);
        let line = keyfile::line_at(resource.source(), offset);
        FileError::new(file, Some(line), "ftl-invalid")
    })
}

/// Returns the language that a file is named after.
fn language_tag_of(file: &str) -> Option<LanguageIdentifier> {
    let name = file.rsplit(['/', '\\']).next()?;
    // A browser saves a second download as `de (1).ftl`.
    let stem = name.split([' ', '.', '(']).next()?;
    let tag: LanguageIdentifier = stem.parse().ok()?;
    if tag.language.as_str().len() > MAX_LANGUAGE_LETTERS {
        return None;
    }
    Some(tag)
}

fn has_long_number(line: &str) -> bool {
    line.split(|letter: char| !letter.is_ascii_digit())
        .any(|digits| digits.len() > MAX_DIGITS)
}

/// Returns how deeply the text nests braces, and parentheses inside braces.
fn bracket_depth(text: &str) -> u32 {
    let mut depth: u32 = 0;
    let mut deepest = 0;
    let mut is_quoted = false;
    for byte in text.bytes() {
        match byte {
            b'"' if depth > 0 => is_quoted = !is_quoted,
            b'\n' => is_quoted = false,
            b'{' => depth += 1,
            b'(' if depth > 0 => depth += 1,
            b'}' | b')' if !is_quoted => depth = depth.saturating_sub(1),
            _ => {}
        }
        deepest = deepest.max(depth);
    }
    deepest
}
