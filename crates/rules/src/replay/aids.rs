//! Notes what made a run easier than its rules say. A replay carries this wherever it is sent.

use serde::{Deserialize, Serialize};

use crate::localization::{Phrase, phrase};

/// Whatever keeps a run from counting as an unaided one.
#[derive(Serialize, Deserialize, Clone, Copy, Debug, PartialEq)]
pub struct Aids {
    /// The help that the run has had, or `None` if a person has played it straight through.
    pub assist: Option<Assist>,
    /// The slowest game speed at which a tick ran, in percent.
    pub pace: u32,
    /// How many hints a puzzle's player has taken.
    pub hints: u32,
}

/// Why a run sets no record.
#[derive(Serialize, Deserialize, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[serde(rename_all = "snake_case")]
pub enum Assist {
    /// A crash was taken back.
    Rewound,
    /// A pilot has steered.
    Piloted,
    /// The inspector has changed the run or its rules.
    Edited,
}

impl Aids {
    /// The pace of a run that was never slowed, in percent.
    pub const FULL_PACE: u32 = 100;

    /// A run at full speed, and with no help.
    pub const NONE: Self = Self {
        assist: None,
        pace: Self::FULL_PACE,
        hints: 0,
    };

    /// Returns whether there has been no help of any kind.
    pub fn are_none(&self) -> bool {
        *self == Self::NONE
    }

    /// Returns the labels that the run is shown with, such as "Practice" and "50% speed".
    pub fn marks(self) -> Vec<Phrase> {
        let mut marks = Vec::new();
        if let Some(assist) = self.assist {
            marks.push(assist.mark());
        }
        if self.pace < Self::FULL_PACE {
            marks.push(phrase!("mark-slowed", percent = self.pace));
        }
        if self.hints > 0 {
            marks.push(phrase!("mark-hints", count = self.hints));
        }
        marks
    }
}

impl Default for Aids {
    fn default() -> Self {
        Self::NONE
    }
}

impl Assist {
    /// Returns the label that a run with this help is shown with.
    pub fn mark(self) -> Phrase {
        match self {
            Self::Rewound => "mark-practice".into(),
            Self::Piloted => "mark-piloted".into(),
            Self::Edited => "mark-tweaked".into(),
        }
    }
}
