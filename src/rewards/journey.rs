//! How far along the journey the player is.

use coil_rules::mode::{Medal, journey::Level};

use super::medal_held;
use crate::storage::Records;

pub(crate) const MOST_STARS: u32 = 3;

/// What the records say of a level.
pub(crate) trait LevelProgress: Copy {
    /// Any win earns one, silver two and gold three. A copy of a level has the same rules, so a win
    /// counts only once the journey has come this far.
    fn stars(self, records: &Records) -> u32;

    /// Whether it has been won or skipped.
    fn is_passed(self, records: &Records) -> bool;

    fn is_open(self, records: &Records) -> bool;
}

impl LevelProgress for Level {
    fn stars(self, records: &Records) -> u32 {
        if !is_won(self, records) || !self.is_open(records) {
            return 0;
        }
        let medals = self.mode().medals();
        stars_for(medals.and_then(|medals| medal_held(records, self.fingerprint(), &medals)))
    }

    fn is_passed(self, records: &Records) -> bool {
        records.skipped.contains(self.id()) || (is_won(self, records) && self.is_open(records))
    }

    fn is_open(self, records: &Records) -> bool {
        // Stars that were given out of turn, before format 2, are not taken away.
        let was_won_earlier =
            is_won(self, records) && records.were_played_in_format_1(self.fingerprint());
        was_won_earlier
            || records.skipped.contains(self.id())
            || self
                .previous()
                .is_none_or(|before| before.is_passed(records))
    }
}

fn is_won(level: Level, records: &Records) -> bool {
    // The title asks, and a first visit should not wait for every level to be read.
    let has_won_anything = records.tables.values().any(|table| table.by_time);
    has_won_anything && records.bests_by_rules(level.fingerprint()).next().is_some()
}

/// Of a win.
pub(crate) fn stars_for(medal: Option<Medal>) -> u32 {
    medal.map_or(1, |medal| medal as u32 + 1)
}
