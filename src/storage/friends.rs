//! The player's friends, and the best run that each has sent for each table or day.

use std::{cmp::Reverse, collections::BTreeMap};

use chrono::NaiveDate;
use coil_rules::{
    localization::{Phrase, phrase, verbatim},
    mode::RunResult,
    replay::{Aids, PlayerName, Sender, SignedRun},
};
use serde::{Deserialize, Serialize};

use super::{Document, FULL_PACE, Versioned};

/// Everyone whose runs have arrived. The names of the fields are the keys of `friends.json`.
#[derive(Serialize, Deserialize, Default, Clone, PartialEq)]
#[serde(default)]
pub(crate) struct Friends {
    /// Each friend, by the id that their runs are signed with.
    pub friends: BTreeMap<u32, Friend>,
}

#[derive(Serialize, Deserialize, Default, Clone, PartialEq)]
#[serde(default)]
pub(crate) struct Friend {
    /// The name that they sign with, which may be empty.
    pub name: String,
    /// What the player has chosen to call them. It is never passed on.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub nickname: Option<String>,
    pub runs: Vec<FriendRun>,
}

/// A friend's best run in one contest.
#[derive(Serialize, Deserialize, Clone, PartialEq)]
pub(crate) struct FriendRun {
    pub contest: Contest,
    /// The name of its mode.
    pub name: String,
    pub feat: Feat,
    /// The code of its replay.
    pub replay: String,
}

/// What friends compete in. Unlike a table of records, it holds the runs of every game speed.
#[derive(Serialize, Deserialize, Clone, Copy, PartialEq)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Contest {
    /// The timed board of this day.
    Daily(NaiveDate),
    /// The puzzle of this day.
    Puzzle(NaiveDate),
    /// A mode or a level, by the fingerprint of its rules.
    Rules(u32),
}

/// What a run has achieved, and with what help.
#[derive(Serialize, Deserialize, Clone, Copy, PartialEq)]
pub(crate) struct Feat {
    /// Whether it is measured by how quickly it won, and not by its score.
    pub by_time: bool,
    pub score: u32,
    pub millis: u64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub turns: Option<u32>,
    #[serde(default, skip_serializing_if = "Aids::are_none")]
    pub aids: Aids,
}

/// A value that sorts better runs first. Its fields are compared in their order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Rank {
    is_assisted: bool,
    is_slowed: bool,
    is_hinted: bool,
    score: Reverse<u32>,
    turns: Option<u32>,
    hints: u32,
    millis: u64,
}

impl Contest {
    /// Returns its day, if it is one of the two dailies.
    pub fn day(self) -> Option<NaiveDate> {
        match self {
            Self::Daily(day) | Self::Puzzle(day) => Some(day),
            Self::Rules(_) => None,
        }
    }
}

impl Feat {
    pub fn rank(&self) -> Rank {
        Rank {
            is_assisted: self.aids.assist.is_some(),
            is_slowed: self.aids.pace < FULL_PACE,
            is_hinted: self.aids.hints > 0,
            score: Reverse(if self.by_time { 0 } else { self.score }),
            turns: self.turns,
            hints: self.aids.hints,
            millis: self.millis,
        }
    }
}

impl From<Feat> for RunResult {
    fn from(feat: Feat) -> Self {
        Self {
            score: feat.score,
            millis: feat.millis,
            turns: feat.turns,
        }
    }
}

impl Friend {
    pub fn run_in(&self, contest: Contest) -> Option<&FriendRun> {
        self.runs.iter().find(|run| run.contest == contest)
    }

    /// Returns the player's name for them, or else their own.
    pub fn shown_name(&self) -> String {
        PlayerName::clean(self.nickname.as_ref().unwrap_or(&self.name))
    }
}

impl Versioned for Friends {}

impl Document for Friends {
    const FILE: &str = "friends.json";
    const ABSORB: Option<fn(&mut Self, &Self)> = Some(|own, other| {
        own.absorb(other);
    });
}

impl Friends {
    /// These limits keep the file to about a megabyte, which is a fifth of a browser's storage.
    const MOST_FRIENDS: usize = 50;
    const MOST_RUNS: usize = 2000;
    const MOST_CODE_BYTES: usize = 600_000;

    pub fn runs(&self) -> impl Iterator<Item = &FriendRun> {
        self.friends.values().flat_map(|friend| &friend.runs)
    }

    /// Returns a friend's run in a contest, as it is passed on.
    pub fn signed_run(&self, id: u32, contest: Contest) -> Option<SignedRun> {
        let friend = self.friends.get(&id)?;
        let name = friend.name.clone();
        Some(SignedRun {
            sender: Sender { id, name },
            replay: friend.run_in(contest)?.replay.clone(),
        })
    }

    /// Returns what a friend is called. Those of the same name are numbered.
    pub fn name_of(&self, id: u32) -> Phrase {
        let text = self.friends.get(&id).map(Friend::shown_name);
        let text = text.unwrap_or_default();
        let earlier = self.friends.range(..id);
        let namesakes = earlier.filter(|(_, other)| other.shown_name() == text);
        let number = namesakes.count() + 1;
        let name = name_or_friend(&text);
        if number == 1 {
            name
        } else {
            phrase!("friends.namesake", name, number)
        }
    }

    /// Keeps a run if it is the sender's best in its contest, and returns whether it is. The error
    /// says which limit leaves no room for it.
    pub fn file(&mut self, sender: &Sender, run: &FriendRun) -> Result<bool, Phrase> {
        let known = self.friends.get(&sender.id);
        if known.is_none() && self.friends.len() >= Self::MOST_FRIENDS {
            return Err(phrase!("no-room.friends", most = Self::MOST_FRIENDS));
        }
        let earlier = known.and_then(|friend| friend.run_in(run.contest));
        let is_best = earlier.is_none_or(|earlier| run.feat.rank() < earlier.feat.rank());
        if is_best && !self.has_room_for(run, earlier) {
            return Err(phrase!("no-room.friends-runs", most = Self::MOST_RUNS));
        }

        let friend = self.friends.entry(sender.id).or_default();
        // An old run may come round again in someone's table, with a name that is out of date.
        if !sender.name.is_empty() && (is_best || friend.name.is_empty()) {
            friend.name.clone_from(&sender.name);
        }
        if is_best {
            friend.runs.retain(|own| own.contest != run.contest);
            friend.runs.push(run.clone());
        }
        Ok(is_best)
    }

    fn has_room_for(&self, run: &FriendRun, replaced: Option<&FriendRun>) -> bool {
        let mut count = self.runs().count() + 1;
        let mut bytes = self.runs().map(|own| own.replay.len()).sum::<usize>() + run.replay.len();
        if let Some(replaced) = replaced {
            count -= 1;
            bytes -= replaced.replay.len();
        }
        count <= Self::MOST_RUNS && bytes <= Self::MOST_CODE_BYTES
    }

    /// Adds the other's friends and runs, and returns why each run that had no room was left out.
    pub fn absorb(&mut self, other: &Self) -> Vec<Phrase> {
        let mut reasons = Vec::new();
        for (&id, theirs) in &other.friends {
            let name = theirs.name.clone();
            let sender = Sender { id, name };
            if self.friends.len() < Self::MOST_FRIENDS {
                self.friends.entry(id).or_insert_with(|| Friend {
                    runs: Vec::new(),
                    ..theirs.clone()
                });
            }
            for run in &theirs.runs {
                reasons.extend(self.file(&sender, run).err());
            }
            if let Some(own) = self.friends.get_mut(&id)
                && own.nickname.is_none()
            {
                own.nickname.clone_from(&theirs.nickname);
            }
        }
        reasons
    }

    /// Drops the runs of the dailies before this day.
    pub fn forget_before(&mut self, first_kept: NaiveDate) {
        for friend in self.friends.values_mut() {
            let is_kept = |run: &FriendRun| run.contest.day().is_none_or(|day| day >= first_kept);
            friend.runs.retain(is_kept);
        }
    }
}

/// Returns a name as it is shown. Someone who has given none is called "Friend".
pub(crate) fn name_or_friend(name: &str) -> Phrase {
    if name.is_empty() {
        "friends.unnamed".into()
    } else {
        verbatim(name)
    }
}
