//! The tour of the daily puzzle, its hints, and the screens on which friends appear.

use bevy::prelude::KeyCode::*;
use chrono::Days;
use coil_bots::solution::play_solution;
use coil_rules::mode::journey::Level;

use super::tour::Tour;
use crate::support::{Game, calendar, friends::*, languages};

/// The widest name that is likely, of the most letters that one can have.
const LONG_NAME: &str = "Wilhelmina M";

/// Returns a chat in which five friends have played both dailies and Classic.
fn chat() -> String {
    let today = calendar::today();
    let mut codes = Vec::new();
    for id in 1..=5 {
        let mut win = puzzle_win(todays_puzzle());
        win.aids.hints = 12 * id;
        let mut daily = daily_run(today, id);
        daily.aids.pace = 100 - 10 * (id % 2);
        let runs = [win, daily, classic_run(id)].map(|run| (id, LONG_NAME, run));
        codes.push(signed(&runs));
    }
    let level = play_solution(Level::default().mode());
    let old = daily_run(today - Days::new(45), 1);
    codes.push(signed(&[(1, LONG_NAME, level), (1, LONG_NAME, old)]));
    codes.join("\n")
}

impl Tour {
    fn friends(&mut self, chat: &str) {
        self.visit(&["friends"]);
        self.check_after(|game| game.receive(chat));
        self.back_to_title();
        self.check();
        self.visit(&["friends", "week.this"]);
        self.visit(&["friends", "week.this", "daily-"]);
        self.visit(&["friends", "standings-1"]);
        self.visit(&["friends", "friend-2"]);
        self.visit(&["friends", "friend-2", "remove-friend"]);
        self.visit(&["friends", "forget-days"]);
        self.visit(&["daily"]);
        self.visit(&["journey"]);

        self.check_after(|game| game.choose(&["classic"]).eat(4).crash());
        self.open(&["share-table"]);
        self.back_to_title();
        self.visit(&["records", "table-"]);
        self.check_after(|game| game.receive(&signed(&[(1, LONG_NAME, classic_run(9))])));
        self.back_to_title();
    }

    fn daily_puzzle(&mut self) {
        self.visit(&["puzzle"]);
        self.open(&["puzzle", "play"]);
        self.check_after(|game| game.key(KeyH).frames(3));
        self.check_after(|game| game.solve(todays_puzzle()));
        self.visit(&["calendar"]);
        self.check();
        self.visit(&["puzzle"]);
    }
}

#[test]
fn no_text_is_cut_off_on_these_screens_in_any_language() {
    // This leads to a Sunday, whose puzzle has the most rules to explain.
    for _ in 0..16 {
        calendar::pass_midnight();
    }
    let chat = chat();
    let mut faults = Vec::new();
    for tag in languages::tags() {
        let mut tour = Tour::new(Game::speaking(&tag), &tag);
        tour.friends(&chat);
        tour.daily_puzzle();
        faults.extend(tour.into_faults());
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
