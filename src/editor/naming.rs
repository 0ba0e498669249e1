//! Finds a new level a name that no other has.

use coil_rules::{
    keyfile::clip,
    localization::{Locale, Phrase, phrase},
    mode::{LONGEST_NAME, Mode},
};

use super::Library;

/// A free name for a new level, such as "Level 3".
pub(super) fn of_new_level(library: &Library, locale: &Locale) -> String {
    let taken = names_in(library);
    let mut number = taken.len() + 1;
    loop {
        let name = locale.say(&phrase!("my-levels.unnamed", number));
        if !taken.contains(&name) {
            return name;
        }
        number += 1;
    }
}

/// A free name for a copy of the level with this title, such as "Knot copy", or "Knot copy 2".
pub(super) fn of_copy(title: Phrase, library: &Library, locale: &Locale) -> String {
    let taken = names_in(library);
    let plain = locale.say(&phrase!("my-levels.copy-of", level = title));
    let mut name = clip(&plain, LONGEST_NAME);
    let mut number = 1;
    while taken.contains(&name) {
        number += 1;
        let ending = format!(" {number}");
        name = clip(&plain, LONGEST_NAME - ending.len()) + &ending;
    }
    name
}

fn names_in(library: &Library) -> Vec<String> {
    let mut names = Vec::new();
    for level in &library.levels.levels {
        if let Ok(mode) = Mode::read_draft(&level.text, &library.twists.0) {
            names.push(mode.name());
        }
    }
    names
}
