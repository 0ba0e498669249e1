//! Draws a snapshot as a board of text, as `coil sim` prints it.

use super::{Snake, Snapshot};
use crate::{
    game::{Outcome, Solid, Thing, bird::Flight},
    grid::Cell,
    keyfile::word,
    mode::{MapTile, Mode},
};

/// The tiles that become entities, from the one that is drawn first to the one that is drawn on
/// top.
const LAID_TILES: [MapTile; 5] = [
    MapTile::Exit,
    MapTile::Pad,
    MapTile::Key,
    MapTile::Door,
    MapTile::Crate,
];

/// The letter of every wild snake, since there may be more of those than letters.
const WILD: char = 'w';

impl Snapshot {
    /// The board as text, with the tick, the scores and the outcome on a line below it.
    pub fn to_text(&self, mode: &Mode) -> String {
        let mut rows = String::new();
        for row in self.marks(mode).chunks(mode.grid().width as usize) {
            rows.extend(row);
            rows.push('\n');
        }

        let mut scores: Vec<String> = self
            .snakes
            .iter()
            .take(mode.players())
            .map(score_text)
            .collect();
        if let Some(flight) = Flight::of(self) {
            scores.push(flight.score.to_string());
        }
        let scores = scores.join(" / ");

        let winner = match self.run.outcome {
            Outcome::Over {
                winner: Some(winner),
            } => format!(", winner {winner}"),
            Outcome::Over { winner: None } => ", no winner".into(),
            _ => String::new(),
        };
        let tick = self.run.tick;
        let state = word(&self.run.outcome);
        format!("{rows}tick {tick}, score {scores}, {state}{winner}")
    }

    /// One character for each cell, in row order.
    pub fn marks(&self, mode: &Mode) -> Vec<char> {
        let mut marks = Vec::new();
        for tile in mode.terrain().tiles {
            let is_fixed = matches!(
                tile,
                MapTile::Wall | MapTile::OneWay(_) | MapTile::Portal(_)
            );
            marks.push(if is_fixed { tile.mark() } else { '.' });
        }

        let mut on_top = Vec::new();
        if let Some(hazards) = self.hazards() {
            let floor = hazards.cells(mode.grid()).filter(|&cell| {
                let index = mode.grid().index(cell);
                index.is_some_and(|index| marks[index] == '.')
            });
            on_top.extend(floor.map(|cell| (cell, '~')));
        }
        on_top.extend(self.piece_marks());
        on_top.extend(self.snake_marks());
        if let Some(flight) = Flight::of(self) {
            on_top.extend(flight.marks(mode.grid().height, self.run.outcome));
        }
        for (cell, mark) in on_top {
            if let Some(index) = mode.grid().index(cell) {
                marks[index] = mark;
            }
        }
        marks
    }

    /// The characters of the food and the things. Of two on one cell, the later one shows.
    fn piece_marks(&self) -> Vec<(Cell, char)> {
        let mut marks = Vec::new();
        for (cell, _) in self.find::<Thing>() {
            marks.push((cell, '?'));
        }
        for cell in self.plain_food() {
            marks.push((cell, '*'));
        }
        for (cell, _) in self.find::<Solid>() {
            marks.push((cell, '#'));
        }
        for tile in LAID_TILES {
            for cell in self.laid(tile) {
                marks.push((cell, tile.mark()));
            }
        }
        marks
    }

    /// A lone snake is `@ooo`, even when it is dead. Several are `Aaaa`, `Bbbb` and so on, while
    /// they live.
    fn snake_marks(&self) -> Vec<(Cell, char)> {
        let is_alone = self.snakes.len() == 1;
        let mut marks = Vec::new();
        for (snake, own_letter) in self.snakes.iter().zip('a'..) {
            let letter = if snake.is_wild() { WILD } else { own_letter };
            let is_dead = snake.death().is_some();
            if is_dead && !is_alone {
                continue;
            }
            let body_mark = if is_alone { 'o' } else { letter };
            let head_mark = if is_dead {
                'X'
            } else if is_alone {
                '@'
            } else {
                letter.to_ascii_uppercase()
            };
            for &cell in &snake.body {
                marks.push((cell, body_mark));
            }
            marks.push((snake.body[0], head_mark));
        }
        marks
    }
}

fn score_text(snake: &Snake) -> String {
    match snake.cause_of_death() {
        Some(cause) => format!("{} (died: {cause})", snake.score()),
        None => snake.score().to_string(),
    }
}
