//! Draws a twist at work, from a few lines of text in the file of its look.

use bevy::prelude::*;
use coil_rules::{
    grid::{Cell, Direction, Grid},
    mode::{Edge, MapTile, Theme},
};

use super::canvas::Canvas;
use crate::{
    picture::{Picture, Shape},
    view::{colours::rgb, player_colours, tile_picture, twist_icon},
};

const BOARD: Grid = Grid {
    width: 6,
    height: 5,
    wraps: false,
};
/// The marks at which a snake, or a part of one, begins: the player's head, a part with no head, a
/// part that is thin, and the heads of four rivals.
const SNAKE_MARKS: &str = "@tb1234";

/// A moment of a run on a board of six by five cells.
#[derive(Clone, Copy)]
pub(in crate::view) struct Scene {
    /// Its rows. [`SNAKE_MARKS`] and [`piece`] say what the marks stand for.
    pub map: &'static str,
    /// The way to each snake's tail, as letters from `URDL`, in the order of [`SNAKE_MARKS`].
    pub bodies: &'static [&'static str],
}

impl Scene {
    pub(super) fn draw(self, twist: &str, edge: Edge, theme: &Theme) -> Picture {
        let mut canvas = Canvas::new(BOARD);
        canvas.draw_floor(theme);
        canvas.draw_edge(edge, theme);
        let mut picture = canvas.take_picture();

        for (cell, mark) in self.marks() {
            if let Some((piece, cells_high)) = piece(mark, twist, theme) {
                picture = picture.with(&piece, canvas.middle(cell), cells_high * canvas.cell_size);
            }
        }
        for (mark, cells) in self.snakes() {
            let player = mark.to_digit(10).unwrap_or(0) as usize;
            let [colour, _] = player_colours(player, theme);
            match mark {
                't' => canvas.draw_body(&cells, colour, theme),
                'b' => canvas.draw_beads(&cells, colour),
                _ => canvas.draw_snake_in(colour, &cells, theme),
            }
        }
        let snakes = canvas.take_picture();
        picture.with(&snakes, snakes.size() / 2.0, Picture::HEIGHT)
    }

    fn marks(self) -> impl Iterator<Item = (Cell, char)> {
        let marks = self.map.chars().filter(|mark| !mark.is_whitespace());
        BOARD.cells().zip(marks)
    }

    /// The mark and the cells of each snake.
    fn snakes(self) -> Vec<(char, Vec<Cell>)> {
        let mut snakes = Vec::new();
        for wanted in SNAKE_MARKS.chars() {
            let Some((first, _)) = self.marks().find(|&(_, mark)| mark == wanted) else {
                continue;
            };
            let mut cells = vec![first];
            for letter in self.bodies[snakes.len()].chars() {
                let way = Direction::ALL["URDL".find(letter).unwrap_or(0)];
                cells.push(cells[cells.len() - 1].shifted(way, 1));
            }
            snakes.push((wanted, cells));
        }
        snakes
    }

    #[cfg(test)]
    pub fn keeps_to_board(self) -> bool {
        let rows: Vec<_> = self.map.split_whitespace().map(str::len).collect();
        let mut cells = self.snakes().into_iter().flat_map(|(_, cells)| cells);
        rows == [BOARD.width as usize; BOARD.height as usize]
            && self.snakes().len() == self.bodies.len()
            && cells.all(|cell| BOARD.index(cell).is_some())
    }
}

/// The picture that a mark stands for, and its height in cells. `x` is the twist's own icon, and
/// `X` the same enlarged.
fn piece(mark: char, twist: &str, theme: &Theme) -> Option<(Picture, f32)> {
    let square = |colour: Color| {
        let shape = Shape::filled("M0 0H1000V1000H0Z".into(), colour);
        Picture::new(Picture::HEIGHT, [shape])
    };
    let food = tile_picture(MapTile::Food, theme);
    Some(match mark {
        'x' => (twist_icon(twist), 1.02),
        'X' => (twist_icon(twist), 1.7),
        'w' => (twist_icon(twist), 1.5),
        '*' => (food, 1.15),
        ',' => (food, 0.45),
        '#' => (tile_picture(MapTile::Wall, theme), 1.0),
        'k' => (tile_picture(MapTile::Key, theme), 1.3),
        'o' => (tile_picture(MapTile::Pad, theme), 1.0),
        '!' => (Picture::named("effects/blast"), 2.6),
        '=' => (Picture::named("effects/speed"), 1.0),
        '?' => (square(rgb(0x05080c)), 1.02),
        'z' => (square(rgb(0x8a2fa8)), 1.02),
        'h' => (health_bar(), 2.8),
        _ => return None,
    })
}

/// A bar of health that is nearly empty.
fn health_bar() -> Picture {
    let track = Shape::round_stroke("M300 480h600".into(), 190.0, rgb(0x10181f));
    let filling = Shape::round_stroke("M300 480h170".into(), 120.0, rgb(0xff5a48));
    let bar = Picture::new(Picture::HEIGHT, [track, filling]);
    bar.with(&twist_icon("hunger"), Vec2::new(110.0, 480.0), 340.0)
}
