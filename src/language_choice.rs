//! Chooses the game's [`Locale`]: the one asked for at the start, the player's, or the system's.

use std::task::Poll;

use bevy::prelude::*;
use coil_rules::{
    keyfile::clip,
    localization::{Locale, Phrase, nearest_locale, phrase, verbatim},
};

use crate::{
    fonts::LanguageFonts,
    notice::Notify,
    storage::{Settings, Stored},
};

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
        Self {
            all: Locale::shipped().to_vec(),
            of_system: Vec::new(),
            forced,
        }
    }

    /// `None` where the game follows the system.
    pub fn chosen(&self, settings: &Settings) -> Option<&Locale> {
        self.forced
            .iter()
            .chain(&settings.language)
            .find_map(|tag| nearest_locale(tag, &self.all))
    }

    /// What the game should speak.
    pub fn wanted(&self, settings: &Settings) -> &Locale {
        self.chosen(settings)
            .unwrap_or_else(|| self.nearest_to_system())
    }

    pub fn nearest_to_system(&self) -> &Locale {
        let mut tags = self.of_system.iter().map(String::as_str).chain(["en"]);
        tags.find_map(|tag| nearest_locale(tag, &self.all))
            .unwrap_or(Locale::english())
    }

    /// Speaks a translator's file until the game closes.
    pub fn try_out(&mut self, locale: Locale) {
        self.forced = Some(locale.tag());
        match self.all.iter_mut().find(|old| old.tag() == locale.tag()) {
            Some(old) => *old = locale,
            None => self.all.push(locale),
        }
    }
}

/// Fails with the tags that there are.
pub(crate) fn check_tag(tag: &str) -> Result<(), Phrase> {
    let tags = Locale::shipped()
        .iter()
        .map(|locale| verbatim(locale.tag()));
    nearest_locale(tag, Locale::shipped())
        .map(drop)
        .ok_or_else(|| {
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
        let chosen = languages.wanted(&settings);
        *is_waiting |= languages.is_changed() || wanted.as_ref() != Some(chosen);
        *wanted = Some(chosen.clone());
    }
    if let Some(wanted) = wanted.as_ref().filter(|_| *is_waiting)
        && let Poll::Ready(has_font) = fonts.load(wanted.language())
    {
        *is_waiting = false;
        if has_font {
            locale.set_if_neq(wanted.clone());
        } else {
            commands.notify(phrase!("no-language", language = wanted.own_name()));
        }
    }
}
