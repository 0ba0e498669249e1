//! The puzzle of each day, which is one line of `assets/daily/puzzles.txt`.
//!
//! A line has three words: the map with `/` between its rows, the snake's cells from the head as
//! one digit each for x and y, and a shortest win. `docs/daily.md` says how they are made.

use std::sync::LazyLock;

use chrono::{Datelike, Days, NaiveDate};

use crate::{
    grid::Cell,
    mode::{MapTile, Mode, Record},
};

/// How a puzzle's name starts. Its date follows.
const NAME_PREFIX: &str = "Puzzle ";
/// The theme of each day of the week, from Monday.
const THEMES: [&str; 7] = [
    "meadow", "orchard", "lagoon", "dusk", "frost", "orchid", "ember",
];

static LINES: LazyLock<Vec<&str>> = LazyLock::new(|| {
    include_str!("../../../assets/daily/puzzles.txt")
        .lines()
        .collect()
});

/// The turn-based puzzle of one day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DailyPuzzle {
    day: NaiveDate,
    map: &'static str,
    snake: &'static str,
    solution: &'static str,
}

impl DailyPuzzle {
    /// The day of the first puzzle.
    pub const FIRST_DAY: NaiveDate = NaiveDate::from_ymd_opt(2027, 1, 1).unwrap();

    /// Returns the day of the last puzzle that this release has.
    pub fn last_day() -> NaiveDate {
        Self::FIRST_DAY + Days::new(LINES.len() as u64) - Days::new(1)
    }

    /// Returns the puzzle of a day, if it has one.
    pub fn of_day(day: NaiveDate) -> Option<Self> {
        let index = usize::try_from((day - Self::FIRST_DAY).num_days()).ok()?;
        let (map, rest) = LINES.get(index)?.split_once(' ')?;
        let (snake, solution) = rest.split_once(' ')?;
        Some(Self {
            day,
            map,
            snake,
            solution,
        })
    }

    /// Iterates over every puzzle, from the first day on.
    pub fn all() -> impl Iterator<Item = Self> {
        Self::FIRST_DAY.iter_days().map_while(Self::of_day)
    }

    /// Finds the puzzle that has these rules, whatever the mode is called.
    pub fn with_rules(mode: &Mode) -> Option<Self> {
        if !mode.play.turns {
            return None;
        }
        let map = mode.board.map.as_ref()?;
        let puzzle = Self::all().find(|puzzle| puzzle.map.split('/').eq(map.lines()))?;
        (puzzle.mode().fingerprint() == mode.fingerprint()).then_some(puzzle)
    }

    /// Finds the puzzle whose mode has this name.
    pub fn named(name: &str) -> Option<Self> {
        Self::of_day(name.strip_prefix(NAME_PREFIX)?.parse().ok()?)
    }

    /// Returns the day that it belongs to.
    pub fn day(self) -> NaiveDate {
        self.day
    }

    /// Returns a shortest win, as the letters of its directions.
    pub fn solution(self) -> &'static str {
        self.solution
    }

    /// Returns the fewest turns in which it can be won.
    pub fn par(self) -> u32 {
        self.solution.len() as u32
    }

    /// Returns its rules, which do not give the solution away.
    pub fn mode(self) -> Mode {
        let width = self.map.find('/').unwrap_or(self.map.len());
        let tiles: Vec<MapTile> = self.map.chars().filter_map(MapTile::from_mark).collect();
        let mut snake = Vec::new();
        for digits in self.snake.as_bytes().chunks_exact(2) {
            let x = i32::from(digits[0] - b'0');
            let y = i32::from(digits[1] - b'0');
            snake.push(Cell::new(x, y));
        }

        let mut mode = Self::rules(width, &tiles, snake);
        mode.name = format!("{NAME_PREFIX}{}", self.day);
        let weekday = self.day.weekday().num_days_from_monday();
        mode.theme = Some(THEMES[weekday as usize].into());
        mode.medals.gold = Some(self.par());
        mode.medals.silver = Some(self.par() + self.par() / 4);
        mode
    }

    /// Makes the rules that every daily puzzle has, for a map in row order and a snake.
    pub fn rules(width: usize, tiles: &[MapTile], snake: Vec<Cell>) -> Mode {
        let mut mode = Mode::default();
        mode.set_map(width, tiles);
        mode.start.snakes = Some(vec![snake]);
        mode.food.count = 0;
        mode.play.turns = true;
        mode.play.record = Record::Time;
        mode
    }
}
