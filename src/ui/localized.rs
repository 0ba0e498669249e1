//! Writes each text in the player's language, and again when that changes.

use bevy::prelude::*;
use coil_rules::{
    keyfile::clip,
    localization::{Locale, Phrase},
};

use crate::fonts::ChooseFonts;

/// The most characters that one text may have.
const LONGEST_TEXT: usize = 400;
/// A text with more capitals than this is taken for a code, whose letters are wide.
const MOST_CAPITALS_IN_WORDS: usize = 4;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, write_texts.before(ChooseFonts));
}

/// The phrase that this entity's `Text` says. `require` adds the `Text` when this is spawned.
#[derive(Component, PartialEq)]
#[require(Text)]
pub(super) struct Localized(pub Phrase);

/// Puts a phrase into words, as one line of limited length, since it may quote any part of a file.
pub(super) fn words_for(phrase: &Phrase, locale: &Locale) -> String {
    clip(&locale.say(phrase), LONGEST_TEXT)
}

/// Estimates how wide a phrase is, in multiples of the font's size. It errs on the wide side.
pub(super) fn width_in_ems(phrase: &Phrase, locale: &Locale) -> f32 {
    let words = words_for(phrase, locale);
    let capitals = words.bytes().filter(u8::is_ascii_uppercase).count();
    let is_code = capitals > MOST_CAPITALS_IN_WORDS;
    words
        .chars()
        .map(|letter| letter_width(letter, is_code))
        .sum()
}

fn letter_width(letter: char, is_code: bool) -> f32 {
    // A letter's length in UTF-8 tells its script: 1 for ASCII, 2 for accented Latin and Cyrillic,
    // and more for the square characters of Chinese, Japanese and Korean.
    match letter.len_utf8() {
        1 if is_code => 0.9,
        1 => 0.56,
        2 => 0.62,
        _ => 1.0,
    }
}

/// Rewrites the texts whose phrase or language has changed. `Ref<T>` reads a component as `&T`
/// does, and also tells whether it has changed.
fn write_texts(mut texts: Query<(Ref<Localized>, &mut Text)>, locale: Res<Locale>) {
    for (phrase, mut text) in &mut texts {
        if phrase.is_changed() || locale.is_changed() {
            text.set_if_neq(Text(words_for(&phrase.0, &locale)));
        }
    }
}
