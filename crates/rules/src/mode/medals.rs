//! What a mode asks for bronze, silver and gold.

use super::{
    Mode, Record,
    check::{Fault, fault},
};
use crate::localization::{Phrase, phrase, verbatim};

/// From the least to the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Medal {
    /// The first to be earned.
    Bronze,
    /// The second.
    Silver,
    /// The best.
    Gold,
}

impl Medal {
    fn key(self) -> &'static str {
        ["medals.bronze", "medals.silver", "medals.gold"][self as usize]
    }

    /// What its picture and its message go by.
    pub fn id(self) -> &'static str {
        &self.key()["medals.".len()..]
    }

    /// What the player reads.
    pub fn name(self) -> Phrase {
        phrase!(format!("option-medals-{}", self.id()))
    }
}

/// The marks at which a mode gives its medals.
#[derive(Clone, Debug, PartialEq)]
pub struct Medals {
    /// The easiest first, each with its points or, by time, its seconds.
    pub marks: Vec<(Medal, u32)>,
    /// Whether they are for a quick win, and not for points.
    pub by_time: bool,
    /// Whether that time is counted in turns instead.
    pub in_turns: bool,
}

/// What medals are given for.
#[derive(Clone, Copy)]
pub struct Feat {
    /// The top score.
    pub score: u32,
    /// The run's length.
    pub millis: u64,
    /// Of a turn-based run.
    pub turns: Option<u32>,
}

impl Medals {
    /// The best that a run earns. By time, ask only of a run that was won.
    pub fn earned(&self, feat: impl Into<Feat>) -> Option<Medal> {
        let Feat {
            score,
            millis,
            turns,
        } = feat.into();
        let is_met = |mark: u32| match (self.by_time, turns) {
            (false, _) => score >= mark,
            (true, Some(turns)) => turns <= mark,
            (true, None) => millis <= u64::from(mark) * 1000,
        };
        self.marks
            .iter()
            .rfind(|&&(_, mark)| is_met(mark))
            .map(|&(medal, _)| medal)
    }

    /// The medal to go for next, with its mark.
    pub fn next_after(&self, held: Option<Medal>) -> Option<(Medal, u32)> {
        self.marks
            .iter()
            .copied()
            .find(|&(medal, _)| Some(medal) > held)
    }
}

impl Mode {
    /// `None` if it gives none.
    pub fn medals(&self) -> Option<Medals> {
        let keys = &self.medals;
        let marks = [
            (Medal::Bronze, keys.bronze),
            (Medal::Silver, keys.silver),
            (Medal::Gold, keys.gold),
        ];
        let marks: Vec<_> = marks
            .into_iter()
            .filter_map(|(medal, mark)| Some((medal, mark?)))
            .collect();
        (!marks.is_empty() && self.play.record != Record::None).then_some(Medals {
            marks,
            by_time: self.play.record == Record::Time,
            in_turns: self.play.turns,
        })
    }

    pub(super) fn check_medals(&self) -> Result<(), Fault> {
        let Some(Medals {
            marks,
            by_time,
            in_turns,
        }) = self.medals()
        else {
            return Ok(());
        };
        for &[(easier, first), (harder, second)] in marks.array_windows() {
            if if by_time {
                second >= first
            } else {
                second <= first
            } {
                let id = match (by_time, in_turns) {
                    (false, _) => "rule-medal-points",
                    (true, false) => "rule-medal-seconds",
                    (true, true) => "rule-medal-turns",
                };
                let (key, other) = (verbatim(harder.key()), verbatim(easier.key()));
                return fault(harder.key(), phrase!(id, key, other));
            }
        }
        Ok(())
    }
}
