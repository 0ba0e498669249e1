//! Turns a map into tiles, and works out where they let a head go.

use bevy_platform::collections::HashSet;

use super::{FLOOR, MapTile, Mode, Record, WALL, map::rows};
use crate::grid::{Cell, Direction, Grid};

/// The most cells that are tried when laying a body. A long body in a small space has more ways to
/// lie than could ever be tried.
const MAX_TRIES: usize = 4000;
/// A body that is laid must be able to make two moves for each of its cells, but no more than this.
const MAX_FREE_MOVES: usize = 8;

/// A mode's map, read into tiles.
#[derive(Clone)]
pub struct Terrain {
    /// The board's shape.
    pub grid: Grid,
    /// The tile of each cell, in row order.
    pub tiles: Vec<MapTile>,
    /// Each portal's cell, with the cell of its exit.
    pub portals: Vec<(Cell, Cell)>,
}

impl Mode {
    /// Returns the map as tiles, which are all floor if the mode has no map.
    pub fn terrain(&self) -> Terrain {
        let grid = self.grid();
        let tiles = match self.map_in_use() {
            Some(map) => rows(map)
                .flat_map(str::chars)
                .filter_map(MapTile::from_mark)
                .collect(),
            None => vec![MapTile::Floor; grid.area()],
        };
        let portals = pair_portals(grid, &tiles);
        Terrain {
            grid,
            tiles,
            portals,
        }
    }

    /// Sets the map from tiles in row order, and gives the board their size.
    pub fn set_map(&mut self, width: usize, tiles: &[MapTile]) {
        let mut map = String::new();
        for row in tiles.chunks(width) {
            map.extend(row.iter().map(|tile| tile.mark()));
            map.push('\n');
        }
        self.board.map = Some(map);
        self.board.width = width as u32;
        self.board.height = (tiles.len() / width) as u32;
    }

    /// Returns whether the map has anything but floor and walls.
    pub fn has_tiles(&self) -> bool {
        let Some(map) = self.map_in_use() else {
            return false;
        };
        map.bytes()
            .any(|byte| !matches!(char::from(byte), FLOOR | WALL | '\n'))
    }

    /// Returns whether there can be more on the board than snakes, walls and food.
    pub fn has_things(&self) -> bool {
        !self.twists.is_empty() || self.has_tiles()
    }

    /// Returns whether the map has such a tile.
    pub fn has_tile(&self, tile: MapTile) -> bool {
        self.map_in_use()
            .is_some_and(|map| map.contains(tile.mark()))
    }

    /// Returns whether the mode is there to be finished, so that an autopilot would only spoil it.
    pub fn is_level(&self) -> bool {
        self.play.turns || self.has_tile(MapTile::Exit)
    }

    /// Returns whether one snake is to win it turn by turn, so that there can be a hint.
    pub fn is_puzzle(&self) -> bool {
        let is_for_winning = self.has_tile(MapTile::Exit)
            || self.food.goal.is_some()
            || self.play.record == Record::Time;
        self.play.turns && self.players() == 1 && is_for_winning
    }
}

/// Joins the portals that have the same digit, each as the other's exit. A lone one is left out.
fn pair_portals(grid: Grid, tiles: &[MapTile]) -> Vec<(Cell, Cell)> {
    let mut portals = Vec::new();
    let mut unpaired_by_digit = [None; 10];
    for (cell, &tile) in grid.cells().zip(tiles) {
        let MapTile::Portal(digit) = tile else {
            continue;
        };
        let unpaired = &mut unpaired_by_digit[usize::from(digit)];
        if let Some(other) = unpaired.take() {
            portals.push((cell, other));
            portals.push((other, cell));
        } else {
            *unpaired = Some(cell);
        }
    }
    portals
}

impl Terrain {
    /// Returns a cell's tile, or `None` if the cell is off the board.
    pub fn tile(&self, cell: Cell) -> Option<MapTile> {
        self.grid.index(cell).map(|index| self.tiles[index])
    }

    /// Iterates over every cell with its tile, in row order.
    pub fn cells(&self) -> impl Iterator<Item = (Cell, MapTile)> {
        self.grid.cells().zip(self.tiles.iter().copied())
    }

    /// Iterates over the cells that have this tile, in row order.
    pub fn cells_of(&self, wanted: MapTile) -> impl Iterator<Item = Cell> {
        self.cells()
            .filter(move |&(_, tile)| tile == wanted)
            .map(|(cell, _)| cell)
    }

    /// Returns where a step leads, or `None` if an edge, a wall or an arrow stops it.
    ///
    /// Doors and crates do not stop it, since they may give way.
    pub fn step(&self, from: Cell, direction: Direction) -> Option<Cell> {
        let to = self.grid.step_through(&self.portals, from, direction);
        match self.tile(to)? {
            MapTile::Wall | MapTile::Portal(_) => None,
            MapTile::OneWay(arrow) if arrow == direction.opposite() => None,
            _ => Some(to),
        }
    }

    /// Iterates over the cells that one [step](Self::step) leads to.
    fn steps_from(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        Direction::ALL
            .into_iter()
            .filter_map(move |direction| self.step(cell, direction))
    }

    /// Returns whether a snake can get to each cell from one of `starts`, in row order.
    ///
    /// The doors count as open if every key can be reached.
    pub fn reach(&self, starts: &[Cell]) -> Vec<bool> {
        let doors_are_open = false;
        let is_reached = self.spread(starts, doors_are_open);

        let mut tiles = self.tiles.iter().zip(&is_reached);
        let misses_a_key = tiles.any(|(&tile, &is_reached)| tile == MapTile::Key && !is_reached);
        let doors_are_open = self.tiles.contains(&MapTile::Door) && !misses_a_key;
        if doors_are_open {
            self.spread(starts, doors_are_open)
        } else {
            is_reached
        }
    }

    /// Flood-fills the board from `starts`, and returns whether each cell is reached, in row order.
    pub fn spread(&self, starts: &[Cell], doors_are_open: bool) -> Vec<bool> {
        let mut is_reached = vec![false; self.tiles.len()];
        let mut frontier = starts.to_vec();
        while let Some(cell) = frontier.pop() {
            let Some(index) = self.grid.index(cell) else {
                continue;
            };
            let is_locked = self.tiles[index] == MapTile::Door && !doors_are_open;
            if !is_reached[index] && !is_locked {
                is_reached[index] = true;
                frontier.extend(self.steps_from(cell));
            }
        }
        is_reached
    }

    /// Lays a body behind this head, on ground that is not `taken`, and returns it head first.
    ///
    /// The body is straight where that fits, and else bent so that the head has room to move. If
    /// the head would be in a dead end, the snake is turned round to have its tail there.
    pub fn lay_body(
        &self,
        head: Cell,
        heading: Direction,
        length: usize,
        taken: &HashSet<Cell>,
    ) -> Option<Vec<Cell>> {
        // This is a depth-first search, which goes back to an earlier segment when it is stuck.
        let mut untried = vec![Placement {
            index: 0,
            cell: head,
            direction: heading.opposite(),
        }];
        let mut body = Vec::new();
        let mut first_boxed_in = None;
        for _ in 0..MAX_TRIES {
            let Some(placement) = untried.pop() else {
                break;
            };
            let cell = placement.cell;
            body.truncate(placement.index);
            let is_ground = self.tile(cell).is_some_and(MapTile::is_ground);
            if !is_ground || taken.contains(&cell) || body.contains(&cell) {
                continue;
            }

            body.push(cell);
            if body.len() < length {
                placement.push_next(self.grid, &mut untried);
            } else if self.can_move(&body, MAX_FREE_MOVES.min(2 * length)) {
                return Some(body);
            } else if first_boxed_in.is_none() {
                first_boxed_in = Some(body.clone());
            }
        }

        let boxed_in = first_boxed_in?;
        let turned_round: Vec<Cell> = boxed_in.iter().rev().copied().collect();
        if self.can_move(&turned_round, 1) {
            Some(turned_round)
        } else {
            Some(boxed_in)
        }
    }

    /// Returns whether a snake with this body could make so many moves without crashing.
    fn can_move(&self, body: &[Cell], moves: usize) -> bool {
        if moves == 0 {
            return true;
        }
        let without_tail = &body[..body.len() - 1];
        for next in self.steps_from(body[0]) {
            // The neck is ruled out apart, since in a snake of two cells it is also the tail.
            if next == body[1] || without_tail.contains(&next) {
                continue;
            }
            let moved = [&[next], without_tail].concat();
            if self.can_move(&moved, moves - 1) {
                return true;
            }
        }
        false
    }
}

/// A cell to try for one segment of a body that is being laid.
struct Placement {
    /// The segment's index in the body, where the head is 0.
    index: usize,
    cell: Cell,
    /// The direction in which the body runs here, towards the tail.
    direction: Direction,
}

impl Placement {
    /// Adds the four cells for the next segment. Straight on comes last, so that it is tried first.
    fn push_next(&self, grid: Grid, untried: &mut Vec<Self>) {
        for quarter_turns in [2, -1, 1, 0] {
            let direction = self.direction.turned(quarter_turns);
            untried.push(Self {
                index: self.index + 1,
                cell: grid.step(self.cell, direction),
                direction,
            });
        }
    }
}
