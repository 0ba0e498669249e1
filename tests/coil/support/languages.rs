//! The shipped translations, read as plain text.

use std::fs;

use super::file;

pub fn tags() -> Vec<String> {
    let paths = fs::read_dir(file("assets/locales")).unwrap().map(|entry| entry.unwrap().path());
    let mut tags =
        Vec::from_iter(paths.map(|path| path.file_stem().unwrap().display().to_string()));
    tags.sort();
    tags
}

pub fn source(tag: &str) -> String {
    fs::read_to_string(file(&format!("assets/locales/{tag}.ftl"))).unwrap()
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
