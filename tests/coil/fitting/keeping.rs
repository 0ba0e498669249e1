//! The screens that keep, list and ask about what a player has.

use bevy::prelude::KeyCode::*;

use super::Tour;
use crate::support::{Game, calendar, golden, json, languages, levels::puzzle};

/// A backup with something of every kind and more themes than there is room for, and a daily's code.
fn backup_and_daily() -> (String, String) {
    let mut game = Game::at_title();
    game.drop_file("link.txt", &golden("classic"))
        .until_result()
        .key(Escape);
    game.drop_file(
        "line.toml",
        &puzzle("...E .... .... ....", "medals.gold = 2"),
    )
    .leave_run();
    game.set_speed(70)
        .choose(&["daily", "play"])
        .eat(1)
        .key(KeyR)
        .eat(1)
        .leave_run();
    let mut backup = json(&game.exported());
    for number in 0..201 {
        backup["data"]["themes"][format!("theme-{number}.toml")] = "style = 'dots'".into();
    }
    backup["data"]["modes"]["wide.toml"] = "board.width = 20".into();
    (
        backup.to_string(),
        game.stored("last-run.json")["replay"]
            .as_str()
            .unwrap()
            .into(),
    )
}

impl Tour {
    fn keeping(&mut self, backup: &str, daily: &str) -> &mut Self {
        self.game.play_classic(1);
        self.see(|game| game.drop_file("coil-backup-2027-01-01 (1).json", backup));
        self.see(|game| game.choose(&["import.add"])).leave();
        self.visit(&["settings"])
            .visit(&["create"])
            .visit(&["create", "level-"]);
        self.visit(&["create", "challenges"])
            .visit(&["create", "challenges", "challenge-1"]);
        self.visit(&["records", "table-", "delete-table"]);

        let files = [
            ("wide.toml", "board.width = 20"),
            ("a.toml", "board.width = 2"),
            ("b.toml", "board.width = 9"),
        ];
        self.see(|game| game.drop_files(&files)).leave();
        self.see(|game| game.drop_file("link.txt", daily).until_result());
        self.see(|game| game.choose(&["race-ghost"]).eat(5).crash());
        self.game.save("modes/wren.toml", "game = 'bird'");
        self.see(|game| {
            game.choose(&["main-menu", "modes", "wren", "edit-copy"])
                .frames(3)
        })
        .leave();

        for _ in 0..5 {
            self.game
                .choose(&["classic"])
                .key(ArrowUp)
                .ticks(1)
                .leave_run();
        }
        self.see(|game| game).see(|game| game.choose(&["not-now"]));
        self.visit(&["unfinished"]).visit(&["unfinished", "run-6"])
    }
}

#[test]
fn no_text_is_cut_off_on_these_screens_in_any_language() {
    let (backup, daily) = backup_and_daily();
    calendar::pass_midnight();
    let mut faults = Vec::new();
    for tag in languages::tags() {
        let mut tour = Tour::of(Game::speaking(&tag), &tag);
        tour.keeping(&backup, &daily);
        faults.extend(tour.faults_in(&tag));
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
