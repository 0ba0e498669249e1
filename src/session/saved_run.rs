//! The run that Continue holds, as it is stored.

use std::sync::Arc;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Attempt, Purpose, Session, seats};
use crate::{
    replay::{Aids, Help, Replay, ReplayError},
    storage::Document,
};

#[derive(Serialize, Deserialize, Default, Clone)]
pub(crate) struct SavedRun {
    pub run: Option<Unfinished>,
}

#[derive(Serialize, Deserialize, Clone)]
pub(crate) struct Unfinished {
    /// The name and the score are only for the menu to show.
    pub name: String,
    pub score: u32,
    pub(super) replay: String,
    pub purpose: Purpose,
    listing: Option<String>,
    keeps_seed: bool,
    ghost: Option<String>,
    tweaked: bool,
    help: Option<Help>,
    pace: u32,
    id: Option<u64>,
}

impl Document for SavedRun {
    const FILE: &str = "saved-run.json";
    const DURABLE: bool = false;
}

impl Unfinished {
    pub(super) fn new(
        session: &Session,
        score: u32,
        replay: String,
        ghost: Option<String>,
    ) -> Self {
        Self {
            name: session.mode.name(),
            score,
            replay,
            purpose: session.purpose.clone(),
            listing: session.listing.clone(),
            keeps_seed: session.seed.is_some(),
            ghost,
            tweaked: session.tweaked,
            help: session.attempt.aids.help,
            pace: session.attempt.aids.pace,
            id: Some(session.attempt.id),
        }
    }

    /// A run that was saved without one gets the same id in every window.
    pub(super) fn id(&self) -> u64 {
        self.id.unwrap_or_else(|| crc32fast::hash(self.replay.as_bytes()).into())
    }

    pub(super) fn open(&self) -> Result<(Session, Replay), ReplayError> {
        let replay = Replay::decode(&self.replay)?;
        let mut session = Session {
            listing: self.listing.clone(),
            seed: self.keeps_seed.then_some(replay.seed),
            replay: self.ghost.as_ref().map(Replay::decode).transpose()?.map(Arc::new),
            tweaked: self.tweaked,
            ..Session::new(self.purpose.clone(), replay.mode.clone())
        };
        session.attempt = Attempt {
            id: self.id(),
            seats: seats::for_session(&session),
            aids: Aids { help: self.help, pace: self.pace.min(100) },
            // A party between two rounds.
            is_closed: replay.finished,
            ..default()
        };
        Ok((session, replay))
    }
}
