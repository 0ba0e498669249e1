//! A device's place in a room: getting in, catching up with the others, and getting back in.

use std::time::Duration;

use bevy::platform::time::Instant;
use coil_relay::protocol::{
    Arrival, Entry, Hello, MAX_MESSAGE_BYTES, Member, News, PROTOCOL, Refusal, decode, encode,
};
use coil_rules::twists::Twists;

use super::{
    connection::Connection,
    invitation::Invitation,
    room::{Person, Room, Say, Setup},
    socket::{self, Closed},
    trouble::Trouble,
};

/// Raise it when [`Say`], the rules or a bot change, so that such games do not meet.
const GAME_PROTOCOL: u32 = 3;
const RETRIES: u32 = 4;
const BETWEEN_RETRIES: Duration = Duration::from_secs(1);
/// News that waits for the room to be told. More means that nobody will.
const MOST_UNREAD: usize = 4000;

pub(crate) struct Membership {
    pub invitation: Invitation,
    hello: Hello,
    connection: Option<Connection>,
    stage: Stage,
    /// How many are left, and when the next may be made. Absent where a lost connection is final.
    retries: Option<(u32, Instant)>,
    people: Vec<Person>,
    pub me: Member,
    pub room: Room,
    /// This device's latest choice as host, until the room has it.
    unheard_setup: Option<Setup>,
    pub relay_has_site: bool,
    has_been_in: bool,
    /// Goes up with whatever a lobby shows.
    pub revision: u32,
}

enum Stage {
    Knocking,
    /// Waits for the room from one of those who were there before.
    CatchingUp {
        arrival: Arrival,
        earlier: Vec<Member>,
        unread: Vec<News>,
    },
    Inside,
}

impl Membership {
    pub fn new(invitation: Invitation, entry: Entry, people: Vec<Person>, twists: &Twists) -> Self {
        let names = String::from_iter(twists.0.iter().map(|twist| twist.name));
        let (release, twists) = (env!("CARGO_PKG_VERSION"), crc32fast::hash(names.as_bytes()));
        let version = format!("{release}/{GAME_PROTOCOL}/{twists:x}");
        Self {
            invitation,
            hello: Hello {
                protocol: PROTOCOL,
                version,
                token: socket::token(),
                entry,
            },
            connection: None,
            stage: Stage::Knocking,
            retries: None,
            people,
            me: 0,
            room: Room::default(),
            unheard_setup: None,
            relay_has_site: false,
            has_been_in: false,
            revision: 0,
        }
    }

    /// From now on it tries to get back in, as the same member, when the connection is lost.
    pub(super) fn allow_retries(&mut self) {
        self.retries = Some((RETRIES, Instant::now()));
    }

    pub fn is_inside(&self) -> bool {
        let is_seated = self
            .room
            .people()
            .any(|player| player.member() == Some(self.me));
        matches!(self.stage, Stage::Inside) && is_seated
    }

    pub fn has_been_in(&self) -> bool {
        self.has_been_in
    }

    pub fn is_host(&self) -> bool {
        self.is_inside() && self.room.host() == Some(self.me)
    }

    pub fn setup(&self) -> Option<&Setup> {
        self.unheard_setup
            .as_ref()
            .filter(|_| self.is_host())
            .or(self.room.setup.as_ref())
    }

    pub fn set_up(&mut self, setup: Setup) {
        if self.setup() != Some(&setup) {
            self.say(&Say::Setup(setup.clone()));
            self.unheard_setup = Some(setup);
        }
    }

    pub fn introduce(&mut self, people: Vec<Person>) {
        if std::mem::replace(&mut self.people, people) != self.people {
            self.say(&Say::Introduce(self.people.clone()));
        }
    }

    pub fn start_round(&mut self, seed: u64) {
        self.say(&Say::Start { seed });
    }

    pub(super) fn say(&mut self, words: &Say) {
        if let (Stage::Inside, Some(connection)) = (&self.stage, &mut self.connection) {
            connection.send(encode(words));
        }
    }

    pub(super) fn relay_time(&self) -> Duration {
        self.connection
            .as_ref()
            .map_or(Duration::ZERO, Connection::relay_time)
    }

    /// Takes in all that has come. After an error it is disconnected.
    pub fn poll(&mut self) -> Result<(), Trouble> {
        let polled = self.listen();
        if polled.is_err() {
            self.disconnect();
        }
        polled
    }

    pub(super) fn disconnect(&mut self) {
        (self.connection, self.stage, self.unheard_setup) = (None, Stage::Knocking, None);
        self.revision += 1;
    }

    fn listen(&mut self) -> Result<(), Trouble> {
        if self.connection.is_none() {
            if socket::is_hidden() || self.retries.is_some_and(|(_, at)| Instant::now() < at) {
                return Ok(());
            }
            let opened = Connection::open(&self.invitation.socket_address(), &self.hello);
            self.connection = Some(opened.map_err(Trouble::Other)?);
        }
        while let Some(connection) = &mut self.connection {
            match connection.receive() {
                Ok(Some(news)) => self.follow(news)?,
                Ok(None) => break,
                Err(Closed(cause)) => self.lose_connection(cause)?,
            }
        }
        match matches!(self.stage, Stage::Inside) && self.room.has_turned_away(self.me) {
            true => Err(Trouble::Refused(Refusal::Full)),
            false => Ok(()),
        }
    }

    fn lose_connection(&mut self, cause: String) -> Result<(), Trouble> {
        let was_knocking = matches!(self.stage, Stage::Knocking);
        self.disconnect();
        match &mut self.retries {
            _ if socket::is_hidden() => {}
            _ if !self.has_been_in => {
                let relay = self.invitation.relay.clone().unwrap_or_default();
                return Err(Trouble::Unreachable(relay, cause));
            }
            Some((left @ 1.., at)) => {
                *left -= 1;
                *at = Instant::now() + BETWEEN_RETRIES * u32::from(was_knocking);
            }
            _ => return Err(Trouble::RelayGone),
        }
        Ok(())
    }

    fn follow(&mut self, news: News) -> Result<(), Trouble> {
        match (&mut self.stage, news) {
            (_, News::Refused(refusal)) => return Err(Trouble::Refused(refusal)),
            (
                Stage::Knocking,
                News::Welcome {
                    arrival,
                    others,
                    has_site,
                    ..
                },
            ) => {
                (self.me, self.relay_has_site) = (arrival.member, has_site);
                (self.hello.entry, self.has_been_in) = (Entry::Join, true);
                self.stage = Stage::CatchingUp {
                    arrival,
                    earlier: others,
                    unread: Vec::new(),
                };
            }
            (Stage::Knocking, _) | (_, News::Beat { .. } | News::Welcome { .. }) => {}
            (Stage::Inside, news) => self.hear(news),
            (
                Stage::CatchingUp {
                    arrival,
                    earlier,
                    unread,
                },
                news,
            ) => {
                unread.push(news.clone());
                match news {
                    _ if unread.len() > MOST_UNREAD => return Err(Trouble::RelayGone),
                    News::Left(member) => earlier.retain(|&own| own != member),
                    News::Said { from, message, .. } if earlier.contains(&from) => {
                        if let Some(Say::CatchUp(wanted, room)) = decode(&message)
                            && wanted == *arrival
                            && let Some(room) = room.checked()
                        {
                            self.enter(room);
                        }
                    }
                    _ => {}
                }
            }
        }
        if matches!(&self.stage, Stage::CatchingUp { earlier, .. } if earlier.is_empty()) {
            self.enter(self.room.clone().emptied());
        }
        Ok(())
    }

    fn enter(&mut self, room: Room) {
        let Stage::CatchingUp { unread, .. } = std::mem::replace(&mut self.stage, Stage::Inside)
        else {
            return;
        };
        // A host who went off to send the link finds that the friend has started the room afresh.
        let before = std::mem::replace(&mut self.room, room);
        let was_host = before.host() == Some(self.me) && self.room.round.is_none();
        self.say(&Say::Introduce(self.people.clone()));
        if let Some(setup) = before.setup.filter(|_| was_host) {
            self.say(&Say::Setup(setup));
        }
        self.retries
            .iter_mut()
            .for_each(|(left, _)| *left = RETRIES);
        unread.into_iter().for_each(|news| self.hear(news));
        self.revision += 1;
    }

    fn hear(&mut self, news: News) {
        let (was_playing, mut is_report) = (self.room.is_playing(), false);
        match news {
            News::Joined(arrival) => {
                let mut words = Say::CatchUp(arrival, self.room.clone().into());
                if encode(&words).len() > MAX_MESSAGE_BYTES {
                    words = Say::CatchUp(arrival, self.room.clone().abridged().into());
                }
                self.say(&words);
            }
            News::Left(member) => self.room.see_off(member),
            News::Said { from, at, message } => {
                let Some(said) = decode(&message) else { return };
                is_report = matches!(said, Say::Report { .. });
                if let Say::Setup(setup) = &said {
                    self.unheard_setup
                        .take_if(|own| own == setup || from != self.me);
                }
                self.room.hear(from, at, said);
            }
            _ => {}
        }
        self.revision += u32::from(!is_report || was_playing != self.room.is_playing());
    }
}
