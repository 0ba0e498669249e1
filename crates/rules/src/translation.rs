//! Reads a translation that is not built in.

use fluent_bundle::FluentResource;
use unic_langid::LanguageIdentifier;

use crate::{
    keyfile::{self, FileError},
    localization::{Locale, nearest_locale},
};

/// Fluent's parser calls itself for each bracket, and would run out of stack.
const DEEPEST_BRACKETS: u32 = 32;
/// Its plural rules overflow on a number with many more.
const MOST_DIGITS: usize = 15;

/// Notepad may have added an ending.
pub fn is_translation(file: &str) -> bool {
    file.to_lowercase()
        .trim_end_matches(".txt")
        .ends_with(".ftl")
}

/// The file is named after its language, and may hold only what differs from the shipped one.
pub fn read_translation(file: &str, contents: &[u8]) -> Result<Locale, FileError> {
    let refuse = |line, reason: &'static str| FileError::new(file, line, reason);
    let tag = tag_of(file).ok_or_else(|| refuse(None, "ftl-misnamed"))?;
    let text = keyfile::decode(file, contents)?;
    if bracket_depth(&text) > DEEPEST_BRACKETS {
        return Err(refuse(None, "ftl-too-deep"));
    }
    let has_long_number = |line: &str| {
        line.split(|letter: char| !letter.is_ascii_digit())
            .any(|digits| digits.len() > MOST_DIGITS)
    };
    if let Some(index) = text.lines().position(has_long_number) {
        return Err(refuse(Some(index + 1), "ftl-invalid"));
    }
    let messages = FluentResource::try_new(text).map_err(|(read, errors)| {
        let start = errors
            .first()
            .and_then(|error| Some(error.slice.as_ref()?.start));
        refuse(
            Some(keyfile::line_at(read.source(), start.unwrap_or(0))),
            "ftl-invalid",
        )
    })?;
    let base = nearest_locale(&tag.to_string(), Locale::shipped());
    Ok(Locale::new(tag, base, messages))
}

fn tag_of(file: &str) -> Option<LanguageIdentifier> {
    // A browser saves a second download as `de (1).ftl`.
    let stem = file
        .rsplit(['/', '\\'])
        .next()?
        .split([' ', '.', '('])
        .next()?;
    // The standard also allows longer codes, so it would take `german` for one.
    stem.parse()
        .ok()
        .filter(|tag: &LanguageIdentifier| tag.language.as_str().len() <= 3)
}

fn bracket_depth(text: &str) -> u32 {
    let (mut depth, mut deepest, mut is_quoted) = (0_u32, 0, false);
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
