//! Every run that has counted, by its id. Totals are sums over these, so a run that comes back in
//! a backup counts once.

use std::{cmp::Reverse, collections::BTreeMap, fmt::Write};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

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
    /// No two different endings are equal here, so that every device keeps the same one.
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
    /// Keeps the better ending of a run that was finished twice. Says whether that is this one.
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

// A browser has little room, so each run is one word, such as `1f3a9c:12:45090+`: its id in
// hexadecimal, its score, its milliseconds, and a plus if it earns a place. They are grouped by key.

impl Serialize for Tally {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut by_key = BTreeMap::<&str, String>::new();
        for (
            run,
            Counted {
                key,
                score,
                millis,
                earns_place,
            },
        ) in &self.0
        {
            let words = by_key.entry(key).or_default();
            let space = if words.is_empty() { "" } else { " " };
            let plus = if *earns_place { "+" } else { "" };
            write!(words, "{space}{run:x}:{score}:{millis}{plus}").expect("a string has room");
        }
        by_key.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Tally {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut tally = Self::default();
        for (key, Words(runs)) in BTreeMap::<String, Words>::deserialize(deserializer)? {
            for (run, ending) in runs {
                tally.count(
                    run,
                    &Counted {
                        key: key.clone(),
                        ..ending
                    },
                );
            }
        }
        Ok(tally)
    }
}

/// The runs of one key. They are read apart, so that a damaged word costs no other key's runs.
struct Words(Vec<(u64, Counted)>);

impl<'de> Deserialize<'de> for Words {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        let runs: Option<Vec<_>> = text.split_whitespace().map(read_word).collect();
        runs.map(Self)
            .ok_or_else(|| D::Error::custom("a word is no run"))
    }
}

fn read_word(word: &str) -> Option<(u64, Counted)> {
    let mut parts = word.trim_end_matches('+').splitn(3, ':');
    let run = u64::from_str_radix(parts.next()?, 16).ok()?;
    let score = parts.next()?.parse().ok()?;
    let millis = parts.next()?.parse().ok()?;
    Some((
        run,
        Counted {
            key: String::new(),
            score,
            millis,
            earns_place: word.ends_with('+'),
        },
    ))
}
