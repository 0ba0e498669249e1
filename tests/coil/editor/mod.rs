//! The editor, by every device.

mod copies;
mod drawing;
mod library;
mod proving;

use bevy::prelude::*;
use coil_snake::{Board, Mode};

use crate::support::Game;

/// The width of the rim that the default theme draws round the board, in cells.
const RIM: f32 = 0.7;

/// A new level: 11 by 9, with the head at [3, 4], food at [6, 4] and the exit at [9, 4].
fn new_level() -> Game {
    let mut game = Game::at_title();
    game.choose(&["create", "new-level"]).frames(3);
    game
}

impl Game {
    fn middle_of(&self, (x, y): (i32, i32)) -> Vec2 {
        let canvas = self.place_of("Canvas");
        let side =
            canvas.width() / (self.app.world().resource::<Board>().width() as f32 + 2.0 * RIM);
        canvas.min + (ivec2(x, y).as_vec2() + RIM + 0.5) * side
    }

    /// With a finger, through these cells.
    pub fn draw(&mut self, cells: &[(i32, i32)]) -> &mut Self {
        self.stroke(&Vec::from_iter(
            cells.iter().map(|&cell| self.middle_of(cell)),
        ))
    }

    /// Taps each of these, slowly enough that no two make a double tap.
    #[track_caller]
    fn pick(&mut self, ids: &[&str]) -> &mut Self {
        ids.iter().for_each(|id| _ = self.tap(id).wait_ms(400));
        self
    }

    /// The level on the board, as a mode file.
    pub fn drawn(&self) -> toml::Table {
        self.app
            .world()
            .resource::<Mode>()
            .to_toml()
            .parse()
            .unwrap()
    }

    fn row(&self, y: usize) -> String {
        self.drawn()["board"]["map"]
            .as_str()
            .unwrap()
            .lines()
            .nth(y)
            .unwrap()
            .into()
    }

    fn bodies(&self) -> String {
        self.drawn()["start"]["snakes"].to_string().replace(' ', "")
    }

    #[track_caller]
    fn until_shown(&mut self, words: &str) -> &mut Self {
        self.until(|game| game.shows(words))
    }
}
