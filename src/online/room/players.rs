//! Who plays in a room: people and bots, and how each is told from the others.

use coil_relay::protocol::MemberId;
use coil_rules::{keyfile::clip, replay::PlayerName};
use serde::{Deserialize, Serialize};

/// The most characters in the id of a skin.
const LONGEST_SKIN_ID: usize = 12;

/// How well a bot plays.
#[derive(Serialize, Deserialize, Clone, Copy, Debug, PartialEq)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Strength {
    Greedy,
    Careful,
    Hunter,
    Champion,
}

impl Strength {
    pub const ALL: [Self; 4] = [Self::Greedy, Self::Careful, Self::Hunter, Self::Champion];

    /// Returns the name of the pilot that plays at this strength.
    pub fn name(self) -> &'static str {
        match self {
            Self::Greedy => "greedy",
            Self::Careful => "careful",
            Self::Hunter => "hunter",
            Self::Champion => "champion",
        }
    }
}

/// How a person appears to the others.
#[derive(Serialize, Deserialize, Clone, Debug, Default, PartialEq)]
pub(crate) struct Person {
    pub name: String,
    /// The id of the snake's skin.
    pub skin: String,
}

impl Person {
    /// Cuts what another device has sent to one short line that is safe to show.
    pub(super) fn sanitize(&mut self) {
        self.name = PlayerName::clean(&self.name);
        self.skin = clip(&self.skin, LONGEST_SKIN_ID);
    }
}

/// Identifies a player for as long as the room lasts.
#[derive(Serialize, Deserialize, Clone, Copy, Debug, PartialEq)]
#[serde(rename_all = "snake_case")]
pub(crate) enum PlayerId {
    Person {
        member: MemberId,
        /// It is 0 for the first person at that device, and 1 for the second.
        seat: usize,
    },
    Bot {
        /// The bot's place among the lobby's seats.
        seat: usize,
        strength: Strength,
    },
}

impl PlayerId {
    /// Returns the device at which this player sits, or `None` for a bot.
    pub fn member(self) -> Option<MemberId> {
        match self {
            Self::Person { member, .. } => Some(member),
            Self::Bot { .. } => None,
        }
    }
}

/// A person or a bot who steers a snake.
#[derive(Serialize, Deserialize, Clone, Debug, PartialEq)]
pub(crate) struct Player {
    pub id: PlayerId,
    pub name: PlayerName,
}

impl Player {
    /// Returns the device at which this player sits, or `None` for a bot.
    pub fn member(&self) -> Option<MemberId> {
        self.id.member()
    }

    /// Cuts a name that another device has sent to its limit.
    pub(super) fn sanitize(&mut self) {
        if let PlayerName::Person(name) = &mut self.name {
            *name = PlayerName::clean(name);
        }
    }
}
