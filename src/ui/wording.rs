//! How times, records, keys and endings are put into words.

use std::{cmp::Ordering, time::Duration};

use bevy::{prelude::*, reflect::enums::Enum};

use crate::{
    game::{Cause, Outcome, Run},
    input::{Action, Bindings, Cluster, LastDevice},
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

pub(super) fn daily_score(entry: &Entry, pace: u32) -> String {
    if pace < 100 { format!("{} at {pace}% speed", entry.score) } else { entry.score.to_string() }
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
    match outcome {
        Outcome::Won => "You win".into(),
        Outcome::Over { winner: Some(winner) } if session.kind.has_champion() => {
            format!("{} wins the match", player(session, winner))
        }
        Outcome::Over { winner: Some(winner) } => format!("{} wins", player(session, winner)),
        Outcome::Over { winner: None } => "A draw".into(),
        Outcome::Lost | Outcome::Ended | Outcome::Playing => "Game over".into(),
    }
}

/// What brought the run to its end.
pub(super) fn story(
    run: &Run,
    death: Option<Cause>,
    mode: &Mode,
    crash: &'static str,
) -> &'static str {
    let reached_goal = mode.food.goal.is_some_and(|goal| run.top_score() >= goal);
    match (run.outcome(), death) {
        (Outcome::Lost, None | Some(Cause::Wall)) => crash,
        (Outcome::Lost, Some(Cause::Itself)) => "Bit itself",
        (Outcome::Lost, Some(_)) => "Died",
        (Outcome::Won, _) if reached_goal => "Reached the goal",
        (Outcome::Won, _) => "Filled the board",
        _ if mode.play.max_ticks == Some(run.tick()) => "Time ran out",
        _ => "Ended",
    }
}

/// Who has won a race, with the player's figure first.
pub(super) fn verdict(own: &Run, ghost: &Run, mode: &Mode) -> String {
    let both_won = [own, ghost].iter().all(|run| run.outcome() == Outcome::Won);
    let (order, [own, ghost]) = if mode.play.record == Record::Time && both_won {
        (ghost.elapsed().cmp(&own.elapsed()), [own, ghost].map(|run| stopwatch(run.elapsed())))
    } else {
        (
            own.top_score().cmp(&ghost.top_score()),
            [own, ghost].map(|run| run.top_score().to_string()),
        )
    };
    let winner = match order {
        Ordering::Greater => "You win",
        Ordering::Equal => "A tie",
        Ordering::Less => "The ghost wins",
    };
    format!("{winner}, {own} to {ghost}")
}

/// Such as "WASD", or "ZQSD" on a French keyboard.
pub(super) fn cluster(cluster: Cluster, bindings: &Bindings) -> String {
    let [up, right, down, left] = cluster.keys();
    match cluster {
        Cluster::Arrows => "Arrows".into(),
        _ => [up, left, down, right].map(|own| key(own, bindings)).concat(),
    }
}

/// By what is printed on it.
pub(super) fn key(key: KeyCode, bindings: &Bindings) -> String {
    if let Some(character) = bindings.layout.character(key) {
        return character.to_uppercase().collect();
    }
    let name = key
        .get_represented_enum_info()
        .map_or("?", |info| info.variant_names()[key.variant_index()]);
    match key {
        KeyCode::Escape => "Esc".into(),
        _ => ["Digit", "Arrow"]
            .iter()
            .find_map(|prefix| name.strip_prefix(prefix))
            .unwrap_or(name)
            .into(),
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
        LastDevice::Keyboard => (rows.map(|row| key(row.keys[0], bindings)).collect(), "Arrows"),
        LastDevice::Pad(_) => (rows.map(|row| pad_button(row.button)).collect(), "D-pad"),
        LastDevice::Mouse | LastDevice::Touch => return None,
    };
    Some(if names == ["Up", "Left", "Down", "Right"] { all_four.into() } else { names.join(" ") })
}
