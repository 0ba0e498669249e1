//! What a mode asks for bronze, silver and gold.

use super::{
    Mode, Record,
    check::{Fault, fault},
};
use crate::locale::{Phrase, phrase, verbatim};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Medal {
    Bronze,
    Silver,
    Gold,
}

impl Medal {
    fn key(self) -> &'static str {
        ["medals.bronze", "medals.silver", "medals.gold"][self as usize]
    }

    pub fn id(self) -> &'static str {
        &self.key()["medals.".len()..]
    }

    pub fn name(self) -> Phrase {
        phrase!(format!("option-medals-{}", self.id()))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Medals {
    /// The easiest first, each with its points or, by time, its seconds.
    pub marks: Vec<(Medal, u32)>,
    pub by_time: bool,
}

impl Medals {
    /// The best that a run earns. By time, ask only of a run that was won.
    pub fn earned(&self, score: u32, millis: u64) -> Option<Medal> {
        let is_met =
            |mark: u32| if self.by_time { millis <= u64::from(mark) * 1000 } else { score >= mark };
        self.marks.iter().rfind(|&&(_, mark)| is_met(mark)).map(|&(medal, _)| medal)
    }

    pub fn next_after(&self, held: Option<Medal>) -> Option<(Medal, u32)> {
        self.marks.iter().copied().find(|&(medal, _)| Some(medal) > held)
    }
}

impl Mode {
    pub(crate) fn medals(&self) -> Option<Medals> {
        let keys = &self.medals;
        let marks =
            [(Medal::Bronze, keys.bronze), (Medal::Silver, keys.silver), (Medal::Gold, keys.gold)];
        let marks: Vec<_> =
            marks.into_iter().filter_map(|(medal, mark)| Some((medal, mark?))).collect();
        (!marks.is_empty() && self.play.record != Record::None)
            .then_some(Medals { marks, by_time: self.play.record == Record::Time })
    }

    pub(super) fn check_medals(&self) -> Result<(), Fault> {
        let Some(Medals { marks, by_time }) = self.medals() else {
            return Ok(());
        };
        for &[(easier, first), (harder, second)] in marks.array_windows() {
            if if by_time { second >= first } else { second <= first } {
                let id = if by_time { "rule-medal-seconds" } else { "rule-medal-points" };
                let (key, other) = (verbatim(harder.key()), verbatim(easier.key()));
                return fault(harder.key(), phrase!(id, key, other));
            }
        }
        Ok(())
    }
}
