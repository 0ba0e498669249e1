//! Which medals the run in the world is for, and which of them the player holds.

use coil_rules::{
    catalog::Catalog,
    mode::{Daily, DailyPuzzle, Medal, Medals, Mode},
};

use super::Session;
use crate::{
    rewards::{medal_held, medal_of_day},
    storage::Records,
};

/// The medals that a run is for, and the best of them that the player holds.
pub(crate) struct RunMedals {
    pub on_offer: Medals,
    pub held: Option<Medal>,
}

impl Session {
    /// Returns the run's medals, if it has any. They are looked up by its rules, since a replay and
    /// a saved run hold no medals, and an option may change the rules.
    pub fn medals(&self, mode: &Mode, catalog: &Catalog, records: &Records) -> Option<RunMedals> {
        if let Some(day) = self.kind.day() {
            return Some(RunMedals {
                on_offer: Daily(day).mode().medals()?,
                held: medal_of_day(records, day),
            });
        }
        if !self.kind.counts() {
            return None;
        }

        let rules = mode.fingerprint();
        let on_offer = match catalog.medals(rules, &mode.name()) {
            Some(medals) => medals,
            None if let Some(puzzle) = DailyPuzzle::with_rules(mode) => puzzle.mode().medals()?,
            // A mode from outside the catalog has its own medals, unless its rules were changed.
            None if self.listing.is_none() && !self.tweaked => mode.medals()?,
            None => return None,
        };
        let held = medal_held(records, rules, &on_offer);
        Some(RunMedals { on_offer, held })
    }
}
