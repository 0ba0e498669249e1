//! Says what a mode asks for bronze, silver and gold, and which of them a run has earned.

use super::{Mode, Record, check::Fault};
use crate::localization::{Phrase, phrase, verbatim};

/// A medal. A better one compares as greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Medal {
    /// The easiest to earn.
    Bronze,
    /// The one in between.
    Silver,
    /// The hardest to earn.
    Gold,
}

impl Medal {
    /// Returns the key of a mode file that sets this medal's mark.
    fn key(self) -> &'static str {
        match self {
            Self::Bronze => "medals.bronze",
            Self::Silver => "medals.silver",
            Self::Gold => "medals.gold",
        }
    }

    /// Returns the word in the names of its picture and its message, such as `gold`.
    pub fn id(self) -> &'static str {
        self.key().trim_start_matches("medals.")
    }

    /// Returns the name that the player reads.
    pub fn name(self) -> Phrase {
        phrase!(format!("option-medals-{}", self.id()))
    }
}

/// The medals that a mode gives. A medal's *mark* is the points, seconds or turns that it asks for.
#[derive(Clone, Debug, PartialEq)]
pub struct Medals {
    /// Each medal with its mark, the easiest first.
    pub marks: Vec<(Medal, u32)>,
    /// Whether the medals are for a quick win, and not for points.
    pub by_time: bool,
    /// Whether that time is counted in turns, and not in seconds.
    pub in_turns: bool,
}

/// What a run has achieved, as far as medals are concerned.
#[derive(Clone, Copy)]
pub struct RunResult {
    /// The top score.
    pub score: u32,
    /// How long the run took.
    pub millis: u64,
    /// How many turns the run took, if it was played in turns.
    pub turns: Option<u32>,
}

impl Medals {
    /// Returns the best medal that a run earns. If they are by time, pass only a run that was won.
    pub fn earned(&self, result: impl Into<RunResult>) -> Option<Medal> {
        let result = result.into();
        self.marks
            .iter()
            .rfind(|&&(_, mark)| self.is_met(mark, result))
            .map(|&(medal, _)| medal)
    }

    fn is_met(&self, mark: u32, result: RunResult) -> bool {
        if !self.by_time {
            return result.score >= mark;
        }
        match result.turns {
            Some(turns) => turns <= mark,
            None => result.millis <= u64::from(mark) * 1000,
        }
    }

    /// Returns the medal to go for next, with its mark.
    pub fn next_after(&self, held: Option<Medal>) -> Option<(Medal, u32)> {
        self.marks
            .iter()
            .copied()
            .find(|&(medal, _)| held.is_none_or(|held| medal > held))
    }
}

impl Mode {
    /// Returns the mode's medals, or `None` if it gives none.
    pub fn medals(&self) -> Option<Medals> {
        let mut marks = Vec::new();
        for (medal, mark) in [
            (Medal::Bronze, self.medals.bronze),
            (Medal::Silver, self.medals.silver),
            (Medal::Gold, self.medals.gold),
        ] {
            if let Some(mark) = mark {
                marks.push((medal, mark));
            }
        }
        if marks.is_empty() || self.play.record == Record::None {
            return None;
        }
        Some(Medals {
            marks,
            by_time: self.play.record == Record::Time,
            in_turns: self.play.turns,
        })
    }

    /// Checks that each medal is harder to earn than the one before it.
    pub(super) fn check_medals(&self) -> Result<(), Fault> {
        let Some(medals) = self.medals() else {
            return Ok(());
        };
        for &[(lesser, lesser_mark), (better, better_mark)] in medals.marks.array_windows() {
            let is_harder = if medals.by_time {
                better_mark < lesser_mark
            } else {
                better_mark > lesser_mark
            };
            if is_harder {
                continue;
            }

            let id = if !medals.by_time {
                "rule-medal-points"
            } else if medals.in_turns {
                "rule-medal-turns"
            } else {
                "rule-medal-seconds"
            };
            let key = verbatim(better.key());
            let other = verbatim(lesser.key());
            return Err(Fault::new(better.key(), phrase!(id, key, other)));
        }
        Ok(())
    }
}
