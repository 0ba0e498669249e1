//! Coil's font, and those that it falls back on. `scripts/fonts` makes them.
//!
//! The default font has Latin, Cyrillic and Greek, and draws a box for what no font has. Chinese and
//! Japanese have large fonts of their own, which are loaded when something needs them.

mod atlases;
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

const DEFAULT: &[u8] = include_bytes!("../../assets/fonts/CoilRounded-Bold.ttf");
/// Only the characters of the languages' own names.
const NAMES: &[u8] = include_bytes!("../../assets/fonts/CoilNames-Bold.ttf");
/// The engine tries this script's fallbacks for every script.
const HAN: Script = Script::from_bytes(*b"Hani");

pub(crate) fn plugin(app: &mut App) {
    let embedded = |bytes| Font {
        data: Blob::new(Arc::new(bytes)),
        alias: String::new(),
    };
    let mut fonts = app.world_mut().resource_mut::<Assets<Font>>();
    fonts
        .insert(AssetId::default(), embedded(DEFAULT))
        .expect("the default id is always valid");
    let names = fonts.add(embedded(NAMES));
    app.add_plugins(atlases::plugin);
    app.insert_resource(Fallbacks {
        by_language: Vec::new(),
        names,
    })
    .add_systems(
        PostUpdate,
        (
            load_for_text.before(load_font_assets_into_font_collection),
            name_fallbacks.after(load_font_assets_into_font_collection),
        )
            .in_set(ChooseFonts)
            .before(detect_text_needs_rerender)
            .before(UiSystems::Content),
    );
}

/// Whatever writes a `Text` in `PostUpdate` does so before this.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct ChooseFonts;

#[derive(Resource)]
pub(crate) struct Fallbacks {
    by_language: Vec<(String, Handle<Font>)>,
    names: Handle<Font>,
}

#[derive(SystemParam)]
pub(crate) struct LanguageFonts<'w> {
    fallbacks: ResMut<'w, Fallbacks>,
    assets: ResMut<'w, Assets<Font>>,
}

impl LanguageFonts<'_> {
    /// Whether the language can be drawn. After a failure, asking again tries again.
    pub fn load(&mut self, language: &str) -> Poll<bool> {
        if self
            .fallbacks
            .by_language
            .iter()
            .any(|(own, _)| own == language)
            || !source::exists(language)
        {
            return Poll::Ready(true);
        }
        source::poll(language).map(|data| {
            let Some(data) = data.filter(|data| FontRef::new(data.data()).is_ok()) else {
                return false;
            };
            let font = self.assets.add(Font {
                data,
                alias: String::new(),
            });
            self.fallbacks.by_language.push((language.into(), font));
            true
        })
    }

    fn can_draw(&self, character: char) -> bool {
        let Fallbacks { by_language, names } = &*self.fallbacks;
        let handles = by_language.iter().map(|(_, font)| font).chain([names]);
        handles
            .filter_map(|font| FontRef::new(self.assets.get(font)?.data.data()).ok())
            .any(|font| font.charmap().map(character).is_some())
    }
}

fn is_kana(character: char) -> bool {
    matches!(character, '\u{3040}'..='\u{30ff}')
}

fn is_chinese_or_japanese(character: char) -> bool {
    matches!(character, '\u{3000}'..='\u{30ff}' | '\u{4e00}'..='\u{9fff}' | '\u{ff01}'..='\u{ff5e}')
}

/// A mode may have a Chinese or Japanese name in any language.
fn load_for_text(
    texts: Query<&Text, Changed<Text>>,
    mut fonts: LanguageFonts,
    (mut missing, mut tried): (Local<Vec<char>>, Local<Vec<&'static str>>),
) {
    let characters = texts.iter().flat_map(|text| text.chars());
    for character in characters.filter(|&character| is_chinese_or_japanese(character)) {
        if !missing.contains(&character) {
            missing.push(character);
        }
    }
    loop {
        missing.retain(|&character| !fonts.can_draw(character));
        let likeliest = if missing.iter().copied().any(is_kana) {
            ["ja", "zh"]
        } else {
            ["zh", "ja"]
        };
        match likeliest
            .into_iter()
            .find(|language| !tried.contains(language))
        {
            Some(language) if !missing.is_empty() => match fonts.load(language) {
                Poll::Ready(_) => tried.push(language),
                Poll::Pending => return,
            },
            _ => return missing.clear(),
        }
    }
}

/// On every frame, since the engine forgets its fallbacks whenever any font is removed.
fn name_fallbacks(
    (fallbacks, fonts, locale): (Res<Fallbacks>, Res<Assets<Font>>, Res<Locale>),
    mut context: ResMut<FontCx>,
    mut texts: Query<&mut TextFont>,
) {
    // The language's own comes first, because China and Japan draw the same character differently.
    let (own, others): (Vec<_>, Vec<_>) = fallbacks
        .by_language
        .iter()
        .partition(|(language, _)| language == locale.language());
    let handles = own
        .into_iter()
        .chain(others)
        .map(|(_, font)| font)
        .chain([&fallbacks.names]);
    let collection = &mut context.collection;
    let families: Vec<_> = handles
        .filter_map(|font| collection.family_id(&fonts.get(font)?.alias))
        .collect();
    if !collection
        .fallback_families(HAN)
        .eq(families.iter().copied())
    {
        collection.set_fallbacks(HAN, families.into_iter());
        texts.iter_mut().for_each(|mut text| text.set_changed());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn has_glyph(font: &[u8], character: char) -> bool {
        FontRef::new(font)
            .unwrap()
            .charmap()
            .map(character)
            .is_some()
    }

    #[test]
    fn every_character_of_every_translation_has_a_glyph_in_that_languages_fonts() {
        for locale in Locale::shipped() {
            let path = format!(
                "{}/crates/rules/assets/locales/{}.ftl",
                env!("CARGO_MANIFEST_DIR"),
                locale.tag()
            );
            let Poll::Ready(own) = source::poll(locale.language()) else {
                unreachable!()
            };
            // The separator may be written as an escape.
            let text = std::fs::read_to_string(path).unwrap() + &locale.say(&10_000_u32.into());
            for character in text.chars().filter(|character| !character.is_control()) {
                let is_own = own
                    .as_ref()
                    .is_some_and(|own| has_glyph(own.data(), character));
                assert!(
                    is_own || has_glyph(DEFAULT, character),
                    "run scripts/fonts for {character:?}"
                );
            }
        }
    }

    #[test]
    fn the_default_font_has_every_latin_greek_and_cyrillic_letter_and_accent() {
        let coptic = '\u{3e2}'..='\u{3ef}';
        let letters = (' '..='\u{24f}')
            .chain('\u{370}'..='\u{52f}')
            .chain('\u{1e00}'..='\u{1fff}');
        let letters = letters.filter(|letter| letter.is_alphabetic() && !coptic.contains(letter));
        for character in letters
            .chain('\u{300}'..='\u{36f}')
            .chain("×−¼½·…–←↑→↓".chars())
        {
            assert!(has_glyph(DEFAULT, character), "{character:?}");
        }
    }
}
