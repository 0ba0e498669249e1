//! Steers a snake whose whole body is on the lanes: it keeps a route to the food, and follows it.

use std::sync::Arc;

use coil_rules::{
    game::{Board, SeededRng},
    grid::{Cell, Direction},
    pilot::Sight,
};

use super::{body::Body, lanes::Lanes, route::Route, search::Search};

// Thinking is rationed in cells searched, not in time, so that a run is the same on any computer.
// One trial of a detour counts as searching every cell of the board.
const CELLS_FOR_A_NEW_ROUTE: usize = 90_000;
const CELLS_PER_TICK: usize = 5_400;
const MAX_TRIALS_PER_TICK: usize = 100;

/// What the pilot remembers from tick to tick while the snake is on the lanes.
pub(super) struct Driver {
    lanes: Arc<Lanes>,
    body: Body,
    search: Search,
    rng: SeededRng,
    route: Option<Route>,
    /// The cell of the food that the route leads to. Its node does not say, as that may have two.
    goal: Option<Cell>,
    /// The cells of thinking that are saved up. On a large board a trial takes several ticks'
    /// ration.
    budget: usize,
    /// For how many more ticks the snake takes exits at random, to break out of a loop.
    roaming_ticks: i64,
    /// What the last press should lead to.
    expected: Checkpoint,
}

/// Enough of a run to notice that something other than the driver has changed it, such as a rewind.
#[derive(PartialEq)]
struct Checkpoint {
    tick: u32,
    head: Cell,
    body_revision: u32,
}

impl Checkpoint {
    fn of(sight: &Sight) -> Self {
        Self {
            tick: sight.tick(),
            head: sight.me().head(),
            body_revision: sight.me().revision(),
        }
    }
}

impl Driver {
    /// Gives `None` unless the whole body lies along the lanes, and on no node twice.
    pub fn new(lanes: &Arc<Lanes>, sight: &Sight) -> Option<Self> {
        let nodes = lanes.nodes_of(sight.me())?;
        let body = Body::new(lanes, &nodes);
        let follows_lanes = nodes
            .array_windows()
            .all(|[ahead, behind]| lanes.exits[*behind as usize].contains(ahead));
        let overlaps_itself = nodes
            .iter()
            .zip(0..)
            .any(|(&node, place)| body.clear_in(node) != body.length - place);
        if !follows_lanes || overlaps_itself {
            return None;
        }

        Some(Self {
            lanes: lanes.clone(),
            body,
            search: Search::default(),
            rng: SeededRng::new(0, 0),
            route: None,
            goal: None,
            budget: 0,
            roaming_ticks: 0,
            expected: Checkpoint::of(sight),
        })
    }

    /// Whether the snake is where the driver's last press should have put it.
    pub fn is_up_to_date(&self, sight: &Sight) -> bool {
        self.expected == Checkpoint::of(sight)
    }

    /// The cells of the route, from the one that the head is about to enter.
    pub fn plan(&self) -> Vec<Cell> {
        let Some(route) = &self.route else {
            return Vec::new();
        };
        let mut cells = vec![self.expected.head];
        if let Some((_, on_the_way)) = route.nodes.split_last() {
            cells.extend(on_the_way.iter().map(|&node| self.lanes.cells(node)[0]));
            cells.extend(self.goal);
        }
        cells
    }

    /// Thinks for one tick's ration, and takes the next step of the route, or any exit without one.
    pub fn steer(&mut self, sight: &Sight) -> Option<Direction> {
        let me = sight.me();
        if self.body.length != me.length() as i64 {
            self.body.length = me.length() as i64;
            self.route = None;
        }
        self.keep_route_to_food(sight);
        self.improve_route();
        self.goal = self.food_at_end_of_route(sight.board());

        let node = match &mut self.route {
            Some(route) => route.nodes.remove(0),
            None => self.random_exit()?,
        };
        let cell = self.choose_cell(node, sight);
        self.body.step(node);
        self.expected = Checkpoint {
            tick: sight.tick() + 1,
            head: cell,
            body_revision: me.revision(),
        };
        sight.board().grid().direction(me.head(), cell)
    }

    /// Drops a route whose food has gone, and finds a new one unless the snake is roaming.
    fn keep_route_to_food(&mut self, sight: &Sight) {
        let is_food = |node| food_on(sight.board(), &self.lanes, node).is_some();
        self.route
            .take_if(|route| !route.nodes.last().copied().is_some_and(is_food));

        self.roaming_ticks -= 1;
        let wants_food = self.roaming_ticks <= 0 && !sight.food().is_empty();
        if self.route.is_none() && wants_food {
            self.route = Route::shortest(&self.lanes, &mut self.body, &mut self.search, is_food);
            self.budget = CELLS_FOR_A_NEW_ROUTE;
        }
    }

    fn food_at_end_of_route(&self, board: &Board) -> Option<Cell> {
        let &node = self.route.as_ref()?.nodes.last()?;
        food_on(board, &self.lanes, node)
    }

    /// Spends the budget on trials of detours.
    fn improve_route(&mut self) {
        let Some(route) = &mut self.route else {
            return;
        };
        self.budget += CELLS_PER_TICK;
        let cells_per_trial = self.lanes.exits.len();
        let trials = (self.budget / cells_per_trial).min(MAX_TRIALS_PER_TICK);
        self.budget %= cells_per_trial;

        route.improve(
            &self.lanes,
            &mut self.body,
            &mut self.search,
            &mut self.rng,
            trials,
        );
    }

    /// One of the head's exits that the body does not block.
    fn random_exit(&mut self) -> Option<u32> {
        let preferred = self.rng.below(2);
        self.body.imagine_either_exit(&self.lanes, preferred);
        self.body.undo_imagined().first().copied()
    }

    /// Chooses which cell of a node to enter, for the one node that has two. That is usually the
    /// one with food.
    ///
    /// But eating beside the tail would leave head and tail on one node, with one exit between
    /// them, which is safe only as the last move of the game. Then the snake passes the food by,
    /// and roams.
    fn choose_cell(&mut self, node: u32, sight: &Sight) -> Cell {
        let board = sight.board();
        let [mut preferred, mut other] = self.lanes.cells(node);
        if board.food_at(other).is_some() {
            std::mem::swap(&mut preferred, &mut other);
        }

        let eats_beside_tail = self.body.clear_in(node) == 1 && board.food_at(preferred).is_some();
        let is_last_move = sight.me().length() + 1 >= board.grid().area();
        if eats_beside_tail && !is_last_move {
            self.route = None;
            self.roaming_ticks = self.body.length;
            return other;
        }
        preferred
    }
}

/// The cell of a node that has food. Of two such cells, it is the one that the snake would enter.
fn food_on(board: &Board, lanes: &Lanes, node: u32) -> Option<Cell> {
    let mut cells = lanes.cells(node).into_iter();
    cells.rfind(|&cell| board.food_at(cell).is_some())
}
