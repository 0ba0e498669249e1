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
use crate::storage::{Document, FULL_PACE, Parsed, Versioned, read_data};

/// The runs that wait in Continue.
#[derive(Serialize, Deserialize, Default, Clone)]
pub(crate) struct SavedRuns {
    /// The runs, with the latest first.
    pub runs: Vec<Unfinished>,
}

/// Format 1 of the file, which held only one run.
#[derive(Deserialize)]
pub(crate) struct SavedRunV1 {
    run: Option<Unfinished>,
}

/// A run that can be continued: its replay so far, and what is needed to make its [`Session`]
/// again.
#[derive(Serialize, Deserialize, Clone, PartialEq)]
pub(crate) struct Unfinished {
    /// Its place among the saved runs. A window writes only to a slot of its own.
    #[serde(default)]
    pub slot: u64,
    /// The day on which it was last played.
    #[serde(default)]
    pub date: Option<NaiveDate>,
    /// The mode's name. It and the score are only for the menu to show.
    pub name: String,
    pub score: u32,
    /// The code of the replay so far.
    pub(super) replay: String,
    /// Its [`PlayKind`], left as JSON so that a kind from a newer Coil is kept and not lost.
    pub purpose: Value,
    pub(super) listing: Option<String>,
    /// Whether a restart has the same seed.
    pub(super) keeps_seed: bool,
    /// The code of the replay that is raced.
    pub(super) ghost: Option<String>,
    pub(super) tweaked: bool,
    #[serde(rename = "help")]
    pub(super) assist: Option<Assist>,
    pub(super) pace: u32,
    pub(super) id: Option<u64>,
}

impl From<SavedRunV1> for SavedRuns {
    fn from(old: SavedRunV1) -> Self {
        let mut saved = Self::default();
        if let Some(mut run) = old.run {
            run.slot = run.id();
            saved.runs.push(run);
        }
        saved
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
    /// With more runs than this, the title asks whether to end the oldest. No run is ended unasked.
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

    /// Adds the runs that only the other has.
    fn absorb(&mut self, other: &Self) {
        for run in &other.runs {
            if self.find(run.slot).is_none() && !self.has(run) {
                self.runs.push(run.clone());
            }
        }
    }
}

impl Unfinished {
    /// Returns the run's id. One that was saved without an id gets the same one in every window.
    pub fn id(&self) -> u64 {
        self.id
            .unwrap_or_else(|| crc32fast::hash(self.replay.as_bytes()).into())
    }

    /// Returns its kind of play, or `None` for a kind that this program does not know.
    pub fn kind(&self) -> Option<PlayKind> {
        PlayKind::deserialize(&self.purpose).ok()
    }

    /// Returns a copy in a slot of its own, which no window will write over.
    pub fn in_new_slot(&self) -> Self {
        Self {
            slot: unique_id(),
            ..self.clone()
        }
    }

    /// Whether this is the same run as the other, played at least as far.
    pub fn continues(&self, other: &Self, twists: &Twists) -> bool {
        if self.id() != other.id() {
            return false;
        }
        if let Ok(further) = twists.decode_replay(&self.replay)
            && let Ok(earlier) = twists.decode_replay(&other.replay)
        {
            return further.continues(&earlier);
        }
        self.replay == other.replay
    }

    /// Whether this program knows its twists and its kind of play.
    pub fn can_be_opened(&self, twists: &Twists) -> bool {
        self.open(twists).is_ok()
    }

    /// Makes the run's session again and reads its replay, or says why that cannot be done.
    pub(super) fn open(&self, twists: &Twists) -> Result<(Session, Replay), Phrase> {
        let replay = read_replay(&self.replay, twists)?;
        let kind = self.kind().ok_or("unknown-kind-of-play")?;
        let ghost = match &self.ghost {
            Some(code) => Some(Arc::new(read_replay(code, twists)?)),
            None => None,
        };
        let attempt = Attempt {
            id: self.id(),
            seats: kind.seats(&replay.mode),
            aids: Aids {
                assist: self.assist,
                pace: self.pace.min(FULL_PACE),
                hints: replay.aids.hints,
            },
            // A saved replay is finished only if it is of a match that waits for its next round.
            is_closed: replay.finished,
            ..default()
        };
        let seed = if self.keeps_seed {
            Some(replay.seed)
        } else {
            None
        };
        let session = Session {
            kind,
            listing: self.listing.clone(),
            seed,
            replay: ghost,
            tweaked: self.tweaked,
            slot: self.slot,
            attempt,
        };
        Ok((session, replay))
    }
}

fn read_replay(code: &str, twists: &Twists) -> Result<Replay, Phrase> {
    twists.read_replay(code).map_err(|refusal| refusal.reason)
}
