//! Words in the player's language. Code says a [`Phrase`], and a [`Locale`] finds its words in one
//! of the Fluent files in `assets/locales/`.

mod messages;
mod numbers;
mod phrase;

use std::sync::{Arc, LazyLock};

use bevy_ecs::prelude::*;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_langneg::{
    NegotiationStrategy, convert_vec_str_to_langids_lossy, negotiate::filter_matches,
};
use fluent_syntax::ast::Entry;
use unic_langid::LanguageIdentifier;

use self::messages::Messages;
pub use self::phrase::{Phrase, verbatim};
pub use crate::phrase;

/// The language tag and the text of each shipped translation. `build.rs` writes this list.
const SHIPPED: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/locales.rs"));
const ENGLISH: &str = "en";
/// The length of the longest translated message that is used. Without a limit, a message that
/// repeats its argument, inside another that does, could fill the memory.
const MAX_MESSAGE_BYTES: usize = 1 << 16;

/// One language. As a resource, it is the one that the game speaks.
#[derive(Resource, Clone)]
pub struct Locale {
    tag: LanguageIdentifier,
    /// What the language's own speakers call it.
    own_name: String,
    /// They are parsed when they are first needed, since most players use only one language.
    messages: Arc<LazyLock<Messages, ReadMessages>>,
}

type ReadMessages = Box<dyn FnOnce() -> Messages + Send>;

/// Only clones are equal, so a translation that is read again counts as a change of language.
impl PartialEq for Locale {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.messages, &other.messages)
    }
}

/// Lets `fluent_langneg` choose among locales by their tags.
impl AsRef<LanguageIdentifier> for Locale {
    fn as_ref(&self) -> &LanguageIdentifier {
        &self.tag
    }
}

impl Locale {
    /// Returns English, which has every message and stands in for any that another language lacks.
    pub fn english() -> &'static Self {
        static LOCALE: LazyLock<Locale> = LazyLock::new(|| {
            let file = SHIPPED.iter().find(|(tag, _)| *tag == ENGLISH);
            file.and_then(|(tag, text)| Locale::read_shipped(tag, text))
                .expect("English is shipped")
        });
        &LOCALE
    }

    /// Returns every language that is built in, in the order of their tags.
    pub fn shipped() -> &'static [Self] {
        static ALL: LazyLock<Vec<Locale>> = LazyLock::new(|| {
            let mut locales = Vec::new();
            for &(tag, text) in SHIPPED {
                if tag == ENGLISH {
                    locales.push(Locale::english().clone());
                } else if let Some(locale) = Locale::read_shipped(tag, text) {
                    locales.push(locale);
                }
            }
            locales
        });
        &ALL
    }

    /// Makes the language of a shipped file. Any broken message in that is skipped.
    fn read_shipped(tag: &str, text: &'static str) -> Option<Self> {
        let tag: LanguageIdentifier = tag.parse().ok()?;
        // The name is found without parsing, so that a list of the languages parses none.
        let mut lines = text.lines();
        let own_name = lines.find_map(|line| line.strip_prefix("language-name = "));

        let own_tag = tag.clone();
        let read = move || {
            let file = FluentResource::try_new(text.into()).unwrap_or_else(|(good, _)| good);
            Messages::new(own_tag, vec![file.into()])
        };
        Some(Self::from_parts(
            tag,
            own_name.map(String::from),
            Box::new(read),
        ))
    }

    /// Creates a language from a file. What that lacks comes from `base`, or else from English.
    pub fn new(tag: LanguageIdentifier, base: Option<&Self>, file: FluentResource) -> Self {
        let mut files = base
            .map(|base| base.messages.files.clone())
            .unwrap_or_default();
        files.push(file.into());

        let messages = Messages::new(tag.clone(), files);
        let own_name = messages.text("language-name");
        Self::from_parts(tag, own_name, Box::new(|| messages))
    }

    fn from_parts(tag: LanguageIdentifier, own_name: Option<String>, read: ReadMessages) -> Self {
        let own_name = own_name.filter(|name| name.len() <= MAX_MESSAGE_BYTES);
        Self {
            own_name: own_name.unwrap_or_else(|| tag.to_string()),
            tag,
            messages: Arc::new(LazyLock::new(read)),
        }
    }

    /// Returns the language tag, such as `pt-BR`.
    pub fn tag(&self) -> String {
        self.tag.to_string()
    }

    /// Returns the tag without its script and region, such as `pt`.
    pub fn language(&self) -> &str {
        self.tag.language.as_str()
    }

    /// Returns what the language's own speakers call it.
    pub fn own_name(&self) -> Phrase {
        verbatim(self.own_name.clone())
    }

    /// Puts a phrase into words.
    pub fn say(&self, phrase: &Phrase) -> String {
        if let Phrase::Message { id, arguments } = phrase {
            let words = self
                .format(id, arguments)
                .or_else(|| Self::english().format(id, arguments));
            debug_assert!(words.is_some(), "en.ftl cannot say {phrase:?}");
            return words.unwrap_or_else(|| id.to_string());
        }
        match self.fluent_value(phrase) {
            FluentValue::Number(number) => self.messages.numbers.format(number.value),
            FluentValue::String(text) => text.into(),
            _ => String::new(),
        }
    }

    /// Turns a phrase into an argument. A number stays one, so that a message can pick its plural.
    fn fluent_value<'a>(&self, phrase: &'a Phrase) -> FluentValue<'a> {
        match phrase {
            Phrase::Empty => "".into(),
            Phrase::Verbatim(text) => text.into(),
            Phrase::Number(number) => number.into(),
            Phrase::Tenths(tenths) => (*tenths as f64 / 10.0).into(),
            Phrase::Message { .. } => self.say(phrase).into(),
        }
    }

    /// Fills in a message, or returns `None` if this language lacks it or has a broken one.
    fn format(&self, id: &str, arguments: &[(&'static str, Phrase)]) -> Option<String> {
        let pattern = self.messages.pattern(id)?;
        let arguments: FluentArgs = arguments
            .iter()
            .map(|(name, phrase)| (*name, self.fluent_value(phrase)))
            .collect();

        let words = self.messages.format(pattern, &arguments)?;
        let is_too_long = words.len() > MAX_MESSAGE_BYTES && self != Self::english();
        (!is_too_long).then_some(words)
    }

    /// Returns the ids of the messages that this language lacks, and so would say in English.
    pub fn lacks(&self) -> Vec<String> {
        let mut ids = Vec::new();
        let english = &Self::english().messages.files;
        for entry in english.iter().flat_map(|file| file.entries()) {
            let Entry::Message(message) = entry else {
                continue;
            };
            let id = message.id.name;
            if message.value.is_some() {
                ids.push(id.to_owned());
            }
            for attribute in &message.attributes {
                ids.push(format!("{id}.{}", attribute.id.name));
            }
        }
        ids.retain(|id| !self.has(id));
        ids
    }

    fn has(&self, id: &str) -> bool {
        self.messages.pattern(id).is_some()
    }
}

/// Finds the locale that has this tag, or else one of its language: `de-AT` finds `de`, and `pt-PT`
/// finds `pt-BR`. It also reads an operating system's spelling, such as `de_AT.UTF-8`.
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
