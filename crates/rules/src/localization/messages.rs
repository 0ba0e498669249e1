//! Holds one language's messages as Fluent has parsed them, and fills them in.

use std::sync::Arc;

use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};
use fluent_syntax::ast::Pattern;
use unic_langid::LanguageIdentifier;

use super::numbers::{self, NumberStyle};

/// The parsed files of one language.
pub(super) struct Messages {
    /// The files in the bundle. A later one overrides the messages of an earlier one.
    pub files: Vec<Arc<FluentResource>>,
    bundle: FluentBundle<Arc<FluentResource>>,
    pub numbers: NumberStyle,
}

impl Messages {
    pub fn new(tag: LanguageIdentifier, files: Vec<Arc<FluentResource>>) -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec![tag]);
        // Fluent would put invisible marks round each argument, for right-to-left text. They would
        // end up in the window's title and in what is copied.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(numbers::format_value));
        for file in &files {
            bundle.add_resource_overriding(file.clone());
        }

        let mut messages = Self {
            files,
            bundle,
            numbers: NumberStyle::PLAIN,
        };
        messages.numbers = messages.read_number_style();
        messages
    }

    /// Reads the three messages in which a translation says how it writes numbers.
    fn read_number_style(&self) -> NumberStyle {
        let text = |id| self.text(id).unwrap_or_default();
        NumberStyle {
            group_separator: text("number-group-separator").parse().unwrap_or(','),
            decimal_separator: text("number-decimal-separator").parse().unwrap_or('.'),
            grouped_from: text("number-grouped-from").parse().unwrap_or(f64::INFINITY),
        }
    }

    /// The words of a message that has no arguments.
    pub fn text(&self, id: &str) -> Option<String> {
        self.format(self.pattern(id)?, &FluentArgs::new())
    }

    /// Fills in a message's template, or returns `None` if that is broken.
    pub fn format(&self, pattern: &Pattern<&str>, arguments: &FluentArgs) -> Option<String> {
        self.numbers.activate();
        let mut errors = Vec::new();
        let words = self
            .bundle
            .format_pattern(pattern, Some(arguments), &mut errors);
        errors.is_empty().then(|| words.into())
    }

    /// Finds the template of a `message` or of a `message.attribute`.
    pub fn pattern(&self, id: &str) -> Option<&Pattern<&str>> {
        match id.split_once('.') {
            Some((id, name)) => Some(self.bundle.get_message(id)?.get_attribute(name)?.value()),
            None => self.bundle.get_message(id)?.value(),
        }
    }
}
