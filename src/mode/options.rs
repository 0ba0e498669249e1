//! Applies a player's choices to the options that a mode offers, and steps through their values.

use std::collections::BTreeMap;

use bevy::prelude::*;

use super::{Mode, Theme};
use crate::keyfile::{Key, Limits};

/// For each option, its value as a file would spell it, or `None` for a key left out.
pub(crate) type Choices = BTreeMap<String, Option<String>>;

/// An option that scales a whole table of keys, in three steps with the mode's own in the middle.
pub(super) struct Preset {
    pub name: &'static str,
    steps: [(&'static str, u32); 3],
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

const PALETTE: [&str; 10] = [
    "f4f1e6", "9db4c8", "1f6f54", "a6e85c", "58c7ff", "2a4bd7", "8e44c9", "ff8fb8", "ffcf5c",
    "14181d",
];

/// A mode and its theme, with choices applied.
#[derive(Clone)]
pub(crate) struct Setup {
    pub mode: Mode,
    pub theme: Theme,
}

impl Setup {
    /// The error says why the choices do not fit together.
    pub fn with(&self, choices: &Choices) -> Result<Self, String> {
        let mut chosen = self.clone();
        for (option, value) in
            choices.iter().filter(|(option, _)| self.mode.play.options.contains(option))
        {
            chosen.set(option, value.as_deref())?;
        }
        chosen.mode.check().map_err(|fault| fault.to_string())?;
        Ok(chosen)
    }

    pub fn value(&self, option: &str, choices: &Choices) -> Option<String> {
        choices.get(option).cloned().unwrap_or_else(|| match preset(option) {
            Some(preset) => Some(preset.steps[1].0.into()),
            None => self.find(option).and_then(|(key, root)| key.get(root)),
        })
    }

    /// The choices after one step up or down, or 0 to switch a key that can be left out on or off.
    pub fn step(&self, option: &str, choices: &Choices, by: i32) -> Result<Choices, String> {
        let mut refusal = None;
        for value in self.candidates(option, self.value(option, choices), by) {
            let mut next = choices.clone();
            next.insert(option.into(), value);
            match self.with(&next) {
                Ok(_) => return Ok(next),
                Err(reason) => refusal = refusal.or(Some(reason)),
            }
        }
        refusal.map_or_else(|| Ok(choices.clone()), Err)
    }

    /// The values to try, nearest first.
    fn candidates(&self, option: &str, current: Option<String>, by: i32) -> Vec<Option<String>> {
        let own = self.value(option, &Choices::new());
        let mut cycle: Vec<_> = match (preset(option), self.find(option)) {
            (Some(preset), _) => {
                preset.steps.iter().map(|(word, _)| Some((*word).to_owned())).collect()
            }
            (None, Some((key, root)))
                if key.field(root).represents::<u32>()
                    || key.field(root).represents::<Option<u32>>() =>
            {
                let optional = key.field(root).represents::<Option<u32>>();
                let number = |spelled: Option<String>| spelled?.parse().ok();
                let next = self.next_number(&key, optional, number(current), number(own), by);
                return vec![next.map(|number| number.to_string())];
            }
            (None, Some((key, root)))
                if key.field(root).represents::<Color>()
                    || key.field(root).represents::<Option<Color>>() =>
            {
                let others = PALETTE
                    .iter()
                    .map(|hex| Some(format!("\"#{hex}\"")))
                    .filter(|colour| *colour != own);
                others.chain([own.clone()]).collect()
            }
            (None, Some((key, root))) => key.choices(root).into_iter().map(Some).collect(),
            (None, None) => Vec::new(),
        };
        if by < 0 {
            cycle.reverse();
        }
        let place = cycle.iter().position(|value| *value == current).unwrap_or(0);
        cycle.rotate_left(place);
        cycle.into_iter().skip(1).collect()
    }

    fn next_number(
        &self,
        key: &Key,
        optional: bool,
        current: Option<u32>,
        own: Option<u32>,
        by: i32,
    ) -> Option<u32> {
        let Limits(least, most) = key.limits;
        let Some(current) = current else {
            return Some(own.unwrap_or(10).clamp(least, most));
        };
        // Larger numbers take larger steps, so that the far end is in reach.
        let stride = match (key.name.as_str(), current - u32::from(by < 0 && current > 0)) {
            ("speed.tick_ms", _) => self.mode.speed.step_ms,
            (_, ..40) => 1,
            (_, ..200) => 5,
            _ => 50,
        };
        let next = i64::from(current) + i64::from(stride) * if by < 0 { -1 } else { 1 };
        match u32::try_from(next) {
            _ if optional && (by == 0 || next < least.into()) => None,
            Ok(next) if next >= least => Some(next.min(most)),
            _ => Some(current),
        }
    }

    fn find(&self, option: &str) -> Option<(Key, &dyn Reflect)> {
        match option.strip_prefix("theme.") {
            Some(name) => Some((Key::named::<Theme>(name)?, &self.theme)),
            None => Some((Key::named::<Mode>(option)?, &self.mode)),
        }
    }

    fn set(&mut self, option: &str, value: Option<&str>) -> Result<(), String> {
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
        let (key, _) = self.find(option).ok_or_else(|| format!("unknown key `{option}`"))?;
        let root: &mut dyn Reflect =
            if option.starts_with("theme.") { &mut self.theme } else { &mut self.mode };
        key.set(root, value).map_err(|wanted| format!("`{option}` must be {wanted}"))
    }
}

fn preset(option: &str) -> Option<&'static Preset> {
    PRESETS.iter().find(|preset| preset.name == option)
}
