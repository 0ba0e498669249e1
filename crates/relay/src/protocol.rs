//! What passes between a member and the relay. `docs/relay.md` describes it.

use bincode::Options;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

pub const PROTOCOL: u32 = 1;
pub const MAX_MESSAGE_BYTES: usize = 64 << 10;
pub const MAX_MEMBERS: usize = 4;
/// In characters.
pub const LONGEST_ROOM_NAME: usize = 64;
/// Where a relay listens unless it is told otherwise.
pub const PORT: u16 = 7654;

/// A device's number in a room. Whoever came first has the lowest, and keeps it on coming back.
pub type Member = u32;

/// A member's first message, as JSON. Each later one goes to the whole room, unless it is empty.
#[derive(Serialize, Deserialize, Clone)]
pub struct Hello {
    pub protocol: u32,
    /// All of a room must give the same.
    pub version: String,
    /// A secret by which the member is known again.
    pub token: String,
    pub entry: Entry,
}

#[derive(Serialize, Deserialize, Clone, Copy, PartialEq)]
#[serde(rename_all = "snake_case")]
pub enum Entry {
    Make,
    Join,
    Either,
}

/// From the relay. All members get a room's news in the same order. Each `at` is in milliseconds
/// since the room was made.
#[derive(Serialize, Deserialize, Clone)]
pub enum News {
    Refused(Refusal),
    Welcome {
        arrival: Arrival,
        others: Vec<Member>,
        at: u64,
        has_site: bool,
    },
    Joined(Arrival),
    Left(Member),
    /// The speaker hears it too.
    Said {
        from: Member,
        at: u64,
        message: Vec<u8>,
    },
    /// Answers an empty message.
    Beat {
        at: u64,
    },
}

#[derive(Serialize, Deserialize, Clone, Copy, PartialEq)]
pub struct Arrival {
    pub member: Member,
    /// Counts the room's arrivals.
    pub number: u32,
}

#[derive(Serialize, Deserialize, Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    OtherVersion,
    NoSuchRoom,
    Full,
    Taken,
    Busy,
    TooManyTries,
    Idle,
    Replaced,
    OverLimit,
}

pub fn encode(value: &impl Serialize) -> Vec<u8> {
    bincode::options().serialize(value).expect("it is plain data")
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    bincode::options().deserialize(bytes).ok()
}
