//! The unfinished runs, as they are stored.

use std::sync::Arc;

use bevy::utils::default;
use chrono::NaiveDate;
use coil_rules::{
    ids::unique_id,
    localization::Phrase,
    replay::{Aids, Assist, Replay},
    twists::Twists,
};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Attempt, PlayKind, Session};
use crate::storage::{Document, Parsed, Versioned, read_data};

#[derive(Serialize, Deserialize, Default, Clone)]
pub(crate) struct SavedRuns {
    /// The latest first.
    pub runs: Vec<Unfinished>,
}

/// Format 1 held one run.
#[derive(Deserialize)]
pub(crate) struct SavedRunV1 {
    run: Option<Unfinished>,
}

#[derive(Serialize, Deserialize, Clone, PartialEq)]
pub(crate) struct Unfinished {
    /// Its place among the saved runs. A window writes only to a slot of its own.
    #[serde(default)]
    pub slot: u64,
    /// The day on which it was last played.
    #[serde(default)]
    pub date: Option<NaiveDate>,
    /// The name and the score are only for the menu to show.
    pub name: String,
    pub score: u32,
    pub(super) replay: String,
    /// Its [`PlayKind`], left as JSON so that a kind from a newer Coil is kept and not lost.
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

impl From<SavedRunV1> for SavedRuns {
    fn from(old: SavedRunV1) -> Self {
        let with_slot = |run: Unfinished| Unfinished {
            slot: run.id(),
            ..run
        };
        Self {
            runs: old.run.map(with_slot).into_iter().collect(),
        }
    }
}

impl Versioned for SavedRuns {
    const FORMAT: u64 = 2;

    fn migrate(data: Value) -> Parsed<Self> {
        read_data::<SavedRunV1>(data).map(Self::from)
    }
}

impl Document for SavedRuns {
    const FILE: &str = "saved-run.json";
    const DURABLE: bool = false;
    const ABSORB: Option<fn(&mut Self, &Self)> = Some(Self::absorb);
}

impl SavedRuns {
    /// With more than this, the title asks whether to end the oldest. None ends unasked.
    pub const KEPT_UNASKED: usize = 5;

    pub fn find(&self, slot: u64) -> Option<&Unfinished> {
        self.runs.iter().find(|run| run.slot == slot)
    }

    /// Makes this the latest run, in the place of whatever its slot held.
    pub fn put(&mut self, run: &Unfinished) {
        self.remove(run.slot);
        self.runs.insert(0, run.clone());
    }

    pub fn remove(&mut self, slot: u64) {
        self.runs.retain(|run| run.slot != slot);
    }

    /// Whether this very moment of this run is saved, in whichever slot.
    pub fn has(&self, run: &Unfinished) -> bool {
        self.runs
            .iter()
            .any(|own| own.id() == run.id() && own.replay == run.replay)
    }

    fn absorb(&mut self, other: &Self) {
        for run in &other.runs {
            if self.find(run.slot).is_none() && !self.has(run) {
                self.runs.push(run.clone());
            }
        }
    }
}

impl Unfinished {
    /// A run that was saved without one gets the same id in every window.
    pub fn id(&self) -> u64 {
        self.id
            .unwrap_or_else(|| crc32fast::hash(self.replay.as_bytes()).into())
    }

    /// It is `None` for a kind of play that this program does not know.
    pub fn kind(&self) -> Option<PlayKind> {
        PlayKind::deserialize(&self.purpose).ok()
    }

    /// A copy that no window will write over.
    pub fn in_new_slot(&self) -> Self {
        Self {
            slot: unique_id(),
            ..self.clone()
        }
    }

    /// Whether this is the same run as the other, played at least as far.
    pub fn goes_on_from(&self, other: &Self, twists: &Twists) -> bool {
        if self.id() != other.id() {
            return false;
        }
        match (
            twists.decode_replay(&self.replay),
            twists.decode_replay(&other.replay),
        ) {
            (Ok(further), Ok(earlier)) => further.goes_on_from(&earlier),
            _ => self.replay == other.replay,
        }
    }

    /// Whether this program knows its twists and its kind of play.
    pub fn can_be_opened(&self, twists: &Twists) -> bool {
        self.open(twists).is_ok()
    }

    pub(super) fn open(&self, twists: &Twists) -> Result<(Session, Replay), Phrase> {
        let decode = |code| twists.read_replay(code).map_err(|refusal| refusal.reason);
        let replay = decode(&self.replay)?;
        let kind = self.kind().ok_or("unknown-kind-of-play")?;
        let attempt = Attempt {
            id: self.id(),
            seats: kind.seats(&replay.mode),
            aids: Aids {
                assist: self.assist,
                pace: self.pace.min(100),
            },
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
            slot: self.slot,
            attempt,
        };
        Ok((session, replay))
    }
}
