//! The tour of a player who has many records: their lists, their map and their longest results.

use bevy::prelude::KeyCode::*;

use super::{screens::CORNER, tour::Tour};
use crate::support::{Game, calendar, languages};

/// Plays a dozen modes, three dailies and some levels, and returns the backup.
fn backup_of_veteran() -> String {
    let mut game = Game::at_title();
    for score in [3, 16, 7, 11] {
        game.play_classic(score);
    }
    for mode in [
        "wrap", "garden", "walls", "warp", "holes", "bonus", "hunger",
    ] {
        game.choose(&["modes", mode, "play"])
            .eat(1)
            .key(KeyR)
            .leave_run();
    }
    for twist in ["holes", "walls", "hunger"] {
        game.choose(&["modes", "twists/mix", twist, "play"])
            .eat(1)
            .key(KeyR)
            .leave_run();
    }
    for _ in 0..3 {
        game.choose(&["daily", "play"]).eat(2).key(KeyR).leave_run();
        calendar::pass_midnight();
        game.frames(2);
    }
    game.choose(&["journey", "play"])
        .win("first-bite")
        .key(Enter)
        .win("hedgerows");
    game.key(Enter)
        .key(Escape)
        .choose(&["skip-level"])
        .leave_run();
    game.exported()
}

impl Tour {
    fn full_records(&mut self) {
        self.check();
        self.open(&["records"]);
        self.check_after(|game| game.until_focus_says("16"));
        self.check_after(|game| game.key(Enter));
        self.check_after(|game| game.key(Escape).focus("daily"));
        self.open(&["daily"]);
        self.check_after(|game| game.key(Escape).focus("replays"));
        self.visit(&["replays"]);
    }

    fn recent_modes(&mut self) {
        for mode in ["dark", "battlesnake-constrictor", "storm"] {
            self.game.choose(&["modes", mode, "play"]).leave_run();
        }
        self.check_after(|game| game.choose(&["modes"]).focus("recent-storm"));
        self.check_after(|game| game.focus("dash"));
        self.check_after(|game| game.focus("bird"));
        self.back_to_title();
    }

    fn map_and_solution(&mut self) {
        self.open(&["journey"]);
        self.game.choose(&["solution"]).frames(2);
        self.check_after(|game| game.until(|game| game.count_named("Banner") > 0));
        self.check_after(|game| game.stroke(CORNER));
        self.game.key(Escape);
        for _ in 0..4 {
            self.check_after(|game| game.focus("journey.world").key(ArrowRight));
        }
        self.back_to_title();
    }

    /// Visits the result of the longest match that the lobby allows, in a light theme.
    fn long_match(&mut self) {
        self.game
            .choose(&["settings"])
            .focus("theme")
            .keys(&[ArrowRight; 9]);
        self.check_after(|game| game.key(Escape));
        self.game.open_party().choose(&["seat-3", "seat-4"]);
        self.game
            .focus("wins-needed")
            .keys(&[ArrowRight; 2])
            .choose(&["start"]);
        while self.game.until(|game| game.tick() > 0).focused_id() != "rematch" {
            self.game.key(Enter).frames(1);
        }
        self.check();
        self.game.choose(&["main-menu"]);
        self.visit(&["journey"]);
        self.visit(&["modes"]);
    }
}

impl Game {
    /// Moves the focus down to the first item that says these words.
    fn until_focus_says(&mut self, words: &str) -> &mut Self {
        for _ in 0..30 {
            if self.focused().contains(words) {
                return self;
            }
            self.key(ArrowDown);
        }
        panic!("no item says {words:?} in {}", self.state());
    }
}

#[test]
fn no_text_is_cut_off_on_these_screens_in_any_language() {
    let backup = backup_of_veteran();
    let mut faults = Vec::new();
    for tag in languages::tags() {
        let mut tour = Tour::new(Game::speaking(&tag), &tag);
        tour.game.import(&backup).wait_ms(6000);
        tour.back_to_title();
        tour.full_records();
        tour.recent_modes();
        tour.map_and_solution();
        tour.long_match();
        faults.extend(tour.into_faults());
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
