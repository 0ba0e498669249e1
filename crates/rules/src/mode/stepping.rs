//! Steps an option to its next value that works.

use bevy_color::prelude::*;
use bevy_ecs::prelude::*;
use bevy_reflect::prelude::*;

use super::{Choices, Fault, Setup, options::preset};
use crate::keyfile::{Key, Limits};

const PALETTE: [&str; 10] = [
    "f4f1e6", "9db4c8", "1f6f54", "a6e85c", "58c7ff", "2a4bd7", "8e44c9", "ff8fb8", "ffcf5c",
    "14181d",
];

/// Keys that count ticks are stepped through these times.
const SECONDS: [u32; 18] = [
    1, 2, 3, 4, 5, 7, 10, 15, 20, 30, 45, 60, 90, 120, 180, 300, 600, 1800,
];
/// Those keys, each with the seconds that it starts from.
const IN_TICKS: [(&str, u32); 3] = [
    ("food.every", 3),
    ("food.lifetime", 5),
    ("play.max_ticks", 60),
];

/// Choosing the first value needs the second, so a step makes that choice too.
const NEEDS: [[(&str, &str); 2]; 5] = [
    [("snake.patrol", "true"), ("snake.reverse", "\"fold\"")],
    [("snake.reverse", "\"fold\""), ("snake.bite", "\"cross\"")],
    [("snake.bite", "\"die\""), ("snake.reverse", "\"ignore\"")],
    [("snake.reverse", "\"ignore\""), ("snake.patrol", "false")],
    [("snake.reverse", "\"swap\""), ("snake.patrol", "false")],
];

/// Why choices do not work together.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Misfit {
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

impl From<Fault> for Misfit {
    fn from(fault: Fault) -> Self {
        match fault.key {
            "snake.length" | "snake.head" | "start.snakes" | "board.map" => Self::NoRoomForSnake,
            "food.count" | "start.food" => Self::NoRoomForFood,
            "board.width" | "board.height" => Self::SizeIsFixed,
            _ => Self::OutOfRange,
        }
    }
}

/// Whether the option's value is a number of ticks.
pub fn is_in_ticks(option: &str) -> bool {
    IN_TICKS.iter().any(|&(name, _)| name == option)
}

impl Setup {
    /// The choices after one step up or down, or 0 to switch a key that can be left out on or off.
    pub fn step(&self, option: &str, choices: &Choices, by: i32) -> Result<Choices, Misfit> {
        let mut refusal = None;
        for value in self.candidates(option, choices, by) {
            match self.choose(option, value, choices.clone()) {
                Ok(next) => return Ok(next),
                Err(misfit) => refusal = refusal.or(Some(misfit)),
            }
        }
        refusal.map_or_else(|| Ok(choices.clone()), Err)
    }

    fn choose(
        &self,
        option: &str,
        value: Option<String>,
        mut choices: Choices,
    ) -> Result<Choices, Misfit> {
        let need = NEEDS.iter().find(|[(name, word), (needed, _)]| {
            *name == option && Some(*word) == value.as_deref() && self.offers(needed)
        });
        choices.insert(option.into(), value);
        match (self.with(&choices), need) {
            (Ok(_), _) => Ok(choices),
            (Err(_), Some(&[_, (needed, word)])) => self.choose(needed, Some(word.into()), choices),
            (Err(misfit), None) => Err(misfit),
        }
    }

    /// The values to try, nearest first.
    fn candidates(&self, option: &str, choices: &Choices, by: i32) -> Vec<Option<String>> {
        let (current, own) = (
            self.value(option, choices),
            self.value(option, &Choices::new()),
        );
        let mut cycle: Vec<_> = match (preset(option), self.find(option)) {
            (Some(preset), _) => preset
                .steps
                .iter()
                .map(|(word, _)| Some((*word).to_owned()))
                .collect(),
            (None, Some((key, root))) if is_a::<u32>(&key, root) => {
                let optional = key.field(root).represents::<Option<u32>>();
                let [current, own] = [current, own].map(|spelled| spelled?.parse().ok());
                let next = match IN_TICKS.iter().find(|&&(name, _)| name == option) {
                    Some(&(_, first)) => self.next_time(choices, first, current, own, by),
                    None => self.next_number(&key, optional, current, own, by),
                };
                // A tap goes round the few values that the mode's snakes allow.
                let round = (option == "play.bots" && by == 0).then_some(Some(0));
                let numbers = [next].into_iter().chain(round);
                return numbers
                    .map(|number| number.map(|number| number.to_string()))
                    .collect();
            }
            (None, Some((key, root))) if is_a::<Color>(&key, root) => {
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
        let place = cycle
            .iter()
            .position(|value| *value == current)
            .unwrap_or(0);
        cycle.rotate_left(place);
        cycle.into_iter().skip(1).collect()
    }

    fn next_time(
        &self,
        choices: &Choices,
        first_seconds: u32,
        current: Option<u32>,
        own: Option<u32>,
        by: i32,
    ) -> Option<u32> {
        let tick_ms = self
            .with(choices)
            .as_ref()
            .unwrap_or(self)
            .mode
            .speed
            .tick_ms;
        let ticks = |seconds: u32| ((seconds * 1000 + tick_ms / 2) / tick_ms).max(1);
        let stops = SECONDS.map(ticks).into_iter().chain(own);
        match (current, by) {
            (None, _) => own.or(Some(ticks(first_seconds))),
            (Some(_), 0) => None,
            (Some(now), ..0) => stops.filter(|&stop| stop < now).max(),
            (Some(now), _) => stops.filter(|&stop| stop > now).min().or(current),
        }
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
        let stride = match (
            key.name.as_str(),
            current - u32::from(by < 0 && current > 0),
        ) {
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
}

fn is_a<T: Reflect + TypePath>(key: &Key, root: &dyn Reflect) -> bool
where
    Option<T>: Reflect + TypePath,
{
    key.field(root).represents::<T>() || key.field(root).represents::<Option<T>>()
}
