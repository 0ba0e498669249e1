//! How many ticks a win still takes at the least. It only orders the search and rules out what is
//! hopeless, so it must never say too many.

use std::collections::VecDeque;

use coil_rules::{
    game::{Board, Snapshot},
    grid::{Cell, Direction, Grid},
    mode::{MapTile, Mode, Reverse, Terrain},
};

/// The table of tours doubles with each stop.
const MOST_STOPS: usize = 9;
const MOST_PADS: usize = 8;
/// On a larger board, measuring the ways would hold up a frame.
const MOST_CELLS: usize = 8192;
/// Several of these can be added up.
const NEVER: u32 = 1 << 24;
/// Where any win will do, it says this many times too much, which leads there sooner.
const HASTE: u32 = 4;

pub(super) struct Estimate {
    mode: Mode,
    /// `None` if the exit can never be reached, or there is none.
    exit: Option<Routes>,
    can_fill: bool,
}

/// The ways over the empty map.
#[derive(Default)]
struct Routes {
    /// From each cell. It is empty where they are not known.
    to_exit: Vec<u32>,
    /// The cells that a head must enter first, with the steps to each from every cell.
    stops: Vec<(Cell, Vec<u32>)>,
    /// For each set of stops and then each stop: from there, through that set, to the exit.
    tours: Vec<[u32; MOST_STOPS]>,
    /// With the pushes that it takes to bring a crate to each from every cell.
    pads: Vec<(Cell, Vec<u32>)>,
}

impl Estimate {
    pub fn new(mode: &Mode) -> Self {
        let (terrain, start) = (mode.terrain(), mode.bodies().concat());
        let floor = mode.out_of_play().into_iter().zip(&terrain.tiles);
        let floor = floor.filter(|&(is_out, tile)| !is_out && !matches!(tile, MapTile::Portal(_)));
        let meals = [MapTile::Food, MapTile::Pad].map(|tile| terrain.cells_of(tile).count());
        let longest = start.len() + mode.start.food.len() + meals[0] + meals[1];
        Self {
            can_fill: mode.restocks_food() || !mode.twists.is_empty() || longest >= floor.count(),
            exit: mode
                .has_tile(MapTile::Exit)
                .then(|| Routes::new(mode, &terrain))
                .flatten(),
            mode: mode.clone(),
        }
    }

    /// `None` if there is no win from here.
    pub fn of(&self, position: &Snapshot, board: &Board) -> Option<u32> {
        let by_exit = self
            .exit
            .as_ref()
            .map(|routes| routes.ticks(position, board.grid()));
        // Twists can add a snake, or take floor away.
        let covered_per_tick = if self.mode.twists.is_empty() { 1 } else { 4 };
        let by_filling = self
            .can_fill
            .then_some(board.uncovered() as u32 / covered_per_tick);
        let by_goal = self.by_goal(position, board);
        if !self.mode.play.turns {
            let least = [by_exit, by_goal]
                .into_iter()
                .flatten()
                .filter(|&ticks| ticks < NEVER)
                .min();
            return least
                .or(by_filling.map(|_| NEVER))
                .map(|ticks| HASTE * ticks);
        }
        let least = [by_exit, by_goal, by_filling].into_iter().flatten().min()?;
        let left = self
            .mode
            .play
            .max_ticks
            .map(|last| last.saturating_sub(position.run().tick()));
        (least < NEVER && left.is_none_or(|left| least <= left)).then_some(least)
    }

    fn by_goal(&self, position: &Snapshot, board: &Board) -> Option<u32> {
        let (mode, snake) = (&self.mode, &position.snakes()[0]);
        let points = mode
            .food
            .goal?
            .saturating_sub(snake.score())
            .min(NEVER / 1024);
        let (pads, grid) = (position.laid(MapTile::Pad).count(), board.grid());
        let nearest = position
            .food()
            .map(|food| grid.distance(snake.body()[0], food))
            .min();
        let is_plain = mode.twists.is_empty();
        if is_plain && !mode.restocks_food() && position.food().count() + pads < points as usize {
            None
        } else if !mode.play.turns {
            Some(nearest.unwrap_or(0) + points * (grid.width + grid.height) as u32)
        } else if !is_plain {
            Some(0)
        } else {
            let walks = board.portals().is_empty() && mode.snake.reverse != Reverse::Swap;
            let is_next = walks && pads == 0 && mode.food.every.is_none();
            Some(points + nearest.filter(|_| is_next).unwrap_or(1).saturating_sub(1))
        }
    }
}

impl Routes {
    fn new(mode: &Mode, terrain: &Terrain) -> Option<Self> {
        if !mode.amendments().keeps_distances {
            return Some(Self::default());
        }
        let (grid, start) = (terrain.grid, mode.bodies().concat());
        let can_finish = |is_reached: &[bool]| {
            let is_reached = |cell| grid.index(cell).is_some_and(|index| is_reached[index]);
            terrain.cells_of(MapTile::Exit).any(is_reached)
                && terrain.cells_of(MapTile::Food).all(is_reached)
        };
        if !can_finish(&terrain.reach(&start)) {
            return None;
        } else if mode.snake.reverse == Reverse::Swap || grid.area() > MOST_CELLS {
            return Some(Self::default());
        }
        let needs_keys = !can_finish(&terrain.spread(&start, false));
        let keys = terrain.cells_of(MapTile::Key).filter(|_| needs_keys);
        let stops = keys.chain(terrain.cells_of(MapTile::Food)).take(MOST_STOPS);
        let ways = Ways::new(terrain);
        let mut routes = Self {
            to_exit: ways.steps_to(terrain.cells_of(MapTile::Exit), false),
            stops: stops
                .map(|stop| (stop, ways.steps_to([stop], false)))
                .collect(),
            pads: (terrain.cells_of(MapTile::Pad).take(MOST_PADS))
                .map(|pad| (pad, ways.steps_to([pad], true)))
                .collect(),
            tours: Vec::new(),
        };
        for set in 0..1 << routes.stops.len() {
            let from = |stop| {
                routes
                    .stops
                    .get(stop)
                    .map(|&(cell, _)| routes.tour(cell, set, grid))
            };
            routes
                .tours
                .push(std::array::from_fn(|stop| from(stop).unwrap_or(NEVER)));
        }
        Some(routes)
    }

    /// From a cell, through a set of stops with a bit for each, to the exit.
    fn tour(&self, from: Cell, set: usize, grid: Grid) -> u32 {
        let Some(from) = grid.index(from) else {
            return NEVER;
        };
        let stops = self
            .stops
            .iter()
            .enumerate()
            .filter(|(stop, _)| set & 1 << stop != 0);
        let tours = stops.map(|(stop, (_, steps))| steps[from] + self.tours[set ^ 1 << stop][stop]);
        tours.min().unwrap_or(self.to_exit[from]).min(NEVER)
    }

    fn ticks(&self, position: &Snapshot, grid: Grid) -> u32 {
        if self.to_exit.is_empty() {
            return 0;
        }
        let food = Vec::from_iter(position.laid(MapTile::Food));
        let left = food.iter().copied().chain(position.laid(MapTile::Key));
        let stops = left.filter_map(|cell| self.stops.iter().position(|&(stop, _)| stop == cell));
        let tour = self.tour(
            position.snakes()[0].body()[0],
            stops.map(|stop| 1 << stop).sum(),
            grid,
        );
        let pushes = position.laid(MapTile::Pad).filter_map(|pad| {
            let (_, pushes) = self.pads.iter().find(|&&(own, _)| own == pad)?;
            let from = position
                .laid(MapTile::Crate)
                .filter_map(|cell| grid.index(cell));
            Some(from.map(|cell| pushes[cell]).min().unwrap_or(NEVER))
        });
        tour.max(pushes.sum::<u32>() + food.len() as u32)
    }
}

/// For each cell and each direction, the cell from which a step that way leads to it.
struct Ways(Grid, Vec<[Option<usize>; 4]>);

impl Ways {
    fn new(terrain: &Terrain) -> Self {
        let (grid, mut from) = (terrain.grid, vec![[None; 4]; terrain.tiles.len()]);
        for (index, (cell, tile)) in terrain.cells().enumerate() {
            for way in Direction::ALL {
                if let Some(to) = terrain.step(cell, way).and_then(|to| grid.index(to))
                    && !matches!(tile, MapTile::Wall | MapTile::Portal(_))
                {
                    from[to][way as usize] = Some(index);
                }
            }
        }
        Self(grid, from)
    }

    /// From each cell to the nearest of these. A push also needs a cell to push from.
    fn steps_to(&self, targets: impl IntoIterator<Item = Cell>, by_pushing: bool) -> Vec<u32> {
        let mut steps = vec![NEVER; self.1.len()];
        let targets = targets.into_iter().filter_map(|cell| self.0.index(cell));
        let mut queue = VecDeque::from_iter(targets.map(|target| (target, 0)));
        while let Some((cell, count)) = queue.pop_front() {
            if steps[cell] == NEVER {
                steps[cell] = count;
                let from = (0..4).filter_map(|way| {
                    self.1[cell][way].filter(|&from| !by_pushing || self.1[from][way].is_some())
                });
                queue.extend(from.map(|from| (from, count + 1)));
            }
        }
        steps
    }
}
