//! A room's state, as a value that follows from the relay's messages alone.
//!
//! Every member gets those messages in the same order. So all have the same room, and it goes on
//! whichever of them leaves.
//!
//! These types are sent between devices, so the order of their variants and fields is the wire
//! format.

mod input;
mod ledger;
mod matches;
mod messages;
mod players;
mod roster;
mod round_log;
mod setup;
#[cfg(test)]
mod tests;

use coil_relay::protocol::{MAX_MEMBERS, MemberId};
use serde::{Deserialize, Serialize};

pub(super) use self::{
    input::Input,
    messages::{ClientMessage, ReplayMessage},
    round_log::{Ending, Report},
};
pub(crate) use self::{
    ledger::Ledger,
    matches::Match,
    messages::Draw,
    players::{Person, Player, PlayerId, Strength},
    round_log::{RoundId, RoundLog, Verdict},
    setup::{Setup, online_rules},
};
use crate::session::kinds::{Wardrobe, party::SEATS};

pub(crate) const PEOPLE_PER_DEVICE: usize = 2;
/// A round needs this many players, who may be bots.
pub(crate) const FEWEST_PLAYERS: usize = 2;
/// Some device reports more often than this in any round, so a longer gap is the relay's own stall.
const LONGEST_GAP_MS: u64 = 500;

/// Who is in a room, what its host has chosen, and how its rounds have gone.
#[derive(Serialize, Deserialize, Clone, Debug, Default, PartialEq)]
pub(crate) struct Room {
    /// The members who are here and have introduced themselves, with the host first.
    members: Vec<Member>,
    pub ledger: Ledger,
    /// The round that is under way, or else the latest one.
    pub round: Option<RoundLog>,
    clock: RoomClock,
}

/// A device in the room.
#[derive(Serialize, Deserialize, Clone, Debug, PartialEq)]
struct Member {
    id: MemberId,
    /// How many people want to play at the device, and how many of them have a place.
    wanted: usize,
    seated: usize,
    /// It is `Some` while the member is ready for the next round.
    ready: Option<Draw>,
}

impl Member {
    fn player_ids(&self) -> impl Iterator<Item = PlayerId> {
        let member = self.id;
        (0..self.seated).map(move |seat| PlayerId::Person { member, seat })
    }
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

impl Room {
    /// Makes a room that nobody is in yet, from what a member remembers of it.
    pub(super) fn from_ledger(ledger: Ledger) -> Self {
        Self {
            ledger,
            ..Self::default()
        }
    }

    /// Returns the member who sets the room up: of those who have a place, the one who came first.
    pub fn host(&self) -> Option<MemberId> {
        let first = self.members.iter().find(|member| member.seated > 0);
        first.map(|member| member.id)
    }

    /// Returns the players who are not bots, in the order of their seats.
    pub fn people(&self) -> impl Iterator<Item = Player> {
        let ids = self.members.iter().flat_map(Member::player_ids);
        ids.filter_map(|id| self.ledger.roster.player(id))
    }

    /// Returns who would play a round that everyone is ready for: the people, and a bot for each
    /// seat after theirs that has one.
    pub fn players(&self) -> Vec<Player> {
        let mut players: Vec<Player> = self.people().collect();
        if let Some(setup) = self.ledger.setup() {
            let first_free_seat = players.len();
            players.extend((first_free_seat..SEATS).filter_map(|seat| setup.bot_in(seat)));
        }
        players
    }

    /// Returns who would play a round that started without those who are not ready.
    pub fn ready_players(&self) -> Vec<Player> {
        let mut players = self.players();
        players.retain(|player| player.member().is_none_or(|member| self.is_ready(member)));
        players
    }

    /// Returns the skins of these players.
    pub fn wardrobe(&self, players: &[Player]) -> Wardrobe {
        self.ledger.roster.wardrobe(players)
    }

    pub fn is_ready(&self, id: MemberId) -> bool {
        self.member(id).is_some_and(|member| member.ready.is_some())
    }

    /// Whether a round is under way.
    pub fn is_playing(&self) -> bool {
        self.round
            .as_ref()
            .is_some_and(|round| round.verdict.is_none())
    }

    /// Returns the people who play in the round, but have not been heard from for a while.
    pub fn stalling_players(&self) -> Vec<&Player> {
        match &self.round {
            Some(round) => round.stalling_players(self.clock.now),
            None => Vec::new(),
        }
    }

    /// Whether a member has introduced itself and found no place.
    pub(super) fn has_turned_away(&self, id: MemberId) -> bool {
        self.member(id).is_some_and(|member| member.seated == 0)
    }

    /// Whether a member has brought more people than there were places for.
    pub(super) fn has_too_few_places_for(&self, id: MemberId) -> bool {
        self.member(id)
            .is_some_and(|member| member.seated < member.wanted)
    }

    /// Whether a host has removed this member.
    pub(super) fn has_removed(&self, id: MemberId) -> bool {
        self.ledger.roster.has_removed(id)
    }

    /// Checks a room that another device has sent, and cleans its names. Returns `None` if it is
    /// outside the bounds that any room keeps.
    pub(super) fn validated(mut self) -> Option<Self> {
        let has_sane_members = self.members.len() <= MAX_MEMBERS
            && self
                .members
                .iter()
                .all(|own| own.seated <= PEOPLE_PER_DEVICE);
        let has_valid_round = self.round.as_ref().is_none_or(RoundLog::is_valid);
        if !has_sane_members || self.seated_ids().len() > SEATS || !has_valid_round {
            return None;
        }

        self.ledger = self.ledger.validated()?;
        if let Some(round) = &mut self.round {
            for player in &mut round.players {
                player.sanitize();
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

    fn member(&self, id: MemberId) -> Option<&Member> {
        self.members.iter().find(|member| member.id == id)
    }

    fn seated_ids(&self) -> Vec<PlayerId> {
        self.members.iter().flat_map(Member::player_ids).collect()
    }
}
