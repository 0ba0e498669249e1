//! Refuses a mode whose keys do not fit together.

use super::{
    Bite, MAX_SNAKES, MapTile, Mode, Reverse, Theme,
    map::{self, MapFault},
    options::PRESETS,
};
use crate::{
    grid::{Cell, Direction},
    keyfile::{Key, Limits, clip, nearest},
    localization::{Phrase, phrase, verbatim},
};

#[derive(Debug)]
pub struct Fault {
    pub key: &'static str,
    pub reason: Phrase,
}

impl From<MapFault> for Fault {
    fn from(fault: MapFault) -> Self {
        Self {
            key: "board.map",
            reason: fault.reason,
        }
    }
}

pub(super) fn fault(key: &'static str, reason: impl Into<Phrase>) -> Result<(), Fault> {
    Err(Fault {
        key,
        reason: reason.into(),
    })
}

fn needs(key: &'static str, value: &str, needed: &str) -> Result<(), Fault> {
    let (value, needed) = (verbatim(value), verbatim(needed));
    fault(
        key,
        phrase!("rule-needs", key = verbatim(key), value, needed),
    )
}

impl Mode {
    /// Gives the first key that does not fit with the others.
    pub fn check(&self) -> Result<(), Fault> {
        self.check_size()?;
        self.board
            .map
            .as_deref()
            .map(map::check_portals)
            .transpose()?;
        self.check_limits()?;
        self.check_options()?;
        self.check_medals()?;
        if self.snake.reverse == Reverse::Fold && self.snake.bite != Bite::Cross {
            return needs("snake.reverse", "\"fold\"", "snake.bite = \"cross\"");
        }
        if self.snake.patrol && self.snake.reverse != Reverse::Fold {
            return needs("snake.patrol", "true", "snake.reverse = \"fold\"");
        }
        if self.play.bots as usize >= self.players().max(1) {
            return fault("play.bots", "rule-too-many-bots");
        }
        if self.play.turns && !self.has_snakes() {
            return needs("play.turns", "true", "game = \"snake\"");
        }
        let is_move =
            |c: char| c == '.' || c.is_whitespace() || Direction::from_letter(c).is_some();
        if self
            .play
            .solution
            .as_ref()
            .is_some_and(|moves| !moves.chars().all(is_move))
        {
            return fault("play.solution", "rule-solution");
        }
        let cells = self.grid().area();
        if self.food.count as usize > cells {
            return fault(
                "food.count",
                phrase!("rule-too-much-food", cells = verbatim(cells)),
            );
        }
        if !self
            .twists
            .iter()
            .eq(self.twist_plugins.iter().map(|twist| twist.name))
        {
            fault("twists", "rule-twists-in-file")
        } else if self.has_snakes() {
            self.check_start().and_then(|()| self.check_twists())
        } else if self.twists.is_empty() {
            Ok(())
        } else {
            fault("twists", "rule-twists-need-snakes")
        }
    }

    pub(super) fn check_size(&self) -> Result<(), Fault> {
        let Some(map) = &self.board.map else {
            return Ok(());
        };
        let (width, height) = map::check(map)?;

        let sides = [
            ("board.width", self.board.width, width),
            ("board.height", self.board.height, height),
        ];
        match sides
            .into_iter()
            .find(|&(_, given, drawn)| given as usize != drawn)
        {
            Some((key, given, drawn)) => fault(
                key,
                phrase!("rule-map-disagrees", key = verbatim(key), given, drawn),
            ),
            None => Ok(()),
        }
    }

    /// Reading a file has checked these already, but the inspector sets fields directly.
    fn check_limits(&self) -> Result<(), Fault> {
        for key in Key::all::<Self>() {
            let Limits(least, most) = key.limits;
            if key
                .number(self)
                .is_some_and(|number| !(least..=most).contains(&number))
            {
                let wanted = key.wanted(&mut self.clone());
                return fault("", phrase!("key-must-be", key = verbatim(key.name), wanted));
            }
        }
        Ok(())
    }

    /// All that `play.options` may name.
    pub fn possible_options() -> Vec<String> {
        let rules = Key::all::<Self>().into_iter().map(|key| key.name);
        let looks = Key::all::<Theme>()
            .into_iter()
            .map(|key| format!("theme.{}", key.name));
        rules
            .chain(looks)
            .chain(PRESETS.map(|preset| preset.name.into()))
            .collect()
    }

    fn check_options(&self) -> Result<(), Fault> {
        let known = Self::possible_options();
        match self
            .play
            .options
            .iter()
            .find(|option| !known.contains(option))
        {
            Some(option) => {
                let nearest = nearest(option, known.iter().map(String::as_str));
                let (key, nearest) = (verbatim(clip(option, 60)), verbatim(nearest));
                fault("play.options", phrase!("rule-unknown-option", key, nearest))
            }
            None => Ok(()),
        }
    }

    pub(super) fn check_start(&self) -> Result<(), Fault> {
        if !self.has_snakes() {
            return Ok(());
        }
        let (grid, bodies) = (self.grid(), self.bodies());
        if !(1..=MAX_SNAKES).contains(&bodies.len()) {
            return fault(
                "start.snakes",
                phrase!("rule-snake-count", most = MAX_SNAKES, count = bodies.len()),
            );
        }
        let terrain = self.terrain();
        let holder = |&tile| match tile {
            MapTile::Wall => Some("place-on-wall"),
            _ => (!tile.is_ground()).then_some("place-on-tile"),
        };
        let mut held = Vec::from_iter(terrain.tiles.iter().map(holder));
        let mut claim = |cell: Cell, holder| match grid.index(cell) {
            None => Err(phrase!(
                "place-off-board",
                cell = verbatim(cell),
                last = verbatim(grid.cell(grid.area() - 1))
            )),
            Some(index) => held[index]
                .replace(holder)
                .map_or(Ok(()), |other| Err(phrase!(other, cell = verbatim(cell)))),
        };
        for body in &bodies {
            if body.len() < 2 {
                return fault("start.snakes", "rule-snake-short");
            }
            if let Err(place) = body
                .iter()
                .try_for_each(|&cell| claim(cell, "place-on-snake"))
            {
                return self.misplaced_snake(place);
            }
            if let Some([a, b]) = body
                .array_windows()
                .find(|&&[a, b]| grid.direction(a, b).is_none())
            {
                return fault(
                    "start.snakes",
                    phrase!(
                        "rule-snake-broken",
                        first = verbatim(a),
                        second = verbatim(b)
                    ),
                );
            }
        }
        let lay = |&cell| match terrain.tile(cell) {
            Some(MapTile::Pad) => Err(phrase!("place-on-tile", cell = verbatim(cell))),
            _ => claim(cell, "place-on-food"),
        };
        match self.start.food.iter().try_for_each(lay) {
            Err(place) => fault("start.food", phrase!("rule-food-misplaced", place)),
            Ok(()) => Ok(()),
        }
    }

    fn misplaced_snake(&self, place: Phrase) -> Result<(), Fault> {
        let key = match (&self.start.snakes, self.snake.head) {
            (Some(_), _) => return fault("start.snakes", phrase!("rule-snakes-misplaced", place)),
            (None, Some(_)) => "snake.head",
            (None, None) if self.board.map.is_some() => "board.map",
            (None, None) => "snake.length",
        };
        fault(
            key,
            phrase!("rule-snake-misplaced", key = verbatim(key), place),
        )
    }
}
