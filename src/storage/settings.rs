//! The player's settings, as they are stored.

use std::{collections::BTreeMap, sync::Arc};

use bevy::prelude::*;
use coil_rules::mode::{Choices, Mix, Mode};
use serde::{Deserialize, Serialize};

use super::{Document, Stored, Versioned};

/// The normal game speed, in percent. "Pace" always means the game speed in percent.
pub(crate) const FULL_PACE: u32 = coil_rules::replay::Aids::FULL_PACE;

/// Everything that the player has set. The names of the fields are the keys of `settings.json`.
#[derive(Serialize, Deserialize, Clone, Debug, PartialEq)]
#[serde(default)]
pub(crate) struct Settings {
    /// The language's tag, such as `pt-BR`. `None` follows the system.
    pub language: Option<String>,
    pub sound_percent: u32,
    pub music_percent: u32,
    pub muted: bool,
    pub rumble: bool,
    pub fullscreen: bool,
    /// The theme for every mode. `None` lets each mode have its own.
    pub theme: Option<String>,
    /// The id of the snake's skin. One that is unknown or not yet earned counts as the first.
    pub skin: Option<String>,
    /// The id of the food's look. One that is unknown or not yet earned counts as the first.
    pub food: Option<String>,
    /// What the first and the second player at this device are called, by friends and online.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub names: Vec<String>,
    /// The random number by which friends know the player's runs. The first share draws it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub player_id: Option<u32>,
    /// The address of the relay that the player has typed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub relay: Option<String>,
    pub show_splits: bool,
    /// Whether the splits have been explained on this device.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub knows_splits: bool,
    /// The ids of the modes that were last played on this device, with the latest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub recent_modes: Vec<String>,
    pub show_presses: bool,
    /// Whether animations are reduced. `None` follows the system.
    pub reduced_motion: Option<bool>,
    /// The game speed. Read it through [`Settings::pace`].
    pub speed_percent: u32,
    /// Whether left and right turn the snake from its own course, so that two buttons are enough.
    pub two_buttons: bool,
    /// Whether arrow buttons are shown on the screen.
    pub arrows: bool,
    /// The keys and the button of each action, by its name. An action that is missing has its
    /// defaults.
    pub bindings: BTreeMap<String, Binding>,
    /// The options that are chosen for each mode, by its id.
    pub choices: BTreeMap<String, Choices>,
    /// For the player's own modes, what the file said when each choice was made.
    pub chosen_over: BTreeMap<String, BTreeMap<String, String>>,
    /// The board and the twists that are chosen on the Mix screen.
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

/// Changes the settings and saves them. It is for code that has only `Commands`, such as a menu
/// item.
#[derive(Event, Clone)]
pub(crate) struct EditSettings(Arc<dyn Fn(&mut Settings) + Send + Sync>);

impl EditSettings {
    pub fn new(change: impl Fn(&mut Settings) + Send + Sync + 'static) -> Self {
        Self(Arc::new(change))
    }
}

pub(super) fn apply_edit(edit: On<EditSettings>, mut settings: ResMut<Stored<Settings>>) {
    let change = edit.0.clone();
    settings.edit(move |settings| change(settings));
}

impl Versioned for Settings {}

impl Document for Settings {
    const FILE: &str = "settings.json";
    // Following would make a window go fullscreen when it is clicked, just because another one is.
    const FOLLOWS_OTHER_WINDOWS: bool = false;
}

impl Settings {
    /// The lowest game speed that can be set.
    pub const SLOWEST_PERCENT: u32 = 50;

    /// Returns the game speed in percent, within its limits even if the file was edited by hand.
    pub fn pace(&self) -> u32 {
        self.speed_percent.clamp(Self::SLOWEST_PERCENT, FULL_PACE)
    }

    /// Returns the game speed in a mode. A turn-based mode cannot be slowed.
    pub fn pace_in(&self, mode: &Mode) -> u32 {
        if mode.play.turns {
            FULL_PACE
        } else {
            self.pace()
        }
    }

    /// Returns what the player in this seat is called, if they have a name yet.
    pub fn name(&self, seat: usize) -> Option<&str> {
        let name = self.names.get(seat)?;
        (!name.is_empty()).then_some(name)
    }

    pub fn set_name(&mut self, seat: usize, name: &str) {
        if self.names.len() <= seat {
            self.names.resize(seat + 1, String::new());
        }
        self.names[seat] = name.into();
    }

    /// Returns these settings for use on the device that has `own`, which keeps what belongs to it.
    pub fn on_device_of(&self, own: &Self) -> Self {
        Self {
            fullscreen: own.fullscreen,
            keyboard: own.keyboard.clone(),
            knows_splits: own.knows_splits,
            recent_modes: own.recent_modes.clone(),
            language: self.language.clone().or(own.language.clone()),
            player_id: self.player_id.or(own.player_id),
            ..self.clone()
        }
    }

    /// Whether the player has set nothing but, perhaps, a language in which to find Import.
    pub fn are_untouched(&self) -> bool {
        *self == Self::default().on_device_of(self)
    }

    /// Returns the name of the theme to use: the player's choice, or else the mode's own.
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
            player_id: None,
            relay: None,
            show_splits: true,
            knows_splits: false,
            recent_modes: Vec::new(),
            show_presses: false,
            reduced_motion: None,
            speed_percent: FULL_PACE,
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
