//! The reasons for which a device can be out of its room, and the words for each.

use coil_relay::protocol::Refusal;
use coil_rules::localization::{Phrase, phrase, verbatim};

/// Why a device could not get into a room, or is no longer in it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum RoomError {
    Refused(Refusal),
    /// The first connection has failed.
    Unreachable {
        /// The relay's address.
        relay: String,
        /// The system's words for the cause, which may be empty.
        cause: String,
    },
    /// The connection was lost, and could not be made again.
    RelayGone,
    Other(Phrase),
}

impl RoomError {
    /// Tells the player what has happened, and what to do about it.
    pub fn phrase(&self) -> Phrase {
        match self {
            Self::Refused(Refusal::OtherVersion) => "trouble.version".into(),
            Self::Refused(Refusal::NoSuchRoom) => "trouble.no-room".into(),
            Self::Refused(Refusal::Full) => "trouble.full".into(),
            Self::Refused(Refusal::Taken | Refusal::Busy) => "trouble.busy".into(),
            Self::Refused(Refusal::TooManyTries) => "trouble.tries".into(),
            Self::Refused(Refusal::Idle) => "trouble.idle".into(),
            Self::Refused(Refusal::Replaced) => "trouble.replaced".into(),
            Self::Refused(Refusal::OverLimit) => "trouble.limit".into(),
            Self::Unreachable { relay, .. } => {
                phrase!("trouble.unreachable", relay = verbatim(relay))
            }
            Self::RelayGone => "trouble.gone".into(),
            Self::Other(words) => words.clone(),
        }
    }
}
