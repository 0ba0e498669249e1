//! Keeps track of who is in which room, and queues the room's messages for each of them.

use std::{
    collections::HashMap,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
    time::{Duration, Instant},
};

use axum::body::Bytes;
use sha1::{Digest, Sha1};
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};

use super::limits::MAX_QUEUED_BYTES;
use crate::protocol::{
    Entry, Hello, JoinId, MAX_MEMBERS, MemberId, Refusal, ServerMessage, encode,
};

/// About how much memory a queued message takes beside its own bytes.
const QUEUE_OVERHEAD: usize = 64;

/// All the rooms of a relay.
pub(super) struct Rooms {
    by_name: HashMap<String, Room>,
    max_rooms: usize,
    /// A room in which nothing happens for this long is ended.
    idle_timeout: Duration,
    /// Whether the relay serves the web build too, which each new member is told.
    has_site: bool,
}

impl Rooms {
    pub fn new(max_rooms: usize, idle_timeout: Duration, has_site: bool) -> Self {
        Self {
            by_name: HashMap::new(),
            max_rooms,
            idle_timeout,
            has_site,
        }
    }

    pub fn contains(&self, name: &str) -> bool {
        self.by_name.contains_key(name)
    }

    /// Lets a member into the room of this name, which is made first if the member asks for that.
    pub fn enter(&mut self, name: &str, hello: Hello) -> Result<Inbox, Refusal> {
        if let Some(room) = self.by_name.get(name) {
            if hello.entry == Entry::Make {
                return Err(Refusal::Taken);
            }
            if hello.entry == Entry::Either && room.seats.is_empty() {
                // The room starts afresh, so that its old version does not keep anyone out.
                self.by_name.remove(name);
            } else if room.version != hello.version {
                return Err(Refusal::OtherVersion(room.version.clone()));
            }
        } else if hello.entry == Entry::Join {
            return Err(Refusal::NoSuchRoom);
        } else {
            self.make_space()?;
        }

        let room = self
            .by_name
            .entry(name.into())
            .or_insert_with(|| Room::new(hello.version));
        room.add_member(member_id(&hello.token), self.has_site)
    }

    /// If the relay is full, ends the empty room that has been idle for longest. Until then an
    /// empty room is kept, for its members to come back to.
    fn make_space(&mut self) -> Result<(), Refusal> {
        if self.by_name.len() < self.max_rooms {
            return Ok(());
        }
        let oldest_empty = self
            .by_name
            .iter()
            .filter(|(_, room)| room.seats.is_empty())
            .min_by_key(|(_, room)| room.active_at)
            .map(|(name, _)| name.clone())
            .ok_or(Refusal::Busy)?;
        self.by_name.remove(&oldest_empty);
        Ok(())
    }

    /// Passes a member's message on to its room, or answers it if it is a heartbeat.
    ///
    /// The sender is known by its inbox, so nothing in a message can make it seem another's.
    pub fn relay(&mut self, name: &str, sender: &Inbox, payload: &[u8]) {
        let Some(room) = self.by_name.get_mut(name) else {
            return;
        };
        let Some(seat) = room.seats.iter().find(|seat| sender.belongs_to(seat)) else {
            return;
        };
        let from = seat.join.member;
        let at = room.age_in_millis();

        if payload.is_empty() {
            let is_keeping_up = seat.send(&to_bytes(&ServerMessage::Heartbeat { at }));
            if !is_keeping_up {
                room.remove_seats(|seat| sender.belongs_to(seat), None);
            }
            return;
        }

        room.active_at = Instant::now();
        room.broadcast(&ServerMessage::Relayed {
            from,
            at,
            payload: payload.into(),
        });
    }

    /// Takes the member who has this inbox out of its room.
    pub fn leave(&mut self, name: &str, inbox: &Inbox) {
        if let Some(room) = self.by_name.get_mut(name) {
            room.remove_seats(|seat| inbox.belongs_to(seat), None);
        }
    }

    /// Ends each room in which nothing has happened for too long, and tells its members why.
    pub fn end_idle(&mut self) {
        let idle_rooms = self
            .by_name
            .extract_if(|_, room| room.active_at.elapsed() > self.idle_timeout);
        for (_, mut room) in idle_rooms {
            room.remove_seats(|_| true, Some(Refusal::Idle));
        }
    }
}

struct Room {
    /// The version of the game that every member must have.
    version: String,
    made_at: Instant,
    /// When a member last joined, or sent more than a heartbeat.
    active_at: Instant,
    /// How many times a member has joined.
    joins: u32,
    /// The members who are connected.
    seats: Vec<Seat>,
}

/// Makes a member's number from its token. The others see the number, and cannot work the token
/// out from it.
fn member_id(token: &str) -> MemberId {
    let digest = Sha1::digest(token);
    let first_bytes = digest.first_chunk().expect("a digest has 20 bytes");
    MemberId::from_be_bytes(*first_bytes)
}

impl Room {
    fn new(version: String) -> Self {
        let now = Instant::now();
        Self {
            version,
            made_at: now,
            active_at: now,
            joins: 0,
            seats: Vec::new(),
        }
    }

    fn age_in_millis(&self) -> u64 {
        self.made_at.elapsed().as_millis() as u64
    }

    /// Gives a member a seat, welcomes it, and tells the others.
    fn add_member(&mut self, member: MemberId, has_site: bool) -> Result<Inbox, Refusal> {
        let join = self.register(member)?;
        let (seat, inbox) = Seat::new(join);
        seat.send(&to_bytes(&ServerMessage::Welcome {
            join,
            others: self.seats.iter().map(|seat| seat.join.member).collect(),
            at: self.age_in_millis(),
            has_site,
        }));

        // The newcomer is seated between these steps, so that it hears of anyone who is dropped.
        let dropped = self.send_or_drop(&ServerMessage::Joined(join));
        self.seats.push(seat);
        for member in dropped {
            self.broadcast(&ServerMessage::Left(member));
        }

        self.active_at = Instant::now();
        Ok(inbox)
    }

    /// Counts a member's join, if there is a seat for it.
    fn register(&mut self, member: MemberId) -> Result<JoinId, Refusal> {
        // Its old connection may be dead without the relay's knowing.
        self.remove_seats(|seat| seat.join.member == member, Some(Refusal::Replaced));

        if self.seats.len() >= MAX_MEMBERS {
            return Err(Refusal::Full);
        }
        self.joins = self.joins.checked_add(1).ok_or(Refusal::Full)?;
        Ok(JoinId {
            member,
            number: self.joins,
        })
    }

    /// Removes the seats that match. Each is told the reason, if there is one, and the rest are
    /// told that it has left.
    fn remove_seats(&mut self, matches: impl Fn(&Seat) -> bool, reason: Option<Refusal>) {
        let removed: Vec<Seat> = self.seats.extract_if(.., |seat| matches(seat)).collect();
        for seat in removed {
            if let Some(reason) = &reason {
                seat.send(&to_bytes(&ServerMessage::Refused(reason.clone())));
            }
            self.broadcast(&ServerMessage::Left(seat.join.member));
        }
    }

    /// Sends a message to every member. One who cannot keep up is dropped, and the rest are told.
    fn broadcast(&mut self, message: &ServerMessage) {
        for member in self.send_or_drop(message) {
            self.broadcast(&ServerMessage::Left(member));
        }
    }

    /// Sends a message to every member. Drops those who cannot keep up, and returns them.
    fn send_or_drop(&mut self, message: &ServerMessage) -> Vec<MemberId> {
        let bytes = to_bytes(message);
        self.seats
            .extract_if(.., |seat| !seat.send(&bytes))
            .map(|seat| seat.join.member)
            .collect()
    }
}

/// Encodes a message as `Bytes`, which every member's queue can share without a copy.
fn to_bytes(message: &ServerMessage) -> Bytes {
    encode(message).into()
}

/// A connected member as its room sees it: the sending end of that member's queue.
struct Seat {
    join: JoinId,
    queue: UnboundedSender<Bytes>,
    /// How much is in the queue. The [`Inbox`] shares this count.
    queued_bytes: Arc<AtomicUsize>,
}

impl Seat {
    /// Makes both ends of a member's queue.
    fn new(join: JoinId) -> (Self, Inbox) {
        let (sender, receiver) = unbounded_channel();
        let queued_bytes = Arc::new(AtomicUsize::new(0));
        let seat = Self {
            join,
            queue: sender,
            queued_bytes: queued_bytes.clone(),
        };
        let inbox = Inbox {
            queue: receiver,
            queued_bytes,
        };
        (seat, inbox)
    }

    /// Queues a message. Returns `false` if the member has gone, or has too much waiting already.
    fn send(&self, bytes: &Bytes) -> bool {
        let waiting = self.queued_bytes.fetch_add(size_in_queue(bytes), Relaxed);
        waiting <= MAX_QUEUED_BYTES && self.queue.send(bytes.clone()).is_ok()
    }
}

/// The receiving end of a member's queue, which that member's connection holds.
pub(super) struct Inbox {
    queue: UnboundedReceiver<Bytes>,
    queued_bytes: Arc<AtomicUsize>,
}

impl Inbox {
    /// Waits for the next message. Returns `None` once the member is out of the room and has had
    /// all that was queued.
    pub async fn recv(&mut self) -> Option<Bytes> {
        let bytes = self.queue.recv().await?;
        self.queued_bytes.fetch_sub(size_in_queue(&bytes), Relaxed);
        Some(bytes)
    }

    /// Takes the next message if one is waiting.
    pub fn try_recv(&mut self) -> Option<Bytes> {
        let bytes = self.queue.try_recv().ok()?;
        self.queued_bytes.fetch_sub(size_in_queue(&bytes), Relaxed);
        Some(bytes)
    }

    fn belongs_to(&self, seat: &Seat) -> bool {
        Arc::ptr_eq(&self.queued_bytes, &seat.queued_bytes)
    }
}

fn size_in_queue(bytes: &Bytes) -> usize {
    bytes.len() + QUEUE_OVERHEAD
}
