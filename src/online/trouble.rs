//! Why a device is not in a room.

use coil_relay::protocol::Refusal;
use coil_rules::localization::{Phrase, phrase, verbatim};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Trouble {
    Refused(Refusal),
    /// With the relay's address, and the system's words for the cause if it has any.
    Unreachable(String, String),
    RelayGone,
    Other(Phrase),
}

impl Trouble {
    /// What has happened, and what to do about it.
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
            Self::Unreachable(relay, _) => phrase!("trouble.unreachable", relay = verbatim(relay)),
            Self::RelayGone => "trouble.gone".into(),
            Self::Other(words) => words.clone(),
        }
    }
}
