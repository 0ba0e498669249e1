//! Who is in which room, and what waits for each of them.

use std::{
    collections::{HashMap, VecDeque},
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
    time::{Duration, Instant},
};

use axum::body::Bytes;
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};

use super::limits::MAX_QUEUED_BYTES;
use crate::protocol::{Arrival, Entry, Hello, MAX_MEMBERS, Member, News, Refusal, encode};

const TOKENS_REMEMBERED: usize = 16;
/// About what a queued message takes beside its bytes.
const QUEUE_OVERHEAD: usize = 64;

pub(super) struct Rooms {
    by_name: HashMap<String, Room>,
    most: usize,
    idle: Duration,
    has_site: bool,
}

struct Room {
    version: String,
    made_at: Instant,
    active_at: Instant,
    arrivals: u32,
    /// The latest first.
    tokens: VecDeque<(String, Member)>,
    present: Vec<Seat>,
}

struct Seat {
    arrival: Arrival,
    queue: UnboundedSender<Bytes>,
    queued: Arc<AtomicUsize>,
}

/// A member's end of its seat. It runs dry when the member is out of the room.
pub(super) struct Inbox {
    queue: UnboundedReceiver<Bytes>,
    queued: Arc<AtomicUsize>,
}

impl Inbox {
    pub async fn next(&mut self) -> Option<Bytes> {
        self.queue.recv().await.map(|news| self.taken(news))
    }

    pub(crate) fn next_now(&mut self) -> Option<Bytes> {
        self.queue.try_recv().ok().map(|news| self.taken(news))
    }

    fn taken(&self, news: Bytes) -> Bytes {
        self.queued.fetch_sub(news.len() + QUEUE_OVERHEAD, Relaxed);
        news
    }

    fn is_of(&self, seat: &Seat) -> bool {
        Arc::ptr_eq(&self.queued, &seat.queued)
    }
}

impl Seat {
    /// Says whether it is keeping up.
    fn tell(&self, news: &Bytes) -> bool {
        self.queued.fetch_add(news.len() + QUEUE_OVERHEAD, Relaxed) <= MAX_QUEUED_BYTES
            && self.queue.send(news.clone()).is_ok()
    }
}

fn packed(news: &News) -> Bytes {
    encode(news).into()
}

impl Room {
    fn new(version: String) -> Self {
        let (now, tokens, present) = (Instant::now(), VecDeque::new(), Vec::new());
        Self {
            version,
            made_at: now,
            active_at: now,
            arrivals: 0,
            tokens,
            present,
        }
    }

    fn clock(&self) -> u64 {
        self.made_at.elapsed().as_millis() as u64
    }

    fn tell_all(&mut self, news: &News) {
        let news = packed(news);
        for slow in Vec::from_iter(self.present.extract_if(.., |seat| !seat.tell(&news))) {
            self.tell_all(&News::Left(slow.arrival.member));
        }
    }

    fn put_out(&mut self, is_out: impl Fn(&Seat) -> bool, reason: Option<Refusal>) {
        for seat in Vec::from_iter(self.present.extract_if(.., |seat| is_out(seat))) {
            reason.inspect(|&reason| _ = seat.tell(&packed(&News::Refused(reason))));
            self.tell_all(&News::Left(seat.arrival.member));
        }
    }

    fn seat(&mut self, token: String, has_site: bool) -> Result<Inbox, Refusal> {
        let known = self
            .tokens
            .iter()
            .find(|(own, _)| *own == token)
            .map(|&(_, member)| member);
        // Its old connection may be dead without the relay's knowing.
        self.put_out(
            |seat| Some(seat.arrival.member) == known,
            Some(Refusal::Replaced),
        );
        let number = self
            .arrivals
            .checked_add(1)
            .filter(|_| self.present.len() < MAX_MEMBERS);
        self.arrivals = number.ok_or(Refusal::Full)?;
        let arrival = Arrival {
            member: known.unwrap_or(self.arrivals),
            number: self.arrivals,
        };
        self.tokens.retain(|(own, _)| *own != token);
        self.tokens.push_front((token, arrival.member));
        self.tokens.truncate(TOKENS_REMEMBERED);

        let others = Vec::from_iter(self.present.iter().map(|seat| seat.arrival.member));
        let ((sender, queue), queued) = (unbounded_channel(), Arc::<AtomicUsize>::default());
        let seat = Seat {
            arrival,
            queue: sender,
            queued: queued.clone(),
        };
        seat.tell(&packed(&News::Welcome {
            arrival,
            others,
            at: self.clock(),
            has_site,
        }));
        // The newcomer has to hear of anyone who is dropped over this news.
        let joined = packed(&News::Joined(arrival));
        let slow = Vec::from_iter(self.present.extract_if(.., |other| !other.tell(&joined)));
        self.present.push(seat);
        slow.iter()
            .for_each(|other| self.tell_all(&News::Left(other.arrival.member)));
        self.active_at = Instant::now();
        Ok(Inbox { queue, queued })
    }
}

impl Rooms {
    pub fn new(most: usize, idle: Duration, has_site: bool) -> Self {
        Self {
            by_name: HashMap::new(),
            most,
            idle,
            has_site,
        }
    }

    pub fn has(&self, name: &str) -> bool {
        self.by_name.contains_key(name)
    }

    pub fn enter(&mut self, name: &str, hello: Hello) -> Result<Inbox, Refusal> {
        match (self.by_name.get(name), hello.entry) {
            (None, Entry::Join) => return Err(Refusal::NoSuchRoom),
            (Some(_), Entry::Make) => return Err(Refusal::Taken),
            (Some(room), Entry::Either) if room.present.is_empty() => _ = self.by_name.remove(name),
            (Some(room), _) if room.version != hello.version => return Err(Refusal::OtherVersion),
            (Some(_), _) => {}
            (None, _) => self.make_space()?,
        }
        let room = self
            .by_name
            .entry(name.into())
            .or_insert_with(|| Room::new(hello.version));
        room.seat(hello.token, self.has_site)
    }

    /// An empty room is kept for someone to come back to, unless its place is needed.
    fn make_space(&mut self) -> Result<(), Refusal> {
        if self.by_name.len() >= self.most {
            let empty = self
                .by_name
                .iter()
                .filter(|(_, room)| room.present.is_empty());
            let (name, _) = empty
                .min_by_key(|(_, room)| room.active_at)
                .ok_or(Refusal::Busy)?;
            self.by_name.remove(&name.clone());
        }
        Ok(())
    }

    /// The seat says who has spoken. Nothing in the message can.
    pub(crate) fn pass_on(&mut self, name: &str, speaker: &Inbox, message: &[u8]) {
        let Some(room) = self.by_name.get_mut(name) else {
            return;
        };
        let Some(seat) = room.present.iter().find(|seat| speaker.is_of(seat)) else {
            return;
        };
        let (from, at) = (seat.arrival.member, room.clock());
        if !message.is_empty() {
            room.active_at = Instant::now();
            room.tell_all(&News::Said {
                from,
                at,
                message: message.into(),
            });
        } else if !seat.tell(&packed(&News::Beat { at })) {
            room.put_out(|seat| speaker.is_of(seat), None);
        }
    }

    pub fn leave(&mut self, name: &str, inbox: &Inbox) {
        if let Some(room) = self.by_name.get_mut(name) {
            room.put_out(|seat| inbox.is_of(seat), None);
        }
    }

    pub(crate) fn end_idle(&mut self) {
        let idle = self.idle;
        for (_, mut room) in self
            .by_name
            .extract_if(|_, room| room.active_at.elapsed() > idle)
        {
            room.put_out(|_| true, Some(Refusal::Idle));
        }
    }
}
