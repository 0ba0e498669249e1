//! A device's place in a room: getting in, catching up with the others, and reconnecting.
//!
//! Nothing here is a system, so that `coil join` can use it with no window.

use std::time::Duration;

use bevy::platform::time::Instant;
use coil_relay::protocol::{
    Entry, Hello, JoinId, MAX_MESSAGE_BYTES, MemberId, PROTOCOL, Refusal, ServerMessage, decode,
    encode,
};
use coil_rules::{ids::unique_id, twists::Twists};

use super::{
    catching_up::CatchingUp,
    connection::Connection,
    error::RoomError,
    invitation::Invitation,
    room::{ClientMessage, Draw, Ledger, Person, ReplayMessage, Room, Setup},
    socket::{self, Closed},
    version::game_version,
};

/// How many times in a row a lost connection is opened again before that counts as an error.
const QUIET_RETRIES: u32 = 4;
const BETWEEN_QUIET_RETRIES: Duration = Duration::from_secs(1);
const BETWEEN_LATER_RETRIES: Duration = Duration::from_secs(3);
/// How many messages about replays may wait to be taken. Later ones are dropped.
const MOST_REPLAY_MESSAGES: usize = 64;

/// This device's connection to a room, and its copy of that room. [`poll`](Self::poll) keeps both
/// going.
pub(crate) struct Membership {
    pub invitation: Invitation,
    hello: Hello,
    connection: Option<Connection>,
    stage: Stage,
    /// How many connections in a row have been lost or have failed.
    failures: u32,
    retry_at: Instant,
    /// The people who play at this device.
    people: Vec<Person>,
    /// This device's number in the room.
    pub me: MemberId,
    pub room: Room,
    /// What this device remembered as it came in, until the room has merged that. It is offered
    /// again if the connection is lost before then.
    offered_ledger: Option<Ledger>,
    /// This device's latest choice as host, until the relay has sent it back.
    pending_setup: Option<Setup>,
    /// Whether the relay serves the web build too.
    pub relay_has_site: bool,
    has_been_in: bool,
    /// The messages about replays that have come, and have yet to be taken.
    pub(super) replay_messages: Vec<ReplayMessage>,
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

impl Membership {
    /// Prepares to enter a room. Nothing is contacted until the first [`poll`](Self::poll).
    pub fn new(invitation: Invitation, entry: Entry, twists: &Twists) -> Self {
        Self {
            invitation,
            hello: Hello {
                protocol: PROTOCOL,
                version: game_version(twists),
                token: format!("{:x}-{:x}", unique_id(), unique_id()),
                entry,
            },
            connection: None,
            stage: Stage::Connecting,
            failures: 0,
            retry_at: Instant::now(),
            people: Vec::new(),
            me: 0,
            room: Room::default(),
            offered_ledger: None,
            pending_setup: None,
            relay_has_site: false,
            has_been_in: false,
            replay_messages: Vec::new(),
            revision: 0,
        }
    }

    /// Prepares to come back to a room as the member who had this token. If the relay has forgotten
    /// the room, it is made again from the ledger.
    pub(super) fn returning(mut self, token: String, ledger: Ledger) -> Self {
        self.hello.token = token;
        self.room = Room::from_ledger(ledger);
        self
    }

    /// Returns the secret by which the relay knows this member.
    pub(super) fn token(&self) -> &str {
        &self.hello.token
    }

    /// Makes the next poll connect, without waiting for the next try to be due.
    pub(super) fn retry_now(&mut self) {
        self.failures = 0;
        self.retry_at = Instant::now();
    }

    /// Whether this device has its copy of the room, and a player of its own in it.
    pub fn is_inside(&self) -> bool {
        let is_seated = self
            .room
            .people()
            .any(|player| player.member() == Some(self.me));
        matches!(self.stage, Stage::Inside) && is_seated
    }

    /// Whether this device has been inside, since it set out for the room.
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
            self.room.ledger.setup()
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

    pub fn is_ready(&self) -> bool {
        self.room.is_ready(self.me)
    }

    /// Says that this device is ready, and offers a seed for the round in case it is the host.
    pub fn say_ready(&mut self, seed: u64) {
        let key = unique_id();
        self.send(&ClientMessage::Ready(Some(Draw { seed, key })));
    }

    pub fn say_not_ready(&mut self) {
        self.send(&ClientMessage::Ready(None));
    }

    pub fn start_without_rest(&mut self) {
        self.send(&ClientMessage::StartWithoutRest);
    }

    pub fn remove(&mut self, member: MemberId) {
        self.send(&ClientMessage::Remove(member));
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
        self.has_been_in |= self.is_inside();
        result
    }

    pub(super) fn disconnect(&mut self) {
        self.connection = None;
        self.stage = Stage::Connecting;
        if let Some(ledger) = self.offered_ledger.take() {
            self.room = Room::from_ledger(ledger);
        }
        self.pending_setup = None;
        self.revision += 1;
    }

    fn connect_and_receive(&mut self) -> Result<(), RoomError> {
        if self.connection.is_none() {
            if socket::is_hidden() || Instant::now() < self.retry_at {
                return Ok(());
            }
            // Whoever knows the room's rules can make it again, at a relay that has restarted.
            if self.room.ledger.setup().is_some() {
                self.hello.entry = Entry::Either;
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

        // The relay knows nothing of these two reasons, so the room itself has to tell.
        let has_caught_up = matches!(self.stage, Stage::Inside);
        if has_caught_up && self.room.has_removed(self.me) {
            return Err(RoomError::Removed);
        }
        if has_caught_up && self.room.has_turned_away(self.me) {
            return Err(RoomError::Refused(Refusal::Full));
        }
        Ok(())
    }

    /// Disconnects, and plans the next try. Returns an error once the player should be told.
    fn lose_connection(&mut self, cause: String) -> Result<(), RoomError> {
        self.disconnect();
        // A hidden page is expected to lose its connection. It reconnects when it is shown again.
        if socket::is_hidden() {
            return Ok(());
        }

        self.failures = self.failures.saturating_add(1);
        if self.has_been_in && self.failures <= QUIET_RETRIES {
            // The first try is made at once.
            if self.failures > 1 {
                self.retry_at = Instant::now() + BETWEEN_QUIET_RETRIES;
            }
            return Ok(());
        }

        self.retry_at = Instant::now() + BETWEEN_LATER_RETRIES;
        if self.has_been_in {
            Err(RoomError::Lost(cause))
        } else {
            Err(RoomError::Unreachable(cause))
        }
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
            self.enter(Room::from_ledger(self.room.ledger.clone()));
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
        // The others may have started the room afresh, or have missed some of its rounds.
        if old_room.ledger.setup().is_some() && old_room.ledger != self.room.ledger {
            self.send(&ClientMessage::Remember(Box::new(old_room.ledger.clone())));
            self.offered_ledger = Some(old_room.ledger);
        }
        self.send(&ClientMessage::Introduce(self.people.clone()));

        self.failures = 0;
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
                if let ClientMessage::Replay(message) = message {
                    if from != self.me && self.replay_messages.len() < MOST_REPLAY_MESSAGES {
                        self.replay_messages.push(message);
                    }
                    return;
                }
                is_report = matches!(message, ClientMessage::Report { .. });
                if let ClientMessage::Setup(setup) = &message {
                    self.settle_pending_setup(from, setup);
                }
                if from == self.me && matches!(message, ClientMessage::Remember(_)) {
                    self.offered_ledger = None;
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
