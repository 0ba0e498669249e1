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
        assert!(game.state().starts_with(&heading), "{} at {wins:?}", game.state());
        *self.seen.entry(kind).or_default() += 1;
    }

    pub fn check_new_record(&mut self, id: u64, score: u64) {
        let is_first =
            |entries: &Vec<Value>| entries[0]["run"] == id && entries[0]["score"] == score;
        let tops_its_table = score > 0 && self.rankings().iter().any(is_first);
        assert_eq!(self.game().shows("New record"), tops_its_table);
        *self.seen.entry(if tops_its_table { "record" } else { "no record" }).or_default() += 1;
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
        let slow_days = values(&records["slow_daily"]).into_iter().flat_map(|day| values(&day));
        tables
            .chain(values(&records["daily"]).into_iter().chain(slow_days).map(|best| vec![best]))
            .collect()
    }

    pub fn check_books(&self) {
        let (saved, records) = (self.saved(), self.windows[0].game.stored("records.json"));
        let filed = records["latest"].as_array().cloned().unwrap_or_default();
        let ranked = self.rankings().concat();
        let score_of = |entry: &Value| entry["score"].as_u64().unwrap();
        for (&id, &score) in &self.earned {
            let own: Vec<_> = filed.iter().filter(|entry| entry["run"] == id).collect();
            // The latest two seconds of a run in play are not saved yet.
            let is_in_play =
                self.is_live() && self.windows[0].run.as_ref().is_some_and(|run| run["id"] == id);
            let is_waiting = saved["id"] == id && score_of(&saved) >= score;
            let is_filed = own.iter().any(|entry| score_of(entry) >= score);
            assert!(
                is_filed || is_waiting || (is_in_play && (saved["id"] == id || !own.is_empty())),
                "a run of {score} is lost"
            );
            assert!(own.len() <= 1);
        }
        for entry in &filed {
            let id = entry["run"].as_u64().unwrap();
            assert!(self.earned.contains_key(&id), "a run that should not count is filed");
            let in_tables = records["tables"]
                .as_object()
                .unwrap()
                .values()
                .flat_map(|table| table["entries"].as_array().unwrap());
            assert!(in_tables.filter(|other| other["run"] == id).count() <= 1);
            let is_shown_or_beaten =
                ranked.iter().any(|other| other["run"] == id || score_of(other) >= score_of(entry));
            assert!(score_of(entry) == 0 || is_shown_or_beaten);
        }
        let totals = ["runs", "points"].map(|total| records["totals"][total].as_u64().unwrap_or(0));
        assert_eq!(totals, [filed.len() as u64, filed.iter().map(score_of).sum()]);
    }
}
