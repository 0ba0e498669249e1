//! Says what to write in a line that is not TOML. The parser only says what it expected.

use bevy_reflect::prelude::*;
use toml::de::{DeTable, DeValue};

use super::{Key, clip};
use crate::localization::{Phrase, phrase, verbatim};

const QUOTES: [char; 2] = ['"', '\''];
const TRIPLE_QUOTES: [&str; 2] = ["\"\"\"", "'''"];

/// Where the fault is, and the advice. Values are tried out on `scratch`.
pub(super) fn explain(
    text: &str,
    error: &toml::de::Error,
    keys: &[Key],
    scratch: &mut dyn Reflect,
) -> (usize, Phrase) {
    let at = text.floor_char_boundary(error.span().map_or(0, |span| span.start));
    // The parser notices a broken value only further on, so every line up to there is a suspect.
    let mut start = 0;
    while start <= at && start < text.len() {
        let line = text[start..].lines().next().unwrap_or_default();
        let mut end = start + line.len();
        if let Some((opening, quotes)) = opening_triple_quotes(line) {
            match text[start + opening..].find(quotes) {
                Some(length) => end = end.max(start + opening + length + quotes.len()),
                None => return (start, phrase!("toml-unclosed", quotes = verbatim(quotes))),
            }
        } else if let Some(advice) = advise(line, &text[end..], end >= at, keys, scratch) {
            return (start, advice);
        }
        start = text[end..]
            .find('\n')
            .map_or(text.len(), |rest| end + rest + 1);
    }
    let is_repeat = error.message().starts_with("duplicate key");
    (
        at,
        if is_repeat {
            "toml-twice"
        } else {
            "toml-check-line"
        }
        .into(),
    )
}

/// Where the text of a value in triple quotes begins, and those quotes.
fn opening_triple_quotes(line: &str) -> Option<(usize, &'static str)> {
    let (_, value) = line
        .split_once('=')
        .filter(|(name, _)| !name.contains('#'))?;
    let quotes = TRIPLE_QUOTES
        .into_iter()
        .find(|quotes| value.trim_start().starts_with(quotes))?;
    Some((line.len() - value.trim_start().len() + quotes.len(), quotes))
}

fn advise(
    line: &str,
    following: &str,
    has_the_error: bool,
    keys: &[Key],
    scratch: &mut dyn Reflect,
) -> Option<Phrase> {
    if let Some(advice) = lookalike(line).filter(|_| has_the_error) {
        return Some(advice.into());
    }
    let parts = line.split_once(['=', ':']).or(line.trim().split_once(' '));
    let (name, value) = parts.filter(|(name, _)| !name.contains('#'))?;
    let (name, value) = (name.trim(), value.trim());
    if let Some(inline) = value.strip_prefix('{').filter(|_| has_the_error) {
        let mut pairs = inline.split([',', '}']);
        return pairs.find_map(|pair| advise(pair, "", false, keys, scratch));
    }
    let key = keys
        .iter()
        .find(|key| key.name == name || key.name.ends_with(&format!(".{name}")))?;
    let next_line = following.lines().nth(1).unwrap_or_default().trim();
    let is_drawing = |text: &str| !text.contains(char::is_alphanumeric);
    let is_text = key.set(scratch, Some("'any'")).is_ok();
    if is_text && is_drawing(value) && is_drawing(next_line) && next_line.len() > 1 {
        return Some(phrase!("toml-many-lines", key = verbatim(name)));
    }
    // A list may go on over many lines.
    if DeTable::parse(line).is_ok() || (value.starts_with('[') && !has_the_error) {
        return None;
    }
    let meant = readings(value)
        .into_iter()
        .find(|value| key.set(scratch, Some(value)).is_ok());
    Some(match meant {
        Some(meant) => {
            phrase!(
                "toml-write",
                key = verbatim(name),
                value = verbatim(clip(&meant, 80))
            )
        }
        None => phrase!(
            "key-must-be",
            key = verbatim(&key.name),
            wanted = key.wanted(scratch)
        ),
    })
}

/// What someone may have meant by a value, likeliest first.
fn readings(value: &str) -> Vec<String> {
    // A colour's `#` starts no comment.
    let uncommented = value
        .split(" #")
        .next()
        .unwrap_or(value)
        .trim_end_matches([' ', ',', ';']);
    let bare = uncommented.trim_matches(QUOTES);
    let flag = match bare.to_lowercase().as_str() {
        "yes" | "on" | "true" => "true",
        "no" | "off" | "false" => "false",
        _ => "",
    };
    let readings = [
        uncommented.to_owned(),
        bare.trim_end_matches(['%', ' '])
            .trim_end_matches("ms")
            .trim_end()
            .to_owned(),
        flag.to_owned(),
        format!("[{}]", bare.trim_matches(['(', ')', '[', ']'])),
        toml::Value::from(bare).to_string(),
    ];
    readings
        .into_iter()
        .filter(|reading| !bare.is_empty() && DeValue::parse(reading).is_ok())
        .collect()
}

/// Names what a web page or a word processor leaves in a line, and the eye cannot find.
fn lookalike(line: &str) -> Option<&'static str> {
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
