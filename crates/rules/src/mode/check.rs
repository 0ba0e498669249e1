//! Refuses a mode whose keys do not fit together.

use super::{
    Bite, MAX_SNAKES, MapTile, Mode, Reverse, Terrain,
    map::{self, MapFault},
};
use crate::{
    grid::{Cell, Direction},
    keyfile::{Key, MAX_NAME_CHARS, clip, nearest},
    localization::{Phrase, phrase, verbatim},
};

/// Why a mode is refused.
#[derive(Debug)]
pub struct Fault {
    /// The key to change, on whose line the error is reported.
    pub key: &'static str,
    /// What is wrong, as a sentence without its full stop.
    pub reason: Phrase,
}

impl Fault {
    pub(super) fn new(key: &'static str, reason: impl Into<Phrase>) -> Self {
        Self {
            key,
            reason: reason.into(),
        }
    }

    /// Creates the fault of a key whose value needs another key to be set as `needed` shows.
    fn needs(key: &'static str, value: &str, needed: &str) -> Self {
        let value = verbatim(value);
        let needed = verbatim(needed);
        let reason = phrase!("rule-needs", key = verbatim(key), value, needed);
        Self::new(key, reason)
    }
}

impl From<MapFault> for Fault {
    fn from(fault: MapFault) -> Self {
        Self::new("board.map", fault.reason)
    }
}

impl Mode {
    /// Checks that the mode can be played. The error names the first key that does not fit.
    pub fn check(&self) -> Result<(), Fault> {
        self.check_size()?;
        if let Some(map) = &self.board.map {
            map::check_portals(map)?;
        }
        self.check_limits()?;
        self.check_options()?;
        self.check_medals()?;
        self.check_snake_keys()?;
        self.check_play_keys()?;
        self.check_food_count()?;
        self.check_twist_names()?;
        self.check_start()?;
        self.check_twists()
    }

    /// Checks the map, and that it has the board's size.
    pub(super) fn check_size(&self) -> Result<(), Fault> {
        let Some(map) = &self.board.map else {
            return Ok(());
        };
        let size = map::check(map)?;
        check_side("board.width", self.board.width, size.width)?;
        check_side("board.height", self.board.height, size.height)
    }

    /// Checks each number's limits. Reading a file does too, but the inspector bypasses that.
    fn check_limits(&self) -> Result<(), Fault> {
        for key in Key::all::<Self>() {
            if let Some(number) = key.number(self)
                && !key.limits.range().contains(&number)
            {
                let wanted = key.wanted(&mut self.clone());
                let reason = phrase!("key-must-be", key = verbatim(key.name), wanted);
                return Err(Fault::new("", reason));
            }
        }
        Ok(())
    }

    fn check_options(&self) -> Result<(), Fault> {
        let known = Self::possible_options();
        for option in &self.play.options {
            if !known.contains(option) {
                let key = verbatim(clip(option, MAX_NAME_CHARS));
                let nearest = verbatim(nearest(option, known.iter().map(String::as_str)));
                let reason = phrase!("rule-unknown-option", key, nearest);
                return Err(Fault::new("play.options", reason));
            }
        }
        Ok(())
    }

    fn check_snake_keys(&self) -> Result<(), Fault> {
        if self.snake.reverse == Reverse::Fold && self.snake.bite != Bite::Cross {
            let needed = "snake.bite = \"cross\"";
            return Err(Fault::needs("snake.reverse", "\"fold\"", needed));
        }
        if self.snake.patrol && self.snake.reverse != Reverse::Fold {
            let needed = "snake.reverse = \"fold\"";
            return Err(Fault::needs("snake.patrol", "true", needed));
        }
        Ok(())
    }

    fn check_play_keys(&self) -> Result<(), Fault> {
        if self.play.bots as usize >= self.players().max(1) {
            return Err(Fault::new("play.bots", "rule-too-many-bots"));
        }
        if self.play.turns && !self.has_snakes() {
            return Err(Fault::needs("play.turns", "true", "game = \"snake\""));
        }
        if let Some(solution) = &self.play.solution
            && !solution.chars().all(is_allowed_in_solution)
        {
            return Err(Fault::new("play.solution", "rule-solution"));
        }
        Ok(())
    }

    fn check_food_count(&self) -> Result<(), Fault> {
        let cells = self.grid().area();
        if self.food.count as usize > cells {
            let reason = phrase!("rule-too-much-food", cells = verbatim(cells));
            return Err(Fault::new("food.count", reason));
        }
        Ok(())
    }

    /// Checks that the names in `twists` are those that were looked up, and that the game is Snake.
    fn check_twist_names(&self) -> Result<(), Fault> {
        let looked_up = self.twist_plugins.iter().map(|twist| twist.name);
        if !self.twists.iter().eq(looked_up) {
            return Err(Fault::new("twists", "rule-twists-in-file"));
        }
        if !self.has_snakes() && !self.twists.is_empty() {
            return Err(Fault::new("twists", "rule-twists-need-snakes"));
        }
        Ok(())
    }

    /// Checks that every snake is whole, and that every snake and food starts on a free cell.
    pub(super) fn check_start(&self) -> Result<(), Fault> {
        if !self.has_snakes() {
            return Ok(());
        }
        let bodies = self.bodies();
        if !(1..=MAX_SNAKES).contains(&bodies.len()) {
            let reason = phrase!("rule-snake-count", most = MAX_SNAKES, count = bodies.len());
            return Err(Fault::new("start.snakes", reason));
        }

        let mut occupancy = Occupancy::new(self.terrain());
        if self.coiled_snakes().is_some() {
            self.check_coiling_places(&mut occupancy)?;
        } else {
            for body in &bodies {
                self.check_body(body, &mut occupancy)?;
            }
        }
        for &cell in &self.start.food {
            if let Err(place) = occupancy.place_food(cell) {
                let reason = phrase!("rule-food-misplaced", place);
                return Err(Fault::new("start.food", reason));
            }
        }
        Ok(())
    }

    /// Checks all eight places, since a twist may deal a snake any of them.
    fn check_coiling_places(&self, occupancy: &mut Occupancy) -> Result<(), Fault> {
        self.check_coiled_start()?;
        for cell in self.coiling_places().into_iter().flatten() {
            if let Err(place) = occupancy.place(cell, ON_SNAKE) {
                let reason = phrase!("rule-coiled-misplaced", place);
                return Err(Fault::new("start.coiled", reason));
            }
        }
        Ok(())
    }

    fn check_body(&self, body: &[Cell], occupancy: &mut Occupancy) -> Result<(), Fault> {
        if body.len() < 2 {
            return Err(Fault::new("start.snakes", "rule-snake-short"));
        }
        for &cell in body {
            if let Err(place) = occupancy.place(cell, ON_SNAKE) {
                return Err(self.misplaced_snake(place));
            }
        }
        for &[ahead, behind] in body.array_windows() {
            if self.grid().direction(ahead, behind).is_none() {
                let first = verbatim(ahead);
                let second = verbatim(behind);
                let reason = phrase!("rule-snake-broken", first, second);
                return Err(Fault::new("start.snakes", reason));
            }
        }
        Ok(())
    }

    /// Blames a snake that starts in a bad place on the key that most likely put it there.
    fn misplaced_snake(&self, place: Phrase) -> Fault {
        if self.start.snakes.is_some() {
            return Fault::new("start.snakes", phrase!("rule-snakes-misplaced", place));
        }
        let key = if self.snake.head.is_some() {
            "snake.head"
        } else if self.board.map.is_some() {
            "board.map"
        } else {
            "snake.length"
        };
        let reason = phrase!("rule-snake-misplaced", key = verbatim(key), place);
        Fault::new(key, reason)
    }
}

/// Checks that the width or the height which a key gives is the one that the map is drawn with.
fn check_side(key: &'static str, given: u32, drawn: usize) -> Result<(), Fault> {
    if given as usize != drawn {
        let reason = phrase!("rule-map-disagrees", key = verbatim(key), given, drawn);
        return Err(Fault::new(key, reason));
    }
    Ok(())
}

fn is_allowed_in_solution(letter: char) -> bool {
    let is_move = letter == '.' || Direction::from_letter(letter).is_some();
    is_move || letter.is_whitespace()
}

// These are the ids of the messages that say what is in the way, as in "[4, 7], on a wall".
const ON_WALL: &str = "place-on-wall";
const ON_TILE: &str = "place-on-tile";
const ON_SNAKE: &str = "place-on-snake";
const ON_FOOD: &str = "place-on-food";

/// What is on each cell, while the opening position is being put together.
struct Occupancy {
    terrain: Terrain,
    /// For each cell in row order, the id of the message for what is on it.
    occupants: Vec<Option<&'static str>>,
}

impl Occupancy {
    fn new(terrain: Terrain) -> Self {
        let mut occupants = Vec::new();
        for tile in &terrain.tiles {
            occupants.push(match tile {
                MapTile::Wall => Some(ON_WALL),
                tile if tile.is_ground() => None,
                _ => Some(ON_TILE),
            });
        }
        Self { terrain, occupants }
    }

    /// Puts something on a cell. If that is not free, the error names the cell and says why.
    fn place(&mut self, cell: Cell, occupant: &'static str) -> Result<(), Phrase> {
        let grid = self.terrain.grid;
        let Some(index) = grid.index(cell) else {
            let last = verbatim(grid.cell(grid.area() - 1));
            return Err(phrase!("place-off-board", cell = verbatim(cell), last));
        };
        if let Some(earlier) = self.occupants[index] {
            return Err(phrase!(earlier, cell = verbatim(cell)));
        }
        self.occupants[index] = Some(occupant);
        Ok(())
    }

    /// Puts food on a cell. Unlike a snake, food may not start on a pad.
    fn place_food(&mut self, cell: Cell) -> Result<(), Phrase> {
        if self.terrain.tile(cell) == Some(MapTile::Pad) {
            return Err(phrase!(ON_TILE, cell = verbatim(cell)));
        }
        self.place(cell, ON_FOOD)
    }
}
