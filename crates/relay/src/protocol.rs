//! What passes between a member and the relay. `docs/relay.md` describes it.

use bincode::Options;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

/// The version of these messages. A relay refuses any other.
pub const PROTOCOL: u32 = 1;
/// A member who sends more at once is put out.
pub const MAX_MESSAGE_BYTES: usize = 64 << 10;
/// The most devices in one room.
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
    /// The member's [`PROTOCOL`].
    pub protocol: u32,
    /// All of a room must give the same.
    pub version: String,
    /// A secret by which the member is known again.
    pub token: String,
    /// What it wants of the room.
    pub entry: Entry,
}

/// How a member comes into a room.
#[derive(Serialize, Deserialize, Clone, Copy, PartialEq)]
#[serde(rename_all = "snake_case")]
pub enum Entry {
    /// The room must be new.
    Make,
    /// The room must exist.
    Join,
    /// It is made if it does not exist.
    Either,
}

/// From the relay. All members get a room's news in the same order. Each `at` is in milliseconds
/// since the room was made.
#[derive(Serialize, Deserialize, Clone)]
pub enum News {
    /// The last news before the relay closes the connection.
    Refused(Refusal),
    /// The first news for a member who has been let in.
    Welcome {
        /// The member's own.
        arrival: Arrival,
        /// Who is there already.
        others: Vec<Member>,
        /// When.
        at: u64,
        /// Whether the relay serves the page too.
        has_site: bool,
    },
    /// Another member has come.
    Joined(Arrival),
    /// Another member has gone.
    Left(Member),
    /// The speaker hears it too.
    Said {
        /// The speaker.
        from: Member,
        /// When.
        at: u64,
        /// Bytes that mean nothing to the relay.
        message: Vec<u8>,
    },
    /// Answers an empty message.
    Beat {
        /// When.
        at: u64,
    },
}

/// One coming of a member into a room.
#[derive(Serialize, Deserialize, Clone, Copy, PartialEq)]
pub struct Arrival {
    /// Who has come.
    pub member: Member,
    /// Counts the room's arrivals.
    pub number: u32,
}

/// Why a member is not let in, or is put out.
#[derive(Serialize, Deserialize, Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    /// Its protocol is not the relay's, or its version is not the room's.
    OtherVersion,
    /// It wanted to join a room that does not exist.
    NoSuchRoom,
    /// The room has all the members that it can hold.
    Full,
    /// It wanted to make a room that exists.
    Taken,
    /// The relay has all the rooms that it can hold.
    Busy,
    /// Its address has asked for too many names that led to no room.
    TooManyTries,
    /// Nobody in the room has said anything for too long.
    Idle,
    /// The same member has connected again.
    Replaced,
    /// It has sent too much, or too quickly.
    OverLimit,
}

/// The bytes of a message.
pub fn encode(value: &impl Serialize) -> Vec<u8> {
    bincode::options()
        .serialize(value)
        .expect("it is plain data")
}

/// `None` if the bytes are no such message.
pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    bincode::options().deserialize(bytes).ok()
}
