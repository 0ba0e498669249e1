//! The level editor, used with every device. This file has the helpers that its tests share.

mod copies;
mod drawing;
mod library;
mod proving;

use bevy::prelude::*;
use coil_snake::Board;

use crate::support::Game;

/// The width of the rim that the default theme draws round the board, in cells.
const RIM: f32 = 0.7;

/// Opens the editor on a new level. It is 11 by 9, with the head at [3, 4], food at [6, 4] and the
/// exit at [9, 4].
fn new_level() -> Game {
    let mut game = Game::at_title();
    game.choose(&["create", "new-level"]).frames(3);
    game
}

impl Game {
    /// Returns the position in the window of the middle of a cell.
    fn middle_of(&self, (x, y): (i32, i32)) -> Vec2 {
        let canvas = self.place_of("Canvas");
        let columns = self.resource::<Board>().width() as f32;
        let cell_size = canvas.width() / (columns + 2.0 * RIM);
        canvas.min + (ivec2(x, y).as_vec2() + RIM + 0.5) * cell_size
    }

    /// Draws one stroke through these cells, with a finger.
    pub fn draw(&mut self, cells: &[(i32, i32)]) -> &mut Self {
        let points: Vec<_> = cells.iter().map(|&cell| self.middle_of(cell)).collect();
        self.stroke(&points)
    }

    /// Taps each of these, slowly enough that no two make a double tap.
    #[track_caller]
    fn pick(&mut self, ids: &[&str]) -> &mut Self {
        for id in ids {
            self.tap(id).wait_ms(400);
        }
        self
    }

    /// Returns the level on the board, as the keys of its mode file.
    pub fn drawn(&self) -> toml::Table {
        self.mode().to_toml().parse().unwrap()
    }

    /// Returns one row of the level's map.
    fn row(&self, y: usize) -> String {
        let level = self.drawn();
        let map = level["board"]["map"].as_str().unwrap();
        map.lines().nth(y).unwrap().into()
    }

    /// Returns the cells of the level's snakes, as TOML without spaces.
    fn bodies(&self) -> String {
        self.drawn()["start"]["snakes"].to_string().replace(' ', "")
    }

    /// Runs frames until the screen shows these words.
    #[track_caller]
    fn until_shown(&mut self, words: &str) -> &mut Self {
        self.until(|game| game.shows(words))
    }
}
