//! Waits for a copy of the room from a member who was there first, and holds what comes meanwhile.

use coil_relay::protocol::{JoinId, MemberId, ServerMessage, decode};

use super::{
    error::RoomError,
    room::{ClientMessage, Room},
};

/// How many messages may come while a newcomer waits for its copy of the room. After more, nobody
/// is going to send one.
const LONGEST_BACKLOG: usize = 4000;

/// A newcomer's wait for its copy of the room.
pub(super) struct CatchingUp {
    /// The join that the copy must have been made for.
    pub join: JoinId,
    /// Those who can still send the copy.
    pub earlier_members: Vec<MemberId>,
    /// The messages since the join, which are applied once the copy has come.
    pub backlog: Vec<ServerMessage>,
}

impl CatchingUp {
    /// Adds a message to the backlog. Returns the room, if the message is a valid copy of it.
    pub fn handle(&mut self, message: ServerMessage) -> Result<Option<Room>, RoomError> {
        self.backlog.push(message.clone());
        if self.backlog.len() > LONGEST_BACKLOG {
            return Err(RoomError::Lost("nobody in the room answers".into()));
        }

        match message {
            ServerMessage::Left(member) => self.earlier_members.retain(|&other| other != member),
            ServerMessage::Relayed { from, payload, .. } => {
                if self.earlier_members.contains(&from)
                    && let Some(ClientMessage::CatchUp(join, room)) = decode(&payload)
                    && join == self.join
                {
                    return Ok(room.validated());
                }
            }
            _ => {}
        }
        Ok(None)
    }
}
