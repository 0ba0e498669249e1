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

    /// Any win earns one, silver two and gold three.
    pub(crate) fn stars(self, records: &Records) -> u32 {
        // The title asks, and a first visit should not wait for every level to be read.
        if records.tables.values().all(|table| !table.by_time) {
            return 0;
        }
        let (rules, mode) = self.parsed();
        let medal = mode.medals().and_then(|medals| medal_held(records, *rules, &medals));
        records.bests_by_rules(*rules).next().map_or(0, |_| stars_for(medal))
    }

    /// Whether it has been won or skipped.
    pub(crate) fn is_passed(self, records: &Records) -> bool {
        self.stars(records) > 0 || records.skipped.contains(self.id())
    }

    pub(crate) fn is_open(self, records: &Records) -> bool {
        self.is_passed(records) || self.previous().is_none_or(|before| before.is_passed(records))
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
