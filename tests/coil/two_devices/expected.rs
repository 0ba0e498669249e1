//! What one device should hold. The test works that out by itself, from what the player did.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::KeyCode::Escape;

use crate::support::Game;

/// How many runs a table of records keeps.
const TABLE_LENGTH: usize = 10;

/// Everything that the player has made, received or earned on one device.
#[derive(Clone, Default)]
pub struct Expected {
    /// The best score of each run that has ended, by its id.
    pub ended: BTreeMap<u64, u64>,
    /// The best score of each run that was left in the middle, by its id.
    pub left: BTreeMap<u64, u64>,
    /// The map of each level.
    pub maps: BTreeSet<String>,
    /// The name of each challenge's mode.
    pub challenges: BTreeSet<String>,
    /// The text of each mode file.
    pub modes: BTreeSet<String>,
    pub is_muted: bool,
}

/// Notes a run's score, unless a higher one is noted for it already.
pub fn note_score(scores: &mut BTreeMap<u64, u64>, run: u64, score: u64) {
    let best = scores.entry(run).or_default();
    *best = score.max(*best);
}

impl Expected {
    /// Adds everything that a backup holds, except its settings.
    pub fn import(&mut self, backup: &Self) {
        for (&run, &score) in &backup.ended {
            note_score(&mut self.ended, run, score);
        }
        for (&run, &score) in &backup.left {
            note_score(&mut self.left, run, score);
        }
        self.maps.extend(backup.maps.iter().cloned());
        self.challenges.extend(backup.challenges.iter().cloned());
        self.modes.extend(backup.modes.iter().cloned());
    }

    /// Checks the files in the game's data folder against what is expected.
    pub fn check_files(&self, game: &Game) {
        self.check_ended_runs(game);
        self.check_unfinished_runs(game);
        self.check_levels(game);
        self.check_challenges_and_modes(game);
        let is_muted = game.stored("settings.json")["muted"] == true;
        assert_eq!(is_muted, self.is_muted);
    }

    fn check_ended_runs(&self, game: &Game) {
        assert_eq!(
            game.counted_runs(),
            self.ended,
            "the runs that count are the runs that ended"
        );

        let mut best: Vec<_> = self
            .ended
            .values()
            .copied()
            .filter(|&score| score > 0)
            .collect();
        best.sort_unstable_by(|a, b| b.cmp(a));
        best.truncate(TABLE_LENGTH);
        assert_eq!(game.recorded_scores().concat(), best);
    }

    fn check_unfinished_runs(&self, game: &Game) {
        let waiting = game.unfinished_runs();
        for (&id, &score) in &self.left {
            let waits = waiting
                .iter()
                .any(|run| run["id"] == id && run["score"].as_u64() >= Some(score));
            let has_ended = self.ended.get(&id) >= Some(&score);
            assert!(waits || has_ended, "an unfinished run is lost");
        }
    }

    fn check_levels(&self, game: &Game) {
        let texts = game.level_texts();
        for map in &self.maps {
            assert!(
                texts.iter().any(|text| text.contains(map)),
                "this level is lost:\n{map}"
            );
        }
        let distinct: BTreeSet<_> = texts.iter().collect();
        assert_eq!(distinct.len(), texts.len(), "a level is kept twice");
    }

    fn check_challenges_and_modes(&self, game: &Game) {
        let challenges = game.stored_list("challenges.json", "challenges");
        let mut names: Vec<_> = challenges
            .iter()
            .map(|challenge| challenge["name"].as_str().unwrap())
            .collect();
        names.sort_unstable();
        assert_eq!(names, self.challenges.iter().collect::<Vec<_>>());

        let mut modes: Vec<_> = game.mode_files().into_values().collect();
        modes.sort();
        assert_eq!(modes, self.modes.iter().cloned().collect::<Vec<_>>());
    }

    /// Checks the totals on the Records screen. It starts at the title, and comes back there.
    pub fn check_totals_on_screen(&self, game: &mut Game) {
        let runs = with_unit(self.ended.len() as u64, "run");
        let points = with_unit(self.ended.values().sum(), "point");
        let totals = format!("{runs}, {points} and");

        game.choose(&["records"]).frames(1);
        if self.ended.is_empty() {
            assert!(!game.shows("of play"), "there is nothing to sum up");
        } else {
            let nodes = game.nodes();
            let shows_totals = nodes.iter().any(|(text, _)| text.starts_with(&totals));
            assert!(shows_totals, "{totals}");
        }
        game.key(Escape);
    }
}

/// Writes a count with its noun, as in "1 run" and "2 runs".
fn with_unit(count: u64, noun: &str) -> String {
    if count == 1 {
        format!("1 {noun}")
    } else {
        format!("{count} {noun}s")
    }
}
