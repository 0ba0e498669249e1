//! The levels that the player has made or received.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::{Document, Versioned};

/// The player's levels, with the latest to be changed first.
#[derive(Serialize, Deserialize, Default, Clone)]
#[serde(default)]
pub(crate) struct Levels {
    pub levels: Vec<OwnLevel>,
}

/// One of the player's levels.
#[derive(Serialize, Deserialize, Default, Clone, PartialEq)]
pub(crate) struct OwnLevel {
    pub id: u64,
    /// The text of its mode file, which may not be playable yet.
    pub text: String,
    /// The day on which it was last changed, or on which it arrived.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub date: Option<NaiveDate>,
    /// How often it has been saved, so that an old draft never takes a later level's place.
    #[serde(default)]
    pub edits: u32,
    /// Whether it is someone else's level. That stays as it came, and the editor changes only a
    /// copy.
    #[serde(default)]
    pub is_received: bool,
    /// The level as it was before its board was made smaller.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub uncropped: Option<String>,
}

/// The levels that are open in an editor. They are written after every stroke, without waiting for
/// the disk. So they have a file of their own, and a power cut cannot harm the other levels.
#[derive(Serialize, Deserialize, Default, Clone)]
pub(crate) struct Drafts(pub Levels);

impl Versioned for Levels {
    const FORMAT: u64 = 2;
}

impl Document for Levels {
    const FILE: &str = "levels.json";
    const ABSORB: Option<fn(&mut Self, &Self)> = Some(Self::absorb);
}

impl Versioned for Drafts {
    const FORMAT: u64 = 2;
}

impl Document for Drafts {
    const FILE: &str = "drafts.json";
    const DURABLE: bool = false;
    const ABSORB: Option<fn(&mut Self, &Self)> = Some(|own, other| own.0.absorb(&other.0));
}

impl Levels {
    /// The most levels that are kept, so that their menu stays quick.
    pub const MOST: usize = 200;

    pub fn find(&self, id: u64) -> Option<&OwnLevel> {
        self.levels.iter().find(|own| own.id == id)
    }

    pub fn has_text(&self, text: &str) -> bool {
        self.levels.iter().any(|own| own.text == text)
    }

    pub fn is_full(&self) -> bool {
        self.levels.len() >= Self::MOST
    }

    /// Makes this the latest level, in the place of any that has its id.
    pub fn put(&mut self, level: &OwnLevel) {
        self.remove(level.id);
        self.levels.insert(0, level.clone());
    }

    /// Puts a draft in the place of its level, or beside it if the level has been changed since.
    pub fn file(&mut self, draft: &OwnLevel) {
        let is_outdated = self
            .find(draft.id)
            .is_some_and(|level| level.edits > draft.edits);
        if is_outdated {
            self.add(draft);
        } else {
            self.put(draft);
        }
    }

    /// Adds a level at the end, unless one with its text is there. It replaces none: if its id is
    /// taken, it gets another.
    pub fn add(&mut self, level: &OwnLevel) {
        if self.has_text(&level.text) {
            return;
        }
        let mut id = level.id;
        while self.find(id).is_some() {
            id = id.wrapping_add(1);
        }
        self.levels.push(OwnLevel {
            id,
            ..level.clone()
        });
    }

    /// Adds a level at the place that it had before it was deleted.
    pub fn put_back(&mut self, level: &OwnLevel, place: usize) {
        let count = self.levels.len();
        self.add(level);
        let was_added = self.levels.len() > count;
        if was_added {
            // This moves the last level, which is the new one, to the front of the slice.
            self.levels[place.min(count)..].rotate_right(1);
        }
    }

    pub fn remove(&mut self, id: u64) {
        self.levels.retain(|own| own.id != id);
    }

    fn absorb(&mut self, other: &Self) {
        for level in &other.levels {
            self.add(level);
        }
    }
}
