//! The latest matches, online or at this device, with the replay of each round.

use chrono::NaiveDate;
use coil_rules::replay::PlayerName;
use serde::{Deserialize, Serialize};

use super::{Document, Versioned};

/// How many characters all the replays may have together. Ordinary matches need a quarter of that,
/// and a browser's storage has room for it beside the records.
const ROOM_FOR_REPLAYS: usize = 500_000;

/// The matches that are kept, with the latest first.
#[derive(Serialize, Deserialize, Default, Clone)]
#[serde(default)]
pub(crate) struct Matches {
    pub matches: Vec<KeptMatch>,
}

/// A match, as far as it has been played.
#[derive(Serialize, Deserialize, Clone, PartialEq)]
pub(crate) struct KeptMatch {
    /// The same on every device that has played it.
    pub id: u64,
    /// The day on which it was first kept.
    pub date: NaiveDate,
    pub players: Vec<KeptPlayer>,
    /// The index of the player who has won it, if one has.
    pub champion: Option<usize>,
    pub rounds: Vec<KeptRound>,
}

#[derive(Serialize, Deserialize, Clone, PartialEq)]
pub(crate) struct KeptPlayer {
    pub name: PlayerName,
    pub wins: u32,
}

#[derive(Serialize, Deserialize, Clone, PartialEq)]
pub(crate) struct KeptRound {
    pub id: u64,
    /// The index of the player who has won it. A draw has none.
    pub winner: Option<usize>,
    /// The replay's code. A round that this device has missed has none, until a friend sends it.
    pub replay: Option<String>,
}

impl KeptMatch {
    /// Returns the name of the player who has this index, such as the champion or a round's winner.
    pub fn name_of(&self, index: Option<usize>) -> Option<&PlayerName> {
        Some(&self.players.get(index?)?.name)
    }

    /// Returns this match with the date of an earlier state of it, and with that state's replays.
    pub fn completed_from(&self, earlier: &Self) -> Self {
        let mut completed = self.clone();
        completed.date = earlier.date;
        for round in &mut completed.rounds {
            if round.replay.is_none()
                && let Some(old) = earlier.rounds.iter().find(|old| old.id == round.id)
            {
                round.replay.clone_from(&old.replay);
            }
        }
        completed
    }
}

impl Versioned for Matches {}

impl Document for Matches {
    const FILE: &str = "matches.json";
    const ABSORB: Option<fn(&mut Self, &Self)> = Some(Self::absorb);
}

impl Matches {
    /// The most matches that are kept. A new one takes the place of the oldest.
    pub const MOST: usize = 20;

    pub fn find(&self, id: u64) -> Option<&KeptMatch> {
        self.matches.iter().find(|own| own.id == id)
    }

    /// Adds a match as the latest, or brings it up to date if it is there.
    pub fn put(&mut self, new: &KeptMatch) {
        match self.matches.iter_mut().find(|own| own.id == new.id) {
            Some(old) => *old = new.completed_from(old),
            None => self.matches.insert(0, new.clone()),
        }
        self.trim();
    }

    /// Adds a match from elsewhere in the order of the dates, unless it is there already or there
    /// is no place for it.
    pub fn add(&mut self, new: &KeptMatch) {
        if self.find(new.id).is_none() && self.matches.len() < Self::MOST {
            let place = self.matches.partition_point(|own| own.date >= new.date);
            self.matches.insert(place, new.clone());
            self.trim();
        }
    }

    pub fn remove(&mut self, id: u64) {
        self.matches.retain(|own| own.id != id);
    }

    /// Gives the round with this id its replay, unless it has one.
    #[cfg(feature = "online")]
    pub fn add_replay(&mut self, id: u64, code: &str) {
        for round in self.matches.iter_mut().flat_map(|own| &mut own.rounds) {
            if round.id == id && round.replay.is_none() {
                round.replay = Some(code.into());
            }
        }
        self.trim();
    }

    /// Returns the round with this id, in whichever match it is.
    #[cfg(any(feature = "online", test))]
    pub fn round(&self, id: u64) -> Option<&KeptRound> {
        let mut rounds = self.matches.iter().flat_map(|own| &own.rounds);
        rounds.find(|round| round.id == id)
    }

    /// Drops the oldest matches, and then the oldest replays, until the rest are within the limits.
    fn trim(&mut self) {
        self.matches.truncate(Self::MOST);
        let mut used = 0;
        for own in &mut self.matches {
            for round in own.rounds.iter_mut().rev() {
                used += round.replay.as_ref().map_or(0, String::len);
                if used > ROOM_FOR_REPLAYS {
                    round.replay = None;
                }
            }
        }
    }

    /// Adds the matches that only the other has.
    fn absorb(&mut self, other: &Self) {
        for theirs in &other.matches {
            self.add(theirs);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn match_with_replay(id: u64, length: usize) -> KeptMatch {
        KeptMatch {
            id,
            date: NaiveDate::default(),
            players: Vec::new(),
            champion: None,
            rounds: vec![KeptRound {
                id,
                winner: None,
                replay: Some("x".repeat(length)),
            }],
        }
    }

    #[test]
    fn the_oldest_matches_and_replays_give_way_to_the_latest() {
        let mut matches = Matches::default();
        for id in 1..=25 {
            matches.put(&match_with_replay(id, 50_000));
        }
        let ids: Vec<u64> = matches.matches.iter().map(|own| own.id).collect();
        assert_eq!(ids, (6..=25).rev().collect::<Vec<_>>());

        let has_replay = |id| matches.round(id).unwrap().replay.is_some();
        assert!(has_replay(25) && has_replay(16));
        assert!(!has_replay(15));
    }
}
