//! A run of the rules alone, steered by a script as `coil sim` takes it.

use coil_rules::{
    game::{Cause, Outcome, Sim},
    grid::Direction,
    mode::Mode,
};

/// An empty file is refused, so no rules at all are written as a key that changes nothing.
pub fn at_least_one_key(rules: &str) -> &str {
    if rules.trim().is_empty() {
        "format = 1"
    } else {
        rules
    }
}

pub fn start(mode: &str) -> Sim {
    Sim::new(Mode::parse("test.toml", at_least_one_key(mode)).unwrap(), 1)
}

pub fn shipped(name: &str) -> Sim {
    Sim::new(Mode::shipped(name).unwrap(), 1)
}

pub trait Script {
    fn play(&mut self, script: &str) -> &mut Self;
    /// Ticks until the run ends, or for so many ticks.
    fn play_on(&mut self, ticks: u32) -> &mut Self;
    fn body(&self, player: usize) -> Vec<(i32, i32)>;
    fn deaths(&self) -> Vec<Option<Cause>>;
    fn food(&self) -> Vec<(i32, i32)>;
}

impl Script for Sim {
    fn play(&mut self, script: &str) -> &mut Self {
        let mut in_group = false;
        for letter in script.chars() {
            if let Some(index) = "URDL".find(letter) {
                self.press(0, Direction::ALL[index]);
            }
            in_group = letter == '[' || (in_group && letter != ']');
            if !in_group {
                self.tick();
            }
        }
        self
    }

    fn play_on(&mut self, ticks: u32) -> &mut Self {
        for _ in 0..ticks {
            if self.run().outcome() != Outcome::Playing {
                break;
            }
            self.tick();
        }
        self
    }

    fn body(&self, player: usize) -> Vec<(i32, i32)> {
        self.snapshot().snakes()[player]
            .body()
            .iter()
            .map(|cell| (cell.x, cell.y))
            .collect()
    }

    fn deaths(&self) -> Vec<Option<Cause>> {
        self.snapshot()
            .snakes()
            .iter()
            .map(|snake| snake.death())
            .collect()
    }

    fn food(&self) -> Vec<(i32, i32)> {
        self.snapshot()
            .food()
            .map(|cell| (cell.x, cell.y))
            .collect()
    }
}
