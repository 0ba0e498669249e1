//! The reasons for which a device can be out of its room, and the words for each.

use coil_relay::protocol::Refusal;
use coil_rules::localization::{Phrase, phrase, verbatim};

use super::{invitation::Invitation, socket, version};

/// Why a device could not get into a room, or is no longer in it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum RoomError {
    Refused(Refusal),
    /// The first connection has failed. It holds the system's words for the cause, which may be
    /// empty.
    Unreachable(String),
    /// The connection was lost, and could not be made again. It too holds the cause.
    Lost(String),
    /// A host has removed this device.
    Removed,
    Other(Phrase),
}

impl RoomError {
    /// Whether it may pass by itself, so that the game keeps trying.
    pub(super) fn may_pass(&self) -> bool {
        matches!(self, Self::Unreachable(_) | Self::Lost(_))
    }

    pub fn is_wrong_code(&self) -> bool {
        *self == Self::Refused(Refusal::NoSuchRoom)
    }

    /// Tells the player what has happened at this room, and what to do about it.
    pub fn phrase(&self, invitation: &Invitation) -> Phrase {
        let relay = invitation.relay.as_deref().unwrap_or_default();
        match self {
            Self::Refused(refusal) => words_for(refusal, invitation),
            // Some browsers report a socket that they have forbidden just as one that has failed.
            Self::Unreachable(_) if socket::may_be_forbidden(relay) => "trouble.insecure".into(),
            Self::Unreachable(_) => phrase!("trouble.unreachable", relay = verbatim(relay)),
            Self::Lost(_) => "trouble.lost".into(),
            Self::Removed => "trouble.removed".into(),
            Self::Other(words) => words.clone(),
        }
    }
}

fn words_for(refusal: &Refusal, invitation: &Invitation) -> Phrase {
    match refusal {
        Refusal::OtherProtocol => "trouble.protocol".into(),
        Refusal::OtherVersion(rooms_version) => version::difference_from(rooms_version).into(),
        Refusal::NoSuchRoom => phrase!("trouble.no-room", code = verbatim(invitation.code())),
        Refusal::Full => "trouble.full".into(),
        Refusal::Taken | Refusal::Busy => "trouble.busy".into(),
        Refusal::TooManyTries => "trouble.tries".into(),
        Refusal::Idle => "trouble.idle".into(),
        Refusal::Replaced => "trouble.replaced".into(),
        Refusal::OverLimit => "trouble.limit".into(),
    }
}
