//! What members say to their room, and how each message changes it.

use coil_relay::protocol::{JoinId, MemberId};
use serde::{Deserialize, Serialize};

use super::{
    FEWEST_PLAYERS, Ledger, Member, PEOPLE_PER_DEVICE, Person, PlayerId, Report, Room, RoundId,
    RoundLog, Setup,
};
use crate::session::kinds::party::SEATS;

/// A message from a member to its whole room. The relay passes it on without reading it.
#[derive(Serialize, Deserialize)]
pub(in crate::online) enum ClientMessage {
    /// Offers what the sender remembers of the room, as it comes in.
    Remember(Box<Ledger>),
    /// Says who plays at the sender's device.
    Introduce(Vec<Person>),
    /// Gives the host's choices.
    Setup(Setup),
    /// Says that the sender is ready, or with `None` that it no longer is. A round starts as soon
    /// as everyone is.
    Ready(Option<Draw>),
    /// Starts a round without those who are not ready, if the host sends it.
    StartWithoutRest,
    /// Says what the sender has done in the round of this number.
    Report { round: u32, report: Report },
    /// Puts a member out of the room for good, if the host sends it.
    Remove(MemberId),
    /// Says that the sender leaves on purpose, and does not expect to be the host on coming back.
    Goodbye,
    /// Gives a newcomer the room as it stood at its join. Every member sends one, and the first
    /// counts.
    CatchUp(JoinId, Box<Room>),
    /// Passes a replay between members. It changes nothing in the room.
    Replay(ReplayMessage),
}

/// How a member gets the replays of rounds that it has missed. A round is named by its key.
#[derive(Serialize, Deserialize)]
pub(in crate::online) enum ReplayMessage {
    Wanted { keys: Vec<u64> },
    Sent { key: u64, code: String },
}

/// The random numbers that a member offers for the next round. The host's are used.
#[derive(Serialize, Deserialize, Clone, Copy, Debug, PartialEq)]
pub(crate) struct Draw {
    pub seed: u64,
    /// Tells the round from any other, even from one with the same seed.
    pub key: u64,
}

impl Room {
    /// Applies a message that the relay has stamped with its sender and its time. One that the
    /// sender has no right to send changes nothing.
    pub(in crate::online) fn apply(&mut self, from: MemberId, at: u64, message: ClientMessage) {
        self.clock.advance_to(at);
        if self.has_removed(from) {
            return;
        }
        let is_host = self.host() == Some(from);
        match message {
            ClientMessage::Remember(ledger) => self.merge_ledger(*ledger),
            ClientMessage::Introduce(people) => self.seat_people(from, people),
            ClientMessage::Setup(setup) if is_host && setup.is_small() => {
                self.ledger.set_up(setup);
                self.hold_next_round();
            }
            ClientMessage::Ready(draw) if !self.is_playing() => self.set_ready(from, draw),
            ClientMessage::StartWithoutRest if is_host && !self.is_playing() => self.start_round(),
            ClientMessage::Report { round, report } => self.add_report(from, round, &report),
            ClientMessage::Remove(member) if is_host && member != from => {
                self.ledger.roster.remove(member);
                self.remove_member(member);
                self.tidy_roster();
            }
            ClientMessage::Goodbye => {
                self.ledger.roster.give_up_rank(from);
                self.remove_member(from);
            }
            _ => {}
        }
    }

    /// Takes a member out of the room, and out of its round. The ledger still knows it.
    pub(in crate::online) fn remove_member(&mut self, id: MemberId) {
        let had_place = self.member(id).is_some_and(|member| member.seated > 0);
        self.members.retain(|member| member.id != id);
        if had_place {
            // It may only be reloading, so the next round must not start by itself without it.
            self.hold_next_round();
        }
        self.update_round(|round| round.remove_member(id));
    }

    /// Takes back the host's readiness, after a change that the host may want to wait out.
    fn hold_next_round(&mut self) {
        if let Some(host) = self.host() {
            self.set_ready(host, None);
        }
    }

    fn merge_ledger(&mut self, ledger: Ledger) {
        let Some(ledger) = ledger.validated() else {
            return;
        };
        self.ledger.merge(ledger, &self.seated_ids());
        for member in self.members.clone() {
            if self.has_removed(member.id) {
                self.remove_member(member.id);
            }
        }
        self.tidy_roster();
    }

    /// Seats as many of a member's people as there is room for, in the place of any it had before.
    fn seat_people(&mut self, id: MemberId, people: Vec<Person>) {
        let ready = self.member(id).and_then(|member| member.ready);
        self.members.retain(|member| member.id != id);

        let places = match self.ledger.setup() {
            Some(setup) => setup.places.clamp(FEWEST_PLAYERS, SEATS),
            None => SEATS,
        };
        let wanted = people.len().min(PEOPLE_PER_DEVICE);
        let seated = wanted.min(places.saturating_sub(self.seated_ids().len()));
        for (seat, person) in people.into_iter().take(seated).enumerate() {
            let player_id = PlayerId::Person { member: id, seat };
            if let Some(player) = self.ledger.roster.enrol(player_id, person) {
                self.ledger.rename(&player);
            }
        }

        self.members.push(Member {
            id,
            wanted,
            seated,
            ready,
        });
        self.tidy_roster();
    }

    /// Keeps the roster within its limits, and the members in its order.
    fn tidy_roster(&mut self) {
        let present = self.seated_ids();
        let roster = &mut self.ledger.roster;
        roster.trim(&present);
        self.members
            .sort_by_cached_key(|member| roster.rank_of(member.id));
    }

    fn set_ready(&mut self, id: MemberId, draw: Option<Draw>) {
        let Some(member) = self.members.iter_mut().find(|member| member.id == id) else {
            return;
        };
        member.ready = draw;

        let is_awaited = |member: &Member| member.seated > 0 && member.ready.is_none();
        if draw.is_some() && !self.members.iter().any(is_awaited) {
            self.start_round();
        }
    }

    /// Starts a round for those who are ready, if the host is and they are enough.
    fn start_round(&mut self) {
        let host = self.host().and_then(|id| self.member(id));
        let Some(draw) = host.and_then(|host| host.ready) else {
            return;
        };
        let Some(rules) = self.ledger.setup().map(|setup| setup.rules.clone()) else {
            return;
        };
        let players = self.ready_players();
        if players.len() < FEWEST_PLAYERS {
            return;
        }

        let id = RoundId {
            number: self.ledger.start_round(),
            seed: draw.seed,
            key: draw.key,
        };
        self.round = Some(RoundLog::new(id, rules, players, self.clock));
        for member in &mut self.members {
            member.ready = None;
        }
    }

    fn add_report(&mut self, from: MemberId, round_number: u32, report: &Report) {
        let now = self.clock.now;
        self.update_round(|round| {
            if round.id.number == round_number {
                round.add_report(from, report, now);
            }
        });
    }

    /// Changes the round that is under way, and counts it if that has ended it.
    fn update_round(&mut self, change: impl FnOnce(&mut RoundLog)) {
        let Some(round) = &mut self.round else {
            return;
        };
        if round.verdict.is_some() {
            return;
        }
        change(round);
        round.update(self.clock.now);
        self.ledger.count_round(round);
    }
}
