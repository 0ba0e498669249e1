//! A room, as a value that follows from the relay's news alone. Every member hears that in the same
//! order, so all have the same room, and none is needed for it to go on.

mod input;
mod ledger;
mod setup;
#[cfg(test)]
mod tests;

use coil_relay::protocol::{Arrival, MAX_MEMBERS, Member};
use coil_rules::localization::{Phrase, phrase, verbatim};
use serde::{Deserialize, Serialize};

pub(super) use self::{input::Input, ledger::Report};
pub(crate) use self::{
    ledger::{Ledger, Verdict},
    setup::{LONGEST_NAME, Person, Setup, Strength, online_rules},
};
use crate::session::kinds::party::{MOST_WINS, SEATS};

pub(crate) const PEOPLE_PER_DEVICE: usize = 2;
/// Someone speaks more often than this in any round, so a longer gap is the relay's own stall.
const LONGEST_GAP_MS: u64 = 500;
const WINNERS_REMEMBERED: usize = 32;

/// What a member says to the room.
#[derive(Serialize, Deserialize)]
pub(super) enum Say {
    Introduce(Vec<Person>),
    Setup(Setup),
    Start {
        seed: u64,
    },
    Report {
        round: u32,
        report: Report,
    },
    /// The room as it stood at an arrival. Everyone sends it, and the first counts.
    CatchUp(Arrival, Box<Room>),
}

#[derive(Serialize, Deserialize, Clone, Copy, Debug, PartialEq)]
pub(crate) enum Who {
    /// The first or the second at a device.
    Person(Member, usize),
    /// With its seat.
    Bot(usize, Strength),
}

#[derive(Serialize, Deserialize, Clone, Debug, PartialEq)]
pub(crate) struct Player {
    pub who: Who,
    pub person: Person,
}

#[derive(Serialize, Deserialize, Clone, Debug, Default, PartialEq)]
pub(crate) struct Room {
    /// Those who have introduced themselves, by number. One for whom there was no place has no people.
    members: Vec<(Member, Vec<Person>)>,
    pub setup: Option<Setup>,
    wins: Vec<(Who, u32)>,
    /// The one under way, or else the latest.
    pub round: Option<Ledger>,
    /// The relay's clock without its stalls, and what that last read.
    clock: (u64, u64),
}

impl Player {
    pub fn member(&self) -> Option<Member> {
        match self.who {
            Who::Person(member, _) => Some(member),
            Who::Bot(..) => None,
        }
    }

    /// `place` is among the players, from 0.
    pub fn name(&self, place: usize) -> Phrase {
        match self.who {
            Who::Bot(..) => phrase!("bot-name", number = place + 1),
            _ if self.person.name.is_empty() => phrase!("player.short", number = place + 1),
            _ => verbatim(&self.person.name),
        }
    }
}

impl Room {
    pub fn host(&self) -> Option<Member> {
        self.people().next().and_then(|first| first.member())
    }

    pub fn people(&self) -> impl Iterator<Item = Player> {
        self.members.iter().flat_map(|(member, people)| {
            let player = |(seat, person)| Player {
                who: Who::Person(*member, seat),
                person,
            };
            people.iter().cloned().enumerate().map(player)
        })
    }

    /// Who would play a round that started now.
    pub fn players(&self) -> Vec<Player> {
        let seats = self.setup.iter().flat_map(|setup| setup.bots).enumerate();
        let bots = seats.skip(self.people().count()).filter_map(|(seat, bot)| {
            Some(Player {
                who: Who::Bot(seat, bot?),
                person: Person::default(),
            })
        });
        self.people().chain(bots).collect()
    }

    pub fn wins(&self, who: Who) -> u32 {
        self.wins
            .iter()
            .find(|&&(own, _)| own == who)
            .map_or(0, |&(_, wins)| wins)
    }

    pub fn wins_needed(&self) -> u32 {
        self.setup
            .as_ref()
            .map_or(1, |setup| setup.wins_needed.clamp(1, MOST_WINS))
    }

    pub fn has_champion(&self) -> bool {
        self.wins
            .iter()
            .any(|&(_, wins)| wins >= self.wins_needed())
    }

    pub fn is_playing(&self) -> bool {
        self.round
            .as_ref()
            .is_some_and(|round| round.verdict.is_none())
    }

    pub(super) fn has_turned_away(&self, member: Member) -> bool {
        self.members
            .iter()
            .any(|(own, people)| *own == member && people.is_empty())
    }

    /// What is left of it when everyone has gone.
    pub(super) fn emptied(mut self) -> Self {
        for (member, _) in self.members.clone() {
            self.see_off(member);
        }
        self
    }

    /// A room from a stranger, if it is one that could have come about.
    pub(super) fn checked(mut self) -> Option<Self> {
        let of_members = self.members.iter_mut().flat_map(|(_, people)| people);
        let of_round = self.round.iter_mut().flat_map(|round| &mut round.players);
        of_members
            .chain(of_round.map(|player| &mut player.person))
            .for_each(Person::tidy);
        let is_sound = |round: &Ledger| round.players.len() <= SEATS && round.is_sound();
        let is_sound = self.members.len() <= MAX_MEMBERS
            && self.people().count() <= SEATS
            && self.setup.iter().all(Setup::is_small)
            && self.round.iter().all(is_sound);
        is_sound.then_some(self)
    }

    pub(super) fn abridged(mut self) -> Self {
        self.round.iter_mut().for_each(Ledger::abridge);
        self
    }

    pub(super) fn see_off(&mut self, member: Member) {
        self.members.retain(|&(own, _)| own != member);
        self.follow_round(|round, _| round.drop_out(|device| device.member == member));
    }

    /// Whatever is not the speaker's to say changes nothing.
    pub(super) fn hear(&mut self, from: Member, at: u64, said: Say) {
        let (now, before) = self.clock;
        self.clock = (
            now.saturating_add(at.saturating_sub(before).min(LONGEST_GAP_MS)),
            at,
        );
        let is_host = self.host() == Some(from);
        match said {
            Say::Introduce(people) => self.seat(from, people),
            Say::Setup(setup) if is_host && setup.is_small() => self.setup = Some(setup),
            Say::Start { seed } if is_host && !self.is_playing() => self.start(seed),
            Say::Report {
                round: number,
                report,
            } => self.follow_round(|round, now| {
                if round.number == number {
                    round.hear(from, &report, now);
                }
            }),
            _ => {}
        }
    }

    fn seat(&mut self, member: Member, mut people: Vec<Person>) {
        self.members.retain(|&(own, _)| own != member);
        let places = self
            .setup
            .as_ref()
            .map_or(SEATS, |setup| setup.places.clamp(2, SEATS));
        people.truncate(
            places
                .saturating_sub(self.people().count())
                .min(PEOPLE_PER_DEVICE),
        );
        people.iter_mut().for_each(Person::tidy);
        let place = self.members.partition_point(|&(own, _)| own < member);
        self.members.insert(place, (member, people));
    }

    fn start(&mut self, seed: u64) {
        let (Some(setup), players @ [_, _, ..]) = (&self.setup, &self.players()[..]) else {
            return;
        };
        if self.has_champion() {
            self.wins.clear();
        }
        let number = self
            .round
            .as_ref()
            .map_or(0, |round| round.number)
            .wrapping_add(1);
        self.round = Some(Ledger::new(
            (number, seed),
            setup.rules.clone(),
            players.into(),
            self.clock,
        ));
    }

    fn follow_round(&mut self, change: impl FnOnce(&mut Ledger, u64)) {
        let Some(round) = self.round.as_mut().filter(|round| round.verdict.is_none()) else {
            return;
        };
        change(round, self.clock.0);
        round.review(self.clock.0);
        if let Some(Verdict::Agreed {
            winner: Some(winner),
            ..
        }) = round.verdict
            && let Some(who) = round.players.get(winner).map(|player| player.who)
        {
            let wins = self.wins(who).saturating_add(1);
            self.wins.retain(|&(own, _)| own != who);
            self.wins.insert(0, (who, wins));
            self.wins.truncate(WINNERS_REMEMBERED);
        }
    }
}
