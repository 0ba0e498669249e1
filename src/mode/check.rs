//! Refuses a mode whose keys do not fit together.

use std::fmt;

use super::{
    Bite, MAX_SNAKES, Mode, Reverse, Theme,
    map::{self, MapFault},
    options::PRESETS,
};
use crate::{
    grid::Cell,
    keyfile::{Key, Limits, clip, nearest},
};

#[derive(Debug)]
pub(crate) struct Fault {
    pub key: &'static str,
    message: String,
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl From<MapFault> for Fault {
    fn from(fault: MapFault) -> Self {
        Self { key: "board.map", message: format!("`board.map` {}", fault.message) }
    }
}

pub(super) fn fault(key: &'static str, message: impl fmt::Display) -> Result<(), Fault> {
    Err(Fault { key, message: format!("`{key}` {message}") })
}

impl Mode {
    pub(crate) fn check(&self) -> Result<(), Fault> {
        self.check_map()?;
        self.check_limits()?;
        self.check_options()?;
        if self.snake.reverse == Reverse::Fold && self.snake.bite != Bite::Cross {
            return fault("snake.reverse", "can be \"fold\" only with `snake.bite = \"cross\"`");
        }
        if self.snake.patrol && self.snake.reverse != Reverse::Fold {
            return fault("snake.patrol", "can be true only with `snake.reverse = \"fold\"`");
        }
        let cells = self.grid().area();
        if self.food.count as usize > cells {
            return fault("food.count", format!("must be at most {cells}, the number of cells"));
        }
        if !self.twists.iter().eq(self.twist_plugins.iter().map(|twist| twist.name)) {
            fault("twists", "can be set only in the file")
        } else if self.has_snakes() {
            self.check_start()
        } else if self.twists.is_empty() {
            Ok(())
        } else {
            fault("twists", "needs `game = \"snake\"`")
        }
    }

    fn check_map(&self) -> Result<(), Fault> {
        let Some(map) = &self.board.map else {
            return Ok(());
        };
        let (width, height) = map::check(map)?;
        let sides =
            [("board.width", self.board.width, width), ("board.height", self.board.height, height)];
        match sides.into_iter().find(|&(_, given, drawn)| given as usize != drawn) {
            Some((key, given, drawn)) => {
                fault(key, format!("is {given}, but the map makes it {drawn}; leave it out"))
            }
            None => Ok(()),
        }
    }

    /// Reading a file has checked these already, but the inspector sets fields directly.
    fn check_limits(&self) -> Result<(), Fault> {
        for key in Key::all::<Self>() {
            let Limits(least, most) = key.limits;
            if key.number(self).is_some_and(|number| !(least..=most).contains(&number)) {
                let message = format!("`{}` must be from {least} to {most}", key.name);
                return Err(Fault { key: "", message });
            }
        }
        Ok(())
    }

    /// All that `play.options` may name.
    pub(crate) fn possible_options() -> Vec<String> {
        let rules = Key::all::<Self>().into_iter().map(|key| key.name);
        let looks = Key::all::<Theme>().into_iter().map(|key| format!("theme.{}", key.name));
        rules.chain(looks).chain(PRESETS.map(|preset| preset.name.into())).collect()
    }

    fn check_options(&self) -> Result<(), Fault> {
        let known = Self::possible_options();
        match self.play.options.iter().find(|option| !known.contains(option)) {
            Some(option) => {
                let nearest = nearest(option, known.iter().map(String::as_str));
                let message = format!(
                    "names the unknown key `{}`; did you mean `{nearest}`?",
                    clip(option, 60)
                );
                fault("play.options", message)
            }
            None => Ok(()),
        }
    }

    fn check_start(&self) -> Result<(), Fault> {
        let (grid, bodies) = (self.grid(), self.bodies());
        if !(1..=MAX_SNAKES).contains(&bodies.len()) {
            return fault(
                "start.snakes",
                format!("must list 1 to {MAX_SNAKES} snakes, not {}", bodies.len()),
            );
        }
        let mut held: Vec<_> =
            self.walls().into_iter().map(|wall| wall.then_some("a wall")).collect();
        let mut claim = |cell: Cell, holder| match grid.index(cell) {
            None => Err(format!(
                "{cell}, off the board, which runs from [0, 0] to {}",
                grid.cell(grid.area() - 1)
            )),
            Some(index) => held[index]
                .replace(holder)
                .map_or(Ok(()), |other| Err(format!("{cell}, on {other}"))),
        };
        for body in &bodies {
            if body.len() < 2 {
                return fault("start.snakes", "must give each snake a length of at least 2 cells");
            }
            if let Err(place) = body.iter().try_for_each(|&cell| claim(cell, "a snake")) {
                return self.misplaced_snake(&place);
            }
            if let Some([a, b]) =
                body.array_windows().find(|&&[a, b]| grid.direction(a, b).is_none())
            {
                return fault(
                    "start.snakes",
                    format!("has {a} next to {b}, but a body's cells must be neighbours"),
                );
            }
        }
        match self.start.food.iter().try_for_each(|&cell| claim(cell, "other food")) {
            Err(place) => {
                fault("start.food", format!("puts food at {place}; choose a free floor cell"))
            }
            Ok(()) => Ok(()),
        }
    }

    fn misplaced_snake(&self, place: &str) -> Result<(), Fault> {
        let key = match (&self.start.snakes, self.snake.head) {
            (Some(_), _) => {
                return fault(
                    "start.snakes",
                    format!("puts a snake at {place}; choose free floor cells"),
                );
            }
            (None, Some(_)) => "snake.head",
            (None, None) if self.board.map.is_some() => "board.map",
            (None, None) => "snake.length",
        };
        let advice =
            "choose a `snake.head`, `snake.heading` and `snake.length` that fit on the floor";
        fault(key, format!("puts the snake at {place}; {advice}"))
    }
}
