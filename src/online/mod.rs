//! Play between devices. `docs/online.md` is the manual, and `docs/relay.md` has the design.
//!
//! Each layer builds on the one before:
//!
//! 1. `socket` and `connection` exchange messages with a relay.
//! 2. `membership` gets into a room, and keeps this device's copy of the `room` up to date.
//! 3. `rollback` plays a round from the inputs in that copy.
//! 4. `current_room` and `play` are the plugins that join all this to the game.
//! 5. `known_rooms` and `keeping` store the room and its matches.

mod catching_up;
mod connection;
mod current_room;
mod error;
mod invitation;
mod keeping;
mod known_rooms;
#[cfg(not(target_arch = "wasm32"))]
mod lan;
mod local_players;
mod membership;
mod options;
mod play;
mod rollback;
mod room;
mod round_notes;
mod socket;
mod version;

use bevy::prelude::*;

pub(crate) use self::{
    current_room::{CurrentRoom, EnterRoom, LeaveRoom, TO_ROOM},
    invitation::{
        CODE_LETTERS, Invitation, LONGEST_ADDRESS, LONGEST_CODE, grouped, typed_relay_address,
    },
    known_rooms::KnownRooms,
    local_players::{SecondPlayer, made_up_name},
    membership::Membership,
    options::OnlineOptions,
    room::{FEWEST_PLAYERS, PEOPLE_PER_DEVICE, Player, PlayerId, Setup, Strength, online_rules},
};

// Only the command line uses these.
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use self::{
    error::RoomError,
    invitation::relay_address,
    rollback::{Round, Table},
    room::{Person, Verdict},
};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((
        current_room::plugin,
        local_players::plugin,
        known_rooms::plugin,
        keeping::plugin,
        play::plugin,
        round_notes::plugin,
    ));
}
