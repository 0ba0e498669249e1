//! Applies a player's choices to the options that a mode offers.

use std::collections::BTreeMap;

use bevy_ecs::prelude::*;
use bevy_reflect::prelude::*;

use super::{Misfit, Mode, Theme};
use crate::keyfile::Key;

/// For each option, its value as a file would spell it, or `None` for a key left out.
pub type Choices = BTreeMap<String, Option<String>>;

/// An option that scales a whole table of keys, in three steps with the mode's own in the middle.
pub(super) struct Preset {
    pub name: &'static str,
    pub steps: [(&'static str, u32); 3],
    keys: &'static [&'static str],
}

pub(super) const PRESETS: [Preset; 2] = [
    Preset {
        name: "speed",
        steps: [("slow", 141), ("normal", 100), ("fast", 67)],
        keys: &["speed.tick_ms"],
    },
    Preset {
        name: "board",
        steps: [("small", 65), ("medium", 100), ("large", 145)],
        keys: &["board.width", "board.height"],
    },
];

/// The least contrast that a chosen colour may leave between the floor and what lies on it.
const LEAST_CONTRAST: f32 = 2.0;

/// A mode and its theme, with choices applied.
#[derive(Clone)]
pub struct Setup {
    /// The rules.
    pub mode: Mode,
    /// The look.
    pub theme: Theme,
}

impl Setup {
    /// This setup with the choices applied, unless they do not fit.
    pub fn with(&self, choices: &Choices) -> Result<Self, Misfit> {
        let mut chosen = self.clone();
        for (option, value) in choices.iter().filter(|(option, _)| self.offers(option)) {
            chosen
                .set(option, value.as_deref())
                .ok_or(Misfit::OutOfRange)?;
        }
        chosen.mode.check()?;
        let least = LEAST_CONTRAST.min(self.theme.contrast_on_floor());
        if chosen.theme.contrast_on_floor() < least {
            Err(Misfit::Invisible)
        } else {
            Ok(chosen)
        }
    }

    /// The choices, less those that do not fit (first the colours, and then all), and their result.
    pub fn with_fitting(&self, choices: &Choices) -> (Choices, Self) {
        let mut rules = choices.clone();
        rules.retain(|option, _| !option.starts_with("theme."));
        [choices.clone(), rules]
            .into_iter()
            .find_map(|kept| self.with(&kept).ok().map(|chosen| (kept, chosen)))
            .unwrap_or_else(|| (Choices::new(), self.clone()))
    }

    /// The option's value as a file would spell it: the player's choice, or else the file's own.
    pub fn value(&self, option: &str, choices: &Choices) -> Option<String> {
        choices
            .get(option)
            .cloned()
            .unwrap_or_else(|| match preset(option) {
                Some(preset) => Some(preset.steps[1].0.into()),
                None => self.find(option).and_then(|(key, root)| key.get(root)),
            })
    }

    /// What the files say for the keys that an option sets.
    pub fn value_in_file(&self, option: &str) -> String {
        let keys = preset(option).map_or(vec![option], |preset| preset.keys.to_vec());
        let values = keys
            .into_iter()
            .filter_map(|key| self.value(key, &Choices::new()));
        values.collect::<Vec<_>>().join(", ")
    }

    pub(super) fn offers(&self, option: &str) -> bool {
        self.mode
            .play
            .options
            .iter()
            .any(|offered| offered == option)
    }

    pub(super) fn find(&self, option: &str) -> Option<(Key, &dyn Reflect)> {
        match option.strip_prefix("theme.") {
            Some(name) => Some((Key::named::<Theme>(name)?, &self.theme)),
            None => Some((Key::named::<Mode>(option)?, &self.mode)),
        }
    }

    fn set(&mut self, option: &str, value: Option<&str>) -> Option<()> {
        if let Some(preset) = preset(option) {
            let percent = preset
                .steps
                .iter()
                .find(|(word, _)| Some(*word) == value)
                .map_or(100, |step| step.1);
            return preset.keys.iter().try_for_each(|name| {
                let scaled = self
                    .find(name)
                    .and_then(|(key, root)| key.number(root))
                    .map(|number| number * percent / 100);
                self.set(name, scaled.map(|number| number.to_string()).as_deref())
            });
        }
        let (key, _) = self.find(option)?;
        let root: &mut dyn Reflect = if option.starts_with("theme.") {
            &mut self.theme
        } else {
            &mut self.mode
        };
        key.set(root, value).ok()
    }
}

pub(super) fn preset(option: &str) -> Option<&'static Preset> {
    PRESETS.iter().find(|preset| preset.name == option)
}
