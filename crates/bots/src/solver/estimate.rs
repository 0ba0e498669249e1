//! The heuristic of the A* search: how many ticks a win still takes at the least.
//!
//! A run is won by an exit, by a goal of points, or by filling the board, and the estimate is the
//! least of those three. It only orders the search and rules out what is hopeless. In a turn-based
//! mode it must never say too many ticks, or the search could miss the shortest win.

use coil_rules::{
    game::{Board, Snapshot},
    mode::{MapTile, Mode, Reverse, Terrain},
};

use super::routes::{NEVER, Routes};

/// Where any win will do, the estimate is multiplied by this, which leads to some win sooner.
const HASTE: u32 = 4;
/// Twists can add a snake or take floor away, so with them a tick may cover this many cells.
const MAX_CELLS_COVERED_PER_TICK: u32 = 4;
/// Missing points are counted up to this many, so that their ticks stay below [`NEVER`].
const MAX_POINTS: u32 = NEVER / 1024;

/// Estimates the positions of one mode.
pub(super) struct Estimator {
    mode: Mode,
    /// This is `None` if there is no exit, or if it can never be reached.
    exit: Option<Routes>,
    /// Whether the snake could grow long enough to fill the board.
    can_fill: bool,
}

impl Estimator {
    pub fn new(mode: &Mode) -> Self {
        let terrain = mode.terrain();
        let exit = if mode.has_tile(MapTile::Exit) {
            Routes::new(mode, &terrain)
        } else {
            None
        };
        Self {
            mode: mode.clone(),
            exit,
            can_fill: can_fill(mode, &terrain),
        }
    }

    /// The ticks from a position to a win, or `None` if there is no win from there.
    pub fn ticks_to_win(&self, position: &Snapshot, board: &Board) -> Option<u32> {
        let by_exit = self.ticks_to_exit(position, board);
        let by_goal = self.ticks_to_goal(position, board);
        let by_filling = self.ticks_to_fill(board);

        if !self.mode.play.turns {
            // Any win will do, and filling the board is the last resort.
            let least = [by_exit, by_goal].into_iter().flatten().min();
            return match least {
                Some(ticks) if ticks < NEVER => Some(HASTE * ticks),
                _ if self.can_fill => Some(HASTE * NEVER),
                _ => None,
            };
        }

        let least = [by_exit, by_goal, by_filling].into_iter().flatten().min()?;
        let is_too_late = match self.mode.play.max_ticks {
            Some(last_tick) => least > last_tick.saturating_sub(position.run().tick()),
            None => false,
        };
        if least >= NEVER || is_too_late {
            return None;
        }
        Some(least)
    }

    fn ticks_to_exit(&self, position: &Snapshot, board: &Board) -> Option<u32> {
        let routes = self.exit.as_ref()?;
        Some(routes.ticks_to_exit(position, board.grid()))
    }

    fn ticks_to_fill(&self, board: &Board) -> Option<u32> {
        if !self.can_fill {
            return None;
        }
        let uncovered = board.uncovered() as u32;
        if self.mode.twists.is_empty() {
            Some(uncovered)
        } else {
            Some(uncovered / MAX_CELLS_COVERED_PER_TICK)
        }
    }

    /// The ticks to the score of `food.goal`, or `None` if there is no goal or too little food for
    /// it.
    fn ticks_to_goal(&self, position: &Snapshot, board: &Board) -> Option<u32> {
        let mode = &self.mode;
        let grid = board.grid();
        let snake = &position.snakes()[0];
        let goal = mode.food.goal?;
        let missing_points = goal.saturating_sub(snake.score()).min(MAX_POINTS);

        // A pad counts as food, since the crate that reaches it turns into some.
        let pads = position.laid(MapTile::Pad).count();
        let has_twists = !mode.twists.is_empty();
        let may_get_more_food = has_twists || mode.restocks_food();
        if !may_get_more_food && position.food().count() + pads < missing_points as usize {
            return None;
        }

        let distance_to_food = position
            .food()
            .map(|food| grid.distance(snake.body()[0], food))
            .min();
        if !mode.play.turns {
            let ticks_per_meal = (grid.width + grid.height) as u32;
            return Some(distance_to_food.unwrap_or(0) + missing_points * ticks_per_meal);
        }
        // A twist can give any number of points in a tick.
        if has_twists {
            return Some(0);
        }

        // Each point takes a tick. The first takes the whole way to the nearest food, unless the
        // head can jump or a nearer food can appear.
        let can_jump = !board.portals().is_empty() || mode.snake.reverse == Reverse::Swap;
        let food_may_appear = pads > 0 || mode.food.every.is_some();
        if can_jump || food_may_appear {
            return Some(missing_points);
        }
        Some(missing_points + distance_to_food.unwrap_or(0).saturating_sub(1))
    }
}

/// Whether there may be enough food for the snakes to cover all the floor.
fn can_fill(mode: &Mode, terrain: &Terrain) -> bool {
    if mode.restocks_food() || !mode.twists.is_empty() {
        return true;
    }

    let mut floor = 0;
    for (is_out_of_play, tile) in mode.out_of_play().into_iter().zip(&terrain.tiles) {
        if !is_out_of_play && !matches!(tile, MapTile::Portal(_)) {
            floor += 1;
        }
    }
    let meals = mode.start.food.len()
        + terrain.cells_of(MapTile::Food).count()
        + terrain.cells_of(MapTile::Pad).count();
    mode.bodies().concat().len() + meals >= floor
}
