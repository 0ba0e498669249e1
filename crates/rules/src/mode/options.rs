//! Applies a player's choices to the options that a mode offers.
//!
//! An *option* is a name in `play.options`. It is a key of the mode, a key of the theme with
//! `theme.` in front, or one of the [`PRESETS`].

use std::collections::BTreeMap;

use bevy_reflect::prelude::*;

use super::{Mode, Theme, check::Fault};
use crate::keyfile::Key;

/// The value that the player has chosen for each option, as TOML text. `None` leaves the key out.
pub type Choices = BTreeMap<String, Option<String>>;

/// What the name of an option starts with if it is a key of the theme.
const THEME_PREFIX: &str = "theme.";
/// The least contrast that a chosen colour may leave between the floor and what lies on it.
const MIN_CONTRAST: f32 = 2.0;

/// An option that scales some keys in three steps, such as slow, normal and fast.
pub(super) struct Preset {
    pub name: &'static str,
    /// The word and the percentage of each step. The middle one leaves the mode as it is.
    pub steps: [(&'static str, u32); 3],
    /// The keys that are scaled.
    keys: &'static [&'static str],
}

pub(super) const SPEED: Preset = Preset {
    name: "speed",
    steps: [("slow", 141), ("normal", 100), ("fast", 67)],
    keys: &["speed.tick_ms"],
};
const BOARD: Preset = Preset {
    name: "board",
    steps: [("small", 65), ("medium", 100), ("large", 145)],
    keys: &["board.width", "board.height"],
};
/// From a side of 11, these steps give Battlesnake's three boards: 7, 11 and 19.
const SIZE: Preset = Preset {
    name: "size",
    steps: [("small", 65), ("medium", 100), ("large", 175)],
    keys: &["board.width", "board.height"],
};
const PRESETS: [Preset; 3] = [SPEED, BOARD, SIZE];

impl Preset {
    pub fn named(option: &str) -> Option<&'static Self> {
        PRESETS.iter().find(|preset| preset.name == option)
    }

    /// Returns the word of the step that leaves the mode as it is.
    fn middle_step(&self) -> &'static str {
        let (word, _) = self.steps[1];
        word
    }

    /// Scales a number by the step that has this word. An unknown word changes nothing.
    pub fn scale(&self, number: u32, step: &str) -> u32 {
        match self.steps.iter().find(|(word, _)| *word == step) {
            Some((_, percent)) => number * percent / 100,
            None => number,
        }
    }
}

/// Why choices do not work together.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ChoiceError {
    /// The board is too small for the snake.
    NoRoomForSnake,
    /// The board is too small for the food.
    NoRoomForFood,
    /// The map decides the board's size.
    SizeIsFixed,
    /// Something would not stand out from the floor.
    Invisible,
    /// The value is past the key's limits.
    OutOfRange,
}

impl From<Fault> for ChoiceError {
    fn from(fault: Fault) -> Self {
        match fault.key {
            "snake.length" | "snake.head" | "start.snakes" | "start.coiled" | "board.map" => {
                Self::NoRoomForSnake
            }
            "food.count" | "start.food" => Self::NoRoomForFood,
            "board.width" | "board.height" => Self::SizeIsFixed,
            _ => Self::OutOfRange,
        }
    }
}

impl Mode {
    /// Returns every name that `play.options` may hold.
    pub fn possible_options() -> Vec<String> {
        let mut options = Vec::new();
        for key in Key::all::<Self>() {
            options.push(key.name);
        }
        for key in Key::all::<Theme>() {
            // The feel is not for a mode to offer, since players have the reduced motion setting.
            if !key.name.starts_with("feel.") {
                options.push(format!("{THEME_PREFIX}{}", key.name));
            }
        }
        for preset in PRESETS {
            options.push(preset.name.into());
        }
        options
    }
}

/// A mode and its theme, which are what choices are applied to.
#[derive(Clone)]
pub struct Setup {
    /// The rules.
    pub mode: Mode,
    /// The look.
    pub theme: Theme,
}

impl Setup {
    /// Returns this setup with the choices applied, or says why they do not fit.
    pub fn with(&self, choices: &Choices) -> Result<Self, ChoiceError> {
        let mut chosen = self.clone();
        for (option, value) in choices {
            if self.offers(option) {
                chosen.set(option, value.as_deref())?;
            }
        }
        chosen.mode.check()?;

        // A theme whose own contrast is lower may stay as faint as it is.
        let min_contrast = MIN_CONTRAST.min(self.theme.contrast_on_floor());
        if chosen.theme.contrast_on_floor() < min_contrast {
            return Err(ChoiceError::Invisible);
        }
        Ok(chosen)
    }

    /// Applies the choices that fit, and returns them with the result.
    ///
    /// If they do not all fit, those of the theme are dropped first, and then the rest.
    pub fn with_fitting(&self, choices: &Choices) -> (Choices, Self) {
        let mut kept = choices.clone();
        if let Ok(chosen) = self.with(&kept) {
            return (kept, chosen);
        }
        kept.retain(|option, _| !option.starts_with(THEME_PREFIX));
        if let Ok(chosen) = self.with(&kept) {
            return (kept, chosen);
        }
        (Choices::new(), self.clone())
    }

    /// Returns an option's value as TOML text: the player's choice, or else the file's own.
    pub fn value(&self, option: &str, choices: &Choices) -> Option<String> {
        match choices.get(option) {
            Some(choice) => choice.clone(),
            None => self.own_value(option),
        }
    }

    /// Returns the value that an option has if the player has chosen none.
    pub(super) fn own_value(&self, option: &str) -> Option<String> {
        if let Some(preset) = Preset::named(option) {
            return Some(preset.middle_step().into());
        }
        let (key, root) = self.find(option)?;
        key.get(root)
    }

    /// Returns what the files say for the keys that an option sets, joined by commas.
    pub fn value_in_file(&self, option: &str) -> String {
        let keys = match Preset::named(option) {
            Some(preset) => preset.keys,
            None => &[option],
        };
        let values: Vec<String> = keys.iter().filter_map(|key| self.own_value(key)).collect();
        values.join(", ")
    }

    /// Returns whether the mode lets the player change this option.
    pub(super) fn offers(&self, option: &str) -> bool {
        let offered = &self.mode.play.options;
        offered.iter().any(|name| name == option)
    }

    /// Finds an option's key, and the mode or the theme that has it. A preset has none.
    pub(super) fn find(&self, option: &str) -> Option<(Key, &dyn Reflect)> {
        match option.strip_prefix(THEME_PREFIX) {
            Some(name) => Some((Key::named::<Theme>(name)?, &self.theme)),
            None => Some((Key::named::<Mode>(option)?, &self.mode)),
        }
    }

    fn set(&mut self, option: &str, value: Option<&str>) -> Result<(), ChoiceError> {
        if let Some(preset) = Preset::named(option) {
            return self.apply_preset(preset, value.unwrap_or_default());
        }
        let (key, _) = self.find(option).ok_or(ChoiceError::OutOfRange)?;
        let root: &mut dyn Reflect = if option.starts_with(THEME_PREFIX) {
            &mut self.theme
        } else {
            &mut self.mode
        };
        key.set(root, value).map_err(|_| ChoiceError::OutOfRange)
    }

    fn apply_preset(&mut self, preset: &Preset, step: &str) -> Result<(), ChoiceError> {
        for name in preset.keys {
            let number = self.find(name).and_then(|(key, root)| key.number(root));
            let scaled = number.map(|number| preset.scale(number, step).to_string());
            self.set(name, scaled.as_deref())?;
        }
        Ok(())
    }
}
