//! A route to food, which is improved a little on every tick.
//!
//! The shortest route is seldom the best, since it can leave the body in a shape that makes later
//! trips long. So the pilot tries random *detours*, and keeps any that costs no more. A route costs
//! its own length, plus the *future cost* that [`Search::future_cost`] estimates at its end.

use coil_rules::game::SeededRng;

use super::{
    body::Body,
    lanes::Lanes,
    search::{COST_OF_TICK, Search},
};

/// Late in the game most of a route is forced, and few attempts find a fork at all. So each trial
/// gets this many attempts, on average.
const ATTEMPTS_PER_TRIAL: usize = 3;
/// The next this many steps get more than their share of detours, since they are about to be final.
const IMMINENT_STEPS: usize = 6;
/// A detour strays for one of these numbers of steps before it looks for the way back.
const STRAY_STEPS: [usize; 6] = [0, 0, 2, 4, 8, 16];
/// A detour that skips a part of the route, and not all the rest, skips fewer steps than this.
const MAX_SKIPPED_STEPS: usize = 20;
/// In [`Route::rejoin_places`], this stands for a node at which a detour may not rejoin.
const OFF_ROUTE: usize = usize::MAX;

/// The way that the snake means to take to the food.
pub(super) struct Route {
    /// The nodes from the next one to the food.
    pub nodes: Vec<u32>,
    /// What the body's shape at the end of the route will cost later trips.
    future_cost: i64,
    /// While a detour looks for the way back, this has the index in `nodes` of each node at which
    /// it may rejoin. It is kept here so that no trial has to allocate it.
    rejoin_places: Vec<usize>,
}

impl Route {
    /// The shortest route to any food, if the body leaves one.
    pub fn shortest(
        lanes: &Lanes,
        body: &mut Body,
        search: &mut Search,
        is_food: impl Fn(u32) -> bool,
    ) -> Option<Self> {
        let nodes = search.shortest_path(lanes, body, 0, is_food)?;
        body.imagine_all(&nodes);
        let future_cost = search.future_cost(lanes, body);
        body.undo_imagined();
        Some(Self {
            nodes,
            future_cost,
            rejoin_places: vec![OFF_ROUTE; lanes.exits.len()],
        })
    }

    /// Tries this many detours, and keeps each that makes this trip and the later ones no longer.
    pub fn improve(
        &mut self,
        lanes: &Lanes,
        body: &mut Body,
        search: &mut Search,
        rng: &mut SeededRng,
        trials: usize,
    ) {
        let mut trials_left = trials;
        for _ in 0..ATTEMPTS_PER_TRIAL * trials {
            if !self.imagine_detour(lanes, body, search, rng) {
                body.undo_imagined();
                continue;
            }

            let future_cost = search.future_cost(lanes, body);
            let nodes = body.undo_imagined();
            if total_cost(&nodes, future_cost) <= total_cost(&self.nodes, self.future_cost) {
                self.nodes = nodes;
                self.future_cost = future_cost;
            }

            trials_left -= 1;
            if trials_left == 0 {
                break;
            }
        }
    }

    /// Follows the route to a random fork, takes the other exit, strays a little and finds the way
    /// back. Says whether the imagined head has got to the food.
    fn imagine_detour(
        &mut self,
        lanes: &Lanes,
        body: &mut Body,
        search: &mut Search,
        rng: &mut SeededRng,
    ) -> bool {
        let Some(&food) = self.nodes.last() else {
            return false;
        };

        let fork = self.choose_fork(rng);
        body.imagine_all(&self.nodes[..fork]);
        let mut exits = lanes.exits[body.head as usize].into_iter();
        let Some(other_exit) = exits.find(|&exit| exit != self.nodes[fork]) else {
            return false;
        };
        if !body.imagine(other_exit) {
            return false;
        }

        imagine_straying(lanes, body, rng, food);
        if body.head == food {
            return true;
        }

        let earliest_rejoin = self.choose_earliest_rejoin(fork, rng);
        let tie_breaks = choose_tie_breaks(rng);
        let Some(rejoined) =
            self.imagine_way_back(lanes, body, search, earliest_rejoin, tie_breaks)
        else {
            return false;
        };
        if body.imagine_all(&self.nodes[rejoined + 1..]) {
            return true;
        }

        // The detour has left the body across the rest of the route, so that needs replacing too.
        let Some(onward) = search.shortest_path(lanes, body, tie_breaks, |node| node == food)
        else {
            return false;
        };
        body.imagine_all(&onward);
        true
    }

    /// The index of the step that a detour does not take.
    fn choose_fork(&self, rng: &mut SeededRng) -> usize {
        if rng.below(4) == 0 {
            rng.below(self.nodes.len().min(IMMINENT_STEPS))
        } else {
            rng.below(self.nodes.len())
        }
    }

    /// The first index at which a detour may rejoin: only at the food, anywhere, or a little
    /// further on.
    fn choose_earliest_rejoin(&self, fork: usize, rng: &mut SeededRng) -> usize {
        let last = self.nodes.len() - 1;
        match rng.below(4) {
            0 => last,
            1 => fork,
            _ => (fork + rng.below(MAX_SKIPPED_STEPS)).min(last),
        }
    }

    /// Imagines the shortest path to any node of the route from the index `earliest` on. Gives the
    /// index at which that path ends.
    fn imagine_way_back(
        &mut self,
        lanes: &Lanes,
        body: &mut Body,
        search: &mut Search,
        earliest: usize,
        tie_breaks: u32,
    ) -> Option<usize> {
        for (place, &node) in self.nodes.iter().enumerate().skip(earliest) {
            self.rejoin_places[node as usize] = place;
        }

        let is_on_route = |node| self.rejoin_places[node as usize] != OFF_ROUTE;
        let mut rejoined = None;
        if let Some(path) = search.shortest_path(lanes, body, tie_breaks, is_on_route) {
            body.imagine_all(&path);
            rejoined = path.last().map(|&node| self.rejoin_places[node as usize]);
        }

        for &node in &self.nodes[earliest..] {
            self.rejoin_places[node as usize] = OFF_ROUTE;
        }
        rejoined
    }
}

fn total_cost(nodes: &[u32], future_cost: i64) -> i64 {
    nodes.len() as i64 * COST_OF_TICK + future_cost
}

/// Imagines a few random steps, which end at the food if they meet it. They tend to keep to the
/// same exit, and change to the other one time in three.
fn imagine_straying(lanes: &Lanes, body: &mut Body, rng: &mut SeededRng, food: u32) {
    let mut exit = rng.below(2);
    let steps = STRAY_STEPS[rng.below(STRAY_STEPS.len())];
    for _ in 0..steps {
        if rng.below(3) == 0 {
            exit = 1 - exit;
        }
        if body.head != food {
            body.imagine_either_exit(lanes, exit);
        }
    }
}

/// Chooses how [`Search::shortest_path`] decides between paths of one length: always by the first
/// exit, always by the second, or by a random mixture.
fn choose_tie_breaks(rng: &mut SeededRng) -> u32 {
    let mixture = rng.below(1 << 30) as u32;
    match rng.below(3) {
        0 => 0,
        1 => u32::MAX,
        _ => mixture,
    }
}
