//! Small levels in a line, and ways to play them.

use std::{fs, process::Output};

use bevy::prelude::KeyCode::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp};

use super::{Game, coil_in, folder};

/// A mode file with no food of its own. Spaces part the map's rows. The snake starts in the top left
/// corner, two long and heading right, unless the rules say otherwise.
pub fn level(map: &str, rules: &str) -> String {
    let defaults = [("start.snakes", "[[[1, 0], [0, 0]]]"), ("food.count", "0")];
    let unset = defaults.iter().filter(|(key, _)| !rules.contains(key));
    let unset: String = unset.map(|(key, value)| format!("{key} = {value}\n")).collect();
    format!("board.map = \'\'\'\n{}\'\'\'\n{unset}{rules}", map.replace(' ', "\n"))
}

pub fn puzzle(map: &str, rules: &str) -> String {
    level(map, &format!("play.turns = true\nplay.record = 'time'\n{rules}"))
}

/// Runs the program in a folder that holds this text as the file of this name.
pub fn coil_with(name: &str, text: impl AsRef<[u8]>, arguments: &[&str]) -> Output {
    let folder = folder();
    fs::write(folder.path().join(name), text).unwrap();
    coil_in(folder.path(), arguments)
}

impl Game {
    /// Presses the arrow for each letter, a frame apart.
    pub fn arrows(&mut self, letters: &str) -> &mut Self {
        for letter in letters.chars() {
            self.key([ArrowUp, ArrowRight, ArrowDown, ArrowLeft]["URDL".find(letter).unwrap()]);
        }
        self
    }
}
