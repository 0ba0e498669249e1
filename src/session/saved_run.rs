//! The run that Continue holds, as it is stored.

use std::sync::Arc;

use bevy::prelude::*;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::{Value, json};

use super::{Attempt, PlayKind, Session};
use crate::{
    locale::Phrase,
    replay::{Aids, Assist, Replay},
    storage::Document,
    twists::Twists,
};

#[derive(Serialize, Deserialize, Default, Clone)]
pub(crate) struct SavedRun {
    pub run: Option<Unfinished>,
}

impl Document for SavedRun {
    const FILE: &str = "saved-run.json";
    const DURABLE: bool = false;
}

#[derive(Serialize, Deserialize, Clone)]
pub(crate) struct Unfinished {
    /// The name and the score are only for the menu to show.
    pub name: String,
    pub score: u32,
    pub(super) replay: String,
    /// The kind of play: its name alone, or an object of its name and its fields.
    pub purpose: Value,
    pub(super) listing: Option<String>,
    pub(super) keeps_seed: bool,
    pub(super) ghost: Option<String>,
    pub(super) tweaked: bool,
    #[serde(rename = "help")]
    pub(super) assist: Option<Assist>,
    pub(super) pace: u32,
    pub(super) id: Option<u64>,
}

/// The kinds of play that Continue can hold.
#[derive(Resource, Default)]
pub(crate) struct ResumableKinds(Vec<Resumable>);

struct Resumable {
    name: &'static str,
    write: fn(&Session) -> Option<Value>,
    read: fn(&Value) -> Option<Arc<dyn PlayKind>>,
}

impl ResumableKinds {
    pub(super) fn add<K: PlayKind + Serialize + DeserializeOwned>(
        app: &mut App,
        name: &'static str,
    ) {
        app.world_mut().resource_mut::<Self>().0.push(Resumable {
            name,
            write: |session| serde_json::to_value(session.kind::<K>()?).ok(),
            read: |fields| Some(Arc::new(K::deserialize(fields).ok()?)),
        });
    }

    pub(super) fn write(&self, session: &Session) -> Option<Value> {
        let (name, fields) =
            self.0.iter().find_map(|kind| Some((kind.name, (kind.write)(session)?)))?;
        Some(if fields.is_null() { name.into() } else { json!({ name: fields }) })
    }

    pub fn read(&self, purpose: &Value) -> Option<Arc<dyn PlayKind>> {
        let is_named = |kind: &&Resumable| purpose == kind.name || purpose.get(kind.name).is_some();
        self.0.iter().find(is_named).and_then(|kind| (kind.read)(&purpose[kind.name]))
    }
}

impl Unfinished {
    /// A run that was saved without one gets the same id in every window.
    pub(super) fn id(&self) -> u64 {
        self.id.unwrap_or_else(|| crc32fast::hash(self.replay.as_bytes()).into())
    }

    pub(super) fn open(
        &self,
        kinds: &ResumableKinds,
        twists: &Twists,
    ) -> Result<(Session, Replay), Phrase> {
        let decode = |code| twists.read_replay(code).map_err(|refusal| refusal.reason);
        let replay = decode(&self.replay)?;
        let kind = kinds.read(&self.purpose).ok_or("unknown-kind-of-play")?;
        let attempt = Attempt {
            id: self.id(),
            seats: kind.seats(&replay.mode),
            aids: Aids { assist: self.assist, pace: self.pace.min(100) },
            // A match between two rounds.
            is_closed: replay.finished,
            ..default()
        };
        let session = Session {
            kind,
            listing: self.listing.clone(),
            seed: self.keeps_seed.then_some(replay.seed),
            replay: self.ghost.as_ref().map(decode).transpose()?.map(Arc::new),
            tweaked: self.tweaked,
            attempt,
        };
        Ok((session, replay))
    }
}
