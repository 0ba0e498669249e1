//! The tour of the screens that import, list and ask about what a player has collected.

use bevy::prelude::KeyCode::*;

use super::tour::Tour;
use crate::support::{Game, calendar, golden, json, languages, levels::puzzle};

/// Returns a game with a challenge, a level, a slowed daily and an unfinished run.
fn game_with_everything() -> Game {
    let mut game = Game::at_title();
    game.drop_file("link.txt", &golden("classic"))
        .until_result()
        .key(Escape);
    let level = puzzle("...E .... .... ....", "medals.gold = 2");
    game.drop_file("line.toml", &level).leave_run();
    game.set_speed(70).choose(&["daily", "play"]);
    game.eat(1).key(KeyR).eat(1).leave_run();
    game
}

/// Exports a backup, and adds to it a mode and more themes than an import has room for.
fn overfull_backup(game: &mut Game) -> String {
    let mut backup = json(&game.exported());
    for number in 0..201 {
        backup["data"]["themes"][format!("theme-{number}.toml")] = "style = 'dots'".into();
    }
    backup["data"]["modes"]["wide.toml"] = "board.width = 20".into();
    backup.to_string()
}

impl Tour {
    /// Visits the import of a backup, and the screens that list what it has brought.
    fn import(&mut self, backup: &str) {
        self.game.play_classic(1);
        self.check_after(|game| game.drop_file("coil-backup-2027-01-01 (1).json", backup));
        self.visit(&["import.add"]);

        self.visit(&["settings"]);
        self.visit(&["create"]);
        self.visit(&["create", "level-"]);
        self.visit(&["create", "challenges"]);
        self.visit(&["create", "challenges", "challenge-1"]);
        self.visit(&["records", "table-", "delete-table"]);
    }

    /// Visits the list of files that came together, an earlier day's daily, and a mode with no
    /// board.
    fn dropped_files(&mut self, daily_code: &str) {
        let files = [
            ("wide.toml", "board.width = 20"),
            ("a.toml", "board.width = 2"),
            ("b.toml", "board.width = 9"),
        ];
        self.check_after(|game| game.drop_files(&files));
        self.back_to_title();

        self.check_after(|game| game.drop_file("link.txt", daily_code).until_result());
        self.check_after(|game| game.choose(&["race-ghost"]).eat(5).crash());

        self.game.save("modes/wren.toml", "game = 'bird'");
        self.game
            .choose(&["main-menu", "modes", "wren", "edit-copy"]);
        self.check_after(|game| game.frames(3));
        self.back_to_title();
    }

    /// Leaves enough runs for the title to ask about ending one. Then visits that question, and the
    /// list of the runs.
    fn unfinished_runs(&mut self) {
        for _ in 0..5 {
            self.game
                .choose(&["classic"])
                .key(ArrowUp)
                .ticks(1)
                .leave_run();
        }
        self.check();
        self.open(&["not-now"]);
        self.visit(&["unfinished"]);
        self.visit(&["unfinished", "run-6"]);
    }
}

#[test]
fn no_text_is_cut_off_on_these_screens_in_any_language() {
    let mut source = game_with_everything();
    let backup = overfull_backup(&mut source);
    let last_run = source.stored("last-run.json");
    let daily_code = last_run["replay"].as_str().unwrap();
    drop(source);
    calendar::pass_midnight();

    let mut faults = Vec::new();
    for tag in languages::tags() {
        let mut tour = Tour::new(Game::speaking(&tag), &tag);
        tour.import(&backup);
        tour.dropped_files(daily_code);
        tour.unfinished_runs();
        faults.extend(tour.into_faults());
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
