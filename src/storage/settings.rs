//! What the player has set.

use std::{collections::BTreeMap, sync::Arc};

use bevy::prelude::*;
use coil_rules::mode::{Choices, Mix, Mode};
use serde::{Deserialize, Serialize};

use super::{Document, Stored, Versioned};

#[derive(Serialize, Deserialize, Clone, Debug, PartialEq)]
#[serde(default)]
pub(crate) struct Settings {
    /// A tag such as `pt-BR`. `None` follows the system.
    pub language: Option<String>,
    pub sound_percent: u32,
    pub music_percent: u32,
    pub muted: bool,
    pub rumble: bool,
    pub fullscreen: bool,
    /// `None` lets each mode wear its own.
    pub theme: Option<String>,
    /// Each by its id. One that is unknown or not yet earned counts as the first.
    pub skin: Option<String>,
    pub food: Option<String>,
    /// What the first and the second player at this device are called online.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub names: Vec<String>,
    pub show_splits: bool,
    pub show_presses: bool,
    /// `None` follows the system.
    pub reduced_motion: Option<bool>,
    pub speed_percent: u32,
    pub two_buttons: bool,
    pub arrows: bool,
    /// By the name of the action. One that is missing has its default.
    pub bindings: BTreeMap<String, Binding>,
    /// By the name of the mode.
    pub choices: BTreeMap<String, Choices>,
    /// For the player's own modes, what the file said when each choice was made.
    pub chosen_over: BTreeMap<String, BTreeMap<String, String>>,
    /// What the Mix screen has on it.
    pub mix: Mix,
    /// What the three rows of letter keys type, as far as is known.
    pub keyboard: Option<String>,
}

/// Keys and a pad button, by the engine's names for them.
#[derive(Serialize, Deserialize, Clone, Debug, PartialEq)]
pub(crate) struct Binding {
    pub keys: Vec<String>,
    pub button: String,
    /// Whether the player chose these keys, even if they are the ones that QWERTY has by default.
    #[serde(default)]
    pub rebound: bool,
}

/// Changes the settings and saves them, for whatever has only `Commands`.
#[derive(Event, Clone)]
pub(crate) struct EditSettings(Arc<dyn Fn(&mut Settings) + Send + Sync>);

impl EditSettings {
    pub fn new(change: impl Fn(&mut Settings) + Send + Sync + 'static) -> Self {
        Self(Arc::new(change))
    }
}

pub(super) fn edit(edit: On<EditSettings>, mut settings: ResMut<Stored<Settings>>) {
    let change = edit.0.clone();
    settings.edit(move |settings| change(settings));
}

impl Versioned for Settings {}

impl Document for Settings {
    const FILE: &str = "settings.json";
    // Or a click on one window would make it fullscreen because another is.
    const FOLLOWS_OTHER_WINDOWS: bool = false;
}

impl Settings {
    pub const SLOWEST_PERCENT: u32 = 50;

    /// The game speed, within its limits even if the file was edited by hand.
    pub fn pace(&self) -> u32 {
        self.speed_percent.clamp(Self::SLOWEST_PERCENT, 100)
    }

    /// The same for a mode. One that waits for each press cannot be slowed.
    pub fn pace_in(&self, mode: &Mode) -> u32 {
        if mode.play.turns { 100 } else { self.pace() }
    }

    /// These settings, with what belongs to a device taken from that device's own.
    pub fn on_device_of(&self, own: &Self) -> Self {
        Self {
            fullscreen: own.fullscreen,
            keyboard: own.keyboard.clone(),
            language: self.language.clone().or(own.language.clone()),
            ..self.clone()
        }
    }

    /// Whether the player has set nothing but, perhaps, a language in which to find Import.
    pub fn are_untouched(&self) -> bool {
        *self == Self::default().on_device_of(self)
    }

    /// The name of the theme to wear: the player's choice, or else the mode's own.
    pub(crate) fn theme_for<'a>(&'a self, mode: &'a Mode) -> Option<&'a str> {
        self.theme.as_deref().or(mode.theme.as_deref())
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            sound_percent: 80,
            music_percent: 40,
            muted: false,
            rumble: true,
            fullscreen: false,
            theme: None,
            skin: None,
            food: None,
            names: Vec::new(),
            show_splits: true,
            show_presses: false,
            reduced_motion: None,
            speed_percent: 100,
            two_buttons: false,
            arrows: false,
            bindings: BTreeMap::new(),
            choices: BTreeMap::new(),
            chosen_over: BTreeMap::new(),
            mix: Mix::default(),
            keyboard: None,
        }
    }
}
