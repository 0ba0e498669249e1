//! One connection to a relay. It sends heartbeats, notices when the relay has gone silent, and
//! estimates the relay's clock.

use std::{collections::VecDeque, time::Duration};

use bevy::platform::time::Instant;
use coil_relay::protocol::{Hello, MemberId, ServerMessage, decode};
use coil_rules::localization::Phrase;

use super::socket::{Closed, Socket};

/// A heartbeat goes out when nothing else has been sent for this long.
const HEARTBEAT: Duration = Duration::from_secs(1);
/// The connection counts as closed when nothing has come for this long.
const LONGEST_SILENCE: Duration = Duration::from_secs(6);
/// A longer gap between two polls is this device's own stall, and does not count as the relay's
/// silence.
const LONGEST_POLL: Duration = Duration::from_millis(300);
/// The quickest round trip counts as this much slower with each later one. It is therefore replaced
/// in time, and the estimate follows clocks that drift apart.
const AGEING: Duration = Duration::from_micros(200);

pub(super) struct Connection {
    socket: Socket,
    /// This device's number in the room, once the relay has welcomed it.
    me: Option<MemberId>,
    /// When each message was sent whose answer has yet to come. The relay answers them in order.
    unanswered: VecDeque<Instant>,
    sent_at: Instant,
    polled_at: Instant,
    /// How long nothing has come for.
    silence: Duration,
    clock: RelayClock,
}

impl Connection {
    pub fn open(address: &str, hello: &Hello) -> Result<Self, Phrase> {
        let now = Instant::now();
        let mut connection = Self {
            socket: Socket::open(address)?,
            me: None,
            unanswered: VecDeque::new(),
            sent_at: now,
            polled_at: now,
            silence: Duration::ZERO,
            clock: RelayClock::new(now),
        };
        connection.send(serde_json::to_vec(hello).expect("it is plain data"));
        Ok(connection)
    }

    pub fn send(&mut self, message: Vec<u8>) {
        self.sent_at = Instant::now();
        self.unanswered.push_back(self.sent_at);
        self.socket.send(message);
    }

    /// Estimates what the relay's clock reads now, which is the time since the room was made.
    pub fn relay_time(&self) -> Duration {
        self.clock.now()
    }

    /// Takes the next message, if one has come. Calling it also keeps the connection alive.
    pub fn receive(&mut self) -> Result<Option<ServerMessage>, Closed> {
        let now = Instant::now();
        let since_last_poll = now - self.polled_at;
        self.polled_at = now;

        let Some(bytes) = self.socket.receive()? else {
            if self.me.is_some() && now >= self.sent_at + HEARTBEAT {
                self.send(Vec::new());
            }
            self.silence += since_last_poll.min(LONGEST_POLL);
            if self.silence > LONGEST_SILENCE {
                return Err(Closed("it does not answer".into()));
            }
            return Ok(None);
        };
        self.silence = Duration::ZERO;

        let message = decode(&bytes).ok_or_else(|| Closed("it is no relay of this Coil".into()))?;
        match message {
            ServerMessage::Welcome { join, at, .. } => {
                self.me = Some(join.member);
                self.note_answer(at, now);
            }
            ServerMessage::Relayed { from, at, .. } if Some(from) == self.me => {
                self.note_answer(at, now);
            }
            ServerMessage::Heartbeat { at } => self.note_answer(at, now),
            _ => {}
        }
        Ok(Some(message))
    }

    /// Times the round trip of the oldest unanswered message, which the relay has stamped with
    /// `at`.
    fn note_answer(&mut self, at: u64, now: Instant) {
        if let Some(sent_at) = self.unanswered.pop_front() {
            self.clock.adjust(sent_at, Duration::from_millis(at), now);
        }
    }
}

/// An estimate of the relay's clock, taken from the quickest round trip. That one has had the least
/// room for a delay in only one direction.
struct RelayClock {
    quickest_trip: Duration,
    /// When that trip ended, by this device's clock.
    measured_at: Instant,
    /// What the relay's clock read at that same moment.
    reading: Duration,
}

impl RelayClock {
    fn new(now: Instant) -> Self {
        Self {
            quickest_trip: Duration::MAX,
            measured_at: now,
            reading: Duration::ZERO,
        }
    }

    fn now(&self) -> Duration {
        self.reading.saturating_add(self.measured_at.elapsed())
    }

    /// Takes in one round trip. The relay is assumed to have stamped the message halfway through
    /// it.
    fn adjust(&mut self, sent_at: Instant, stamp: Duration, answered_at: Instant) {
        let trip = answered_at - sent_at;
        self.quickest_trip = self.quickest_trip.saturating_add(AGEING);
        if trip <= self.quickest_trip {
            self.quickest_trip = trip;
            self.measured_at = answered_at;
            self.reading = stamp + trip / 2;
        }
    }
}
