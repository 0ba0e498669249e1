//! Breadth-first searches along the lanes, in which the tail keeps moving.
//!
//! Both searches go tick by tick. The *frontier* is the part of the queue that holds the nodes
//! which were first reached in the tick before.

use super::{body::Body, lanes::Lanes};

/// Costs are in thousandths of a tick, as whole numbers, so that every platform chooses alike.
pub(super) const COST_OF_TICK: i64 = 1000;

// The next three weigh what the body's shape costs. They were tuned on other games than those that
// the docs report.
/// The cost of each tick of the mean trip to a free cell, which is where the next food will be.
const COST_OF_NEXT_TRIP: i64 = 1200;
/// The cost of each tick of the mean trip to any cell at all, which stands for the food after that.
const COST_OF_LATER_TRIPS: i64 = 700;
/// The cost of each side of the head's cell that faces free floor. Older cells cost less.
const COST_OF_RAGGEDNESS: i64 = 400;

/// In [`Search::clear_in`], this marks a node that the search has already reached.
const SEEN: i32 = i32::MAX;
/// Nodes take turns to use this many bits of a search's `tie_breaks`.
const TIE_BREAK_BITS: u32 = 29;

/// Buffers that the searches reuse.
#[derive(Default)]
pub(super) struct Search {
    /// For each node, in how many ticks it is clear, or [`SEEN`].
    clear_in: Vec<i32>,
    /// For each node that has been reached, the node before it.
    came_from: Vec<u32>,
    /// The nodes in the order that they were reached. It has room for all, and one to spare.
    queue: Vec<u32>,
}

impl Search {
    /// Resets the buffers for a search from the head of a body that is about to grow by `growth`.
    fn begin(&mut self, lanes: &Lanes, body: &Body, growth: i64) {
        let nodes = lanes.exits.len();
        let clear_in = (0..nodes as u32).map(|node| (body.clear_in(node) + growth).max(0) as i32);
        self.clear_in.clear();
        self.clear_in.extend(clear_in);
        self.came_from.resize(nodes, 0);
        self.queue.resize(nodes + 1, 0);

        self.clear_in[body.head as usize] = SEEN;
        self.queue[0] = body.head;
    }

    /// The shortest path from the head to a goal, without the head's own node. The bits of
    /// `tie_breaks` say which exit of each node is tried first.
    pub fn shortest_path(
        &mut self,
        lanes: &Lanes,
        body: &Body,
        tie_breaks: u32,
        is_goal: impl Fn(u32) -> bool,
    ) -> Option<Vec<u32>> {
        self.begin(lanes, body, 0);
        let mut queued = 1;
        let mut frontier = 0..queued;
        let mut ticks = 0;

        while !frontier.is_empty() {
            ticks += 1;
            let queued_before = queued;
            for place in frontier {
                let node = self.queue[place];
                let exits = &lanes.exits[node as usize];
                let first = (tie_breaks >> (node % TIE_BREAK_BITS)) as usize & 1;
                for next in [exits[first], exits[1 - first]] {
                    if self.clear_in[next as usize] > ticks {
                        continue;
                    }
                    self.clear_in[next as usize] = SEEN;
                    self.came_from[next as usize] = node;
                    self.queue[queued] = next;
                    queued += 1;
                    if is_goal(next) {
                        return Some(self.retrace(body.head, next));
                    }
                }
            }
            frontier = queued_before..queued;
        }
        None
    }

    /// The nodes by which the search got from `start` to `goal`, without `start`.
    fn retrace(&self, start: u32, goal: u32) -> Vec<u32> {
        let mut path = Vec::new();
        let mut node = goal;
        while node != start {
            path.push(node);
            node = self.came_from[node as usize];
        }
        path.reverse();
        path
    }

    /// What the shape of the body will cost later trips, if the snake eats where its head is.
    pub fn future_cost(&mut self, lanes: &Lanes, body: &Body) -> i64 {
        self.begin(lanes, body, 1);
        let raggedness = self.raggedness(lanes, body);

        let mut queued = 1;
        let mut frontier = 0..queued;
        let mut ticks = 0;
        let mut free_nodes = 0;
        let mut ticks_to_free_nodes = 0;
        let mut ticks_to_all_nodes = 0;

        while !frontier.is_empty() {
            ticks += 1;
            let queued_before = queued;
            let mut newly_free = 0;
            for place in frontier {
                // This is the hottest loop, and a branch here would be mispredicted half the time.
                // So every exit is written to the queue, and only one that is entered is counted.
                for next in lanes.exits[self.queue[place] as usize] {
                    let clear_in = self.clear_in[next as usize];
                    let enters = clear_in <= ticks;
                    self.queue[queued] = next;
                    queued += usize::from(enters);
                    self.clear_in[next as usize] = if enters { SEEN } else { clear_in };
                    newly_free += i64::from(clear_in == 0);
                }
            }
            frontier = queued_before..queued;
            free_nodes += newly_free;
            ticks_to_free_nodes += newly_free * i64::from(ticks);
            ticks_to_all_nodes += (queued - queued_before) as i64 * i64::from(ticks);
        }

        COST_OF_NEXT_TRIP * ticks_to_free_nodes / free_nodes.max(1)
            + COST_OF_LATER_TRIPS * ticks_to_all_nodes / queued as i64
            + COST_OF_RAGGEDNESS * raggedness / body.length
    }

    /// How far apart in time the cells that lie side by side come clear, summed over the board. A
    /// body that is folded tightly frees its floor in one piece, and leaves no pockets for food to
    /// fall into.
    fn raggedness(&mut self, lanes: &Lanes, body: &Body) -> i64 {
        // The head is marked as seen, and needs its real number of ticks for this sum.
        let head = body.head as usize;
        self.clear_in[head] = body.length as i32 + 1;

        let mut sum = 0;
        let mut row_above: &[i32] = &[];
        for row in self.clear_in.chunks(lanes.grid.width as usize) {
            sum += sum_of_differences(row, &row[1..]);
            sum += sum_of_differences(row_above, row);
            row_above = row;
        }

        self.clear_in[head] = SEEN;
        sum
    }
}

/// Sums the differences between the numbers at each index that both slices have.
fn sum_of_differences(these: &[i32], those: &[i32]) -> i64 {
    let differences = these.iter().zip(those).map(|(a, b)| (a - b).abs());
    i64::from(differences.sum::<i32>())
}
