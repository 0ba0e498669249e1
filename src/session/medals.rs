//! Which medals the run in the world is for, and which of them the player holds.

use coil_rules::{
    catalog::Catalog,
    mode::{Medal, Medals, Mode},
};

use super::{Session, kinds::Daily};
use crate::{rewards::medal_held, storage::Records};

impl Session {
    /// By its rules, since a replay and a saved run hold no medals, and an option may change the rules.
    pub fn medals(
        &self,
        mode: &Mode,
        catalog: &Catalog,
        records: &Records,
    ) -> Option<(Medals, Option<Medal>)> {
        if let Some(daily) = self.kind.day().map(Daily) {
            return Some((daily.mode().medals()?, daily.medal_held(records)));
        }
        let rules = mode.fingerprint();
        let own = || {
            mode.medals()
                .filter(|_| self.listing.is_none() && !self.tweaked)
        };
        let medals = catalog
            .medals(rules, &mode.name())
            .or_else(own)
            .filter(|_| self.kind.counts())?;
        let held = medal_held(records, rules, &medals);
        Some((medals, held))
    }
}
