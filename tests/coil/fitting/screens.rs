//! The routes of the main tour. Each starts at the title, and ends there.
//!
//! A touch anywhere makes the game show its buttons and hints for a finger, so the routes often
//! touch the corner of the window before they check a screen.

use bevy::prelude::{KeyCode::*, *};
use coil_snake::Outcome;

use super::tour::Tour;
use crate::support::{calendar, golden};

/// A touch in the corner of the window, where it presses nothing.
pub const CORNER: &[Vec2] = &[vec2(5.0, 5.0)];

impl Tour {
    /// Visits a run of Classic with each device, and then its result, replay, race and rewind.
    pub fn classic(&mut self) {
        let pad = self.game.plug_pad();
        self.open(&["classic"]);
        self.check_after(|game| game.button(pad, GamepadButton::North));
        self.check_after(|game| game.stroke(&[vec2(600.0, 300.0)]));
        self.check_after(|game| game.click_at(vec2(600.0, 300.0)));
        self.game.key(Escape).choose(&["settings", "show-presses"]);
        self.check_after(|game| game.key(Escape).key(Escape).eat(10));
        self.check_after(|game| game.until_result());

        self.open(&["watch-replay"]);
        self.check_after(|game| game.key(Enter).button(pad, GamepadButton::North));
        self.game
            .key(Enter)
            .until(|game| game.run().outcome() != Outcome::Playing);
        self.check_after(|game| game.wait_ms(900));

        self.check_after(|game| game.key(Escape).choose(&["race-best"]).key(ArrowUp));
        self.check_after(|game| game.key(Escape).set_speed(50));
        self.check_after(|game| game.key(Escape).until_result());
        self.check_after(|game| game.choose(&["rewind"]).stroke(CORNER));
        self.check_after(|game| game.key(ArrowUp).until_result());
        self.game.choose(&["main-menu"]);
    }

    /// Visits a crowd before its start, in play by keys and by touch, and at its result.
    pub fn crowd(&mut self) {
        self.open(&["crowd"]);
        self.check_after(|game| game.key(ArrowUp).ticks(2));
        self.check_after(|game| game.stroke(CORNER));
        self.check_after(|game| game.until_result());
        self.game.choose(&["main-menu"]);
    }

    /// Visits runs of the modes whose screens differ from Classic's.
    pub fn other_modes(&mut self) {
        self.check_after(|game| game.choose(&["daily", "play"]).eat(1));
        self.check_after(|game| game.key(KeyR).eat(1).key(Escape).choose(&["main-menu"]));
        self.open(&["modes", "sprint", "play"]);

        self.game.key(Escape);
        self.open(&["main-menu", "modes", "roam", "play"]);
        self.check_after(|game| game.key(Escape));

        self.open(&["main-menu", "modes", "bird", "play"]);
        self.check_after(|game| game.stroke(CORNER));

        self.game.key(Escape);
        self.open(&["main-menu", "modes", "wrap", "watch"]);
        self.check_after(|game| game.key(ArrowLeft));
        self.back_to_title();
    }

    /// Visits nine days' boards, whose names must each fit beside the pause button.
    pub fn dailies(&mut self) {
        for _ in 0..9 {
            calendar::pass_midnight();
            self.check_after(|game| game.frames(2).choose(&["daily"]));
            self.check_after(|game| game.choose(&["play"]).stroke(CORNER));
            self.game.key(Escape).choose(&["main-menu"]);
        }
    }

    /// Visits the lobby with four seats taken, a round and its result.
    pub fn party(&mut self) {
        self.check_after(|game| game.open_party().choose(&["seat-3", "seat-4"]));
        self.check_values("seat-2", 8);
        self.check_values("party-board", 9);
        self.check_values("wins-needed", 5);
        self.open(&["option-twists", "locks", "shells"]);
        self.check_after(|game| game.key(Escape));

        self.open(&["start"]);
        self.check_after(|game| game.until_result());
        self.check_after(|game| game.choose(&["change-players"]).stroke(CORNER));
        self.back_to_title();
    }

    /// Visits Mix, and runs with two twists, with three and with one.
    pub fn twists(&mut self) {
        self.open(&["modes", "twists/mix", "remains", "mines"]);
        self.check_after(|game| game.choose(&["play"]).stroke(CORNER));

        self.game.key(Escape);
        self.open(&["main-menu", "modes", "twists/mix", "shed"]);
        self.open(&["play"]);

        self.game.key(Escape);
        self.open(&["main-menu", "modes", "remains"]);
        self.open(&["play"]);
        self.check_after(|game| game.key(Escape).choose(&["main-menu"]));
        self.back_to_title();
    }

    /// Visits the journey's map, and levels that are lost, won and skipped.
    pub fn journey(&mut self) {
        self.open(&["journey"]);
        self.check_after(|game| game.key(Enter));
        self.check_after(|game| game.key(ArrowUp).until_result());
        self.check_after(|game| game.key(Enter).win("first-bite"));
        self.check_after(|game| game.key(Enter).key(Escape));
        self.open(&["skip-level"]);
        self.check_after(|game| game.arrows("DD").stroke(CORNER));
        self.game.key(KeyR).arrows("RRRUULLDDRRUULLLLLLDDRRRDD");
        self.check_after(|game| game.until_result());

        self.open(&["journey.map"]);
        self.level_names();
        self.back_to_title();
    }

    /// Checks the map with the focus on each of the eight levels of each of the five worlds.
    fn level_names(&mut self) {
        for _ in 0..5 {
            // Past the first level, Left goes on to the row of worlds. Down from there is that
            // level.
            self.game.focus("journey.world").key(ArrowDown);
            while self.game.focused_id() != "journey.world" {
                self.game.key(ArrowLeft);
            }
            self.game.key(ArrowRight).key(ArrowDown);

            for _ in 0..8 {
                self.check_narrow();
                self.game.key(ArrowRight);
            }
        }
    }

    /// Visits the editor with each brush, its menus, and the result of trying a level.
    pub fn editor(&mut self) {
        self.open(&["create"]);
        self.open(&["new-level"]);
        for _ in 0..12 {
            self.check_after(|game| game.key(KeyE).arrows("U").key(Enter).arrows("L"));
        }

        self.check_after(|game| game.key(Escape).choose(&["level-rules"]));
        self.open(&["level-name"]);
        self.check_after(|game| game.key(Escape).choose(&["option-twists"]));
        self.game.key(Escape).key(Escape).key(Escape);
        self.open(&["share-level"]);
        self.check_after(|game| game.key(Escape).key(Escape).key(Escape).wait_ms(5000));

        self.open(&["level-"]);
        self.open(&["delete-level"]);
        self.game.choose(&["new-level"]).key(KeyP);
        self.check_after(|game| game.arrows("RRRRRR").until_result());
        self.game.key(Enter);
        self.back_to_title();
    }

    /// Visits the menus that only list things.
    pub fn lists(&mut self) {
        self.visit(&["daily"]);
        self.visit(&["modes"]);
        self.visit(&["modes", "lattice"]);
        self.visit(&["modes", "battlesnake-constrictor"]);
        self.visit(&["records", "replays"]);
        self.visit(&["records"]);
        self.visit(&["records", "daily"]);
        self.visit(&["looks"]);
        self.visit(&["looks", "skin-royal"]);
        self.visit(&["modes", "sprint"]);
        self.visit(&["records", "table-"]);
    }

    /// Visits the settings, and the steps of rebinding a key and of resetting all keys.
    pub fn settings(&mut self) {
        self.visit(&["settings", "language"]);
        self.open(&["settings"]);
        self.check_values("theme", 16);
        self.check_values("reduced-motion", 3);

        self.open(&["controls"]);
        self.open(&["action-confirm"]);
        self.check_after(|game| game.key(Escape).choose(&["action-restart"]).key(KeyP));
        self.open(&["reset-controls"]);
        self.visit(&["reset-controls"]);
    }

    /// Visits the options of Classic and of Custom, with each of their values.
    pub fn options(&mut self) {
        self.open(&["modes", "classic"]);
        self.check_values("speed", 3);
        self.check_values("board", 3);
        self.back_to_title();

        self.open(&["modes", "custom"]);
        for key in ["heading", "bite", "tail", "reverse", "growth", "patrol"] {
            self.check_values(&format!("snake.{key}"), 4);
        }
        self.check_values("board.edge", 3);
        self.check_values("play.record", 3);
        self.check_values("food.every", 1);
        self.back_to_title();
    }

    /// Visits the screen that offers a dropped replay as a challenge, and takes that replay over.
    pub fn challenge(&mut self) {
        self.game.drop_file("party.coil", &golden("party"));
        self.check_after(|game| game.until_result());
        self.check_after(|game| game.choose(&["watch"]).key(Enter));
        self.check_after(|game| game.key(KeyZ));
        self.game.key(Escape).choose(&["main-menu"]);
        self.back_to_title();

        self.game.drop_file("bots.coil", &golden("bots"));
        self.check_after(|game| game.until_result().choose(&["watch"]).key(Enter));
        self.game.key(Escape);
        self.back_to_title();
    }
}
