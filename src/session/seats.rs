//! Who steers which snake.

use bevy::prelude::*;
use coil_bots::pilots::STAND_IN;
use coil_rules::{grid::Direction, mode::Mode};
use serde::{Deserialize, Serialize};

use crate::input::{Cluster, Control, Input};

#[derive(Serialize, Deserialize, Clone, Debug, PartialEq)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Seat {
    /// Every device, for a player who is alone.
    Anyone,
    Keys(Cluster),
    /// With no pad, the seat waits for the next one that presses a button.
    Pad {
        #[serde(skip)]
        pad: Option<Entity>,
    },
    /// A finger or the mouse.
    Pointer,
    /// Keys, and with them the pad of the same number, for a mode that has several snakes.
    Shared(Cluster),
    Bot(String),
    /// Steered from elsewhere than this device's controls.
    Remote,
}

/// Steers a snake that has no one else.
const GUEST: &str = "guest-";

impl Seat {
    /// That of the command line's n-th bot. It is saved with a run, so it holds only the number.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn guest(number: usize) -> Self {
        Self::Bot(format!("{GUEST}{number}"))
    }

    pub fn guest_number(&self) -> Option<usize> {
        let Self::Bot(name) = self else { return None };
        name.strip_prefix(GUEST)?
            .parse::<u8>()
            .ok()
            .map(usize::from)
    }

    /// Bots take the snakes that the mode gives them, and those for which there are no keys.
    pub(super) fn for_people(mode: &Mode) -> Vec<Self> {
        let seat = |player| match Cluster::ALL
            .get(player)
            .filter(|_| mode.is_steered_by_person(player))
        {
            None => Self::Bot(STAND_IN.into()),
            Some(_) if mode.is_for_one_person() => Self::Anyone,
            Some(&keys) => Self::Shared(keys),
        };
        (0..mode.players()).map(seat).collect()
    }

    pub(super) fn for_autopilot(players: usize) -> Vec<Self> {
        vec![Self::Bot(if players == 1 { "perfect" } else { "hunter" }.into()); players]
    }

    /// Whether it is a pad's seat, and that pad is not plugged in.
    pub fn lacks_its_pad(&self, pads: &Query<(), With<Gamepad>>) -> bool {
        matches!(self, Self::Pad { pad } if pad.is_none_or(|pad| !pads.contains(pad)))
    }

    /// The seat that an input would take.
    pub fn of(input: Input) -> Option<Self> {
        match input.control {
            Control::Key(key) => Cluster::ALL
                .into_iter()
                .find(|cluster| cluster.direction(key).is_some())
                .map(Self::Keys),
            control => control.pad().map(|pad| Self::Pad { pad: Some(pad) }),
        }
    }

    /// The pad that belongs to this seat alone.
    pub fn pad(&self, pads_in_order: &[Entity]) -> Option<Entity> {
        match self {
            Self::Pad { pad } => *pad,
            Self::Shared(cluster) => pads_in_order.get(*cluster as usize).copied(),
            _ => None,
        }
    }

    /// The way that an input steers, if it is this seat's.
    pub(super) fn direction(&self, input: Input, pads: &[Entity]) -> Option<Direction> {
        let is_pointer = !matches!(input.control, Control::Key(_)) && input.control.pad().is_none();
        let owns = match (self, input.control) {
            (Self::Keys(cluster) | Self::Shared(cluster), Control::Key(key)) => {
                return cluster.direction(key);
            }
            (Self::Shared(cluster), _) if is_pointer => *cluster == Cluster::Arrows,
            (Self::Shared(_) | Self::Pad { .. }, control) => {
                self.pad(pads).is_some_and(|pad| control.pad() == Some(pad))
            }
            (Self::Pointer, _) => is_pointer,
            (Self::Anyone, _) => true,
            (Self::Keys(_) | Self::Bot(_) | Self::Remote, _) => false,
        };
        input.direction().filter(|_| owns)
    }
}

/// In the order that they were first plugged in.
pub(crate) fn pads_in_order(pads: impl IntoIterator<Item = Entity>) -> Vec<Entity> {
    let mut pads = Vec::from_iter(pads);
    pads.sort_unstable_by_key(|pad| pad.index());
    pads
}
