//! A map's tiles, and where they let a head go.

use bevy_platform::collections::HashSet;

use super::{MapTile, Mode, map::rows};
use crate::grid::{Cell, Direction, Grid};

/// A mode's map, read into tiles.
#[derive(Clone)]
pub struct Terrain {
    /// The board's shape.
    pub grid: Grid,
    /// In row order.
    pub tiles: Vec<MapTile>,
    /// Each portal's cell, and its exit.
    pub portals: Vec<(Cell, Cell)>,
}

impl Mode {
    /// Its map as tiles, which are all floor if it has none.
    pub fn terrain(&self) -> Terrain {
        let (grid, mut portals) = (self.grid(), Vec::new());
        let tiles = match self.board.map.as_ref().filter(|_| self.has_snakes()) {
            Some(map) => rows(map)
                .flat_map(str::chars)
                .filter_map(MapTile::from_mark)
                .collect(),
            None => vec![MapTile::Floor; grid.area()],
        };
        let mut unpaired = [None; 10];
        for (cell, &tile) in grid.cells().zip(&tiles) {
            if let MapTile::Portal(digit) = tile {
                match unpaired[usize::from(digit)].take() {
                    Some(exit) => portals.extend([(cell, exit), (exit, cell)]),
                    None => unpaired[usize::from(digit)] = Some(cell),
                }
            }
        }
        Terrain {
            grid,
            tiles,
            portals,
        }
    }

    /// Takes the tiles in row order, and the board's size from them.
    pub fn set_map(&mut self, width: usize, tiles: &[MapTile]) {
        let rows = tiles
            .chunks(width)
            .flat_map(|row| row.iter().map(|tile| tile.mark()).chain(['\n']));
        self.board.map = Some(rows.collect());
        (self.board.width, self.board.height) = (width as u32, (tiles.len() / width) as u32);
    }

    /// Whether the map has anything but floor and walls.
    pub fn has_tiles(&self) -> bool {
        let is_plain = |byte| matches!(byte, b'.' | b'#' | b'\n');
        self.has_snakes()
            && self
                .board
                .map
                .as_ref()
                .is_some_and(|map| !map.bytes().all(is_plain))
    }

    /// Whether there can be more on its board than snakes, walls and food.
    pub fn has_things(&self) -> bool {
        !self.twists.is_empty() || self.has_tiles()
    }

    /// Whether its map has such a tile.
    pub fn has_tile(&self, tile: MapTile) -> bool {
        self.has_snakes()
            && self
                .board
                .map
                .as_ref()
                .is_some_and(|map| map.contains(tile.mark()))
    }

    /// Whether it is there to be finished, so that an autopilot would only spoil it.
    pub fn is_level(&self) -> bool {
        self.play.turns || self.has_tile(MapTile::Exit)
    }
}

impl Terrain {
    /// `None` off the board.
    pub fn tile(&self, cell: Cell) -> Option<MapTile> {
        self.grid.index(cell).map(|index| self.tiles[index])
    }

    /// In row order.
    pub fn cells(&self) -> impl Iterator<Item = (Cell, MapTile)> {
        self.grid.cells().zip(self.tiles.iter().copied())
    }

    /// In row order.
    pub fn cells_of(&self, tile: MapTile) -> impl Iterator<Item = Cell> {
        self.cells()
            .filter(move |&(_, own)| own == tile)
            .map(|(cell, _)| cell)
    }

    /// Where a step leads, unless a wall or an arrow stops it. Doors and crates may give way.
    pub fn step(&self, from: Cell, way: Direction) -> Option<Cell> {
        let to = self.grid.step_through(&self.portals, from, way);
        match self.tile(to)? {
            MapTile::Wall | MapTile::Portal(_) => None,
            tile => (tile != MapTile::OneWay(way.opposite())).then_some(to),
        }
    }

    /// Whether each cell can be reached from any of these. Doors open if every key can be.
    pub fn reach(&self, starts: &[Cell]) -> Vec<bool> {
        let locked = self.spread(starts, false);
        let mut keys = self
            .tiles
            .iter()
            .zip(&locked)
            .filter(|&(&tile, _)| tile == MapTile::Key);
        let opens = self.tiles.contains(&MapTile::Door) && keys.all(|(_, &is_reached)| is_reached);
        if opens {
            self.spread(starts, true)
        } else {
            locked
        }
    }

    /// For each cell in row order, whether a snake can get there from one of `starts`.
    pub fn spread(&self, starts: &[Cell], doors_are_open: bool) -> Vec<bool> {
        let (mut is_reached, mut frontier) = (vec![false; self.tiles.len()], starts.to_vec());
        while let Some(cell) = frontier.pop() {
            if let Some(index) = self.grid.index(cell)
                && !is_reached[index]
                && (doors_are_open || self.tiles[index] != MapTile::Door)
            {
                is_reached[index] = true;
                frontier.extend(
                    Direction::ALL
                        .into_iter()
                        .filter_map(|way| self.step(cell, way)),
                );
            }
        }
        is_reached
    }

    /// A body that trails from this head, head first: straight where that fits, and else bent so
    /// that the head has a way on. In a dead end its tail is on that cell instead. It lies on ground
    /// that is not `taken`.
    pub fn lay_body(
        &self,
        head: Cell,
        heading: Direction,
        length: usize,
        taken: &HashSet<Cell>,
    ) -> Option<Vec<Cell>> {
        /// A long body in a pocket has more ways to lie than could be tried.
        const MOST_TRIES: usize = 4000;
        let is_vacant =
            |cell| self.tile(cell).is_some_and(MapTile::is_ground) && !taken.contains(&cell);
        let mut untried = vec![(1, head, heading.opposite())];
        let (mut body, mut boxed_in) = (Vec::new(), None);
        for _ in 0..MOST_TRIES {
            let Some((count, cell, back)) = untried.pop() else {
                break;
            };
            body.truncate(count - 1);
            if !is_vacant(cell) || body.contains(&cell) {
                continue;
            }
            body.push(cell);
            if count < length {
                let ways = [2, -1, 1, 0].map(|turn| back.turned(turn));
                untried.extend(ways.map(|way| (count + 1, self.grid.step(cell, way), way)));
            } else if self.has_way_on(&body, 2 * length.min(4)) {
                return Some(body);
            } else {
                boxed_in.get_or_insert_with(|| body.clone());
            }
        }
        let turned = Vec::from_iter(boxed_in.as_ref()?.iter().rev().copied());
        if self.has_way_on(&turned, 1) {
            Some(turned)
        } else {
            boxed_in
        }
    }

    /// Whether the snake could make so many moves.
    fn has_way_on(&self, body: &[Cell], moves: usize) -> bool {
        let staying = &body[..body.len() - 1];
        let mut steps = Direction::ALL
            .into_iter()
            .filter_map(|way| self.step(body[0], way));
        moves == 0
            || steps.any(|next| {
                next != body[1]
                    && !staying.contains(&next)
                    && self.has_way_on(&[&[next], staying].concat(), moves - 1)
            })
    }
}
