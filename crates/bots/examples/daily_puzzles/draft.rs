//! A board on its way to becoming a puzzle, and the random changes that are tried on it.

use std::ops::RangeInclusive;

use coil_rules::{
    game::SeededRng,
    grid::{Cell, Direction, Grid},
    mode::{DailyPuzzle, MapTile, Mode},
};

use crate::weekdays::{Brief, draw};

const SNAKE_LENGTHS: RangeInclusive<usize> = 3..=5;
const FOOD_COUNTS: RangeInclusive<usize> = 2..=5;
/// A new board has a wall on one cell in this many.
const CELLS_PER_WALL: usize = 4;

#[derive(Clone)]
pub struct Draft {
    pub grid: Grid,
    /// The tile of each cell, in row order.
    pub tiles: Vec<MapTile>,
    /// The snake's cells, from the head. They are all plain floor.
    pub snake: Vec<Cell>,
}

impl Draft {
    pub fn of(mode: &Mode) -> Self {
        Self {
            grid: mode.grid(),
            tiles: mode.terrain().tiles,
            snake: mode.bodies().remove(0),
        }
    }

    pub fn random(brief: &Brief, rng: &mut SeededRng) -> Self {
        let width = draw(&brief.difficulty.sides, rng);
        let height = draw(&brief.difficulty.sides, rng);
        let floor = vec![MapTile::Floor; width * height];
        let mut draft = Self {
            grid: DailyPuzzle::rules(width, &floor, Vec::new()).grid(),
            tiles: floor,
            snake: Vec::new(),
        };
        while draft.snake.is_empty() {
            draft.lay_snake(rng);
        }

        let mut tiles = brief.tiles.clone();
        tiles.extend(vec![MapTile::Food; draw(&FOOD_COUNTS, rng)]);
        tiles.extend(vec![MapTile::Wall; width * height / CELLS_PER_WALL]);
        for tile in tiles {
            let index = draft.random_index(MapTile::Floor, rng);
            draft.tiles[index] = tile;
        }
        draft
    }

    pub fn mode(&self) -> Mode {
        DailyPuzzle::rules(self.grid.width as usize, &self.tiles, self.snake.clone())
    }

    pub fn count(&self, wanted: MapTile) -> usize {
        self.tiles.iter().filter(|&&tile| tile == wanted).count()
    }

    /// Returns a copy with one small random change, which may be none.
    pub fn changed(&self, rng: &mut SeededRng) -> Self {
        let mut draft = self.clone();
        let index = rng.below(self.tiles.len());
        if self.snake.contains(&self.grid.cell(index)) {
            draft.lay_snake(rng);
            return draft;
        }

        let food = self.count(MapTile::Food);
        draft.tiles[index] = match (self.tiles[index], rng.below(4)) {
            (MapTile::Floor, 0) if food < *FOOD_COUNTS.end() => MapTile::Food,
            (MapTile::Food, 0) if food > *FOOD_COUNTS.start() => MapTile::Floor,
            (MapTile::Floor, _) => MapTile::Wall,
            (MapTile::Wall, 0 | 1) => MapTile::Floor,
            (MapTile::OneWay(_), 0 | 1) => MapTile::OneWay(Direction::ALL[rng.below(4)]),
            (tile, _) => {
                let new_index = self.random_index(MapTile::Floor, rng);
                draft.tiles[new_index] = tile;
                MapTile::Floor
            }
        };
        draft
    }

    /// Draws the index of a cell that has this tile, and no snake. There must be one.
    fn random_index(&self, tile: MapTile, rng: &mut SeededRng) -> usize {
        loop {
            let index = rng.below(self.tiles.len());
            if self.tiles[index] == tile && !self.snake.contains(&self.grid.cell(index)) {
                return index;
            }
        }
    }

    /// Lays the snake anew along a random walk, unless that walk leaves the plain floor.
    fn lay_snake(&mut self, rng: &mut SeededRng) {
        let mut cell = self.grid.cell(self.random_index(MapTile::Floor, rng));
        let mut snake = vec![cell];
        for _ in 1..draw(&SNAKE_LENGTHS, rng) {
            let mut neighbours = Direction::ALL.map(|way| cell.shifted(way, 1)).to_vec();
            neighbours.retain(|next| self.has(*next, MapTile::Floor) && !snake.contains(next));
            if neighbours.is_empty() {
                return;
            }
            cell = neighbours[rng.below(neighbours.len())];
            snake.push(cell);
        }
        self.snake = snake;
    }

    pub fn has(&self, cell: Cell, tile: MapTile) -> bool {
        self.grid
            .index(cell)
            .is_some_and(|index| self.tiles[index] == tile)
    }

    /// The game draws such floor as wall, so the map should say so.
    pub fn wall_up_unreachable_floor(&mut self) {
        let is_reached = self.mode().terrain().reach(&self.snake);
        for (tile, is_reached) in self.tiles.iter_mut().zip(is_reached) {
            if *tile == MapTile::Floor && !is_reached {
                *tile = MapTile::Wall;
            }
        }
    }

    /// Returns a text that is the same for two boards whose walls are alike, however they are
    /// turned or mirrored.
    pub fn shape(&self) -> String {
        let mut rows: Vec<Vec<bool>> = Vec::new();
        for row in self.tiles.chunks(self.grid.width as usize) {
            rows.push(row.iter().map(|&tile| tile == MapTile::Wall).collect());
        }
        // Flipping and transposing in turn goes through all eight ways that a board can lie.
        let mut ways = Vec::new();
        for _ in 0..4 {
            rows.reverse();
            ways.push(format!("{rows:?}"));
            rows = (0..rows[0].len())
                .map(|column| rows.iter().map(|row| row[column]).collect())
                .collect();
            ways.push(format!("{rows:?}"));
        }
        ways.into_iter().min().unwrap_or_default()
    }

    /// Writes the puzzle's line of `puzzles.txt`.
    pub fn line(&self, solution: &str) -> String {
        let mut rows: Vec<String> = Vec::new();
        for row in self.tiles.chunks(self.grid.width as usize) {
            rows.push(row.iter().map(|tile| tile.mark()).collect());
        }
        let mut snake = String::new();
        for cell in &self.snake {
            snake += &format!("{}{}", cell.x, cell.y);
        }
        format!("{} {snake} {solution}", rows.join("/"))
    }
}
