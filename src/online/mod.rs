//! Play between devices. `docs/online.md` is the manual, and `docs/relay.md` has the design.

mod connection;
#[cfg(not(target_arch = "wasm32"))]
mod household;
mod invitation;
mod membership;
mod play;
mod rollback;
mod room;
mod socket;
mod trouble;
mod visit;

use bevy::prelude::*;

#[cfg(not(target_arch = "wasm32"))]
pub(crate) use self::{
    invitation::relay_address,
    rollback::{Round, Table},
    room::{Person, Verdict},
    trouble::Trouble,
};
pub(crate) use self::{
    invitation::{CODE_LETTERS, Invitation, LONGEST_CODE, grouped},
    membership::Membership,
    room::{LONGEST_NAME, PEOPLE_PER_DEVICE, Setup, Strength, Who, online_rules},
    visit::{Companion, EnterRoom, LeaveRoom, OnlineOptions, TO_ROOM, Visit},
};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((visit::plugin, play::plugin));
}
