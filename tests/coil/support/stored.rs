//! What a game has in its data folder, read from the files themselves.

use std::{collections::BTreeMap, fs};

use serde_json::Value;

use super::Game;

impl Game {
    /// The score of each run that has counted, by the run's id.
    #[track_caller]
    pub fn counted_runs(&self) -> BTreeMap<u64, u64> {
        self.counted_runs_in("records.json")
    }

    #[track_caller]
    pub fn counted_runs_in(&self, file: &str) -> BTreeMap<u64, u64> {
        let records = self.stored(file);
        let mut runs = BTreeMap::new();
        for words in records["tally"]
            .as_object()
            .into_iter()
            .flat_map(|by_key| by_key.values())
        {
            for word in words.as_str().unwrap().split(' ') {
                let parts: Vec<_> = word.split(':').collect();
                let id = u64::from_str_radix(parts[0], 16).unwrap();
                let earlier = runs.insert(id, parts[1].parse().unwrap());
                assert_eq!(earlier, None, "a run has counted twice");
            }
        }
        runs
    }

    /// The items of a list in a stored file.
    pub fn stored_list(&self, file: &str, key: &str) -> Vec<Value> {
        self.stored(file)[key]
            .as_array()
            .cloned()
            .unwrap_or_default()
    }

    /// The latest first.
    pub fn unfinished_runs(&self) -> Vec<Value> {
        self.stored_list("saved-run.json", "runs")
    }

    pub fn unfinished_scores(&self) -> Vec<u64> {
        self.unfinished_runs()
            .iter()
            .map(|run| run["score"].as_u64().unwrap())
            .collect()
    }

    /// The mode file of each level in My levels.
    pub fn level_texts(&self) -> Vec<String> {
        let levels = self.stored_list("levels.json", "levels");
        levels
            .iter()
            .map(|level| level["text"].as_str().unwrap().to_owned())
            .collect()
    }

    pub fn level_names(&self) -> Vec<String> {
        self.level_texts()
            .iter()
            .map(|text| text.split('"').nth(1).unwrap().to_owned())
            .collect()
    }

    pub fn text_of(&self, file: &str) -> String {
        fs::read_to_string(self.folder.path().join(file)).unwrap_or_default()
    }

    /// The text of each file in `modes/`, by its name.
    pub fn mode_files(&self) -> BTreeMap<String, String> {
        let mut files = BTreeMap::new();
        for entry in fs::read_dir(self.folder.path().join("modes"))
            .into_iter()
            .flatten()
        {
            let name = entry.unwrap().file_name().into_string().unwrap();
            files.insert(name.clone(), self.text_of(&format!("modes/{name}")));
        }
        files
    }
}
