//! How far along the journey the player is: which levels are open, and how many stars each has.

use coil_rules::mode::{Medal, journey::Level};

use super::medal_held;
use crate::storage::Records;

/// The most stars that one level can earn.
pub(crate) const MOST_STARS: u32 = 3;

/// What the records say of a level. It is a trait because [`Level`] belongs to another crate.
pub(crate) trait LevelProgress: Copy {
    /// Returns the level's stars. Any win earns one, silver two and gold three. A copy of a level
    /// has the same rules, so a win counts only once the journey has come this far.
    fn stars(self, records: &Records) -> u32;

    /// Whether it has been won or skipped.
    fn is_passed(self, records: &Records) -> bool;

    /// Whether the journey has come far enough for it to be played.
    fn is_open(self, records: &Records) -> bool;
}

impl LevelProgress for Level {
    fn stars(self, records: &Records) -> u32 {
        if !is_won(self, records) || !self.is_open(records) {
            return 0;
        }
        let medal = match self.mode().medals() {
            Some(medals) => medal_held(records, self.fingerprint(), &medals),
            None => None,
        };
        stars_for(medal)
    }

    fn is_passed(self, records: &Records) -> bool {
        records.skipped.contains(self.id()) || (is_won(self, records) && self.is_open(records))
    }

    fn is_open(self, records: &Records) -> bool {
        // Records of format 1 gave stars for levels that were won out of turn, and those stay.
        let was_won_earlier =
            is_won(self, records) && records.were_played_in_format_1(self.fingerprint());
        if was_won_earlier || records.skipped.contains(self.id()) {
            return true;
        }
        match self.previous() {
            Some(previous) => previous.is_passed(records),
            None => true,
        }
    }
}

fn is_won(level: Level, records: &Records) -> bool {
    // A level's fingerprint takes reading the level. The title asks about every level, so this
    // check spares a new player the wait.
    let has_won_anything = records.tables.values().any(|table| table.by_time);
    has_won_anything && records.bests_by_rules(level.fingerprint()).next().is_some()
}

/// Returns the stars of a win that has earned this medal.
pub(crate) fn stars_for(medal: Option<Medal>) -> u32 {
    match medal {
        None | Some(Medal::Bronze) => 1,
        Some(Medal::Silver) => 2,
        Some(Medal::Gold) => MOST_STARS,
    }
}

/// Returns the stars of all the journey's levels together.
pub(crate) fn total_stars(records: &Records) -> u32 {
    Level::all().map(|level| level.stars(records)).sum()
}
