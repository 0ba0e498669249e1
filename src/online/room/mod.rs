//! A room's state, as a value that follows from the relay's messages alone.
//!
//! Every member gets those messages in the same order. So all have the same room, and it goes on
//! whichever of them leaves.
//!
//! These types are sent between devices, so the order of their variants and fields is the wire
//! format.

mod input;
mod round_log;
mod setup;
#[cfg(test)]
mod tests;

use coil_relay::protocol::{JoinId, MAX_MEMBERS, MemberId};
use coil_rules::localization::{Phrase, phrase, verbatim};
use serde::{Deserialize, Serialize};

pub(super) use self::{
    input::Input,
    round_log::{Ending, Report},
};
pub(crate) use self::{
    round_log::{RoundId, RoundLog, Verdict},
    setup::{LONGEST_NAME, Person, Setup, Strength, online_rules},
};
use crate::session::kinds::party::{MOST_WINS, SEATS};

pub(crate) const PEOPLE_PER_DEVICE: usize = 2;
/// A round needs this many players, who may be bots.
pub(crate) const FEWEST_PLAYERS: usize = 2;
/// Some device reports more often than this in any round, so a longer gap is the relay's own stall.
const LONGEST_GAP_MS: u64 = 500;
/// How many players' wins are kept, with those of players who have left.
const WINNERS_REMEMBERED: usize = 32;

/// A message from a member to its whole room. The relay passes it on without reading it.
#[derive(Serialize, Deserialize)]
pub(super) enum ClientMessage {
    /// Says who plays at the sender's device.
    Introduce(Vec<Person>),
    /// Gives the host's choices.
    Setup(Setup),
    /// Starts a round, if the host sends it.
    Start { seed: u64 },
    /// Says what the sender has done in the round of this number.
    Report { round: u32, report: Report },
    /// Gives a newcomer the room as it stood at its join. Every member sends one, and the first
    /// counts.
    CatchUp(JoinId, Box<Room>),
}

/// Identifies a player from one round to the next.
#[derive(Serialize, Deserialize, Clone, Copy, Debug, PartialEq)]
pub(crate) enum PlayerId {
    Person {
        member: MemberId,
        /// It is 0 for the first person at that device, and 1 for the second.
        seat: usize,
    },
    Bot {
        /// The bot's place among the lobby's seats.
        seat: usize,
        strength: Strength,
    },
}

/// A person or a bot who steers a snake.
#[derive(Serialize, Deserialize, Clone, Debug, PartialEq)]
pub(crate) struct Player {
    pub id: PlayerId,
    /// The name and the skin, which are empty for a bot.
    pub person: Person,
}

impl Player {
    /// Returns the device at which this player sits, or `None` for a bot.
    pub fn member(&self) -> Option<MemberId> {
        match self.id {
            PlayerId::Person { member, .. } => Some(member),
            PlayerId::Bot { .. } => None,
        }
    }

    /// Returns the name to show. A player who has none is called after its `place`, counted from 0.
    pub fn name(&self, place: usize) -> Phrase {
        if matches!(self.id, PlayerId::Bot { .. }) {
            phrase!("bot-name", number = place + 1)
        } else if self.person.name.is_empty() {
            phrase!("player.short", number = place + 1)
        } else {
            verbatim(&self.person.name)
        }
    }
}

/// Who is in a room, what its host has chosen, and how its rounds have gone.
#[derive(Serialize, Deserialize, Clone, Debug, Default, PartialEq)]
pub(crate) struct Room {
    /// The members who have introduced themselves, in the order of their numbers.
    members: Vec<Member>,
    pub setup: Option<Setup>,
    /// The players who have won a round of this match, with the latest winner first.
    winners: Vec<Winner>,
    /// The round that is under way, or else the latest one.
    pub round: Option<RoundLog>,
    clock: RoomClock,
}

/// A device in the room.
#[derive(Serialize, Deserialize, Clone, Debug, PartialEq)]
struct Member {
    id: MemberId,
    /// Those who play at the device. There are none if the room had no place for them.
    people: Vec<Person>,
}

#[derive(Serialize, Deserialize, Clone, Debug, PartialEq)]
struct Winner {
    player: PlayerId,
    wins: u32,
}

/// The relay's clock with its stalls left out, so that a stall makes no device seem silent.
#[derive(Serialize, Deserialize, Clone, Copy, Debug, Default, PartialEq)]
struct RoomClock {
    /// The room's own time, in milliseconds.
    now: u64,
    /// The time with which the relay has stamped the latest message.
    relay_time: u64,
}

impl RoomClock {
    fn advance_to(&mut self, relay_time: u64) {
        let gap = relay_time.saturating_sub(self.relay_time);
        self.now = self.now.saturating_add(gap.min(LONGEST_GAP_MS));
        self.relay_time = relay_time;
    }
}

impl Member {
    fn players(&self) -> impl Iterator<Item = Player> {
        self.people.iter().enumerate().map(|(seat, person)| Player {
            id: PlayerId::Person {
                member: self.id,
                seat,
            },
            person: person.clone(),
        })
    }
}

impl Room {
    /// Returns the member who sets the room up and starts its rounds: the earliest who has a place.
    pub fn host(&self) -> Option<MemberId> {
        self.people().next().and_then(|first| first.member())
    }

    /// Returns the players who are not bots, in the order of their seats.
    pub fn people(&self) -> impl Iterator<Item = Player> {
        self.members.iter().flat_map(Member::players)
    }

    /// Returns who would play a round that started now: the people, and a bot for each seat after
    /// theirs that has one.
    pub fn players(&self) -> Vec<Player> {
        let mut players: Vec<Player> = self.people().collect();
        let Some(setup) = &self.setup else {
            return players;
        };
        let first_free_seat = players.len();
        for seat in first_free_seat..SEATS {
            if let Some(strength) = setup.bots[seat] {
                players.push(Player {
                    id: PlayerId::Bot { seat, strength },
                    person: Person::default(),
                });
            }
        }
        players
    }

    /// Returns how many rounds of this match a player has won.
    pub fn wins(&self, player: PlayerId) -> u32 {
        self.winners
            .iter()
            .find(|winner| winner.player == player)
            .map_or(0, |winner| winner.wins)
    }

    pub fn wins_needed(&self) -> u32 {
        self.setup
            .as_ref()
            .map_or(1, |setup| setup.wins_needed.clamp(1, MOST_WINS))
    }

    /// Whether someone has won the match, so that the next round starts a new one.
    pub fn has_champion(&self) -> bool {
        self.winners
            .iter()
            .any(|winner| winner.wins >= self.wins_needed())
    }

    /// Whether a round is under way.
    pub fn is_playing(&self) -> bool {
        self.round
            .as_ref()
            .is_some_and(|round| round.verdict.is_none())
    }

    /// Whether a member has introduced itself and found no place.
    pub(super) fn has_turned_away(&self, id: MemberId) -> bool {
        self.members
            .iter()
            .any(|member| member.id == id && member.people.is_empty())
    }

    /// Returns what is left of the room when every member has gone.
    pub(super) fn emptied(mut self) -> Self {
        for member in self.members.clone() {
            self.remove_member(member.id);
        }
        self
    }

    /// Checks a room that another device has sent, and cleans its names. Returns `None` if it is
    /// outside the bounds that any room keeps.
    pub(super) fn validated(mut self) -> Option<Self> {
        let fits = self.members.len() <= MAX_MEMBERS && self.people().count() <= SEATS;
        let has_valid_setup = self.setup.as_ref().is_none_or(Setup::is_small);
        let has_valid_round = self.round.as_ref().is_none_or(RoundLog::is_valid);
        if !(fits && has_valid_setup && has_valid_round) {
            return None;
        }

        for member in &mut self.members {
            for person in &mut member.people {
                person.sanitize();
            }
        }
        if let Some(round) = &mut self.round {
            for player in &mut round.players {
                player.person.sanitize();
            }
        }
        Some(self)
    }

    /// Returns the room without its round's inputs.
    pub(super) fn abridged(mut self) -> Self {
        if let Some(round) = &mut self.round {
            round.abridge();
        }
        self
    }

    pub(super) fn remove_member(&mut self, id: MemberId) {
        self.members.retain(|member| member.id != id);

        let now = self.clock.now;
        if let Some(round) = self.round_under_way() {
            round.remove_member(id);
            round.update(now);
            self.count_win();
        }
    }

    /// Applies a message that the relay has stamped with its sender and its time. One that the
    /// sender has no right to send changes nothing.
    pub(super) fn apply(&mut self, from: MemberId, at: u64, message: ClientMessage) {
        self.clock.advance_to(at);
        let is_host = self.host() == Some(from);
        match message {
            ClientMessage::Introduce(people) => self.seat_people(from, people),
            ClientMessage::Setup(setup) if is_host && setup.is_small() => self.setup = Some(setup),
            ClientMessage::Start { seed } if is_host && !self.is_playing() => {
                self.start_round(seed);
            }
            ClientMessage::Report { round, report } => self.add_report(from, round, &report),
            _ => {}
        }
    }

    /// Seats as many of a member's people as there is room for, in the place of any it had before.
    fn seat_people(&mut self, id: MemberId, mut people: Vec<Person>) {
        self.members.retain(|member| member.id != id);

        let places = match &self.setup {
            Some(setup) => setup.places.clamp(FEWEST_PLAYERS, SEATS),
            None => SEATS,
        };
        let free_places = places.saturating_sub(self.people().count());
        people.truncate(free_places.min(PEOPLE_PER_DEVICE));
        for person in &mut people {
            person.sanitize();
        }

        let index = self.members.partition_point(|member| member.id < id);
        self.members.insert(index, Member { id, people });
    }

    fn start_round(&mut self, seed: u64) {
        let Some(setup) = &self.setup else {
            return;
        };
        let players = self.players();
        if players.len() < FEWEST_PLAYERS {
            return;
        }
        if self.has_champion() {
            self.winners.clear();
        }

        let last_number = self.round.as_ref().map_or(0, |round| round.id.number);
        let id = RoundId {
            number: last_number.wrapping_add(1),
            seed,
        };
        self.round = Some(RoundLog::new(id, setup.rules.clone(), players, self.clock));
    }

    fn add_report(&mut self, from: MemberId, round_number: u32, report: &Report) {
        let now = self.clock.now;
        let Some(round) = self.round_under_way() else {
            return;
        };
        if round.id.number == round_number {
            round.add_report(from, report, now);
        }
        round.update(now);
        self.count_win();
    }

    fn round_under_way(&mut self) -> Option<&mut RoundLog> {
        self.round.as_mut().filter(|round| round.verdict.is_none())
    }

    /// Counts a win if the round, which was under way until this message, has ended with one.
    fn count_win(&mut self) {
        let Some(player) = self.round.as_ref().and_then(RoundLog::winner) else {
            return;
        };
        let wins = self.wins(player).saturating_add(1);
        self.winners.retain(|winner| winner.player != player);
        self.winners.insert(0, Winner { player, wins });
        self.winners.truncate(WINNERS_REMEMBERED);
    }
}
