//! Takes in the records of a backup.

use super::{Records, Table};

impl Records {
    /// Adds the records of another device. Adding the same ones again changes nothing.
    pub fn absorb(&mut self, other: &Self) {
        self.absorb_progress(other);
        self.skipped.extend(other.skipped.iter().cloned());
        for (key, theirs) in &other.tables {
            let empty = || Table { entries: Vec::new(), ..theirs.clone() };
            let table = self.tables.entry(key.clone()).or_insert_with(empty);
            for entry in &theirs.entries {
                match table.entries.iter().position(|own| own.is_same_run(entry)) {
                    Some(place) if table.entries[place].rank(false) <= entry.rank(false) => {
                        continue;
                    }
                    Some(place) => drop(table.entries.remove(place)),
                    None => {}
                }
                table.enter(entry.clone());
            }
        }
        for (day, pace, entry) in other.dailies() {
            self.enter_daily(day, pace, entry.clone());
        }
        // Which runs both have counted is not known, so the larger count stands.
        let (own, theirs) = (&mut self.totals, &other.totals);
        own.runs = own.runs.max(theirs.runs);
        own.points = own.points.max(theirs.points);
        own.millis = own.millis.max(theirs.millis);
        own.longest = own.longest.max(theirs.longest);
    }
}
