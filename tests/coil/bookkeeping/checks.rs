//! What must be true of the stored runs after any step, and of each result that is shown.

use coil_snake::Outcome;
use serde_json::Value;

use super::player::{RandomPlayer, WINS_NEEDED};
use crate::support::Game;

/// Reads the two players' wins from the screen, where they stand as `1–0`.
pub fn wins_shown(game: &Game) -> Option<[u64; 2]> {
    game.nodes().iter().find_map(|(text, _)| {
        let (first, second) = text.split_once('–')?;
        Some([first.parse().ok()?, second.parse().ok()?])
    })
}

fn score_of(run: &Value) -> u64 {
    run["score"].as_u64().unwrap()
}

/// Iterates over the values of a JSON object. An object that is missing has none.
fn values_of(object: &Value) -> impl Iterator<Item = &Value> {
    object.as_object().into_iter().flat_map(|map| map.values())
}

/// Returns the entries of each table of records.
fn tables(records: &Value) -> Vec<Vec<Value>> {
    values_of(&records["tables"])
        .map(|table| table["entries"].as_array().unwrap().clone())
        .collect()
}

/// Returns the entries of each table, and each day's best at each speed as a table of one.
fn rankings(records: &Value) -> Vec<Vec<Value>> {
    let mut rankings = tables(records);
    for best in values_of(&records["daily"]) {
        rankings.push(vec![best.clone()]);
    }
    for day in values_of(&records["slow_daily"]) {
        for best in values_of(day) {
            rankings.push(vec![best.clone()]);
        }
    }
    rankings
}

impl RandomPlayer {
    /// Checks the wins and the heading after a party's round, given the wins before it.
    pub fn check_round(&mut self, mut wins: [u64; 2]) {
        let game = self.game();
        let Outcome::Over { winner } = game.run().outcome() else {
            panic!("a party has two snakes")
        };
        if let Some(winner) = winner {
            wins[winner] += 1;
        }
        assert_eq!(wins_shown(game), Some(wins));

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
        self.count_result(kind);
    }

    /// Checks that the result says "New record" if and only if this run is at the top of its table.
    pub fn check_new_record(&mut self, id: u64, score: u64) {
        let rankings = rankings(&self.game().stored("records.json"));
        let is_record = score > 0
            && rankings
                .iter()
                .any(|entries| entries[0]["run"] == id && entries[0]["score"] == score);
        let status = self.game().status();
        assert_eq!(self.game().shows("New record"), is_record, "at {status}");
        self.count_result(if is_record { "record" } else { "no record" });
    }

    /// Checks the stored files against the runs that the player has played.
    pub fn check_stored_runs(&self) {
        self.check_no_run_is_lost();
        self.check_counted_runs();
    }

    /// Checks that each run has counted or waits in Continue, with all of its points.
    fn check_no_run_is_lost(&self) {
        let waiting = self.game().unfinished_runs();
        let counted = self.game().counted_runs();
        for (&id, &score) in &self.earned {
            let waiting_score = waiting
                .iter()
                .filter(|run| run["id"] == id)
                .map(score_of)
                .max();
            let best = waiting_score.max(counted.get(&id).copied());
            // The latest two seconds of a run in play are not saved yet.
            let may_lag = self.is_playing(id) && best.is_some();
            assert!(best >= Some(score) || may_lag, "a run of {score} is lost");
        }
    }

    /// Checks that each run that has counted was earned, and is ranked once unless it was beaten.
    fn check_counted_runs(&self) {
        let records = self.game().stored("records.json");
        let in_tables = tables(&records).concat();
        let ranked = rankings(&records).concat();
        for (id, score) in self.game().counted_runs() {
            assert!(
                self.earned.contains_key(&id),
                "a run that should not count is filed"
            );
            assert!(records["tables"].is_object());
            assert!(in_tables.iter().filter(|other| other["run"] == id).count() <= 1);

            let is_ranked_or_beaten = ranked
                .iter()
                .any(|other| other["run"] == id || score_of(other) >= score);
            assert!(score == 0 || is_ranked_or_beaten);
        }
    }
}
