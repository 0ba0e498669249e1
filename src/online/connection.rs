//! One connection to a relay: keeps it alive, notices when it is not, and learns the relay's clock.

use std::{collections::VecDeque, time::Duration};

use bevy::platform::time::Instant;
use coil_relay::protocol::{Hello, Member, News, decode};
use coil_rules::localization::Phrase;

use super::socket::{Closed, Socket};

const HEARTBEAT: Duration = Duration::from_secs(1);
const LONGEST_SILENCE: Duration = Duration::from_secs(6);
/// A longer gap between two polls is this device's own stall, and no silence of the relay's.
const LONGEST_POLL: Duration = Duration::from_millis(300);
/// The quickest round trip counts as this much slower with each later one, so that drift is followed.
const AGEING: Duration = Duration::from_micros(200);

pub(super) struct Connection {
    socket: Socket,
    me: Option<Member>,
    /// When each message went whose answer has yet to come.
    unanswered: VecDeque<Instant>,
    sent_at: Instant,
    polled_at: Instant,
    silence: Duration,
    quickest_trip: Duration,
    /// One moment, by this device's clock and by the relay's.
    same_moment: (Instant, Duration),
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
            quickest_trip: Duration::MAX,
            same_moment: (now, Duration::ZERO),
        };
        connection.send(serde_json::to_vec(hello).expect("it is plain data"));
        Ok(connection)
    }

    pub fn send(&mut self, message: Vec<u8>) {
        self.sent_at = Instant::now();
        self.unanswered.push_back(self.sent_at);
        self.socket.send(message);
    }

    pub fn relay_time(&self) -> Duration {
        self.same_moment
            .1
            .saturating_add(self.same_moment.0.elapsed())
    }

    pub fn receive(&mut self) -> Result<Option<News>, Closed> {
        let now = Instant::now();
        let passed = now - std::mem::replace(&mut self.polled_at, now);
        let Some(bytes) = self.socket.receive().transpose()? else {
            if self.me.is_some() && now >= self.sent_at + HEARTBEAT {
                self.send(Vec::new());
            }
            self.silence += passed.min(LONGEST_POLL);
            let is_dead = self.silence > LONGEST_SILENCE;
            return if is_dead {
                Err(Closed("it does not answer".into()))
            } else {
                Ok(None)
            };
        };
        self.silence = Duration::ZERO;
        let news = decode(&bytes).ok_or_else(|| Closed("it is no relay of this Coil".into()))?;
        match news {
            News::Welcome { arrival, at, .. } => {
                self.me = Some(arrival.member);
                self.time_answer(at, now);
            }
            News::Said { from, at, .. } if Some(from) == self.me => self.time_answer(at, now),
            News::Beat { at } => self.time_answer(at, now),
            _ => {}
        }
        Ok(Some(news))
    }

    /// The quickest trip has the least room for a delay on one way only.
    fn time_answer(&mut self, at: u64, now: Instant) {
        let Some(trip) = self.unanswered.pop_front().map(|sent| now - sent) else {
            return;
        };
        self.quickest_trip = self.quickest_trip.saturating_add(AGEING);
        if trip <= self.quickest_trip {
            self.quickest_trip = trip;
            self.same_moment = (now, Duration::from_millis(at) + trip / 2);
        }
    }
}
