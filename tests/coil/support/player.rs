//! What a player does with many presses.

use bevy::prelude::*;
use coil_snake::{Direction, Outcome};

use super::Game;

pub const TO_PARTY: &[&str] = if cfg!(feature = "online") {
    &["together", "party"]
} else {
    &["party"]
};

impl Game {
    /// Moves the focus down to the item with this id. One that ends in `-` is only the start of one.
    #[track_caller]
    pub fn focus(&mut self, id: &str) -> &mut Self {
        for _ in 0..70 {
            if self.focused_id() == id || (id.ends_with('-') && self.focused_id().starts_with(id)) {
                return self;
            }
            self.key(KeyCode::ArrowDown);
        }
        panic!("no item {id:?} in {}", self.state());
    }

    /// Goes through the menus by keyboard, selecting each id in turn.
    #[track_caller]
    pub fn choose(&mut self, ids: &[&str]) -> &mut Self {
        ids.iter()
            .for_each(|id| _ = self.focus(id).key(KeyCode::Enter));
        self
    }

    /// From the title.
    #[track_caller]
    pub fn open_party(&mut self) -> &mut Self {
        self.choose(TO_PARTY)
    }

    /// Steers for the food with the arrows until the score is reached.
    #[track_caller]
    pub fn eat(&mut self, score: u32) -> &mut Self {
        for _ in 0..10_000 {
            if self.run().top_score() >= score {
                return self;
            }
            self.chase_food();
        }
        panic!("the score stays under {score} in {}", self.state());
    }

    /// Plays one tick with the arrows: towards the food, and clear of what is in the way.
    #[track_caller]
    pub fn chase_food(&mut self) -> &mut Self {
        let position = self.snapshot();
        let head = position.snakes()[0].body()[0];
        let food = position.food().next().unwrap_or(head);
        let board = self.app.world().resource::<coil_snake::Board>();
        let way = Direction::ALL.into_iter().min_by_key(|&way| {
            let next = board.step(head, way);
            (
                !board.is_open(next),
                next.x.abs_diff(food.x) + next.y.abs_diff(food.y),
            )
        });
        let tick = self.tick();
        let arrows = [
            KeyCode::ArrowUp,
            KeyCode::ArrowRight,
            KeyCode::ArrowDown,
            KeyCode::ArrowLeft,
        ];
        self.key(arrows[way.unwrap() as usize])
            .until(|game| game.tick() > tick)
    }

    /// From Pause or the title, and back there.
    #[track_caller]
    pub fn set_speed(&mut self, percent: usize) -> &mut Self {
        self.choose(&["settings"])
            .focus("game-speed")
            .keys(&[KeyCode::ArrowRight; 5]);
        self.keys(&vec![KeyCode::ArrowLeft; (100 - percent) / 10])
            .key(KeyCode::Escape)
    }

    /// Exports a backup, from the title, and gives its text.
    pub fn exported(&mut self) -> String {
        let notice = self.choose(&["settings", "export"]).frames(2).notice();
        std::fs::read_to_string(notice.strip_prefix("Exported to ").unwrap()).unwrap()
    }

    /// Drops a backup, and adds it without its settings.
    #[track_caller]
    pub fn import(&mut self, backup: &str) -> &mut Self {
        self.drop_file("backup.json", backup)
            .choose(&["import.add"])
            .frames(1)
            .choose(&["done"])
    }

    /// Turns right until the snake bites itself, which it does from a length of five, on any board.
    #[track_caller]
    pub fn crash(&mut self) -> &mut Self {
        while self.run().outcome() == Outcome::Playing {
            let tick = self.tick();
            let turn = ["R", "D", "L", "U"][self.heading() as usize];
            self.arrows(turn).until(|game| game.tick() > tick);
        }
        self.until_result()
    }

    /// Pauses the run, and goes to the title.
    #[track_caller]
    pub fn leave_run(&mut self) -> &mut Self {
        self.key(KeyCode::Escape).choose(&["main-menu"]).frames(2)
    }

    /// From the title: plays Classic to this score, gives the run up, and comes back.
    #[track_caller]
    pub fn play_classic(&mut self, score: u32) -> &mut Self {
        self.choose(&["classic"])
            .eat(score)
            .key(KeyCode::KeyR)
            .leave_run()
    }

    /// Ends the run where it stands, and gives its score.
    pub fn give_up(&mut self) -> u64 {
        let score = self.run().top_score();
        self.key(KeyCode::KeyR);
        score.into()
    }
}

impl Game {
    /// Presses the arrow for each letter, a frame apart.
    pub fn arrows(&mut self, letters: &str) -> &mut Self {
        for letter in letters.chars() {
            self.key(
                [
                    KeyCode::ArrowUp,
                    KeyCode::ArrowRight,
                    KeyCode::ArrowDown,
                    KeyCode::ArrowLeft,
                ]["URDL".find(letter).unwrap()],
            );
        }
        self
    }
}
