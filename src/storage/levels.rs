//! The levels that the player has made or kept.

use serde::{Deserialize, Serialize};

use super::Document;

/// The latest to be changed first.
#[derive(Serialize, Deserialize, Default, Clone)]
#[serde(default)]
pub(crate) struct Levels {
    pub levels: Vec<OwnLevel>,
}

#[derive(Serialize, Deserialize, Clone, PartialEq)]
pub(crate) struct OwnLevel {
    pub id: u64,
    /// A mode file, which may not be playable yet.
    pub text: String,
}

/// The levels that are open in an editor. This is written after every stroke, which could not wait
/// for the disk, and so must not put the others at risk.
#[derive(Serialize, Deserialize, Default, Clone)]
pub(crate) struct Drafts(pub Levels);

impl Document for Levels {
    const FILE: &str = "levels.json";
}

impl Document for Drafts {
    const FILE: &str = "drafts.json";
    const DURABLE: bool = false;
}

impl Levels {
    /// So that the list of them stays quick.
    pub const MOST: usize = 200;

    pub fn find(&self, id: u64) -> Option<&OwnLevel> {
        self.levels.iter().find(|own| own.id == id)
    }

    pub fn put(&mut self, level: &OwnLevel) {
        self.remove(level.id);
        self.levels.insert(0, level.clone());
    }

    pub fn remove(&mut self, id: u64) {
        self.levels.retain(|own| own.id != id);
    }

    /// Adds the levels of another device. One that has been changed on either stands twice.
    pub fn absorb(&mut self, other: &Self) {
        for OwnLevel { id, text } in &other.levels {
            if self.levels.iter().all(|own| own.text != *text) {
                let id = (*id..=u64::MAX).chain(0..).find(|&id| self.find(id).is_none());
                self.levels.extend(id.map(|id| OwnLevel { id, text: text.clone() }));
            }
        }
    }
}
