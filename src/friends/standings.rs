//! Ranks the player among their friends in one contest.

use coil_rules::{mode::DailyPuzzle, replay::Aids};

use crate::storage::{Contest, Entry, FULL_PACE, Feat, Friends, Records};

/// The player or one of their friends.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Who {
    You,
    Friend(u32),
}

/// One line of a contest's table.
#[derive(Clone, Copy)]
pub(crate) struct Placing<'a> {
    /// It is counted from 1. Equal runs share a place.
    pub place: usize,
    pub who: Who,
    pub feat: Feat,
    /// The code of the run's replay. A run of the player's that was too long to keep has none.
    pub replay: Option<&'a String>,
}

/// The player and their friends.
#[derive(Clone, Copy)]
pub(crate) struct Circle<'a> {
    pub records: &'a Records,
    pub friends: &'a Friends,
    /// The id that the player signs with, if they have shared a run.
    pub own_id: Option<u32>,
}

impl<'a> Circle<'a> {
    /// Returns everyone's best run in a contest, with the best first.
    pub fn standings(self, contest: Contest) -> Vec<Placing<'a>> {
        let order = |placing: &Placing| (placing.feat.rank(), self.id_of(placing.who));
        let mut placings: Vec<Placing> = self.own_best(contest).into_iter().collect();
        for (&id, friend) in &self.friends.friends {
            // The player may be a friend here, from before this device took their backup's id.
            if Some(id) != self.own_id
                && let Some(run) = friend.run_in(contest)
            {
                let placing = Placing {
                    place: 1,
                    who: Who::Friend(id),
                    feat: run.feat,
                    replay: Some(&run.replay),
                };
                let index = placings.partition_point(|other| order(other) < order(&placing));
                placings.insert(index, placing);
            }
        }

        let ranks: Vec<_> = placings.iter().map(|placing| placing.feat.rank()).collect();
        for placing in &mut placings {
            placing.place = 1 + ranks.partition_point(|&rank| rank < placing.feat.rank());
        }
        placings
    }

    /// Returns the id by which equals are ordered, so that every friend sees the same table.
    pub(super) fn id_of(self, who: Who) -> Option<u32> {
        match who {
            Who::You => self.own_id,
            Who::Friend(id) => Some(id),
        }
    }

    /// Whether any friend has a run in a contest.
    pub fn has_friends_in(self, contest: Contest) -> bool {
        self.friends.runs().any(|run| run.contest == contest)
    }

    /// Returns the friend who is first in a contest, unless the player is first too.
    pub fn leading_friend(self, contest: Contest) -> Option<u32> {
        let standings = self.standings(contest);
        let is_own_lead = |placing: &Placing| placing.who == Who::You && placing.place == 1;
        match standings.first()?.who {
            Who::Friend(id) if !standings.iter().any(is_own_lead) => Some(id),
            _ => None,
        }
    }

    /// Returns the player's run that ranks highest among friends. That need not be the first of its
    /// table, since any help ranks a run below all that had none.
    pub fn own_best(self, contest: Contest) -> Option<Placing<'a>> {
        let mut runs = Vec::new();
        let rules = match contest {
            Contest::Daily(day) => {
                for best in self.records.bests_of_day(day) {
                    runs.push(own_placing(best.entry, best.pace, false));
                }
                None
            }
            Contest::Puzzle(day) => Some(DailyPuzzle::of_day(day)?.mode().fingerprint()),
            Contest::Rules(fingerprint) => Some(fingerprint),
        };
        if let Some(rules) = rules {
            for table in self.records.tables_by_rules(rules) {
                let pace = table.figures().map_or(FULL_PACE, |figures| figures.pace);
                for entry in &table.entries {
                    runs.push(own_placing(entry, pace, table.by_time));
                }
            }
        }
        runs.into_iter().min_by_key(|run| run.feat.rank())
    }
}

fn own_placing(entry: &Entry, pace: u32, by_time: bool) -> Placing<'_> {
    let aids = Aids {
        assist: None,
        pace,
        hints: entry.hints.unwrap_or(0),
    };
    let feat = Feat {
        by_time,
        score: entry.score,
        millis: entry.millis,
        turns: entry.turns,
        aids,
    };
    Placing {
        place: 1,
        who: Who::You,
        feat,
        replay: entry.replay.as_ref(),
    }
}
