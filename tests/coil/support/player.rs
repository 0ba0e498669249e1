//! Things that a player does with many presses, such as going through menus or eating some food.

use bevy::prelude::*;
use coil_snake::{Board, Direction, Outcome};

use super::Game;

/// The menu items that lead from the title to the party's lobby.
pub const TO_PARTY: &[&str] = if cfg!(feature = "online") {
    &["together", "party"]
} else {
    &["party"]
};

/// The number of steps after which the focus has been on every item of even the longest menu.
pub const MAX_MENU_STEPS: usize = 90;

/// The arrow keys, in the order of [`Direction::ALL`].
const ARROWS: [KeyCode; 4] = [
    KeyCode::ArrowUp,
    KeyCode::ArrowRight,
    KeyCode::ArrowDown,
    KeyCode::ArrowLeft,
];

impl Game {
    /// Moves the focus down to the item with this id. An id that ends in `-` matches any that
    /// starts so.
    #[track_caller]
    pub fn focus(&mut self, id: &str) -> &mut Self {
        let is_prefix = id.ends_with('-');
        for _ in 0..MAX_MENU_STEPS {
            let focused = self.focused_id();
            if focused == id || (is_prefix && focused.starts_with(id)) {
                return self;
            }
            self.key(KeyCode::ArrowDown);
        }
        panic!("no item {id:?} in {}", self.state());
    }

    /// Goes through the menus by keyboard, selecting each id in turn.
    #[track_caller]
    pub fn choose(&mut self, ids: &[&str]) -> &mut Self {
        for id in ids {
            self.focus(id).key(KeyCode::Enter);
        }
        self
    }

    /// Goes from the title to the party's lobby.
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

    /// Plays one tick with the arrows. It steps onto an open cell if it can, and towards the food.
    #[track_caller]
    pub fn chase_food(&mut self) -> &mut Self {
        let snapshot = self.snapshot();
        let head = snapshot.snakes()[0].body()[0];
        let food = snapshot.food().next().unwrap_or(head);
        let board = self.resource::<Board>();
        let way = Direction::ALL.into_iter().min_by_key(|&way| {
            let next = board.step(head, way);
            let is_blocked = !board.is_open(next);
            let distance = next.x.abs_diff(food.x) + next.y.abs_diff(food.y);
            (is_blocked, distance)
        });

        let tick = self.tick();
        self.key(ARROWS[way.unwrap() as usize])
            .until(|game| game.tick() > tick)
    }

    /// Sets the game's speed in Settings. It starts at Pause or the title, and comes back there.
    #[track_caller]
    pub fn set_speed(&mut self, percent: usize) -> &mut Self {
        // Five steps to the right reach 100% from any speed. Each step to the left takes off 10%.
        self.choose(&["settings"])
            .focus("game-speed")
            .keys(&[KeyCode::ArrowRight; 5]);
        self.keys(&vec![KeyCode::ArrowLeft; (100 - percent) / 10])
            .key(KeyCode::Escape)
    }

    /// Exports a backup, starting from the title, and returns its text. Settings stays open.
    pub fn exported(&mut self) -> String {
        let notice = self.choose(&["settings", "export"]).frames(2).notice();
        let path = notice.strip_prefix("Exported to ").unwrap();
        std::fs::read_to_string(path).unwrap()
    }

    /// Drops a backup, and adds it without its settings.
    #[track_caller]
    pub fn import(&mut self, backup: &str) -> &mut Self {
        self.drop_file("backup.json", backup)
            .choose(&["import.add"])
            .frames(1)
            .choose(&["done"])
    }

    /// Turns right until the snake bites itself, which works on any board from a length of five.
    #[track_caller]
    pub fn crash(&mut self) -> &mut Self {
        while self.run().outcome() == Outcome::Playing {
            let tick = self.tick();
            let right_turn = ["R", "D", "L", "U"][self.heading() as usize];
            self.arrows(right_turn).until(|game| game.tick() > tick);
        }
        self.until_result()
    }

    /// Pauses the run, and goes to the title.
    #[track_caller]
    pub fn leave_run(&mut self) -> &mut Self {
        self.key(KeyCode::Escape).choose(&["main-menu"]).frames(2)
    }

    /// Plays Classic to this score and gives the run up. It starts at the title, and comes back
    /// there.
    #[track_caller]
    pub fn play_classic(&mut self, score: u32) -> &mut Self {
        self.choose(&["classic"])
            .eat(score)
            .key(KeyCode::KeyR)
            .leave_run()
    }

    /// Ends the run by restarting, and returns its score.
    pub fn give_up(&mut self) -> u64 {
        let score = self.run().top_score();
        self.key(KeyCode::KeyR);
        score.into()
    }

    /// Presses the arrow for each of the letters `U`, `R`, `D` and `L`, a frame apart.
    pub fn arrows(&mut self, letters: &str) -> &mut Self {
        for letter in letters.chars() {
            let index = "URDL".find(letter).unwrap();
            self.key(ARROWS[index]);
        }
        self
    }
}
