//! The autopilot. It keeps to [`lanes`] on which it cannot crash, and picks the [`route`] that
//! leaves the shortest trips afterwards. Where the lanes do not apply, it plays carefully.

mod lanes;
mod route;
mod search;
mod trail;

use std::sync::Arc;

use coil_rules::{
    game::{Board, Stream},
    grid::{Cell, Direction, Grid},
    mode::{Bite, Growth, Tail},
};

use self::{lanes::Lanes, route::Route, search::Search, trail::Trail};
use super::{Pilot, Sight, careful::Careful};

// Thinking is rationed in cells searched, not in time, so that a run is the same on any computer.
const CELLS_FOR_A_NEW_ROUTE: usize = 90_000;
const CELLS_PER_TICK: usize = 5_400;
const MOST_TRIALS: usize = 100;

#[derive(Default)]
pub(super) struct Perfect {
    /// Which cells were floor when the lanes were laid, and those, if any fit.
    laid: Option<(Grid, Vec<bool>, Vec<Arc<Lanes>>)>,
    driver: Option<Driver>,
    fallback: Careful,
}

/// A snake whose whole body is on the lanes.
struct Driver {
    lanes: Arc<Lanes>,
    trail: Trail,
    search: Search,
    rng: Stream,
    route: Option<Route>,
    /// Cells of thinking saved up, on a board so large that a trial takes several ticks' ration.
    savings: usize,
    /// Ticks left of taking exits at random, to break out of a loop.
    roaming: i64,
    /// The tick, the head and the body's revision that the last press should lead to.
    expected: (u32, Cell, u32),
}

impl Pilot for Perfect {
    fn steer(&mut self, sight: &Sight) -> Option<Direction> {
        let me = sight.me();
        self.driver
            .take_if(|driver| driver.expected != (sight.tick(), me.head(), me.revision()));
        if self.driver.is_none() && lanes_apply(sight) {
            let both_ways = self.lanes(sight.board());
            let way_on = both_ways.iter().find_map(|lanes| way_onto(lanes, sight));
            self.driver = both_ways
                .into_iter()
                .find_map(|lanes| Driver::new(lanes, sight));
            if self.driver.is_none() && way_on.is_some() {
                return way_on;
            }
        }
        match &mut self.driver {
            Some(driver) => driver.steer(sight),
            None => self.fallback.steer(sight),
        }
    }

    fn plan(&self) -> Vec<Cell> {
        let Some(Driver {
            lanes,
            route: Some(route),
            expected,
            ..
        }) = &self.driver
        else {
            return Vec::new();
        };
        [expected.1]
            .into_iter()
            .chain(route.nodes.iter().map(|&node| lanes.cells(node)[0]))
            .collect()
    }
}

impl Perfect {
    /// Those that run one way round, and those that run the other.
    fn lanes(&mut self, board: &Board) -> Vec<Arc<Lanes>> {
        let (grid, floor) = (board.grid(), Vec::from_iter(board.cells_in_play()));
        self.laid
            .take_if(|(old_grid, old_floor, _)| (*old_grid, &*old_floor) != (grid, &floor));
        let (.., lanes) = self.laid.get_or_insert_with(|| {
            let lay = |mirrored| Lanes::new(grid, &floor, mirrored).map(Arc::new);
            let lanes = [false, true].into_iter().map_while(lay).collect();
            (grid, floor, lanes)
        });
        lanes.clone()
    }
}

fn lanes_apply(sight: &Sight) -> bool {
    let mode = sight.mode();
    let follows_tail = mode.snake.tail == Tail::Safe && mode.snake.growth == Growth::AtOnce;
    mode.players() == 1
        && (follows_tail || mode.snake.bite == Bite::Cross)
        && !mode.snake.patrol
        && !mode.has_things()
}

fn body_nodes(lanes: &Lanes, sight: &Sight) -> Option<Vec<u32>> {
    sight.me().cells().map(|cell| lanes.node(cell)).collect()
}

/// The first step of a walk that brings the whole body onto the lanes.
fn way_onto(lanes: &Lanes, sight: &Sight) -> Option<Direction> {
    let mut trail = Trail::new(lanes, &body_nodes(lanes, sight)?);
    // One cell to spare, in case it eats on the way.
    trail.length += 1;
    (0..trail.length)
        .all(|_| trail.imagine_either(lanes, 0))
        .then_some(())?;
    let next = lanes.cells(*trail.forget().first()?);
    next.into_iter()
        .find_map(|cell| sight.board().grid().direction(sight.me().head(), cell))
}

impl Driver {
    fn new(lanes: Arc<Lanes>, sight: &Sight) -> Option<Self> {
        let (me, body) = (sight.me(), body_nodes(&lanes, sight)?);
        let trail = Trail::new(&lanes, &body);
        let follows_lanes = body
            .array_windows()
            .all(|[ahead, behind]| lanes.exits[*behind as usize].contains(ahead));
        let never_doubles = body
            .iter()
            .zip(0..)
            .all(|(&node, place)| trail.clear_in(node) == trail.length - place);
        (follows_lanes && never_doubles).then(|| Self {
            lanes,
            trail,
            search: Search::default(),
            rng: Stream::new(0, 0),
            route: None,
            savings: 0,
            roaming: 0,
            expected: (sight.tick(), me.head(), me.revision()),
        })
    }

    fn steer(&mut self, sight: &Sight) -> Option<Direction> {
        let me = sight.me();
        if self.trail.length != me.length() as i64 {
            self.trail.length = me.length() as i64;
            self.route = None;
        }
        self.think(sight);
        let node = match &mut self.route {
            Some(route) => route.nodes.remove(0),
            None => {
                self.trail.imagine_either(&self.lanes, self.rng.below(2));
                *self.trail.forget().first()?
            }
        };
        let cell = self.choose_alternate(node, sight);
        self.trail.step(node);
        self.expected = (sight.tick() + 1, cell, me.revision());
        sight.board().grid().direction(me.head(), cell)
    }

    fn think(&mut self, sight: &Sight) {
        let Self {
            lanes,
            trail,
            search,
            rng,
            route,
            ..
        } = self;
        let board = sight.board();
        let is_food = |node| {
            lanes
                .cells(node)
                .into_iter()
                .any(|cell| board.food_at(cell).is_some())
        };
        route.take_if(|route| !route.nodes.last().copied().is_some_and(is_food));
        self.roaming -= 1;
        if route.is_none() && self.roaming <= 0 && !sight.food().is_empty() {
            *route = Route::shortest(lanes, trail, search, is_food);
            self.savings = CELLS_FOR_A_NEW_ROUTE;
        }
        if let Some(route) = route {
            self.savings += CELLS_PER_TICK;
            route.improve(
                lanes,
                trail,
                search,
                rng,
                (self.savings / lanes.exits.len()).min(MOST_TRIALS),
            );
            self.savings %= lanes.exits.len();
        }
    }

    /// Eating beside the tail would leave head and tail on one node with one exit between them. That
    /// is safe only as the last move of the game.
    fn choose_alternate(&mut self, node: u32, sight: &Sight) -> Cell {
        let board = sight.board();
        let [first, second] = self.lanes.cells(node);
        let (food, other) = if board.food_at(second).is_some() {
            (second, first)
        } else {
            (first, second)
        };
        let beside_tail = self.trail.clear_in(node) == 1 && board.food_at(food).is_some();
        if beside_tail && sight.me().length() + 1 < board.grid().area() {
            (self.route, self.roaming) = (None, self.trail.length);
            return other;
        }
        food
    }
}
