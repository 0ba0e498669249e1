//! The shipped translations, read as plain text.

use std::fs;

use super::{file, stems_in};

pub fn tags() -> Vec<String> {
    let mut tags = stems_in("crates/rules/assets/locales");
    tags.sort();
    tags
}

pub fn source(tag: &str) -> String {
    fs::read_to_string(file(&format!("crates/rules/assets/locales/{tag}.ftl"))).unwrap()
}

/// The words of a one-line message or `message.attribute`.
#[track_caller]
pub fn message(tag: &str, id: &str) -> String {
    let source = source(tag);
    let mut rest = source.as_str();
    for (part, start) in id.split('.').zip(["\n", "\n    ."]) {
        rest = rest.split_once(&format!("{start}{part} =")).expect(id).1;
    }
    rest.lines().next().unwrap().trim().into()
}
