//! A run of a mode for its own sake, which needs nothing more than any kind has.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::session::{PlayKind, ResumableKinds};

pub(super) fn plugin(app: &mut App) {
    ResumableKinds::add::<Solo>(app, "play");
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Solo;

impl PlayKind for Solo {}
