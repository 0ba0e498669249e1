//! Measures the ways to a level's exit over its empty map, once, for the
//! [estimate](super::estimate).
//!
//! Before it can leave, a snake must visit some *stops*: all the food, and the keys if it needs
//! them. A *tour* is the shortest way through a set of stops and on to the exit. The tours of all
//! sets are worked out beforehand, each from those of smaller sets, as in the Held–Karp algorithm.

use std::collections::VecDeque;

use coil_rules::{
    game::Snapshot,
    grid::{Cell, Direction, Grid},
    mode::{MapTile, Mode, Reverse, Terrain},
};

/// The length of a way that does not exist. Several of these can be added up without overflow.
pub(super) const NEVER: u32 = 1 << 24;
/// Further stops are ignored, since the table of tours doubles with each.
const MAX_STOPS: usize = 9;
/// Further pads are ignored.
const MAX_PADS: usize = 8;
/// On a larger board, measuring the ways would hold up a frame.
const MAX_CELLS: usize = 8192;

/// The distances over the empty map. The default knows none, and estimates 0 for every position.
#[derive(Default)]
pub(super) struct Routes {
    /// The steps from each cell to the nearest exit. It is empty where they are not known.
    to_exit: Vec<u32>,
    stops: Vec<Target>,
    /// `tours[set][stop]` is the steps from that stop, through that set of stops, to the exit. A
    /// set has a bit for each stop.
    tours: Vec<[u32; MAX_STOPS]>,
    /// The pads, whose distances count the pushes that bring a crate there.
    pads: Vec<Target>,
}

/// A cell that has to be reached, with the distance to it from every cell.
struct Target {
    cell: Cell,
    distances: Vec<u32>,
}

/// What has to get to a target.
#[derive(Clone, Copy, PartialEq)]
enum Mover {
    Head,
    /// A crate moves only where there is a cell behind it to push from.
    Crate,
}

impl Routes {
    /// Measures a map that has an exit. Gives `None` if the snake can never leave by it.
    pub fn new(mode: &Mode, terrain: &Terrain) -> Option<Self> {
        if !mode.amendments().keeps_distances {
            return Some(Self::default());
        }
        let start = mode.bodies().concat();
        if !can_finish(terrain, &terrain.reach(&start)) {
            return None;
        }
        if mode.snake.reverse == Reverse::Swap || terrain.grid.area() > MAX_CELLS {
            return Some(Self::default());
        }

        let doors_are_open = false;
        let needs_keys = !can_finish(terrain, &terrain.spread(&start, doors_are_open));
        let mut stops = Vec::new();
        if needs_keys {
            stops.extend(terrain.cells_of(MapTile::Key));
        }
        stops.extend(terrain.cells_of(MapTile::Food));
        stops.truncate(MAX_STOPS);
        let pads = terrain.cells_of(MapTile::Pad).take(MAX_PADS);

        let map = ReversedMap::new(terrain);
        let mut routes = Self {
            to_exit: map.distances_to(terrain.cells_of(MapTile::Exit), Mover::Head),
            stops: stops
                .iter()
                .map(|&stop| map.target(stop, Mover::Head))
                .collect(),
            tours: Vec::new(),
            pads: pads.map(|pad| map.target(pad, Mover::Crate)).collect(),
        };
        routes.measure_tours(terrain.grid);
        Some(routes)
    }

    /// Fills the table of tours. Counting upwards brings each set after all the sets within it.
    fn measure_tours(&mut self, grid: Grid) {
        for set in 0..1 << self.stops.len() {
            let mut tours = [NEVER; MAX_STOPS];
            for (index, stop) in self.stops.iter().enumerate() {
                tours[index] = self.tour(stop.cell, set, grid);
            }
            self.tours.push(tours);
        }
    }

    /// The steps from a cell, through a set of stops, to the exit.
    fn tour(&self, from: Cell, set: usize, grid: Grid) -> u32 {
        let Some(from) = grid.index(from) else {
            return NEVER;
        };
        if set == 0 {
            return self.to_exit[from];
        }

        // Each stop of the set is tried as the first.
        let mut shortest = NEVER;
        for (index, stop) in self.stops.iter().enumerate() {
            let bit = 1 << index;
            if set & bit != 0 {
                let rest = self.tours[set & !bit][index];
                shortest = shortest.min(stop.distances[from] + rest);
            }
        }
        shortest
    }

    /// The fewest ticks in which the snake could leave, if no body were ever in its way.
    pub fn ticks_to_exit(&self, position: &Snapshot, grid: Grid) -> u32 {
        if self.to_exit.is_empty() {
            return 0;
        }

        let food: Vec<Cell> = position.laid(MapTile::Food).collect();
        let mut stops_left = 0;
        for cell in food.iter().copied().chain(position.laid(MapTile::Key)) {
            if let Some(index) = self.stops.iter().position(|stop| stop.cell == cell) {
                stops_left |= 1 << index;
            }
        }
        let head = position.snakes()[0].body()[0];
        let tour = self.tour(head, stops_left, grid);

        // Every push and every meal takes a tick of its own, which gives a second lower bound.
        tour.max(self.pushes_left(position, grid) + food.len() as u32)
    }

    /// The pushes that it takes to bring the nearest crate to each pad that is still empty.
    fn pushes_left(&self, position: &Snapshot, grid: Grid) -> u32 {
        let mut pushes = 0;
        for cell in position.laid(MapTile::Pad) {
            let Some(pad) = self.pads.iter().find(|pad| pad.cell == cell) else {
                continue;
            };
            let nearest = position
                .laid(MapTile::Crate)
                .filter_map(|cell| grid.index(cell))
                .map(|index| pad.distances[index])
                .min();
            pushes += nearest.unwrap_or(NEVER);
        }
        pushes
    }
}

/// Whether an exit and all the food are among the cells that are `reached`.
fn can_finish(terrain: &Terrain, reached: &[bool]) -> bool {
    let is_reached = |cell| terrain.grid.index(cell).is_some_and(|index| reached[index]);
    terrain.cells_of(MapTile::Exit).any(is_reached)
        && terrain.cells_of(MapTile::Food).all(is_reached)
}

/// The map with every step turned round, so that one search from a target measures the ways to it.
struct ReversedMap {
    grid: Grid,
    /// For each cell and each direction, the cell from which a step that way leads to it.
    came_from: Vec<[Option<usize>; 4]>,
}

impl ReversedMap {
    fn new(terrain: &Terrain) -> Self {
        let grid = terrain.grid;
        let mut came_from = vec![[None; 4]; terrain.tiles.len()];
        for (index, (cell, tile)) in terrain.cells().enumerate() {
            if matches!(tile, MapTile::Wall | MapTile::Portal(_)) {
                continue;
            }
            for way in Direction::ALL {
                if let Some(to) = terrain.step(cell, way).and_then(|to| grid.index(to)) {
                    came_from[to][way as usize] = Some(index);
                }
            }
        }
        Self { grid, came_from }
    }

    fn target(&self, cell: Cell, mover: Mover) -> Target {
        Target {
            cell,
            distances: self.distances_to([cell], mover),
        }
    }

    /// The steps from each cell to the nearest of the targets.
    fn distances_to(&self, targets: impl IntoIterator<Item = Cell>, mover: Mover) -> Vec<u32> {
        let mut distances = vec![NEVER; self.came_from.len()];
        let mut queue = VecDeque::new();
        for target in targets {
            if let Some(index) = self.grid.index(target) {
                queue.push_back((index, 0));
            }
        }

        while let Some((cell, distance)) = queue.pop_front() {
            if distances[cell] != NEVER {
                continue;
            }
            distances[cell] = distance;
            for way in Direction::ALL {
                let Some(from) = self.came_from[cell][way as usize] else {
                    continue;
                };
                let has_cell_behind = self.came_from[from][way as usize].is_some();
                if mover == Mover::Head || has_cell_behind {
                    queue.push_back((from, distance + 1));
                }
            }
        }
        distances
    }
}
