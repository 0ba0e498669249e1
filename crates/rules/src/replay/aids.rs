//! What made a run easier than its rules say. A replay carries this wherever it is sent.

use serde::{Deserialize, Serialize};

use crate::localization::{Phrase, phrase};

/// Whatever keeps a run from counting as an unaided one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Aids {
    /// `None` if a person has played it straight through.
    pub assist: Option<Assist>,
    /// The slowest game speed at which a tick ran, in percent.
    pub pace: u32,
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
    /// At full speed, and with no help.
    pub const NONE: Self = Self {
        assist: None,
        pace: 100,
    };

    /// Such as "Practice" and "50% speed".
    pub fn marks(self) -> Vec<Phrase> {
        let slowed = (self.pace < 100).then(|| phrase!("mark-slowed", percent = self.pace));
        self.assist
            .map(Assist::mark)
            .into_iter()
            .chain(slowed)
            .collect()
    }
}

impl Default for Aids {
    fn default() -> Self {
        Self::NONE
    }
}

impl Assist {
    /// What the run is marked with.
    pub fn mark(self) -> Phrase {
        match self {
            Self::Rewound => "mark-practice".into(),
            Self::Piloted => "mark-piloted".into(),
            Self::Edited => "mark-tweaked".into(),
        }
    }
}
