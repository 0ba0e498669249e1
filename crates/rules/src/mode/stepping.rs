//! Steps an option to its next value that works, for the left and right of a menu.
//!
//! A step has a `by`: 1 goes up, and -1 goes down. A tap on the option is 0, which goes up too but
//! switches a number that can be left out on or off.

use bevy_color::prelude::*;
use bevy_reflect::prelude::*;

use super::{ChoiceError, Choices, Setup, options::Preset};
use crate::keyfile::{Key, Limits};

/// The colours that a colour is stepped through, beside the theme's own.
const PALETTE: [&str; 10] = [
    "f4f1e6", "9db4c8", "1f6f54", "a6e85c", "58c7ff", "2a4bd7", "8e44c9", "ff8fb8", "ffcf5c",
    "14181d",
];

/// The times that a number of ticks is stepped through.
const SECONDS: [u32; 18] = [
    1, 2, 3, 4, 5, 7, 10, 15, 20, 30, 45, 60, 90, 120, 180, 300, 600, 1800,
];

/// The value that any other number takes when it is switched on, if the file leaves it out.
const FIRST_NUMBER: u32 = 10;

/// Returns whether the option's value is a number of ticks.
pub fn is_in_ticks(option: &str) -> bool {
    first_seconds(option).is_some()
}

/// For an option that counts ticks, returns the time that it takes when it is switched on.
fn first_seconds(option: &str) -> Option<u32> {
    match option {
        "food.every" => Some(3),
        "food.lifetime" => Some(5),
        "play.max_ticks" => Some(60),
        _ => None,
    }
}

/// Returns the other option and value that a choice may need, so that one step can make both.
fn needed_with(option: &str, value: &str) -> Option<(&'static str, &'static str)> {
    match (option, value) {
        ("snake.patrol", "true") => Some(("snake.reverse", "\"fold\"")),
        ("snake.reverse", "\"fold\"") => Some(("snake.bite", "\"cross\"")),
        ("snake.bite", "\"die\"") => Some(("snake.reverse", "\"ignore\"")),
        ("snake.reverse", "\"ignore\"" | "\"swap\"") => Some(("snake.patrol", "false")),
        _ => None,
    }
}

impl Setup {
    /// Returns the choices after one step of an option: up for 1, down for -1, and a tap for 0.
    ///
    /// Values that do not fit are skipped. If none fits, the error is that of the nearest.
    pub fn step(&self, option: &str, choices: &Choices, by: i32) -> Result<Choices, ChoiceError> {
        let mut first_error = None;
        for value in self.candidates(option, choices, by) {
            match self.choose(option, value, choices.clone()) {
                Ok(next) => return Ok(next),
                Err(error) => first_error = first_error.or(Some(error)),
            }
        }
        match first_error {
            Some(error) => Err(error),
            None => Ok(choices.clone()),
        }
    }

    /// Adds one choice. If it does not fit alone, the choice that it needs is added too.
    fn choose(
        &self,
        option: &str,
        value: Option<String>,
        mut choices: Choices,
    ) -> Result<Choices, ChoiceError> {
        let needed = value.as_ref().and_then(|value| needed_with(option, value));
        if option == "start.coiled" && self.offers("play.bots") {
            let bots = self.bots_among(parse_number(value.clone()), &choices);
            choices.insert("play.bots".into(), Some(bots.to_string()));
        }
        choices.insert(option.into(), value);
        let Err(error) = self.with(&choices) else {
            return Ok(choices);
        };
        if let Some((other_option, other_value)) = needed
            && self.offers(other_option)
        {
            return self.choose(other_option, Some(other_value.into()), choices);
        }
        Err(error)
    }

    /// Returns how many of so many snakes are bots, if as many people play as under these choices.
    fn bots_among(&self, snakes: Option<u32>, choices: &Choices) -> u32 {
        let people = match self.with(choices) {
            Ok(chosen) => chosen.mode.players() as u32 - chosen.mode.play.bots,
            Err(_) => 1,
        };
        snakes.unwrap_or(1).saturating_sub(people)
    }

    /// Returns the values to try, nearest first. `None` among them leaves the key out.
    fn candidates(&self, option: &str, choices: &Choices, by: i32) -> Vec<Option<String>> {
        if let Some((key, root)) = self.find(option)
            && holds::<u32>(&key, root)
        {
            let number = NumberOption {
                current: parse_number(self.value(option, choices)),
                in_file: parse_number(self.own_value(option)),
                is_optional: key.field(root).represents::<Option<u32>>(),
                limits: key.limits,
            };
            return self.number_candidates(option, &number, choices, by);
        }

        // Any other option goes round a list, starting after its current value.
        let mut values = self.all_values(option);
        if by < 0 {
            values.reverse();
        }
        let current = self.value(option, choices);
        let index = values.iter().position(|value| *value == current);
        values.rotate_left(index.unwrap_or(0));
        values.into_iter().skip(1).collect()
    }

    /// Returns every value of a preset, a colour, a flag or an enum.
    fn all_values(&self, option: &str) -> Vec<Option<String>> {
        if let Some(preset) = Preset::named(option) {
            let words = preset.steps.iter().map(|&(word, _)| Some(word.into()));
            return words.collect();
        }
        let Some((key, root)) = self.find(option) else {
            return Vec::new();
        };
        if holds::<Color>(&key, root) {
            palette_with(key.get(root))
        } else {
            key.choices(root).into_iter().map(Some).collect()
        }
    }

    fn number_candidates(
        &self,
        option: &str,
        number: &NumberOption,
        choices: &Choices,
        by: i32,
    ) -> Vec<Option<String>> {
        let next = if let Some(first_seconds) = first_seconds(option) {
            number.next_time(by, first_seconds, self.tick_ms(choices))
        } else if option == "speed.tick_ms" {
            number.next(by, self.mode.speed.step_ms)
        } else if option == "start.coiled" {
            Some(number.next_in_circle(by))
        } else {
            number.next(by, number.stride(by))
        };

        let mut candidates = vec![next.map(|next| next.to_string())];
        // A mode's snakes allow only a few bots, so a tap past the most goes back to none.
        if option == "play.bots" && by == 0 {
            candidates.push(Some("0".into()));
        }
        candidates
    }

    /// Returns the length of a tick under these choices, or the file's if they do not fit.
    fn tick_ms(&self, choices: &Choices) -> u32 {
        match self.with(choices) {
            Ok(chosen) => chosen.mode.speed.tick_ms,
            Err(_) => self.mode.speed.tick_ms,
        }
    }
}

/// The state of an option that takes a number. A value of `None` means that the key is left out.
struct NumberOption {
    current: Option<u32>,
    in_file: Option<u32>,
    /// Whether the key can be left out.
    is_optional: bool,
    limits: Limits,
}

impl NumberOption {
    /// Returns the size of a step. It grows with the number, so that the far end is in reach.
    fn stride(&self, by: i32) -> u32 {
        let mut number = self.current.unwrap_or(0);
        // A step down from where the stride changes takes the smaller one, to undo a step up.
        if by < 0 {
            number = number.saturating_sub(1);
        }
        match number {
            0..40 => 1,
            40..200 => 5,
            _ => 50,
        }
    }

    /// Returns the value after a step of this size.
    fn next(&self, by: i32, stride: u32) -> Option<u32> {
        let Limits(least, most) = self.limits;
        let Some(current) = self.current else {
            return Some(self.in_file.unwrap_or(FIRST_NUMBER).clamp(least, most));
        };
        let next = if by < 0 {
            i64::from(current) - i64::from(stride)
        } else {
            i64::from(current) + i64::from(stride)
        };

        let is_too_small = next < i64::from(least);
        if self.is_optional && (by == 0 || is_too_small) {
            return None;
        }
        match u32::try_from(next) {
            Ok(next) if !is_too_small => Some(next.min(most)),
            _ => Some(current),
        }
    }

    /// Returns the next number within the limits. After the last comes the first.
    fn next_in_circle(&self, by: i32) -> u32 {
        let Limits(least, most) = self.limits;
        match self.current {
            Some(current) if by < 0 && current > least => current - 1,
            Some(current) if by >= 0 && current < most => current + 1,
            _ if by < 0 => most,
            _ => least,
        }
    }

    /// Returns the number of ticks after a step through [`SECONDS`] and the file's own value.
    fn next_time(&self, by: i32, first_seconds: u32, tick_ms: u32) -> Option<u32> {
        let Some(current) = self.current else {
            return Some(self.in_file.unwrap_or(to_ticks(first_seconds, tick_ms)));
        };
        if by == 0 {
            return None;
        }

        let times = SECONDS.iter().map(|&seconds| to_ticks(seconds, tick_ms));
        let stops = times.chain(self.in_file);
        if by < 0 {
            // Below the first stop, the key is left out.
            stops.filter(|&stop| stop < current).max()
        } else {
            let next = stops.filter(|&stop| stop > current).min();
            Some(next.unwrap_or(current))
        }
    }
}

/// Returns the nearest whole number of ticks to a time, and at least one.
fn to_ticks(seconds: u32, tick_ms: u32) -> u32 {
    ((seconds * 1000 + tick_ms / 2) / tick_ms).max(1)
}

fn parse_number(value: Option<String>) -> Option<u32> {
    value?.parse().ok()
}

/// Returns the colours of the palette as TOML text, with the theme's own colour last.
fn palette_with(own: Option<String>) -> Vec<Option<String>> {
    let mut colours: Vec<_> = PALETTE
        .iter()
        .map(|hex| Some(format!("\"#{hex}\"")))
        .collect();
    colours.retain(|colour| *colour != own);
    colours.push(own);
    colours
}

/// Returns whether a key's field is a `T` or an `Option<T>`.
fn holds<T: Reflect + TypePath>(key: &Key, root: &dyn Reflect) -> bool
where
    Option<T>: Reflect + TypePath,
{
    let field = key.field(root);
    field.represents::<T>() || field.represents::<Option<T>>()
}
