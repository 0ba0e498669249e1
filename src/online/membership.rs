//! A device's place in a room: getting in, catching up with the others, and reconnecting.
//!
//! Nothing here is a system, so that `coil join` can use it with no window.

use std::time::Duration;

use bevy::platform::time::Instant;
use coil_relay::protocol::{
    Entry, Hello, JoinId, MAX_MESSAGE_BYTES, MemberId, PROTOCOL, Refusal, ServerMessage, decode,
    encode,
};
use coil_rules::twists::Twists;

use super::{
    connection::Connection,
    error::RoomError,
    invitation::Invitation,
    room::{ClientMessage, Person, Room, Setup},
    socket::{self, Closed},
};

/// The version of what games send each other. Raise it when [`ClientMessage`], the rules or a bot
/// change, so that games which would disagree do not meet.
const GAME_PROTOCOL: u32 = 3;
/// How many times in a row a lost connection is opened again.
const RETRIES: u32 = 4;
const BETWEEN_RETRIES: Duration = Duration::from_secs(1);
/// How many messages may come while a newcomer waits for its copy of the room. After more, nobody
/// is going to send one.
const LONGEST_BACKLOG: usize = 4000;

/// This device's connection to a room, and its copy of that room. [`poll`](Self::poll) keeps both
/// going.
pub(crate) struct Membership {
    pub invitation: Invitation,
    hello: Hello,
    connection: Option<Connection>,
    stage: Stage,
    /// The tries that are left for reconnecting. It is `None` if a lost connection is final.
    retries: Option<Retries>,
    /// The people who play at this device.
    people: Vec<Person>,
    /// This device's number in the room.
    pub me: MemberId,
    pub room: Room,
    /// This device's latest choice as host, until the relay has sent it back.
    pending_setup: Option<Setup>,
    /// Whether the relay serves the web build too.
    pub relay_has_site: bool,
    has_been_in: bool,
    /// Goes up whenever something changes that a lobby shows.
    pub revision: u32,
}

/// How far a device has got into its room.
enum Stage {
    /// The relay has yet to welcome it.
    Connecting,
    /// It waits for a copy of the room from one of the members who were there before.
    CatchingUp(CatchingUp),
    Inside,
}

struct CatchingUp {
    /// The join that the copy must have been made for.
    join: JoinId,
    /// Those who can still send the copy.
    earlier_members: Vec<MemberId>,
    /// The messages since the join, which are applied once the copy has come.
    backlog: Vec<ServerMessage>,
}

struct Retries {
    left: u32,
    not_before: Instant,
}

impl Membership {
    /// Prepares to enter a room. Nothing is contacted until the first [`poll`](Self::poll).
    pub fn new(invitation: Invitation, entry: Entry, people: Vec<Person>, twists: &Twists) -> Self {
        Self {
            invitation,
            hello: Hello {
                protocol: PROTOCOL,
                version: game_version(twists),
                token: socket::token(),
                entry,
            },
            connection: None,
            stage: Stage::Connecting,
            retries: None,
            people,
            me: 0,
            room: Room::default(),
            pending_setup: None,
            relay_has_site: false,
            has_been_in: false,
            revision: 0,
        }
    }

    /// Makes this device reconnect, as the same member, whenever the connection is lost.
    pub(super) fn allow_retries(&mut self) {
        self.retries = Some(Retries {
            left: RETRIES,
            not_before: Instant::now(),
        });
    }

    /// Whether this device has its copy of the room, and a player of its own in it.
    pub fn is_inside(&self) -> bool {
        let is_seated = self
            .room
            .people()
            .any(|player| player.member() == Some(self.me));
        matches!(self.stage, Stage::Inside) && is_seated
    }

    /// Whether the relay has ever welcomed this device.
    pub fn has_been_in(&self) -> bool {
        self.has_been_in
    }

    pub fn is_host(&self) -> bool {
        self.is_inside() && self.room.host() == Some(self.me)
    }

    /// Returns the room's setup. A host sees its own choice at once, before the relay has sent it
    /// back.
    pub fn setup(&self) -> Option<&Setup> {
        if self.is_host() && self.pending_setup.is_some() {
            self.pending_setup.as_ref()
        } else {
            self.room.setup.as_ref()
        }
    }

    /// Sends the host's choices to the room, if they have changed.
    pub fn set_up(&mut self, setup: Setup) {
        if self.setup() != Some(&setup) {
            self.send(&ClientMessage::Setup(setup.clone()));
            self.pending_setup = Some(setup);
        }
    }

    /// Tells the room who plays at this device, if that has changed.
    pub fn introduce(&mut self, people: Vec<Person>) {
        if self.people != people {
            self.people = people;
            self.send(&ClientMessage::Introduce(self.people.clone()));
        }
    }

    pub fn start_round(&mut self, seed: u64) {
        self.send(&ClientMessage::Start { seed });
    }

    /// Sends a message to the whole room. It is dropped if this device has not caught up yet.
    pub(super) fn send(&mut self, message: &ClientMessage) {
        if matches!(self.stage, Stage::Inside)
            && let Some(connection) = &mut self.connection
        {
            connection.send(encode(message));
        }
    }

    /// Estimates what the relay's clock reads now. It is zero while there is no connection.
    pub(super) fn relay_time(&self) -> Duration {
        self.connection
            .as_ref()
            .map_or(Duration::ZERO, Connection::relay_time)
    }

    /// Connects if that is due, and handles every message that has come. An error disconnects it.
    pub fn poll(&mut self) -> Result<(), RoomError> {
        let result = self.connect_and_receive();
        if result.is_err() {
            self.disconnect();
        }
        result
    }

    pub(super) fn disconnect(&mut self) {
        self.connection = None;
        self.stage = Stage::Connecting;
        self.pending_setup = None;
        self.revision += 1;
    }

    fn connect_and_receive(&mut self) -> Result<(), RoomError> {
        if self.connection.is_none() {
            if socket::is_hidden() || self.is_waiting_to_retry() {
                return Ok(());
            }
            let address = self.invitation.socket_address();
            let connection = Connection::open(&address, &self.hello).map_err(RoomError::Other)?;
            self.connection = Some(connection);
        }

        while let Some(connection) = &mut self.connection {
            match connection.receive() {
                Ok(Some(message)) => self.handle(message)?,
                Ok(None) => break,
                Err(Closed(cause)) => self.lose_connection(cause)?,
            }
        }

        // The relay counts devices, so only the room itself can tell that it has too many people.
        if matches!(self.stage, Stage::Inside) && self.room.has_turned_away(self.me) {
            return Err(RoomError::Refused(Refusal::Full));
        }
        Ok(())
    }

    fn is_waiting_to_retry(&self) -> bool {
        self.retries
            .as_ref()
            .is_some_and(|retries| Instant::now() < retries.not_before)
    }

    /// Disconnects, and plans the next try. Returns an error if there is to be none.
    fn lose_connection(&mut self, cause: String) -> Result<(), RoomError> {
        let was_connecting = matches!(self.stage, Stage::Connecting);
        self.disconnect();

        // A hidden page is expected to lose its connection. It reconnects when it is shown again.
        if socket::is_hidden() {
            return Ok(());
        }
        if !self.has_been_in {
            let relay = self.invitation.relay.clone().unwrap_or_default();
            return Err(RoomError::Unreachable { relay, cause });
        }
        let Some(retries) = self.retries.as_mut().filter(|retries| retries.left > 0) else {
            return Err(RoomError::RelayGone);
        };

        // The first try is made at once, and only one that has failed is followed by a wait.
        retries.left -= 1;
        retries.not_before = Instant::now();
        if was_connecting {
            retries.not_before += BETWEEN_RETRIES;
        }
        Ok(())
    }

    fn handle(&mut self, message: ServerMessage) -> Result<(), RoomError> {
        match message {
            ServerMessage::Refused(refusal) => return Err(RoomError::Refused(refusal)),
            ServerMessage::Welcome {
                join,
                others,
                has_site,
                ..
            } => self.handle_welcome(join, others, has_site),
            ServerMessage::Heartbeat { .. } => {}
            message => match &mut self.stage {
                Stage::Connecting => {}
                Stage::CatchingUp(catching_up) => {
                    if let Some(room) = catching_up.handle(message)? {
                        self.enter(room);
                    }
                }
                Stage::Inside => self.apply_to_room(message),
            },
        }

        // With nobody to send a copy, the room goes on from what this device last knew of it.
        if let Stage::CatchingUp(catching_up) = &self.stage
            && catching_up.earlier_members.is_empty()
        {
            self.enter(self.room.clone().emptied());
        }
        Ok(())
    }

    fn handle_welcome(&mut self, join: JoinId, others: Vec<MemberId>, has_site: bool) {
        if !matches!(self.stage, Stage::Connecting) {
            return;
        }
        self.me = join.member;
        self.relay_has_site = has_site;
        // The room exists now, so a reconnection must not ask to make it.
        self.hello.entry = Entry::Join;
        self.has_been_in = true;
        self.stage = Stage::CatchingUp(CatchingUp {
            join,
            earlier_members: others,
            backlog: Vec::new(),
        });
    }

    /// Finishes catching up, with the room as it stood when this device joined.
    fn enter(&mut self, room: Room) {
        let stage = std::mem::replace(&mut self.stage, Stage::Inside);
        let Stage::CatchingUp(catching_up) = stage else {
            return;
        };
        let old_room = std::mem::replace(&mut self.room, room);
        self.send(&ClientMessage::Introduce(self.people.clone()));

        // A host who went off to send the link may find that the friend has started the room
        // afresh. The host's choices are then sent again.
        let was_host = old_room.host() == Some(self.me);
        if was_host
            && self.room.round.is_none()
            && let Some(setup) = old_room.setup
        {
            self.send(&ClientMessage::Setup(setup));
        }

        if let Some(retries) = &mut self.retries {
            retries.left = RETRIES;
        }
        for message in catching_up.backlog {
            self.apply_to_room(message);
        }
        self.revision += 1;
    }

    fn apply_to_room(&mut self, message: ServerMessage) {
        let was_playing = self.room.is_playing();
        let mut is_report = false;
        match message {
            ServerMessage::Joined(join) => self.send_copy_of_room(join),
            ServerMessage::Left(member) => self.room.remove_member(member),
            ServerMessage::Relayed { from, at, payload } => {
                let Some(message) = decode(&payload) else {
                    return;
                };
                is_report = matches!(message, ClientMessage::Report { .. });
                if let ClientMessage::Setup(setup) = &message {
                    self.settle_pending_setup(from, setup);
                }
                self.room.apply(from, at, message);
            }
            _ => {}
        }

        // Reports come many times a second, and the lobby changes only with one that ends the
        // round.
        if !is_report || was_playing != self.room.is_playing() {
            self.revision += 1;
        }
    }

    /// Forgets the pending setup once it has come back, or another member has sent one.
    fn settle_pending_setup(&mut self, from: MemberId, setup: &Setup) {
        if from != self.me || self.pending_setup.as_ref() == Some(setup) {
            self.pending_setup = None;
        }
    }

    /// Sends the room to a newcomer, without the round's inputs if those would not fit in a
    /// message.
    fn send_copy_of_room(&mut self, join: JoinId) {
        let mut message = ClientMessage::CatchUp(join, Box::new(self.room.clone()));
        if encode(&message).len() > MAX_MESSAGE_BYTES {
            message = ClientMessage::CatchUp(join, Box::new(self.room.clone().abridged()));
        }
        self.send(&message);
    }
}

impl CatchingUp {
    /// Adds a message to the backlog. Returns the room, if the message is a valid copy of it.
    fn handle(&mut self, message: ServerMessage) -> Result<Option<Room>, RoomError> {
        self.backlog.push(message.clone());
        if self.backlog.len() > LONGEST_BACKLOG {
            return Err(RoomError::RelayGone);
        }

        match message {
            ServerMessage::Left(member) => self.earlier_members.retain(|&other| other != member),
            ServerMessage::Relayed { from, payload, .. } => {
                if self.earlier_members.contains(&from)
                    && let Some(ClientMessage::CatchUp(join, room)) = decode(&payload)
                    && join == self.join
                {
                    return Ok(room.validated());
                }
            }
            _ => {}
        }
        Ok(None)
    }
}

/// Makes a version string from all that two games must share to play alike. The relay lets only
/// games with the same string into one room.
fn game_version(twists: &Twists) -> String {
    let release = env!("CARGO_PKG_VERSION");
    let twist_names: String = twists.0.iter().map(|twist| twist.name).collect();
    let twists_hash = crc32fast::hash(twist_names.as_bytes());
    format!("{release}/{GAME_PROTOCOL}/{twists_hash:x}")
}
