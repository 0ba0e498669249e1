//! Reads and writes the files in a game's data folder, without going through the game.

use std::{collections::BTreeMap, fs};

use serde_json::Value;

use super::{Game, json};

fn scores_of(runs: &[Value]) -> Vec<u64> {
    runs.iter()
        .map(|run| run["score"].as_u64().unwrap())
        .collect()
}

impl Game {
    /// Writes a file in the data folder.
    pub fn save(&mut self, name: &str, contents: impl AsRef<[u8]>) -> &mut Self {
        let path = self.folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
        self
    }

    /// Returns the `data` of a JSON file in the data folder, or null if there is no such file.
    pub fn stored(&self, file: &str) -> Value {
        match fs::read_to_string(self.folder.path().join(file)) {
            Ok(text) => json(&text)["data"].take(),
            Err(_) => Value::Null,
        }
    }

    /// Returns the scores in each table of records.
    pub fn recorded_scores(&self) -> Vec<Vec<u64>> {
        let records = self.stored("records.json");
        let Some(tables) = records["tables"].as_object() else {
            return Vec::new();
        };
        tables
            .values()
            .map(|table| scores_of(table["entries"].as_array().unwrap()))
            .collect()
    }

    /// Returns the score of each run that counts towards the totals, by the run's id.
    #[track_caller]
    pub fn counted_runs(&self) -> BTreeMap<u64, u64> {
        self.counted_runs_in("records.json")
    }

    /// Does what [`Self::counted_runs`] does, for records at another path in the data folder.
    #[track_caller]
    pub fn counted_runs_in(&self, file: &str) -> BTreeMap<u64, u64> {
        let records = self.stored(file);
        let mut runs = BTreeMap::new();
        let Some(tally) = records["tally"].as_object() else {
            return runs;
        };

        // Each value lists runs, separated by spaces. A run starts with `id:score`, with the id in
        // hexadecimal.
        for list in tally.values() {
            for run in list.as_str().unwrap().split(' ') {
                let fields: Vec<_> = run.split(':').collect();
                let id = u64::from_str_radix(fields[0], 16).unwrap();
                let score = fields[1].parse().unwrap();
                let earlier = runs.insert(id, score);
                assert_eq!(earlier, None, "a run has counted twice");
            }
        }
        runs
    }

    /// Returns the items of the list under this key of a stored file, or none if it is missing.
    pub fn stored_list(&self, file: &str, key: &str) -> Vec<Value> {
        self.stored(file)[key]
            .as_array()
            .cloned()
            .unwrap_or_default()
    }

    /// Returns the runs that wait in Continue, the latest first.
    pub fn unfinished_runs(&self) -> Vec<Value> {
        self.stored_list("saved-run.json", "runs")
    }

    /// Returns the scores of the runs that wait in Continue, the latest first.
    pub fn unfinished_scores(&self) -> Vec<u64> {
        scores_of(&self.unfinished_runs())
    }

    /// Returns the mode file of each level in My levels.
    pub fn level_texts(&self) -> Vec<String> {
        let levels = self.stored_list("levels.json", "levels");
        levels
            .iter()
            .map(|level| level["text"].as_str().unwrap().to_owned())
            .collect()
    }

    /// Returns the name of each level in My levels, which is the first quoted string in its file.
    pub fn level_names(&self) -> Vec<String> {
        self.level_texts()
            .iter()
            .map(|text| text.split('"').nth(1).unwrap().to_owned())
            .collect()
    }

    /// Reads a file in the data folder. A missing file reads as empty.
    pub fn text_of(&self, file: &str) -> String {
        fs::read_to_string(self.folder.path().join(file)).unwrap_or_default()
    }

    /// Returns the text of each file in `modes/`, by the file's name.
    pub fn mode_files(&self) -> BTreeMap<String, String> {
        let mut files = BTreeMap::new();
        let Ok(entries) = fs::read_dir(self.folder.path().join("modes")) else {
            return files;
        };
        for entry in entries {
            let name = entry.unwrap().file_name().into_string().unwrap();
            let text = self.text_of(&format!("modes/{name}"));
            files.insert(name, text);
        }
        files
    }
}
