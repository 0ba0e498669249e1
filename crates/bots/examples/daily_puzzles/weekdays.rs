//! What each day of the week asks of its puzzle.

use std::ops::RangeInclusive;

use chrono::{Datelike, NaiveDate};
use coil_rules::{game::SeededRng, grid::Direction, mode::MapTile};

/// The tiles that come with each kind that a puzzle may have, besides walls, food and the exit.
const EXTRAS: [&[MapTile]; 4] = [
    &[MapTile::Key, MapTile::Door],
    &[MapTile::Crate, MapTile::Pad],
    &[MapTile::Portal(1), MapTile::Portal(1)],
    &[
        MapTile::OneWay(Direction::Up),
        MapTile::OneWay(Direction::Left),
    ],
];

/// How hard a day of the week is.
pub struct Difficulty {
    /// The turns of the shortest win.
    pub par: RangeInclusive<usize>,
    /// How often on that way the nearest thing to take must be a trap.
    pub traps: usize,
    /// The cells along each side of the board. Seven still make large tiles on a phone.
    pub sides: RangeInclusive<usize>,
    /// How many of the [`EXTRAS`] the board has.
    extras: usize,
}

/// From Monday to Sunday.
const WEEK: [Difficulty; 7] = [
    difficulty(13..=18, 1, 5..=6, 1),
    difficulty(18..=22, 1, 5..=6, 1),
    difficulty(22..=26, 2, 5..=7, 1),
    difficulty(26..=30, 2, 6..=7, 2),
    difficulty(30..=34, 2, 6..=7, 2),
    difficulty(34..=38, 3, 6..=7, 2),
    difficulty(40..=54, 3, 6..=7, 3),
];

const fn difficulty(
    par: RangeInclusive<usize>,
    traps: usize,
    sides: RangeInclusive<usize>,
    extras: usize,
) -> Difficulty {
    Difficulty {
        par,
        traps,
        sides,
        extras,
    }
}

/// What one day's puzzle has to be.
pub struct Brief {
    pub difficulty: &'static Difficulty,
    /// The tiles that it has besides walls and food.
    pub tiles: Vec<MapTile>,
}

impl Brief {
    /// The tiles are drawn once for the day. Drawn for each board, the kinds that make a puzzle
    /// most easily would crowd out the others.
    pub fn for_day(day: NaiveDate, rng: &mut SeededRng) -> Self {
        let difficulty = &WEEK[day.weekday().num_days_from_monday() as usize];
        let mut tiles = vec![MapTile::Exit];
        let mut unused = EXTRAS.to_vec();
        for _ in 0..difficulty.extras {
            tiles.extend(unused.remove(rng.below(unused.len())));
        }
        Self { difficulty, tiles }
    }
}

/// Draws a number from a range.
pub fn draw(range: &RangeInclusive<usize>, rng: &mut SeededRng) -> usize {
    range.start() + rng.below(range.end() - range.start() + 1)
}
