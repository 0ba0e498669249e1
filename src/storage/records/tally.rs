//! The tally: every run that has counted, by its id.
//!
//! Totals are sums over these runs, so a run that comes back in a backup counts once.

use std::{cmp::Reverse, collections::BTreeMap, fmt::Write};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::Entry;

/// How each run that has counted ended, by the run's id.
#[derive(Default, Clone, PartialEq)]
pub(super) struct Tally(pub BTreeMap<u64, Counted>);

/// How one run ended.
#[derive(Clone, PartialEq)]
pub(super) struct Counted {
    /// The key of the table or day at which it was an attempt. It is empty if there is none.
    pub key: String,
    pub score: u32,
    pub millis: u64,
    /// Whether it could stand in a table. A run against the clock has to be won for that.
    pub earns_place: bool,
}

impl Counted {
    /// Describes the ending of an entry that was an attempt at this key.
    pub fn of(entry: &Entry, key: &str, earns_place: bool) -> Self {
        Self {
            key: key.into(),
            score: entry.score,
            millis: entry.millis,
            earns_place,
        }
    }

    /// Returns a key by which the better ending is the greater. No two different endings have the
    /// same key, so every device keeps the same one.
    fn merit(&self) -> (bool, u32, Reverse<u64>, &str) {
        (
            self.earns_place,
            self.score,
            Reverse(self.millis),
            &self.key,
        )
    }
}

impl Tally {
    /// Counts a run, or keeps the better ending of one that has ended twice. Returns whether this
    /// ending was kept.
    pub fn count(&mut self, run: u64, ending: &Counted) -> bool {
        let is_better = self
            .0
            .get(&run)
            .is_none_or(|earlier| ending.merit() > earlier.merit());
        if is_better {
            self.0.insert(run, ending.clone());
        }
        is_better
    }
}

// A browser has little room, so the tally is stored in a short form, as one text for each key. In
// it each run is one word, such as `1f3a9c:12:45090+`: its id in hexadecimal, its score, its
// milliseconds, and a plus if it earns a place.

impl Serialize for Tally {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut by_key = BTreeMap::<&str, String>::new();
        for (run, ending) in &self.0 {
            let words = by_key.entry(&ending.key).or_default();
            if !words.is_empty() {
                words.push(' ');
            }
            write!(words, "{run:x}:{}:{}", ending.score, ending.millis).expect("a string has room");
            if ending.earns_place {
                words.push('+');
            }
        }
        by_key.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Tally {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut tally = Self::default();
        for (key, Words(runs)) in BTreeMap::<String, Words>::deserialize(deserializer)? {
            for (run, mut ending) in runs {
                ending.key = key.clone();
                tally.count(run, &ending);
            }
        }
        Ok(tally)
    }
}

/// The runs of one key. Each key is read on its own, so a damaged word costs no other key's runs.
struct Words(Vec<(u64, Counted)>);

impl<'de> Deserialize<'de> for Words {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        let runs: Option<Vec<_>> = text.split_whitespace().map(read_word).collect();
        runs.map(Self)
            .ok_or_else(|| D::Error::custom("a word is no run"))
    }
}

/// Reads one word as a run's id and its ending. The ending's key is left empty.
fn read_word(word: &str) -> Option<(u64, Counted)> {
    let mut parts = word.trim_end_matches('+').splitn(3, ':');
    let run = u64::from_str_radix(parts.next()?, 16).ok()?;
    let ending = Counted {
        key: String::new(),
        score: parts.next()?.parse().ok()?,
        millis: parts.next()?.parse().ok()?,
        earns_place: word.ends_with('+'),
    };
    Some((run, ending))
}
