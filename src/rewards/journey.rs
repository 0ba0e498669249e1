//! How far along the journey the player is.

use std::sync::LazyLock;

use super::medal_held;
use crate::{
    mode::{Medal, Mode, journey::Level},
    storage::Records,
};

pub(crate) const MOST_STARS: u32 = 3;

impl Level {
    fn parsed(self) -> &'static (u32, Mode) {
        static ALL: LazyLock<Vec<(u32, Mode)>> = LazyLock::new(|| {
            let read =
                |level: Level| Mode::parse(level.id(), level.text()).expect("a test plays each");
            Level::all().map(read).map(|mode| (mode.fingerprint(), mode)).collect()
        });
        &ALL[self.place()]
    }

    pub(crate) fn mode(self) -> &'static Mode {
        &self.parsed().1
    }

    /// The level that has the rules of this fingerprint.
    pub(crate) fn with_rules(fingerprint: u32) -> Option<Self> {
        Self::all().find(|level| level.parsed().0 == fingerprint)
    }

    /// Any win earns one, silver two and gold three. A copy of a level has the same rules, so a win
    /// counts only once the journey has come this far.
    pub(crate) fn stars(self, records: &Records) -> u32 {
        if !self.is_won(records) || !self.is_open(records) {
            return 0;
        }
        let (rules, mode) = self.parsed();
        stars_for(mode.medals().and_then(|medals| medal_held(records, *rules, &medals)))
    }

    /// Whether it has been won or skipped.
    pub(crate) fn is_passed(self, records: &Records) -> bool {
        records.skipped.contains(self.id()) || (self.is_won(records) && self.is_open(records))
    }

    pub(crate) fn is_open(self, records: &Records) -> bool {
        // Stars that were given out of turn, before format 2, are not taken away.
        let was_won_earlier =
            self.is_won(records) && records.were_played_in_format_1(self.parsed().0);
        was_won_earlier
            || records.skipped.contains(self.id())
            || self.previous().is_none_or(|before| before.is_passed(records))
    }

    fn is_won(self, records: &Records) -> bool {
        // The title asks, and a first visit should not wait for every level to be read.
        let has_won_anything = records.tables.values().any(|table| table.by_time);
        has_won_anything && records.bests_by_rules(self.parsed().0).next().is_some()
    }

    /// Whether no earlier level has this twist or kind of tile.
    pub(crate) fn introduces(self, idea: &str) -> bool {
        Self::all().take(self.place()).all(|earlier| !earlier.mode().ideas().contains(&idea))
    }
}

/// Of a win.
pub(crate) fn stars_for(medal: Option<Medal>) -> u32 {
    medal.map_or(1, |medal| medal as u32 + 1)
}
