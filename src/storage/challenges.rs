//! The replays and mixes that have been sent to the player.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::{Document, Versioned};

/// The challenges that the player has kept, with the latest to arrive first.
#[derive(Serialize, Deserialize, Default, Clone)]
#[serde(default)]
pub(crate) struct Challenges {
    pub challenges: Vec<Challenge>,
}

/// A replay or a mix that someone has sent.
#[derive(Serialize, Deserialize, Clone)]
pub(crate) struct Challenge {
    /// The replay or the mix, as it is written in a link.
    pub code: String,
    /// The name of its mode.
    pub name: String,
    /// The day on which it arrived.
    pub date: NaiveDate,
    /// The score to beat, which is known once the replay has been played through.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub score: Option<u32>,
}

impl Versioned for Challenges {}

impl Document for Challenges {
    const FILE: &str = "challenges.json";
    const ABSORB: Option<fn(&mut Self, &Self)> = Some(Self::absorb);
}

impl Challenges {
    /// The most challenges that are kept, so that their menu stays quick.
    pub const MOST: usize = 200;

    pub fn find(&self, code: &str) -> Option<&Challenge> {
        self.challenges.iter().find(|own| own.code == code)
    }

    pub fn is_full(&self) -> bool {
        self.challenges.len() >= Self::MOST
    }

    /// Adds a challenge in the order of the dates, unless it is there already.
    pub fn add(&mut self, challenge: &Challenge) {
        if self.find(&challenge.code).is_none() {
            let place = self
                .challenges
                .partition_point(|own| own.date > challenge.date);
            self.challenges.insert(place, challenge.clone());
        }
    }

    pub fn remove(&mut self, code: &str) {
        self.challenges.retain(|own| own.code != code);
    }

    pub fn note_score(&mut self, code: &str, score: u32) {
        for challenge in &mut self.challenges {
            if challenge.code == code {
                challenge.score = Some(score);
            }
        }
    }

    /// Adds the challenges that only the other has. Going from the oldest keeps the order within a
    /// day.
    fn absorb(&mut self, other: &Self) {
        for challenge in other.challenges.iter().rev() {
            self.add(challenge);
        }
    }
}
