//! Chooses the game's [`Locale`]: the one asked for at the start, the player's, or the system's.

use std::task::Poll;

use bevy::prelude::*;
use fluent_bundle::FluentResource;

use crate::{
    fonts::LanguageFonts,
    keyfile::{self, FileError, clip},
    locale::{Locale, Phrase, nearest_locale, phrase, verbatim},
    notice::Notify,
    storage::{Settings, Stored},
};

/// Fluent's parser calls itself for each bracket, and would run out of stack.
const DEEPEST_BRACKETS: u32 = 32;

pub(crate) fn plugin(app: &mut App) {
    app.insert_resource(Locale::english().clone())
        .add_observer(choose)
        .add_systems(Startup, refuse_unknown)
        .add_systems(Update, follow_choice);
}

#[derive(Resource)]
pub(crate) struct Languages {
    pub all: Vec<Locale>,
    /// The system's or the browser's tags, the favourite first.
    pub of_system: Vec<String>,
    /// Overrides the setting until the player chooses a language, and is never stored.
    forced: Option<String>,
}

/// The player has picked the language of this tag, or with `None` the system's.
#[derive(Event, Clone)]
pub(crate) struct ChooseLanguage(pub Option<String>);

impl Languages {
    pub fn new(forced: Option<String>) -> Self {
        Self { all: Locale::shipped().to_vec(), of_system: Vec::new(), forced }
    }

    /// `None` where the game follows the system.
    pub fn chosen(&self, settings: &Settings) -> Option<&Locale> {
        self.forced.iter().chain(&settings.language).find_map(|tag| nearest_locale(tag, &self.all))
    }

    pub fn nearest_to_system(&self) -> &Locale {
        let mut tags = self.of_system.iter().map(String::as_str).chain(["en"]);
        tags.find_map(|tag| nearest_locale(tag, &self.all)).unwrap_or(Locale::english())
    }

    /// Speaks a translator's file until the game closes. It may hold only the messages that differ.
    pub fn try_out(&mut self, file: &str, contents: &[u8]) -> Result<(), FileError> {
        let refuse = |line, reason: &'static str| FileError::new(file, line, reason);
        // A browser saves a second download as `de (1).ftl`.
        let name = file.rsplit(['/', '\\']).next().unwrap_or(file);
        let tag = name.split([' ', '.', '(']).next().and_then(|tag| tag.parse().ok());
        let tag: unic_langid::LanguageIdentifier = tag
            .filter(|tag: &unic_langid::LanguageIdentifier| tag.language.as_str().len() <= 3)
            .ok_or_else(|| refuse(None, "ftl-misnamed"))?;

        let text = keyfile::decode(file, contents)?;
        if bracket_depth(&text) > DEEPEST_BRACKETS {
            return Err(refuse(None, "ftl-too-deep"));
        }
        let messages = FluentResource::try_new(text).map_err(|(read, errors)| {
            let start = errors.first().and_then(|error| Some(error.slice.as_ref()?.start));
            let before = read.source().bytes().take(start.unwrap_or(0));
            refuse(Some(1 + before.filter(|&byte| byte == b'\n').count()), "ftl-invalid")
        })?;

        let base = nearest_locale(&tag.to_string(), Locale::shipped());
        let locale = Locale::new(tag, base, messages);
        self.forced = Some(locale.tag());
        match self.all.iter_mut().find(|old| old.tag() == locale.tag()) {
            Some(old) => *old = locale,
            None => self.all.push(locale),
        }
        Ok(())
    }
}

fn bracket_depth(text: &str) -> u32 {
    let (mut depth, mut deepest, mut is_quoted) = (0_u32, 0, false);
    for byte in text.bytes() {
        match byte {
            b'"' if depth > 0 => is_quoted = !is_quoted,
            b'\n' => is_quoted = false,
            b'{' => depth += 1,
            b'(' if depth > 0 => depth += 1,
            b'}' | b')' if !is_quoted => depth = depth.saturating_sub(1),
            _ => {}
        }
        deepest = deepest.max(depth);
    }
    deepest
}

/// Fails with the tags that there are.
pub(crate) fn check_tag(tag: &str) -> Result<(), Phrase> {
    let tags = Locale::shipped().iter().map(|locale| verbatim(locale.tag()));
    nearest_locale(tag, Locale::shipped()).map(drop).ok_or_else(|| {
        let (name, tags) = (verbatim(clip(tag, 40)), Phrase::list("list-comma", tags));
        phrase!("no-such-language", name, tags)
    })
}

fn refuse_unknown(languages: Res<Languages>, mut commands: Commands) {
    if let Some(Err(reason)) = languages.forced.as_deref().map(check_tag) {
        commands.notify(phrase!("cannot-open", reason));
    }
}

fn choose(
    choice: On<ChooseLanguage>,
    mut languages: ResMut<Languages>,
    mut settings: ResMut<Stored<Settings>>,
) {
    let tag = choice.0.clone();
    languages.forced = None;
    settings.edit(move |settings| settings.language.clone_from(&tag));
}

/// A language waits for its font, so that the player is never left with boxes to read.
pub(crate) fn follow_choice(
    (languages, settings): (Res<Languages>, Res<Stored<Settings>>),
    (mut locale, mut fonts): (ResMut<Locale>, LanguageFonts),
    (mut wanted, mut is_waiting): (Local<Option<Locale>>, Local<bool>),
    mut commands: Commands,
) {
    if languages.is_changed() || settings.is_changed() {
        let chosen = languages.chosen(&settings).unwrap_or_else(|| languages.nearest_to_system());
        *is_waiting |= languages.is_changed() || wanted.as_ref() != Some(chosen);
        *wanted = Some(chosen.clone());
    }
    if let Some(wanted) = wanted.as_ref().filter(|_| *is_waiting)
        && let Poll::Ready(has_font) = fonts.load(wanted.language())
    {
        *is_waiting = false;
        match has_font {
            true => _ = locale.set_if_neq(wanted.clone()),
            false => commands.notify(phrase!("no-font", language = wanted.own_name())),
        }
    }
}
