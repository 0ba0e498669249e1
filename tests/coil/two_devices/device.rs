//! One device with two windows, and what a player does at it. Each step starts and ends at the title.

use std::{collections::BTreeMap, fs};

use bevy::prelude::KeyCode::{Enter, Escape, KeyM, KeyR};
use coil_snake::Outcome;
use rand::{RngExt, rngs::Xoshiro256PlusPlus as Random, seq::IndexedRandom};

use super::ledger::{Ledger, note_score};
use crate::support::{Game, golden, levels::puzzle};

const FILES: [&str; 5] = [
    "records.json",
    "saved-run.json",
    "levels.json",
    "drafts.json",
    "challenges.json",
];
/// Golden replays, each with the name of its mode.
const CHALLENGES: [(&str, &str); 3] = [
    ("classic", "Classic"),
    ("wrap", "Wrap"),
    ("sprint", "Sprint"),
];

pub struct Device {
    /// The first has the focus.
    windows: [Game; 2],
    pub ledger: Ledger,
    /// What each file held when it was last damaged, as a folder that is synced may bring it back.
    old_copies: BTreeMap<&'static str, String>,
}

impl Device {
    pub fn new() -> Self {
        let first = Game::at_title();
        let second = first.another();
        Self {
            windows: [first, second],
            ledger: Ledger::default(),
            old_copies: BTreeMap::new(),
        }
    }

    pub fn game(&mut self) -> &mut Game {
        &mut self.windows[0]
    }

    pub fn check(&mut self) {
        self.ledger.check_files(&self.windows[0]);
        self.ledger.check_totals_on_screen(&mut self.windows[0]);
    }

    /// With more than five unfinished runs, the title asks whether to end the oldest.
    pub fn answer_question(&mut self, random: &mut Random) {
        if self.game().frames(3).state() != "End the oldest?" {
            return;
        }
        if random.random_bool(0.5) {
            self.game().choose(&["not-now"]);
            return;
        }
        let oldest = self.game().unfinished_runs().pop().unwrap();
        let (run, score) = (
            oldest["id"].as_u64().unwrap(),
            oldest["score"].as_u64().unwrap(),
        );
        note_score(&mut self.ledger.ended, run, score);
        self.game().choose(&["end-run"]);
    }

    /// Plays a new run or the latest unfinished one for a point or two, and ends it or leaves it.
    pub fn play(&mut self, continues: bool, ends: bool, random: &mut Random) {
        let game = &mut self.windows[0];
        if continues && !game.unfinished_runs().is_empty() {
            game.choose(&["continue", "resume"]);
        } else {
            game.choose(&["classic"]).chase_food();
        }
        let run = game.frames(1).unfinished_runs()[0]["id"].as_u64().unwrap();
        let goal = game.run().top_score() + random.random_range(1..3);
        while game.run().top_score() < goal && game.run().outcome() == Outcome::Playing {
            game.chase_food();
        }
        let has_ended = ends || game.run().outcome() != Outcome::Playing;
        let score = game.run().top_score().into();
        if has_ended {
            game.key(KeyR);
            note_score(&mut self.ledger.ended, run, score);
        } else {
            note_score(&mut self.ledger.left, run, score);
        }
        game.leave_run();
    }

    /// Draws a wall on a new level or on the first in the list, or on a copy if that was received.
    pub fn edit(&mut self, is_new: bool, random: &mut Random) {
        let game = &mut self.windows[0];
        let mut replaced = None;
        game.choose(&["create"]);
        if is_new || game.level_texts().is_empty() {
            game.choose(&["new-level"]);
        } else if game.choose(&["level-"]).frames(1).shows("Edit a copy") {
            game.choose(&["edit-copy"]);
        } else {
            replaced = Some(map_on_board(game.choose(&["edit"]).frames(3)));
        }
        let cell = (random.random_range(0..4), random.random_range(1..4));
        let before = map_on_board(game.frames(3));
        let after = map_on_board(game.draw(&[cell]));
        if after != before {
            if let Some(map) = replaced {
                self.ledger.maps.remove(&map);
            }
            self.ledger.maps.insert(after);
        }
        game.tap("Back button").wait_ms(400).key(Escape);
    }

    pub fn delete_level(&mut self) {
        let game = &mut self.windows[0];
        if !game.level_texts().is_empty() {
            self.ledger
                .maps
                .remove(&map_on_board(game.choose(&["create", "level-"]).frames(3)));
            game.choose(&["delete-level"]).key(Escape);
        }
    }

    /// There are few different files, and few names, so that both come again.
    pub fn receive(&mut self, random: &mut Random) {
        let game = &mut self.windows[0];
        match random.random_range(0..3) {
            0 => {
                let last_row = ["...E", "..E.", ".E..", "E..."].choose(random).unwrap();
                game.drop_file(
                    "level-1.toml",
                    &puzzle(&format!(".... .... .... .... {last_row}"), ""),
                );
                self.ledger.maps.insert(map_on_board(game));
                game.leave_run();
            }
            1 => {
                let text = format!("board.width = {}", random.random_range(20..24));
                game.drop_file("wide.toml", &text).leave_run();
                self.ledger.modes.insert(text);
            }
            _ => {
                let (replay, name) = CHALLENGES.choose(random).unwrap();
                game.drop_file("link.txt", &golden(replay));
                game.until(|game| game.focused_id() == "race-ghost")
                    .key(Escape);
                self.ledger.challenges.insert((*name).into());
            }
        }
    }

    pub fn toggle_mute(&mut self) {
        self.ledger.is_muted = self.game().key(KeyM).frames(1).notice() == "Sound off";
    }

    pub fn import(&mut self, text: &str, exported: &Ledger, is_undone: bool) {
        self.game()
            .drop_file("backup.json", text)
            .choose(&["import.add"])
            .frames(1);
        if is_undone {
            self.game().choose(&["undo-import"]);
        } else {
            self.game().key(Enter);
            self.ledger.import(exported);
        }
    }

    /// Deletes a file, cuts it or sets it back. Then the player looks into each window, the one that
    /// knows less first.
    pub fn damage(&mut self, random: &mut Random) {
        let file = *FILES.choose(random).unwrap();
        let text = self.game().text_of(file);
        if text.is_empty() {
            return;
        }
        let old_copy = self.old_copies.insert(file, text.clone());
        match (random.random_range(0..3), old_copy) {
            (0, Some(old_copy)) => _ = self.game().save(file, old_copy),
            (1, _) => _ = self.game().save(file, &text.as_bytes()[..text.len() / 2]),
            _ => fs::remove_file(self.game().folder.path().join(file)).unwrap(),
        }
        self.windows[1].set_focus(true).set_focus(false);
        self.windows[0].set_focus(true);
    }

    /// A kill gives the window no last frame.
    pub fn restart(&mut self, is_killed: bool) {
        if !is_killed {
            self.game().quit();
        }
        self.windows[0] = self.windows[0].another();
    }

    pub fn switch_windows(&mut self) {
        self.game().set_focus(false);
        self.windows.swap(0, 1);
        // A question that it asked meanwhile may be about a run that has ended since.
        while self.game().set_focus(true).frames(3).state() == "End the oldest?" {
            self.game().key(Escape);
        }
    }
}

fn map_on_board(game: &Game) -> String {
    game.drawn()["board"]["map"].as_str().unwrap().into()
}
