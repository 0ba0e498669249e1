//! The rooms that this device has been in, stored so that a link leads back to the same match.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    current_room::{CurrentRoom, PollRoom},
    invitation::Invitation,
    local_players::SecondPlayer,
    room::Ledger,
};
use crate::storage::{Document, Stored, Versioned, keep};

const MOST_ROOMS: usize = 8;

pub(super) fn plugin(app: &mut App) {
    let has_changed =
        resource_exists_and_changed::<CurrentRoom>.or_eager(resource_changed::<SecondPlayer>);
    app.add_plugins(keep::<KnownRooms>)
        .add_systems(PreUpdate, remember_room.after(PollRoom).run_if(has_changed));
}

/// The latest rooms, with the latest first. No backup holds them, since they have secrets.
#[derive(Serialize, Deserialize, Default)]
#[serde(default)]
pub(crate) struct KnownRooms {
    rooms: Vec<KnownRoom>,
}

/// All that it takes to come back to a room as the same member, or to make the room again.
#[derive(Serialize, Deserialize, Clone, PartialEq)]
pub(super) struct KnownRoom {
    pub invitation: Invitation,
    /// Whether its relay ran in this program.
    pub was_hosted_here: bool,
    /// The member's secret. Each room has another, so no relay can follow a device between rooms.
    pub token: String,
    pub second_player: SecondPlayer,
    pub ledger: Ledger,
}

impl Versioned for KnownRooms {}

impl Document for KnownRooms {
    const FILE: &str = "rooms.json";
    // It is written as a round starts and ends.
    const DURABLE: bool = false;
}

impl KnownRooms {
    /// Returns the way to the room that this device was in last.
    pub fn latest(&self) -> Option<&Invitation> {
        self.rooms.first().map(|room| &room.invitation)
    }

    pub(super) fn find(&self, invitation: &Invitation) -> Option<&KnownRoom> {
        self.rooms
            .iter()
            .find(|room| room.invitation == *invitation)
    }

    fn put_first(&mut self, room: &KnownRoom) {
        self.rooms
            .retain(|other| other.invitation != room.invitation);
        self.rooms.insert(0, room.clone());
        self.rooms.truncate(MOST_ROOMS);
    }
}

/// Stores the room in the frame in which it changes, since a closing tab gets no last frame.
fn remember_room(
    current_room: If<Res<CurrentRoom>>,
    second_player: Res<SecondPlayer>,
    mut known: ResMut<Stored<KnownRooms>>,
) {
    let membership = &current_room.membership;
    if !membership.is_inside() {
        return;
    }
    let room = KnownRoom {
        invitation: membership.invitation.clone(),
        was_hosted_here: current_room.is_hosted_here(),
        token: membership.token().into(),
        second_player: second_player.clone(),
        ledger: membership.room.ledger.clone(),
    };
    if known.rooms.first() != Some(&room) {
        let part = crc32fast::hash(room.token.as_bytes()).into();
        known.edit_part(part, move |known| known.put_first(&room));
    }
}
