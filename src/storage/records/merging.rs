//! Merges other records into these: those of a backup, or of a file that was replaced.

use super::{Records, Table};

impl Records {
    /// Adds other records. Adding the same ones again changes nothing, in either direction.
    pub fn absorb(&mut self, other: &Self) {
        for (&run, ending) in &other.tally.0 {
            self.count(run, ending);
        }
        for carried in &other.carried_over {
            self.carry_over(carried.clone());
        }
        self.absorb_progress(other);
        self.absorb_tables(other);
        for best in other.dailies() {
            self.enter_daily(best.day, best.pace, best.entry.clone());
        }
        self.days.absorb(&other.days);
        self.puzzles.absorb(&other.puzzles);
        self.skipped.extend(other.skipped.iter().cloned());
        self.longest = self.longest.max(other.longest);
    }

    fn absorb_tables(&mut self, other: &Self) {
        for (key, theirs) in &other.tables {
            for entry in &theirs.entries {
                if self.has_better_ending(entry) {
                    continue;
                }
                let table = self.tables.entry(key.clone()).or_insert_with(|| Table {
                    entries: Vec::new(),
                    ..theirs.clone()
                });
                if !table.entries.iter().any(|own| own.is_same_run(entry)) {
                    table.enter(entry.clone());
                }
            }
        }
    }
}
