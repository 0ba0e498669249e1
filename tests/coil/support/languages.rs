//! The shipped translations, read as plain text.

use std::fs;

use super::{file, stems_in};

/// Lists the tags of the shipped languages, such as `pt-BR`, in alphabetical order.
pub fn tags() -> Vec<String> {
    let mut tags = stems_in("crates/rules/assets/locales");
    tags.sort();
    tags
}

/// Reads a language's Fluent file.
pub fn source(tag: &str) -> String {
    fs::read_to_string(file(&format!("crates/rules/assets/locales/{tag}.ftl"))).unwrap()
}

/// Returns the words of a one-line message. Its id is `message` or `message.attribute`.
#[track_caller]
pub fn message(tag: &str, id: &str) -> String {
    let source = source(tag);
    let mut rest = source.as_str();
    // A message starts at the margin, and its attributes are indented below it.
    for (part, start) in id.split('.').zip(["\n", "\n    ."]) {
        rest = rest.split_once(&format!("{start}{part} =")).expect(id).1;
    }
    rest.lines().next().unwrap().trim().into()
}
