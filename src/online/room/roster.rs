//! Everyone who has been in a room lately, whether or not they are there now.

use coil_relay::protocol::MemberId;
use coil_rules::replay::PlayerName;
use serde::{Deserialize, Serialize};

use super::{Person, Player, PlayerId};
use crate::session::kinds::Wardrobe;

/// How many people are remembered. With more, their colours would be too hard to tell apart.
const MOST_PEOPLE: usize = 8;
/// How many members are remembered in each of the other two lists.
const MOST_MEMBERS: usize = 32;

/// The people of a room, with what stays theirs when they leave and come back.
#[derive(Serialize, Deserialize, Clone, Debug, Default, PartialEq)]
pub(super) struct Roster {
    /// The people, in the order in which they first came. That order decides their colours.
    people: Vec<Enrolled>,
    /// The members, in the order in which they become the host.
    seniority: Vec<MemberId>,
    /// The members whom a host has removed.
    removed: Vec<MemberId>,
}

#[derive(Serialize, Deserialize, Clone, Debug, PartialEq)]
struct Enrolled {
    id: PlayerId,
    person: Person,
}

impl Roster {
    /// Returns a person as a player. One with no name goes by their place in the roster.
    pub fn player(&self, id: PlayerId) -> Option<Player> {
        let place = self.place_of(id)?;
        let typed = &self.people[place].person.name;
        let name = if typed.is_empty() {
            PlayerName::Player(place as u8)
        } else {
            PlayerName::Person(typed.clone())
        };
        Some(Player { id, name })
    }

    /// Returns everyone's skin, and which of them each of these players wears.
    pub fn wardrobe(&self, players: &[Player]) -> Wardrobe {
        let mut wardrobe = Wardrobe::default();
        for enrolled in &self.people {
            wardrobe.skins.push(enrolled.person.skin.clone());
        }
        for player in players {
            wardrobe.worn.push(self.place_of(player.id));
        }
        wardrobe
    }

    /// Returns a member's place in the line to be host.
    pub fn rank_of(&self, member: MemberId) -> usize {
        let place = self.seniority.iter().position(|&other| other == member);
        place.unwrap_or(usize::MAX)
    }

    pub fn has_removed(&self, member: MemberId) -> bool {
        self.removed.contains(&member)
    }

    /// Adds a person, or changes their name and skin. Returns them as a player.
    pub fn enrol(&mut self, id: PlayerId, mut person: Person) -> Option<Player> {
        person.sanitize();
        person.name = self.unused_name(id, &person.name);
        match self.place_of(id) {
            Some(place) => self.people[place].person = person,
            None => self.people.push(Enrolled { id, person }),
        }
        add_once(&mut self.seniority, id.member()?);
        self.player(id)
    }

    /// Takes a member out of the line to be host. If it comes back, it joins the end.
    pub fn give_up_rank(&mut self, member: MemberId) {
        self.seniority.retain(|&other| other != member);
    }

    pub fn remove(&mut self, member: MemberId) {
        self.give_up_rank(member);
        add_once(&mut self.removed, member);
    }

    /// Adds whoever is only in the other roster, after those who are in this one.
    pub fn absorb(&mut self, other: &Self) {
        for enrolled in &other.people {
            if self.place_of(enrolled.id).is_none() {
                self.people.push(enrolled.clone());
            }
        }
        for &member in &other.seniority {
            add_once(&mut self.seniority, member);
        }
        for &member in &other.removed {
            self.remove(member);
        }
    }

    /// Forgets the earliest of those who are absent, until the roster is within its limits.
    pub fn trim(&mut self, present: &[PlayerId]) {
        let excess = self.people.len().saturating_sub(MOST_PEOPLE);
        forget_first(&mut self.people, excess, |enrolled| {
            !present.contains(&enrolled.id)
        });

        let excess = self.seniority.len().saturating_sub(MOST_MEMBERS);
        forget_first(&mut self.seniority, excess, |&member| {
            present.iter().all(|id| id.member() != Some(member))
        });

        let excess = self.removed.len().saturating_sub(MOST_MEMBERS);
        self.removed.drain(..excess);
    }

    /// Cleans a roster that has come from elsewhere. Returns `None` if it is outside its limits.
    pub fn validated(mut self) -> Option<Self> {
        let fits = self.people.len() <= MOST_PEOPLE
            && self.seniority.len() <= MOST_MEMBERS
            && self.removed.len() <= MOST_MEMBERS;
        for enrolled in &mut self.people {
            enrolled.person.sanitize();
        }
        fits.then_some(self)
    }

    fn place_of(&self, id: PlayerId) -> Option<usize> {
        self.people.iter().position(|enrolled| enrolled.id == id)
    }

    /// Returns the wanted name, with a number after it if someone else has that name already.
    fn unused_name(&self, id: PlayerId, wanted: &str) -> String {
        let is_taken = |name: &str| {
            self.people
                .iter()
                .any(|other| other.id != id && other.person.name == name)
        };
        let mut name = wanted.to_owned();
        let mut number = 1;
        while !name.is_empty() && is_taken(&name) {
            number += 1;
            let suffix = format!(" {number}");
            let room = PlayerName::LONGEST - suffix.len();
            name = wanted.chars().take(room).collect::<String>() + &suffix;
        }
        name
    }
}

fn add_once(members: &mut Vec<MemberId>, member: MemberId) {
    if !members.contains(&member) {
        members.push(member);
    }
}

/// Removes the first `count` items that may be forgotten.
fn forget_first<T>(items: &mut Vec<T>, count: usize, may_forget: impl Fn(&T) -> bool) {
    for _ in 0..count {
        if let Some(index) = items.iter().position(&may_forget) {
            items.remove(index);
        }
    }
}
