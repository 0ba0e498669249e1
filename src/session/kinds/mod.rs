//! One plugin for each kind of play. Nothing outside this folder lists them.

mod backdrop;
mod daily;
mod journey;
pub(crate) mod party;
mod race;
mod solo;
pub(crate) mod viewer;

use bevy::prelude::*;

pub(crate) use self::{
    backdrop::{Backdrop, ShowBehindMenus, Still},
    daily::{Daily, PastDaily},
    journey::Journey,
    party::Party,
    race::{GhostEnding, Race},
    solo::Solo,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        solo::plugin,
        daily::plugin,
        journey::plugin,
        race::plugin,
        party::plugin,
        viewer::plugin,
        backdrop::plugin,
    ));
}
