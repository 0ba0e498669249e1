//! Enters a run that has ended in the records.
//!
//! The same run can end twice, if it was continued in two windows or on two devices. It then stands
//! in the records once, with its better ending.

use super::{Entry, Ranking, Records, Splits, tally::Counted};

/// A run on its way into the records.
pub(crate) struct Filing<'a> {
    /// The run's id.
    pub run: u64,
    pub entry: Entry,
    /// The table or the day that it is for. Without one, it counts only towards the totals.
    pub ranking: Option<Ranking<'a>>,
    /// Whether it may stand in its table. If not, it counts there only as an attempt.
    pub earns_place: bool,
    pub splits: &'a Splits,
    /// The length that counts towards the longest snake.
    pub grown_to: u32,
}

impl Records {
    /// Enters a run, unless it is there already with a better ending.
    pub fn file(&mut self, filing: Filing) {
        let key = filing.ranking.map(Ranking::key).unwrap_or_default();
        let ending = Counted::of(&filing.entry, &key, filing.earns_place);
        let is_best_ending = self.count(filing.run, &ending);
        if !is_best_ending {
            return;
        }
        self.longest = self.longest.max(filing.grown_to);

        let Some(ranking) = filing.ranking else {
            return;
        };
        self.note_attempt(ranking, &filing);
        match ranking {
            Ranking::Table { mode, pace } if filing.earns_place => {
                let table = self.tables.entry(key.clone()).or_default();
                table.set_description(&key, mode, pace);
                table.enter(filing.entry);
                self.latest_table = Some(key);
            }
            Ranking::Table { .. } => {}
            // A day keeps even a run without a point, since it shows that the day was played.
            Ranking::Daily { day, pace } => self.enter_daily(day, pace, filing.entry),
        }
    }

    /// Counts an ending in the totals, unless the run has a better one. Returns whether it did.
    pub(super) fn count(&mut self, run: u64, ending: &Counted) -> bool {
        let earlier = self.tally.0.get(&run).cloned();
        if !self.tally.count(run, ending) {
            return false;
        }
        if let Some(earlier) = earlier {
            self.withdraw(run, &earlier.key);
        }
        true
    }

    /// Whether this is an ending of a run that has also ended in another, better way.
    pub(super) fn has_better_ending(&self, entry: &Entry) -> bool {
        let Some(best) = entry.run.and_then(|run| self.tally.0.get(&run)) else {
            return false;
        };
        best.score != entry.score || best.millis != entry.millis
    }

    /// Takes a run's earlier ending out of the table and the results that have this key.
    fn withdraw(&mut self, run: u64, key: &str) {
        if let Some(progress) = self.progress.get_mut(key) {
            progress.results.retain(|entry| entry.run != Some(run));
        }
        if let Some(table) = self.tables.get_mut(key) {
            table.entries.retain(|entry| entry.run != Some(run));
            if table.entries.is_empty() {
                self.tables.remove(key);
            }
        }
    }
}
