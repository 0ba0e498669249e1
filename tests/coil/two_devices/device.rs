//! One device with two windows, and the steps that a player takes at it. Each step starts and ends
//! at the title.

use std::{collections::BTreeMap, fs};

use bevy::prelude::KeyCode::{Enter, Escape, KeyM, KeyR};
use coil_snake::Outcome;
use rand::{RngExt, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use super::expected::{Expected, note_score};
use crate::support::{Game, golden, levels::puzzle};

/// The stored files that a step may damage.
const FILES: [&str; 5] = [
    "records.json",
    "saved-run.json",
    "levels.json",
    "drafts.json",
    "challenges.json",
];

/// The golden replays that a step may drop as challenges, each with the name of its mode.
const CHALLENGES: [(&str, &str); 3] = [
    ("classic", "Classic"),
    ("wrap", "Wrap"),
    ("sprint", "Sprint"),
];

/// Which run a player plays.
#[derive(PartialEq)]
pub enum Start {
    NewRun,
    /// The latest unfinished run, or a new one if there is none.
    Continue,
}

/// What a player does with a run after a point or two.
#[derive(PartialEq)]
pub enum Finish {
    End,
    Leave,
}

/// One data folder with two windows on it.
pub struct Device {
    /// The first of these has the focus.
    windows: [Game; 2],
    pub expected: Expected,
    /// What each file held when it was last damaged. A synced folder may bring such a copy back.
    old_copies: BTreeMap<&'static str, String>,
}

impl Device {
    pub fn new() -> Self {
        let first = Game::at_title();
        let second = first.another();
        Self {
            windows: [first, second],
            expected: Expected::default(),
            old_copies: BTreeMap::new(),
        }
    }

    /// Returns the game in the window that has the focus.
    pub fn game(&mut self) -> &mut Game {
        &mut self.windows[0]
    }

    /// Checks that the device holds, and shows, what it should.
    pub fn check(&mut self) {
        self.expected.check_files(&self.windows[0]);
        self.expected.check_totals_on_screen(&mut self.windows[0]);
    }

    /// Answers at random if the title asks whether to end a run, as it does when more than five
    /// wait.
    pub fn answer_question(&mut self, rng: &mut Xoshiro256PlusPlus) {
        if self.game().frames(3).state() != "End the oldest?" {
            return;
        }
        if rng.random_bool(0.5) {
            self.game().choose(&["not-now"]);
            return;
        }

        let oldest = self.game().unfinished_runs().pop().unwrap();
        let run = oldest["id"].as_u64().unwrap();
        let score = oldest["score"].as_u64().unwrap();
        note_score(&mut self.expected.ended, run, score);
        self.game().choose(&["end-run"]);
    }

    /// Plays a run for a point or two. One that crashes has ended, whatever `finish` says.
    pub fn play(&mut self, start: Start, finish: Finish, rng: &mut Xoshiro256PlusPlus) {
        let game = &mut self.windows[0];
        if start == Start::Continue && !game.unfinished_runs().is_empty() {
            game.choose(&["continue", "resume"]);
        } else {
            game.choose(&["classic"]).chase_food();
        }

        let run = game.frames(1).unfinished_runs()[0]["id"].as_u64().unwrap();
        let goal = game.run().top_score() + rng.random_range(1..3);
        while game.run().top_score() < goal && game.run().outcome() == Outcome::Playing {
            game.chase_food();
        }

        let has_ended = finish == Finish::End || game.run().outcome() != Outcome::Playing;
        let score = game.run().top_score().into();
        if has_ended {
            game.key(KeyR);
            note_score(&mut self.expected.ended, run, score);
        } else {
            note_score(&mut self.expected.left, run, score);
        }
        game.leave_run();
    }

    /// Draws a wall on a new level, or else on the first in the list. A level that was received is
    /// edited as a copy.
    pub fn edit(&mut self, is_new: bool, rng: &mut Xoshiro256PlusPlus) {
        let game = &mut self.windows[0];
        let mut replaced = None;
        game.choose(&["create"]);
        if is_new || game.level_texts().is_empty() {
            game.choose(&["new-level"]);
        } else if game.choose(&["level-"]).frames(1).shows("Edit a copy") {
            game.choose(&["edit-copy"]);
        } else {
            game.choose(&["edit"]).frames(3);
            replaced = Some(map_on_board(game));
        }

        let cell = (rng.random_range(0..4), rng.random_range(1..4));
        let before = map_on_board(game.frames(3));
        let after = map_on_board(game.draw(&[cell]));
        if after != before {
            if let Some(map) = replaced {
                self.expected.maps.remove(&map);
            }
            self.expected.maps.insert(after);
        }
        game.tap("Back button").wait_ms(400).key(Escape);
    }

    /// Deletes the first level in the list, if there is one.
    pub fn delete_level(&mut self) {
        let game = &mut self.windows[0];
        if !game.level_texts().is_empty() {
            game.choose(&["create", "level-"]).frames(3);
            self.expected.maps.remove(&map_on_board(game));
            game.choose(&["delete-level"]).key(Escape);
        }
    }

    /// Drops a level, a mode or a challenge on the window. It draws from only a few of each, so
    /// that the same contents and the same names come again.
    pub fn receive(&mut self, rng: &mut Xoshiro256PlusPlus) {
        let game = &mut self.windows[0];
        match rng.random_range(0..3) {
            0 => {
                let last_row = ["...E", "..E.", ".E..", "E..."].choose(rng).unwrap();
                let level = puzzle(&format!(".... .... .... .... {last_row}"), "");
                game.drop_file("level-1.toml", &level);
                self.expected.maps.insert(map_on_board(game));
                game.leave_run();
            }
            1 => {
                let text = format!("board.width = {}", rng.random_range(20..24));
                game.drop_file("wide.toml", &text).leave_run();
                self.expected.modes.insert(text);
            }
            _ => {
                let (replay, name) = CHALLENGES.choose(rng).unwrap();
                game.drop_file("link.txt", &golden(replay));
                game.until(|game| game.focused_id() == "race-ghost")
                    .key(Escape);
                self.expected.challenges.insert((*name).into());
            }
        }
    }

    pub fn toggle_mute(&mut self) {
        self.expected.is_muted = self.game().key(KeyM).frames(1).notice() == "Sound off";
    }

    /// Imports a backup that holds what `exported` lists, and either keeps the import or undoes it.
    pub fn import(&mut self, text: &str, exported: &Expected, is_undone: bool) {
        self.game()
            .drop_file("backup.json", text)
            .choose(&["import.add"])
            .frames(1);
        if is_undone {
            self.game().choose(&["undo-import"]);
        } else {
            self.game().key(Enter);
            self.expected.import(exported);
        }
    }

    /// Sets a file back to an old copy, cuts it in half or deletes it. Then the player looks into
    /// each window, starting with the one that knows less.
    pub fn damage(&mut self, rng: &mut Xoshiro256PlusPlus) {
        let file = *FILES.choose(rng).unwrap();
        let text = self.game().text_of(file);
        if text.is_empty() {
            return;
        }
        let old_copy = self.old_copies.insert(file, text.clone());
        let kind = rng.random_range(0..3);
        if kind == 0
            && let Some(old_copy) = old_copy
        {
            self.game().save(file, old_copy);
        } else if kind == 1 {
            self.game().save(file, &text.as_bytes()[..text.len() / 2]);
        } else {
            fs::remove_file(self.game().folder.path().join(file)).unwrap();
        }

        self.windows[1].set_focus(true).set_focus(false);
        self.windows[0].set_focus(true);
    }

    /// Opens the game again in place of the focused window. One that is killed gets no last frame.
    pub fn restart(&mut self, is_killed: bool) {
        if !is_killed {
            self.game().quit();
        }
        self.windows[0] = self.windows[0].another();
    }

    pub fn switch_windows(&mut self) {
        self.game().set_focus(false);
        self.windows.swap(0, 1);
        // This window may have asked about a run that has ended since, so the question is
        // dismissed.
        while self.game().set_focus(true).frames(3).state() == "End the oldest?" {
            self.game().key(Escape);
        }
    }
}

/// Returns the map of the level that the game is showing.
fn map_on_board(game: &Game) -> String {
    game.drawn()["board"]["map"].as_str().unwrap().into()
}
