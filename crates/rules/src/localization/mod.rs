//! Words in the player's language. Code says a [`Phrase`], and a [`Locale`] finds its words in one
//! of the Fluent files in `assets/locales/`.

mod numbers;
mod phrase;

use std::sync::{Arc, LazyLock};

use bevy_ecs::prelude::*;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use fluent_langneg::{
    NegotiationStrategy, convert_vec_str_to_langids_lossy, negotiate::filter_matches,
};
use fluent_syntax::ast::Pattern;
use unic_langid::LanguageIdentifier;

use self::numbers::NumberStyle;
pub use self::phrase::{Phrase, verbatim};
pub use crate::phrase;

/// Each file's language tag and text.
const SHIPPED: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/locales.rs"));
const ENGLISH: &str = "en";
/// A message that repeats its argument, inside another that does, could fill the memory.
const LONGEST_MESSAGE_BYTES: usize = 1 << 16;

/// One language. As a resource, it is the one that the game speaks.
#[derive(Resource, Clone)]
pub struct Locale {
    tag: LanguageIdentifier,
    /// A later one overrides the messages of an earlier.
    files: Vec<Arc<FluentResource>>,
    bundle: Arc<FluentBundle<Arc<FluentResource>>>,
    numbers: NumberStyle,
}

impl PartialEq for Locale {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.bundle, &other.bundle)
    }
}

impl AsRef<LanguageIdentifier> for Locale {
    fn as_ref(&self) -> &LanguageIdentifier {
        &self.tag
    }
}

impl Locale {
    /// It has every message, and stands in for what another lacks.
    pub fn english() -> &'static Self {
        static LOCALE: LazyLock<Locale> = LazyLock::new(|| {
            let file = SHIPPED.iter().find(|(tag, _)| *tag == ENGLISH);
            file.and_then(Locale::read_shipped)
                .expect("English is shipped")
        });
        &LOCALE
    }

    /// In the order of their tags.
    pub fn shipped() -> &'static [Self] {
        static ALL: LazyLock<Vec<Locale>> = LazyLock::new(|| {
            let read = |file: &(&str, &str)| match file.0 {
                ENGLISH => Some(Locale::english().clone()),
                _ => Locale::read_shipped(file),
            };
            SHIPPED.iter().filter_map(read).collect()
        });
        &ALL
    }

    fn read_shipped(&(tag, text): &(&str, &str)) -> Option<Self> {
        Some(Self::new(
            tag.parse().ok()?,
            None,
            read_leniently(text.into()),
        ))
    }

    /// What the file lacks comes from `base`, or else from English.
    pub fn new(tag: LanguageIdentifier, base: Option<&Self>, file: FluentResource) -> Self {
        let mut files = base.map(|base| base.files.clone()).unwrap_or_default();
        files.push(file.into());

        let mut bundle = FluentBundle::new_concurrent(vec![tag.clone()]);
        // Those marks would end up in the window's title and in what is copied.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(numbers::format_value));
        files
            .iter()
            .for_each(|file| bundle.add_resource_overriding(file.clone()));

        let locale = Self {
            tag,
            files,
            bundle: bundle.into(),
            numbers: NumberStyle::PLAIN,
        };
        let own = |id| locale.format(id, &[]).unwrap_or_default();
        let numbers = NumberStyle {
            group_separator: own("number-group-separator").parse().unwrap_or(','),
            decimal_separator: own("number-decimal-separator").parse().unwrap_or('.'),
            grouped_from: own("number-grouped-from").parse().unwrap_or(f64::INFINITY),
        };
        Self { numbers, ..locale }
    }

    /// Such as `pt-BR`.
    pub fn tag(&self) -> String {
        self.tag.to_string()
    }

    /// The tag without its script and region, such as `pt`.
    pub fn language(&self) -> &str {
        self.tag.language.as_str()
    }

    /// What its speakers call it.
    pub fn own_name(&self) -> Phrase {
        verbatim(
            self.format("language-name", &[])
                .unwrap_or_else(|| self.tag()),
        )
    }

    /// Puts a phrase into words.
    pub fn say(&self, phrase: &Phrase) -> String {
        match phrase {
            Phrase::Message { id, arguments } => {
                let words = self.format(id, arguments);
                let words = words.or_else(|| Self::english().format(id, arguments));
                debug_assert!(words.is_some(), "en.ftl cannot say {phrase:?}");
                words.unwrap_or_else(|| id.to_string())
            }
            plain => match self.value(plain) {
                FluentValue::Number(number) => self.numbers.format(number.value),
                FluentValue::String(text) => text.into(),
                _ => String::new(),
            },
        }
    }

    /// A number stays one, so that the message can choose its plural.
    fn value<'a>(&self, phrase: &'a Phrase) -> FluentValue<'a> {
        match phrase {
            Phrase::Empty => "".into(),
            Phrase::Verbatim(text) => text.into(),
            Phrase::Number(number) => number.into(),
            Phrase::Tenths(tenths) => (*tenths as f64 / 10.0).into(),
            Phrase::Message { .. } => self.say(phrase).into(),
        }
    }

    fn format(&self, id: &str, arguments: &[(&'static str, Phrase)]) -> Option<String> {
        let pattern = self.pattern(id)?;
        let values = arguments
            .iter()
            .map(|(name, phrase)| (*name, self.value(phrase)));
        let (arguments, mut errors) = (FluentArgs::from_iter(values), Vec::new());
        self.numbers.activate();
        let words = self
            .bundle
            .format_pattern(pattern, Some(&arguments), &mut errors);
        let is_sound =
            errors.is_empty() && (words.len() <= LONGEST_MESSAGE_BYTES || self == Self::english());
        is_sound.then(|| words.into())
    }

    /// The ids of what it would have to say in English.
    pub fn lacks(&self) -> Vec<String> {
        let mut ids = Vec::new();
        for entry in Self::english().files.iter().flat_map(|file| file.entries()) {
            if let fluent_syntax::ast::Entry::Message(message) = entry {
                let id = message.id.name;
                ids.extend(message.value.as_ref().map(|_| id.to_owned()));
                ids.extend(
                    message
                        .attributes
                        .iter()
                        .map(|own| format!("{id}.{}", own.id.name)),
                );
            }
        }
        ids.retain(|id| !self.has(id));
        ids
    }

    fn has(&self, id: &str) -> bool {
        self.pattern(id).is_some()
    }

    fn pattern(&self, id: &str) -> Option<&Pattern<&str>> {
        match id.split_once('.') {
            Some((id, name)) => Some(self.bundle.get_message(id)?.get_attribute(name)?.value()),
            None => self.bundle.get_message(id)?.value(),
        }
    }
}

fn read_leniently(text: String) -> FluentResource {
    FluentResource::try_new(text).unwrap_or_else(|(good_part, _)| good_part)
}

/// The locale of that very tag, or else one of its language: `de-AT` finds `de`, and `pt-PT` finds
/// `pt-BR`. It also reads a system's spelling, such as `de_AT.UTF-8`.
pub fn nearest_locale<'a>(wanted: &str, locales: &'a [Locale]) -> Option<&'a Locale> {
    let tag = wanted.trim().split(['.', '@']).next()?;
    // The bare language is the second choice, since negotiation never crosses from one script to
    // another, and `zh-Hant` would find nothing.
    let language = tag.split(['-', '_']).next()?;
    let choices = convert_vec_str_to_langids_lossy([tag, language]);
    filter_matches(&choices, locales, NegotiationStrategy::Lookup).pop()
}

#[cfg(test)]
mod tests;
