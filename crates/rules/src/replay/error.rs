//! Says why the code of a replay or a level was refused, both for a program and for the player.

use std::fmt;

use super::{Replay, code::PREFIX};
use crate::{
    keyfile::FileError,
    localization::{Phrase, phrase, verbatim},
};

/// Why a replay was refused.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ReplayError {
    /// The text holds no replay code.
    NoCode,
    /// The checksum or the contents are wrong.
    Damaged,
    /// It has this format version, which is from a later release.
    Newer(u8),
    /// It is larger than 1 MiB.
    TooLarge,
    /// It is longer than [`Replay::MAX_TICKS`].
    TooLong,
    /// Its rules are no valid mode, for this reason.
    Rules(String),
}

impl ReplayError {
    /// Returns the message, to be said in the player's language.
    pub fn phrase(&self) -> Phrase {
        match self {
            Self::NoCode => phrase!("replay-no-code", prefix = verbatim(PREFIX)),
            Self::Damaged => "replay-damaged".into(),
            Self::Newer(version) => phrase!("replay-newer", version = verbatim(version)),
            Self::TooLarge => "replay-too-large".into(),
            Self::TooLong => phrase!("replay-too-long", most = Replay::MAX_TICKS),
            Self::Rules(reason) => verbatim(reason),
        }
    }
}

impl fmt::Display for ReplayError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.phrase().fmt(f)
    }
}

impl std::error::Error for ReplayError {}

/// A [`ReplayError`] with a reason that can be translated. [`ReplayError::Rules`] has only English.
pub struct Refusal {
    /// The error, for a program to match on.
    pub error: ReplayError,
    /// The message, for a player to read.
    pub reason: Phrase,
}

impl Refusal {
    /// Words an error for a level's code, which the player does not think of as a replay.
    pub(super) fn of_level(error: ReplayError) -> Self {
        let reason = match error {
            ReplayError::Damaged => "level-in-link.damaged".into(),
            ReplayError::Newer(version) => {
                phrase!("level-in-link.newer", version = verbatim(version))
            }
            ReplayError::TooLarge => "level-in-link.too-large".into(),
            _ => error.phrase(),
        };
        Self { error, reason }
    }

    /// Refuses the rules in a code. They have no file, so the message `source_id` names them.
    pub(super) fn of_rules(error: FileError, source_id: &'static str) -> Self {
        let reason = error.in_file(source_id.into()).phrase();
        Self {
            error: ReplayError::Rules(reason.to_string()),
            reason,
        }
    }
}

impl From<ReplayError> for Refusal {
    fn from(error: ReplayError) -> Self {
        Self {
            reason: error.phrase(),
            error,
        }
    }
}
