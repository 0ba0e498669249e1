//! Runs of the rules alone, with no window, steered by scripts like those of `coil sim`.

use coil_rules::{
    game::{Cause, Outcome, Sim},
    grid::Direction,
    mode::Mode,
};

/// Returns these rules or, if they are blank, a key that changes nothing. An empty file is refused.
pub fn at_least_one_key(rules: &str) -> &str {
    if rules.trim().is_empty() {
        "format = 1"
    } else {
        rules
    }
}

/// Starts a run of the mode file with this text, with seed 1.
pub fn start(mode: &str) -> Sim {
    Sim::new(Mode::parse("test.toml", at_least_one_key(mode)).unwrap(), 1)
}

/// Starts a run of a mode that comes with the game, with seed 1.
pub fn shipped(name: &str) -> Sim {
    Sim::new(Mode::shipped(name).unwrap(), 1)
}

/// Short ways to play a [`Sim`] and to look at it. Cells are `(x, y)` pairs, which are brief to
/// write.
pub trait Script {
    /// Plays a tick for each letter. `U`, `R`, `D` and `L` press a direction for the first player,
    /// and a dot presses nothing. Letters in square brackets are all pressed before one tick.
    fn play(&mut self, script: &str) -> &mut Self;
    /// Plays this many ticks, or fewer if the run ends.
    fn play_on(&mut self, ticks: u32) -> &mut Self;
    /// Returns the cells of a snake, head first.
    fn body(&self, player: usize) -> Vec<(i32, i32)>;
    /// Returns what each snake died of, or `None` for one that is alive.
    fn deaths(&self) -> Vec<Option<Cause>>;
    /// Returns the cells that have food on them.
    fn food(&self) -> Vec<(i32, i32)>;
}

impl Script for Sim {
    fn play(&mut self, script: &str) -> &mut Self {
        let mut in_group = false;
        for letter in script.chars() {
            if let Some(index) = "URDL".find(letter) {
                self.press(0, Direction::ALL[index]);
            }
            match letter {
                '[' => in_group = true,
                ']' => in_group = false,
                _ => {}
            }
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
