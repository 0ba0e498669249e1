//! Seats, which say who steers each snake: some keys, a pad, a pointer, a bot or another device.

use bevy::prelude::*;
use coil_bots::pilots::{STAND_IN, pilot_named};
use coil_rules::{grid::Direction, mode::Mode, pilot::Pilot};
use serde::{Deserialize, Serialize};

use crate::input::{Cluster, Control, Input};

/// Who steers one player's snake.
#[derive(Serialize, Deserialize, Clone, Debug, PartialEq)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Seat {
    /// Every device, for a player who is alone.
    Anyone,
    /// One group of keys, such as the arrows.
    Keys(Cluster),
    /// One pad. With none yet, the seat waits for the next pad on which a button is pressed.
    Pad {
        #[serde(skip)]
        pad: Option<Entity>,
    },
    /// A finger or the mouse.
    Pointer,
    /// A group of keys and the pad of the same number, for a mode that has several snakes.
    Shared(Cluster),
    /// The pilot that has this name.
    Bot(String),
    /// Something other than this device's controls.
    Remote,
}

/// The start of the name of a bot that the command line gives. Its number follows.
const GUEST_PREFIX: &str = "guest-";

impl Seat {
    /// Returns the seat of the command line's bot with this number. A seat is saved with its run,
    /// so it holds only the number.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn guest(number: usize) -> Self {
        Self::Bot(format!("{GUEST_PREFIX}{number}"))
    }

    /// Returns the number of the command line's bot that has this seat, if one has.
    pub fn guest_number(&self) -> Option<usize> {
        let Self::Bot(name) = self else {
            return None;
        };
        let number: u8 = name.strip_prefix(GUEST_PREFIX)?.parse().ok()?;
        Some(number.into())
    }

    /// Makes a new pilot for this seat, if it is a bot's.
    pub fn pilot(&self) -> Option<Box<dyn Pilot>> {
        let Self::Bot(name) = self else {
            return None;
        };
        // A run may be continued without the bot that the command line once gave it.
        pilot_named(name).or_else(|| pilot_named(STAND_IN))
    }

    /// Seats people at a mode. Bots take the snakes that the mode gives them, and those for which
    /// no keys are left.
    pub(super) fn for_people(mode: &Mode) -> Vec<Self> {
        let mut seats = Vec::new();
        for player in 0..mode.players() {
            let seat = match Cluster::ALL.get(player) {
                Some(&keys) if mode.is_steered_by_person(player) => {
                    if mode.is_for_one_person() {
                        Self::Anyone
                    } else {
                        Self::Shared(keys)
                    }
                }
                _ => Self::Bot(STAND_IN.into()),
            };
            seats.push(seat);
        }
        seats
    }

    /// Seats a person at this player's snake, and bots at all the others.
    pub(super) fn for_one_among_bots(person: usize, mode: &Mode) -> Vec<Self> {
        let mut seats = vec![Self::Bot(STAND_IN.into()); mode.players()];
        if let Some(seat) = seats.get_mut(person) {
            *seat = Self::Anyone;
        }
        seats
    }

    /// Seats a pilot at every snake.
    pub(super) fn for_autopilot(players: usize) -> Vec<Self> {
        let pilot = if players == 1 { "perfect" } else { "hunter" };
        vec![Self::Bot(pilot.into()); players]
    }

    /// Whether this is a pad's seat, and that pad is not plugged in.
    pub fn lacks_its_pad(&self, pads: &Query<(), With<Gamepad>>) -> bool {
        match self {
            Self::Pad { pad: Some(pad) } => !pads.contains(*pad),
            Self::Pad { pad: None } => true,
            _ => false,
        }
    }

    /// Returns the seat that someone would take by making this input.
    pub fn of(input: Input) -> Option<Self> {
        match input.control {
            Control::Key(key) => Cluster::ALL
                .into_iter()
                .find(|cluster| cluster.direction(key).is_some())
                .map(Self::Keys),
            control => control.pad().map(|pad| Self::Pad { pad: Some(pad) }),
        }
    }

    /// Returns the pad that belongs to this seat alone.
    pub fn pad(&self, pads_in_order: &[Entity]) -> Option<Entity> {
        match self {
            Self::Pad { pad } => *pad,
            Self::Shared(cluster) => pads_in_order.get(*cluster as usize).copied(),
            _ => None,
        }
    }

    /// Returns the direction in which an input steers, if the input belongs to this seat.
    pub(super) fn direction(&self, input: Input, pads: &[Entity]) -> Option<Direction> {
        if let Self::Keys(cluster) | Self::Shared(cluster) = self
            && let Control::Key(key) = input.control
        {
            return cluster.direction(key);
        }

        if self.uses_device_of(input.control, pads) {
            input.direction()
        } else {
            None
        }
    }

    /// Whether this seat steers with the device that a control is part of.
    pub(super) fn uses_device_of(&self, control: Control, pads: &[Entity]) -> bool {
        let is_key = matches!(control, Control::Key(_));
        let input_pad = control.pad();
        let is_pointer = !is_key && input_pad.is_none();
        match self {
            Self::Anyone => true,
            Self::Keys(_) | Self::Shared(_) if is_key => true,
            Self::Pointer => is_pointer,
            // The pointer goes to the player who has the arrow keys.
            Self::Shared(cluster) if is_pointer => *cluster == Cluster::Arrows,
            Self::Shared(_) | Self::Pad { .. } => {
                input_pad.is_some() && input_pad == self.pad(pads)
            }
            Self::Keys(_) | Self::Bot(_) | Self::Remote => false,
        }
    }
}

/// Sorts pads into the order in which they were first plugged in.
pub(crate) fn pads_in_order(pads: impl IntoIterator<Item = Entity>) -> Vec<Entity> {
    let mut pads: Vec<Entity> = pads.into_iter().collect();
    pads.sort_by_cached_key(|pad| pad.index());
    pads
}
