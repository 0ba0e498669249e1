//! The messages that pass between the relay and the members of a room. `docs/relay.md` describes
//! them.
//!
//! The order of the variants and fields here is the wire format, and so are the names in [`Hello`].

use serde::{Deserialize, Serialize, de::DeserializeOwned};

/// The version of these messages. A relay refuses any other.
pub const PROTOCOL: u32 = 2;
/// The size of the largest message. A member who sends a larger one is disconnected.
pub const MAX_MESSAGE_BYTES: usize = 64 * 1024;
/// A shorter message counts as this long against a member's rate, which limits their number too.
pub const LEAST_MESSAGE_BYTES: usize = 512;
/// The most devices in one room.
pub const MAX_MEMBERS: usize = 4;
/// The most characters in a room's name.
pub const LONGEST_ROOM_NAME: usize = 64;
/// The port on which a relay listens unless it is told otherwise.
pub const PORT: u16 = 7654;

/// A device's number in a room. It follows from the member's token, so it is the same after a
/// restart of the relay.
pub type MemberId = u64;

/// A member's first message, which is sent as JSON.
///
/// The relay passes each later message on to the whole room. An empty one is only a heartbeat.
#[derive(Serialize, Deserialize, Clone)]
pub struct Hello {
    /// The member's [`PROTOCOL`].
    pub protocol: u32,
    /// The version of the member's game. All members of a room must give the same.
    pub version: String,
    /// A secret by which the relay recognises the member when it reconnects.
    pub token: String,
    /// Whether the member wants a new room or an existing one.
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
    /// The room is made if it does not exist.
    Either,
}

/// A message from the relay to a member. All members get a room's messages in the same order.
#[derive(Serialize, Deserialize, Clone)]
pub enum ServerMessage {
    /// The last message before the relay closes the connection.
    Refused(Refusal),
    /// The first message for a member who has been let in.
    Welcome {
        /// The member's own number, and that of this join.
        join: JoinId,
        /// The members who are in the room already.
        others: Vec<MemberId>,
        /// The time, in milliseconds since the room was made.
        at: u64,
        /// Whether the relay serves the web build too.
        has_site: bool,
    },
    /// Another member has joined.
    Joined(JoinId),
    /// Another member has left.
    Left(MemberId),
    /// A message that a member has sent to the room. The sender gets it too.
    Relayed {
        /// The sender.
        from: MemberId,
        /// The time, in milliseconds since the room was made.
        at: u64,
        /// The bytes that were sent, which mean nothing to the relay.
        payload: Vec<u8>,
    },
    /// The answer to an empty message.
    Heartbeat {
        /// The time, in milliseconds since the room was made.
        at: u64,
    },
}

/// Identifies one time that a member joined a room. A member who reconnects gets a new one.
#[derive(Serialize, Deserialize, Clone, Copy, PartialEq)]
pub struct JoinId {
    /// The member who joined.
    pub member: MemberId,
    /// How many joins the room has had, with this one.
    pub number: u32,
}

/// Why a member is not let in, or is disconnected.
#[derive(Serialize, Deserialize, Clone, Debug, PartialEq)]
pub enum Refusal {
    /// Its protocol is not the relay's. Every protocol writes this refusal as two zero bytes, so
    /// that any version of the game can read it.
    OtherProtocol,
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
    /// Nobody in the room has sent anything for too long.
    Idle,
    /// The same member has connected again.
    Replaced,
    /// It has sent too much, or too quickly.
    OverLimit,
    /// Its version is not this one, which the room has.
    OtherVersion(String),
}

/// Turns a message into the bytes that are sent.
pub fn encode(value: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).expect("it is plain data")
}

/// Reads a message from its bytes. Returns `None` if they are no message of that type.
pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    postcard::from_bytes(bytes).ok()
}
