//! What one device has to hold, kept by the test itself from what the player did.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::KeyCode::Escape;

use crate::support::Game;

#[derive(Clone, Default)]
pub struct Ledger {
    /// The best score of each run that has ended, by its id.
    pub ended: BTreeMap<u64, u64>,
    /// The same for the runs that have been left in the middle.
    pub left: BTreeMap<u64, u64>,
    /// The map of each level.
    pub maps: BTreeSet<String>,
    /// The name of each challenge's mode.
    pub challenges: BTreeSet<String>,
    /// The text of each mode file.
    pub modes: BTreeSet<String>,
    pub is_muted: bool,
}

pub fn note_score(scores: &mut BTreeMap<u64, u64>, run: u64, score: u64) {
    let best = scores.entry(run).or_default();
    *best = score.max(*best);
}

impl Ledger {
    /// The settings stay.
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

    pub fn check_files(&self, game: &Game) {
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
        best.truncate(10);
        assert_eq!(game.recorded_scores().concat(), best);

        let waiting = game.unfinished_runs();
        for (&id, &score) in &self.left {
            let waits = waiting
                .iter()
                .any(|run| run["id"] == id && run["score"].as_u64() >= Some(score));
            assert!(
                waits || self.ended.get(&id) >= Some(&score),
                "an unfinished run is lost"
            );
        }
        let texts = game.level_texts();
        for map in &self.maps {
            assert!(
                texts.iter().any(|text| text.contains(map)),
                "this level is lost:\n{map}"
            );
        }
        assert_eq!(
            BTreeSet::from_iter(&texts).len(),
            texts.len(),
            "a level is kept twice"
        );

        let challenges = game.stored_list("challenges.json", "challenges");
        let mut names: Vec<_> = challenges
            .iter()
            .map(|own| own["name"].as_str().unwrap())
            .collect();
        names.sort_unstable();
        assert_eq!(names, Vec::from_iter(&self.challenges));
        let mut modes: Vec<_> = game.mode_files().into_values().collect();
        modes.sort();
        assert_eq!(modes, Vec::from_iter(self.modes.iter().cloned()));
        assert_eq!(game.stored("settings.json")["muted"] == true, self.is_muted);
    }

    /// From the title, and back there.
    pub fn check_totals_on_screen(&self, game: &mut Game) {
        let count =
            |count: u64, word| format!("{count} {word}{}", if count == 1 { "" } else { "s" });
        let runs = count(self.ended.len() as u64, "run");
        let points = count(self.ended.values().sum(), "point");
        game.choose(&["records"]).frames(1);
        let totals = format!("{runs}, {points} and");
        assert!(
            game.nodes()
                .iter()
                .any(|(text, _)| text.starts_with(&totals)),
            "{totals}"
        );
        game.key(Escape);
    }
}
