//! The `perfect` pilot, which is the autopilot. It plays alone, to fill the board.
//!
//! It lays one-way [`lanes`] over the floor, on which a snake cannot crash whichever exits it
//! takes. Once the whole [`body`] is on them, the [`driver`] only has to choose a [`route`] to the
//! food. It picks the one that leaves the shortest trips afterwards, as a [`search`] estimates
//! those. Where the lanes do not apply, it plays as `careful` does.

mod body;
mod driver;
mod lanes;
mod rings;
mod route;
mod search;

use std::sync::Arc;

use coil_rules::{
    game::Board,
    grid::{Cell, Direction, Grid},
    mode::{Bite, Growth, Tail},
};

use self::{
    body::Body,
    driver::Driver,
    lanes::{Lanes, Orientation},
};
use super::{Pilot, Sight, careful::Careful};

#[derive(Default)]
pub(super) struct Perfect {
    cache: Option<LaneCache>,
    /// This steers while the whole body is on the lanes.
    driver: Option<Driver>,
    /// This steers where there are no lanes, or no way onto them.
    fallback: Careful,
    /// Whether the latest move was a step towards the lanes, which neither of those two chose.
    is_joining_lanes: bool,
}

/// The lanes of a board, which are kept until its floor changes.
struct LaneCache {
    grid: Grid,
    /// For each cell, whether it was floor when the lanes were laid.
    floor: Vec<bool>,
    /// The lanes in each orientation. It is empty if none fit the floor.
    lanes: Vec<Arc<Lanes>>,
}

impl Pilot for Perfect {
    fn steer(&mut self, sight: &Sight) -> Option<Direction> {
        self.driver.take_if(|driver| !driver.is_up_to_date(sight));
        self.is_joining_lanes = false;

        if self.driver.is_none() && lanes_apply(sight) {
            let all_lanes = self.lanes_of(sight.board());
            self.driver = all_lanes.iter().find_map(|lanes| Driver::new(lanes, sight));
            if self.driver.is_none()
                && let Some(way) = all_lanes.iter().find_map(|lanes| way_onto(lanes, sight))
            {
                self.is_joining_lanes = true;
                return Some(way);
            }
        }

        match &mut self.driver {
            Some(driver) => driver.steer(sight),
            None => self.fallback.steer(sight),
        }
    }

    fn plan(&self) -> Vec<Cell> {
        match &self.driver {
            Some(driver) => driver.plan(),
            None if self.is_joining_lanes => Vec::new(),
            None => self.fallback.plan(),
        }
    }
}

impl Perfect {
    /// The board's lanes: those that run one way round, and those that run the other.
    fn lanes_of(&mut self, board: &Board) -> Vec<Arc<Lanes>> {
        let grid = board.grid();
        let floor: Vec<bool> = board.cells_in_play().collect();
        if let Some(cache) = &self.cache
            && cache.grid == grid
            && cache.floor == floor
        {
            return cache.lanes.clone();
        }

        let mut lanes = Vec::new();
        for orientation in [Orientation::Plain, Orientation::Mirrored] {
            let Some(laid) = Lanes::new(grid, &floor, orientation) else {
                break;
            };
            lanes.push(Arc::new(laid));
        }
        self.cache = Some(LaneCache {
            grid,
            floor,
            lanes: lanes.clone(),
        });
        lanes
    }
}

/// Whether lanes are safe under the mode's rules.
fn lanes_apply(sight: &Sight) -> bool {
    let mode = sight.mode();
    let can_follow_tail = mode.snake.tail == Tail::Safe && mode.snake.growth == Growth::AtOnce;
    let has_harmless_tail = can_follow_tail || mode.snake.bite == Bite::Cross;
    let has_board_to_itself = mode.players() == 1 && !mode.has_things();
    has_board_to_itself && has_harmless_tail && !mode.snake.patrol
}

/// The first step of a walk that brings the whole body onto the lanes, if there is such a walk.
fn way_onto(lanes: &Lanes, sight: &Sight) -> Option<Direction> {
    let mut body = Body::new(lanes, &lanes.nodes_of(sight.me())?);
    // The snake is taken to be one cell longer, in case it eats on the way.
    body.length += 1;
    for _ in 0..body.length {
        if !body.imagine_either_exit(lanes, 0) {
            return None;
        }
    }

    let first_node = *body.undo_imagined().first()?;
    let grid = sight.board().grid();
    let mut cells = lanes.cells(first_node).into_iter();
    cells.find_map(|cell| grid.direction(sight.me().head(), cell))
}
