//! Writes each text in the player's language, and again when that changes.

use bevy::prelude::*;
use coil_rules::{
    keyfile::clip,
    localization::{Locale, Phrase},
};

use crate::fonts::ChooseFonts;

const LONGEST_TEXT: usize = 400;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, write_texts.before(ChooseFonts));
}

#[derive(Component, PartialEq)]
#[require(Text)]
pub(super) struct Localized(pub Phrase);

/// One line of limited length, since a phrase may hold whatever a file does.
pub(super) fn words_for(phrase: &Phrase, locale: &Locale) -> String {
    clip(&locale.say(phrase), LONGEST_TEXT)
}

/// About how wide the words are for each unit of the font's size. It is rather too much than too little.
pub(super) fn span(phrase: &Phrase, locale: &Locale) -> f32 {
    let words = words_for(phrase, locale);
    let is_code = words.bytes().filter(u8::is_ascii_uppercase).count() > 4;
    let ascii = if is_code { 0.9 } else { 0.56 };
    words
        .chars()
        .map(|letter| [ascii, 0.62, 1.0][letter.len_utf8().min(3) - 1])
        .sum()
}

fn write_texts(mut texts: Query<(Ref<Localized>, &mut Text)>, locale: Res<Locale>) {
    for (phrase, mut text) in &mut texts {
        if phrase.is_changed() || locale.is_changed() {
            text.set_if_neq(Text(words_for(&phrase.0, &locale)));
        }
    }
}
