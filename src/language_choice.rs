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

/// The most characters of an unknown tag that an error quotes.
const LONGEST_QUOTED_TAG: usize = 40;

pub(crate) fn plugin(app: &mut App) {
    app.insert_resource(Locale::english().clone())
        .add_observer(store_choice)
        .add_systems(Startup, report_unknown_language)
        .add_systems(Update, follow_choice);
}

/// The languages on offer, and what the system and the start-up options ask for. The player's own
/// choice is in the [`Settings`].
#[derive(Resource)]
pub(crate) struct Languages {
    pub all: Vec<Locale>,
    /// The system's or the browser's tags, the favourite first.
    pub of_system: Vec<String>,
    /// The tag that the game was started with, if any. It overrides the setting until the player
    /// chooses a language, and is never stored.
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

    /// The language that was forced or set. It is `None` while the game follows the system.
    pub fn chosen(&self, settings: &Settings) -> Option<&Locale> {
        if let Some(tag) = &self.forced
            && let Some(locale) = nearest_locale(tag, &self.all)
        {
            return Some(locale);
        }
        nearest_locale(settings.language.as_ref()?, &self.all)
    }

    /// The language that the game should speak.
    pub fn wanted(&self, settings: &Settings) -> &Locale {
        self.chosen(settings)
            .unwrap_or_else(|| self.nearest_to_system())
    }

    /// The first of the system's languages that the game has, or else English.
    pub fn nearest_to_system(&self) -> &Locale {
        for tag in &self.of_system {
            if let Some(locale) = nearest_locale(tag, &self.all) {
                return locale;
            }
        }
        nearest_locale("en", &self.all).unwrap_or(Locale::english())
    }

    /// Makes the game speak a translator's file until it closes.
    pub fn try_out(&mut self, locale: Locale) {
        self.forced = Some(locale.tag());
        match self.all.iter_mut().find(|old| old.tag() == locale.tag()) {
            Some(old) => *old = locale,
            None => self.all.push(locale),
        }
    }
}

/// Checks that Coil ships a language for this tag. The error lists the tags that it does ship.
pub(crate) fn check_tag(tag: &str) -> Result<(), Phrase> {
    let shipped = Locale::shipped();
    if nearest_locale(tag, shipped).is_some() {
        return Ok(());
    }
    let name = verbatim(clip(tag, LONGEST_QUOTED_TAG));
    let tags = shipped.iter().map(|locale| verbatim(locale.tag()));
    let tags = Phrase::list("list-comma", tags);
    Err(phrase!("no-such-language", name, tags))
}

fn report_unknown_language(languages: Res<Languages>, mut commands: Commands) {
    if let Some(tag) = &languages.forced
        && let Err(reason) = check_tag(tag)
    {
        commands.notify(phrase!("cannot-open", reason));
    }
}

/// Stores the player's choice, which from then on outranks a forced language.
fn store_choice(
    choice: On<ChooseLanguage>,
    mut languages: ResMut<Languages>,
    mut settings: ResMut<Stored<Settings>>,
) {
    let tag = choice.0.clone();
    languages.forced = None;
    settings.edit(move |settings| settings.language.clone_from(&tag));
}

/// Makes the wanted language the game's [`Locale`], once its font has loaded, so that the player is
/// never left with boxes to read. The two `Local`s keep their values from one frame to the next.
pub(crate) fn follow_choice(
    languages: Res<Languages>,
    settings: Res<Stored<Settings>>,
    mut locale: ResMut<Locale>,
    mut fonts: LanguageFonts,
    mut wanted: Local<Option<Locale>>,
    mut is_waiting_for_font: Local<bool>,
    mut commands: Commands,
) {
    if languages.is_changed() || settings.is_changed() {
        let now_wanted = languages.wanted(&settings);
        if languages.is_changed() || wanted.as_ref() != Some(now_wanted) {
            *is_waiting_for_font = true;
        }
        *wanted = Some(now_wanted.clone());
    }

    if *is_waiting_for_font
        && let Some(wanted) = wanted.as_ref()
        && let Poll::Ready(has_font) = fonts.load(wanted.language())
    {
        *is_waiting_for_font = false;
        if has_font {
            locale.set_if_neq(wanted.clone());
        } else {
            commands.notify(phrase!("no-language", language = wanted.own_name()));
        }
    }
}
