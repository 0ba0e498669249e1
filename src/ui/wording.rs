//! How times, records, keys and endings are put into words.

use std::time::Duration;

use bevy::{prelude::*, reflect::enums::Enum};

use crate::{
    game::Outcome,
    input::{Action, Bindings, LastDevice},
    mode::{Mode, Record},
    session::{Seat, Session},
    storage::Entry,
};

pub(super) fn clock(time: Duration) -> String {
    match time.as_secs() {
        seconds @ ..3600 => format!("{}:{:02}", seconds / 60, seconds % 60),
        seconds => format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60),
    }
}

pub(super) fn stopwatch(time: Duration) -> String {
    format!("{}.{}", clock(time), time.subsec_millis() / 100)
}

pub(super) fn achievement(entry: &Entry, by_time: bool) -> String {
    if by_time { stopwatch(Duration::from_millis(entry.millis)) } else { entry.score.to_string() }
}

/// Empty if there is no record yet.
pub(super) fn best(entry: Option<&Entry>, mode: &Mode) -> String {
    entry
        .map(|entry| format!("Best {}", achievement(entry, mode.play.record == Record::Time)))
        .unwrap_or_default()
}

pub(super) fn count(number: u64, thing: &str) -> String {
    format!("{number} {thing}{}", if number == 1 { "" } else { "s" })
}

pub(super) fn capitalised(text: &str) -> String {
    let mut letters = text.chars().map(|letter| if letter == '_' { ' ' } else { letter });
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

pub(super) fn player(session: &Session, player: usize) -> String {
    match session.attempt.seats.get(player) {
        Some(Seat::Bot(name)) => capitalised(name),
        _ => format!("Player {}", player + 1),
    }
}

pub(super) fn ending(outcome: Outcome, session: &Session) -> String {
    let has_champion = session.party().is_some_and(|party| party.champion().is_some());
    match outcome {
        Outcome::Won => "You win".into(),
        Outcome::Over { winner: Some(winner) } if has_champion => {
            format!("{} wins the match", player(session, winner))
        }
        Outcome::Over { winner: Some(winner) } => format!("{} wins", player(session, winner)),
        Outcome::Over { winner: None } => "A draw".into(),
        Outcome::Lost | Outcome::Ended | Outcome::Playing => "Game over".into(),
    }
}

pub(super) fn key(key: KeyCode) -> &'static str {
    let name = key
        .get_represented_enum_info()
        .map_or("?", |info| info.variant_names()[key.variant_index()]);
    match key {
        KeyCode::Escape => "Esc",
        _ => ["Key", "Digit", "Arrow"]
            .iter()
            .find_map(|prefix| name.strip_prefix(prefix))
            .unwrap_or(name),
    }
}

/// By the labels of the commonest pads.
pub(super) fn pad_button(button: GamepadButton) -> String {
    match button {
        GamepadButton::South => "A".into(),
        GamepadButton::East => "B".into(),
        GamepadButton::West => "X".into(),
        GamepadButton::North => "Y".into(),
        GamepadButton::LeftTrigger => "LB".into(),
        GamepadButton::RightTrigger => "RB".into(),
        GamepadButton::LeftTrigger2 => "LT".into(),
        GamepadButton::RightTrigger2 => "RT".into(),
        GamepadButton::LeftThumb => "L3".into(),
        GamepadButton::RightThumb => "R3".into(),
        other => other.variant_name().trim_start_matches("DPad").into(),
    }
}

/// What to press for these actions, or `None` on a device that points instead.
pub(super) fn controls(
    actions: &[Action],
    bindings: &Bindings,
    device: LastDevice,
) -> Option<String> {
    let rows = actions.iter().filter_map(|&action| bindings.row(action));
    let (names, all_four): (Vec<String>, _) = match device {
        LastDevice::Keyboard => (rows.map(|row| key(row.keys[0]).into()).collect(), "Arrows"),
        LastDevice::Pad(_) => (rows.map(|row| pad_button(row.button)).collect(), "D-pad"),
        LastDevice::Mouse | LastDevice::Touch => return None,
    };
    Some(if names == ["Up", "Left", "Down", "Right"] { all_four.into() } else { names.join(" ") })
}
