//! Sets up Coil's font, and those that it falls back on. `scripts/fonts` makes their files.
//!
//! The default font has Latin, Cyrillic and Greek, and draws a box for what no font has. Chinese
//! and Japanese have large fonts of their own, which are loaded when something needs them.

mod atlases;
// The large fonts come from one of two files, which have the same functions.
#[cfg_attr(target_arch = "wasm32", path = "fetched.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "embedded.rs")]
mod source;

use std::{sync::Arc, task::Poll};

use bevy::{
    ecs::system::SystemParam,
    prelude::*,
    text::{FontCx, detect_text_needs_rerender, load_font_assets_into_font_collection},
    ui::UiSystems,
};
use coil_rules::localization::Locale;
use fontique::{Blob, Script};
use skrifa::{FontRef, MetadataProvider};

const DEFAULT_FONT: &[u8] = include_bytes!("../../assets/fonts/CoilRounded-Bold.ttf");
/// A small font with only the characters of the languages' own names, for the menu that lists them.
const NAMES_FONT: &[u8] = include_bytes!("../../assets/fonts/CoilNames-Bold.ttf");
/// The script of Chinese characters. The engine tries this script's fallbacks for every script.
const HAN: Script = Script::from_bytes(*b"Hani");

pub(crate) fn plugin(app: &mut App) {
    // Text that names no font uses the one with the default id.
    let mut fonts = app.world_mut().resource_mut::<Assets<Font>>();
    let default_font = font_from(Blob::new(Arc::new(DEFAULT_FONT)));
    fonts
        .insert(AssetId::default(), default_font)
        .expect("the default id is always valid");
    let names = fonts.add(font_from(Blob::new(Arc::new(NAMES_FONT))));

    app.add_plugins(atlases::plugin);
    app.insert_resource(Fallbacks {
        by_language: Vec::new(),
        names,
    });
    app.add_systems(
        PostUpdate,
        (
            load_fonts_for_text.before(load_font_assets_into_font_collection),
            register_fallbacks.after(load_font_assets_into_font_collection),
        )
            .in_set(ChooseFonts)
            .before(detect_text_needs_rerender)
            .before(UiSystems::Content),
    );
}

/// The systems that find the fonts for new text. Whatever writes a `Text` in `PostUpdate` must run
/// before them.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct ChooseFonts;

/// The fonts that are tried for a character that the default font lacks.
#[derive(Resource)]
pub(crate) struct Fallbacks {
    /// The large fonts that have been loaded so far.
    by_language: Vec<LanguageFont>,
    /// The handle of [`NAMES_FONT`].
    names: Handle<Font>,
}

struct LanguageFont {
    language: String,
    handle: Handle<Font>,
}

impl Fallbacks {
    /// Every font, in the order in which to try them. That of the spoken language comes first,
    /// because China and Japan draw the same character differently.
    fn in_order(&self, spoken: &str) -> Vec<&Handle<Font>> {
        let mut handles = Vec::new();
        for font in &self.by_language {
            if font.language == spoken {
                handles.insert(0, &font.handle);
            } else {
                handles.push(&font.handle);
            }
        }
        handles.push(&self.names);
        handles
    }
}

/// A system parameter that loads the font of a language.
#[derive(SystemParam)]
pub(crate) struct LanguageFonts<'w> {
    fallbacks: ResMut<'w, Fallbacks>,
    assets: ResMut<'w, Assets<Font>>,
}

impl LanguageFonts<'_> {
    /// Loads the language's font if it needs one, and says whether the language can be drawn.
    ///
    /// The answer is pending while the font is being fetched. After a failure, a new call tries
    /// again.
    pub fn load(&mut self, language: &str) -> Poll<bool> {
        let loaded = &self.fallbacks.by_language;
        let is_loaded = loaded.iter().any(|font| font.language == language);
        if is_loaded || !source::exists(language) {
            return Poll::Ready(true);
        }

        match source::poll(language) {
            Poll::Pending => Poll::Pending,
            Poll::Ready(Some(data)) if FontRef::new(data.data()).is_ok() => {
                self.fallbacks.by_language.push(LanguageFont {
                    language: language.into(),
                    handle: self.assets.add(font_from(data)),
                });
                Poll::Ready(true)
            }
            Poll::Ready(_) => Poll::Ready(false),
        }
    }

    /// Whether one of the fallbacks that are loaded has this character.
    fn can_draw(&self, character: char) -> bool {
        let of_languages = self.fallbacks.by_language.iter().map(|font| &font.handle);
        for handle in of_languages.chain([&self.fallbacks.names]) {
            if let Some(font) = self.assets.get(handle)
                && has_glyph(font.data.data(), character)
            {
                return true;
            }
        }
        false
    }
}

fn font_from(data: Blob<u8>) -> Font {
    Font {
        data,
        alias: String::new(),
    }
}

fn has_glyph(font: &[u8], character: char) -> bool {
    FontRef::new(font).is_ok_and(|font| font.charmap().map(character).is_some())
}

/// Whether the character is of the two syllabaries that only Japanese uses.
fn is_kana(character: char) -> bool {
    matches!(character, '\u{3040}'..='\u{30ff}')
}

/// Whether the character is Chinese or Japanese punctuation, kana, an ideograph or a full-width
/// form.
fn is_chinese_or_japanese(character: char) -> bool {
    matches!(character, '\u{3000}'..='\u{30ff}' | '\u{4e00}'..='\u{9fff}' | '\u{ff01}'..='\u{ff5e}')
}

/// Loads a large font when a text needs one. Whichever language is spoken, a mode may have a
/// Chinese or Japanese name.
///
/// On the page a font takes many frames to arrive, so the missing characters are kept until then.
fn load_fonts_for_text(
    texts: Query<&Text, Changed<Text>>,
    mut fonts: LanguageFonts,
    mut missing: Local<Vec<char>>,
    mut tried_languages: Local<Vec<&'static str>>,
) {
    for text in &texts {
        for character in text.chars() {
            if is_chinese_or_japanese(character) && !missing.contains(&character) {
                missing.push(character);
            }
        }
    }

    loop {
        missing.retain(|&character| !fonts.can_draw(character));
        let Some(language) = next_language_to_try(&missing, &tried_languages) else {
            missing.clear();
            return;
        };
        if fonts.load(language).is_pending() {
            return;
        }
        tried_languages.push(language);
    }
}

/// The language whose font most likely has the missing characters, of those not tried yet.
fn next_language_to_try(missing: &[char], tried: &[&str]) -> Option<&'static str> {
    if missing.is_empty() {
        return None;
    }
    let languages = if missing.iter().copied().any(is_kana) {
        ["ja", "zh"]
    } else {
        ["zh", "ja"]
    };
    languages
        .into_iter()
        .find(|language| !tried.contains(language))
}

/// Tells the engine which fonts to fall back on, and has all text laid out again when they change.
///
/// It runs in every frame, since the engine forgets its fallbacks whenever any font is removed.
fn register_fallbacks(
    fallbacks: Res<Fallbacks>,
    fonts: Res<Assets<Font>>,
    locale: Res<Locale>,
    mut context: ResMut<FontCx>,
    mut texts: Query<&mut TextFont>,
) {
    let collection = &mut context.collection;

    let mut families = Vec::new();
    for handle in fallbacks.in_order(locale.language()) {
        if let Some(font) = fonts.get(handle)
            && let Some(family) = collection.family_id(&font.alias)
        {
            families.push(family);
        }
    }

    let registered = collection.fallback_families(HAN);
    if registered.eq(families.iter().copied()) {
        return;
    }
    collection.set_fallbacks(HAN, families.into_iter());
    for mut text in &mut texts {
        text.set_changed();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// All that the language can put on the screen.
    fn text_of(locale: &Locale) -> String {
        let root = env!("CARGO_MANIFEST_DIR");
        let path = format!("{root}/crates/rules/assets/locales/{}.ftl", locale.tag());
        // The file may have the separator of thousands as an escape, so a number is added.
        std::fs::read_to_string(path).unwrap() + &locale.say(&10_000_u32.into())
    }

    #[test]
    fn every_character_of_every_translation_has_a_glyph_in_that_languages_fonts() {
        for locale in Locale::shipped() {
            let Poll::Ready(own_font) = source::poll(locale.language()) else {
                unreachable!()
            };
            let text = text_of(locale);
            for character in text.chars().filter(|character| !character.is_control()) {
                let is_in_own_font = own_font
                    .as_ref()
                    .is_some_and(|font| has_glyph(font.data(), character));
                assert!(
                    is_in_own_font || has_glyph(DEFAULT_FONT, character),
                    "run scripts/fonts for {character:?}"
                );
            }
        }
    }

    #[test]
    fn the_default_font_has_every_latin_greek_and_cyrillic_letter_and_accent() {
        let latin = ' '..='\u{24f}';
        let greek_and_cyrillic = '\u{370}'..='\u{52f}';
        let extended_latin_and_greek = '\u{1e00}'..='\u{1fff}';
        let coptic = '\u{3e2}'..='\u{3ef}';
        let letters = latin
            .chain(greek_and_cyrillic)
            .chain(extended_latin_and_greek)
            .filter(|letter| letter.is_alphabetic() && !coptic.contains(letter));
        let accents = '\u{300}'..='\u{36f}';
        let symbols = "×−¼½·…–←↑→↓".chars();

        for character in letters.chain(accents).chain(symbols) {
            assert!(has_glyph(DEFAULT_FONT, character), "{character:?}");
        }
    }
}
