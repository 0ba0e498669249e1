//! What must be true of the records and the result after any step.

use serde_json::Value;

use super::*;

impl Wander {
    pub fn check_tally(&mut self, mut wins: [u64; 2]) {
        let game = &self.windows[0].game;
        let Outcome::Over { winner } = game.run().outcome() else {
            panic!("a party has two snakes")
        };
        winner.into_iter().for_each(|winner| wins[winner] += 1);
        assert_eq!(tally_shown(game), Some(wins));
        let (kind, heading) = match winner {
            Some(winner) if wins[winner] == WINS_NEEDED => {
                ("match", format!("Player {} wins the match.", winner + 1))
            }
            Some(winner) => ("round", format!("Player {} wins.", winner + 1)),
            None => ("draw", "A draw.".into()),
        };
        assert!(
            game.state().starts_with(&heading),
            "{} at {wins:?}",
            game.state()
        );
        *self.seen.entry(kind).or_default() += 1;
    }

    pub fn check_new_record(&mut self, id: u64, score: u64) {
        let is_first =
            |entries: &Vec<Value>| entries[0]["run"] == id && entries[0]["score"] == score;
        let tops_its_table = score > 0 && self.rankings().iter().any(is_first);
        assert_eq!(self.game().shows("New record"), tops_its_table);
        *self
            .seen
            .entry(if tops_its_table {
                "record"
            } else {
                "no record"
            })
            .or_default() += 1;
    }

    /// The entries of each table, and each day's best as a table of one.
    pub fn rankings(&self) -> Vec<Vec<Value>> {
        let records = self.windows[0].game.stored("records.json");
        let values = |map: &Value| {
            map.as_object()
                .into_iter()
                .flatten()
                .map(|(_, value)| value.clone())
                .collect::<Vec<_>>()
        };
        let tables = values(&records["tables"])
            .into_iter()
            .map(|table| table["entries"].as_array().unwrap().clone());
        let slow_days = values(&records["slow_daily"])
            .into_iter()
            .flat_map(|day| values(&day));
        tables
            .chain(
                values(&records["daily"])
                    .into_iter()
                    .chain(slow_days)
                    .map(|best| vec![best]),
            )
            .collect()
    }

    pub fn check_books(&self) {
        let game = &self.windows[0].game;
        let (waiting, filed) = (game.unfinished_runs(), game.counted_runs());
        let score_of = |entry: &Value| entry["score"].as_u64().unwrap();
        for (&id, &score) in &self.earned {
            let saved_score = waiting
                .iter()
                .filter(|run| run["id"] == id)
                .map(score_of)
                .max();
            let best = saved_score.max(filed.get(&id).copied());
            // The latest two seconds of a run in play are not saved yet.
            let is_in_play = self.is_live()
                && self.windows[0]
                    .run
                    .as_ref()
                    .is_some_and(|run| run["id"] == id);
            assert!(
                best >= Some(score) || (is_in_play && best.is_some()),
                "a run of {score} is lost"
            );
        }
        let (records, ranked) = (game.stored("records.json"), self.rankings().concat());
        for (&id, &score) in &filed {
            assert!(
                self.earned.contains_key(&id),
                "a run that should not count is filed"
            );
            let tables = records["tables"].as_object().unwrap().values();
            let in_tables = tables.flat_map(|table| table["entries"].as_array().unwrap());
            assert!(in_tables.filter(|other| other["run"] == id).count() <= 1);
            let is_shown_or_beaten = ranked
                .iter()
                .any(|other| other["run"] == id || score_of(other) >= score);
            assert!(score == 0 || is_shown_or_beaten);
        }
    }
}
