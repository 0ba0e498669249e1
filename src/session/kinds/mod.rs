//! What each [`PlayKind`](super::PlayKind) needs of its own: its data, its systems and its
//! observers.

mod backdrop;
mod daily;
pub(super) mod journey;
mod online;
pub(crate) mod party;
mod race;
pub(crate) mod viewer;

use bevy::prelude::*;

#[cfg(feature = "online")]
pub(crate) use self::online::Standing;
pub(crate) use self::{
    backdrop::ShowBehindMenus,
    online::{InRoom, OnlineRound, Wardrobe},
    party::Party,
    race::GhostEnding,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        daily::plugin,
        race::plugin,
        party::plugin,
        viewer::plugin,
        backdrop::plugin,
    ));
}
