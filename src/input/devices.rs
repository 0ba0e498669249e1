//! What the rest of the game knows of the devices: which was used last, and who has which keys.

use bevy::prelude::*;
use coil_rules::grid::Direction;
use serde::{Deserialize, Serialize};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LastDevice>();
    app.init_resource::<InputCapture>();
}

/// The device that the player used last. The hints on the screen are written for it.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum LastDevice {
    #[default]
    Keyboard,
    Pad(Entity),
    Mouse,
    Touch,
}

impl LastDevice {
    pub fn is_pointer(self) -> bool {
        matches!(self, Self::Mouse | Self::Touch)
    }
}

/// The devices that a window over the game, such as the inspector, is using. The game ignores
/// those.
#[derive(Resource, Default)]
pub(crate) struct InputCapture {
    pub keyboard: bool,
    pub pointer: bool,
}

/// Four keys that one player steers with, when several share the keyboard.
#[derive(Serialize, Deserialize, Clone, Copy, Debug, PartialEq, Eq)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Cluster {
    Arrows,
    Wasd,
    Ijkl,
}

impl Cluster {
    pub const ALL: [Self; 3] = [Self::Arrows, Self::Wasd, Self::Ijkl];

    /// The keys for up, right, down and left, which is the order of [`Direction::ALL`].
    pub fn keys(self) -> [KeyCode; 4] {
        match self {
            Self::Arrows => [
                KeyCode::ArrowUp,
                KeyCode::ArrowRight,
                KeyCode::ArrowDown,
                KeyCode::ArrowLeft,
            ],
            Self::Wasd => [KeyCode::KeyW, KeyCode::KeyD, KeyCode::KeyS, KeyCode::KeyA],
            Self::Ijkl => [KeyCode::KeyI, KeyCode::KeyL, KeyCode::KeyK, KeyCode::KeyJ],
        }
    }

    /// The direction that a key stands for, if it is one of these four.
    pub fn direction(self, key: KeyCode) -> Option<Direction> {
        let index = self.keys().iter().position(|&own| own == key)?;
        Some(Direction::ALL[index])
    }
}
