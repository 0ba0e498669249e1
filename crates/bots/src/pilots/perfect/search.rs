//! Breadth-first searches along the lanes, in which the tail keeps moving.

use super::{lanes::Lanes, trail::Trail};

/// Costs are in thousandths of a tick, as whole numbers, so that every platform chooses alike.
pub(super) const TICK: i64 = 1000;
// What the body's shape costs beside the trip itself. Tuned on other games than those reported.
/// For each tick of the wait for the next food.
const NEXT_TRIP: i64 = 1200;
/// For each tick of the way to any cell at all, which stands for the food after that.
const LATER_TRIPS: i64 = 700;
/// For each side of the head's cell that faces free floor, and less for older cells.
const RAGGEDNESS: i64 = 400;

const SEEN: i32 = i32::MAX;

/// Buffers that the searches reuse.
#[derive(Default)]
pub(super) struct Search {
    /// For each node, in how many ticks it is clear, or [`SEEN`].
    clear_in: Vec<i32>,
    came_from: Vec<u32>,
    queue: Vec<u32>,
}

impl Search {
    fn begin(&mut self, lanes: &Lanes, trail: &Trail, growth: i64) {
        let nodes = lanes.exits.len();
        self.clear_in.clear();
        self.clear_in
            .extend((0..nodes as u32).map(|node| (trail.clear_in(node) + growth).max(0) as i32));
        self.came_from.resize(nodes, 0);
        self.queue.resize(nodes + 1, 0);
        self.clear_in[trail.head as usize] = SEEN;
        self.queue[0] = trail.head;
    }

    /// The shortest route to a goal. The bits of `ties` decide between routes of one length.
    pub(crate) fn route(
        &mut self,
        lanes: &Lanes,
        trail: &Trail,
        ties: u32,
        is_goal: impl Fn(u32) -> bool,
    ) -> Option<Vec<u32>> {
        self.begin(lanes, trail, 0);
        let (mut read, mut written, mut ticks) = (0, 1, 0);
        while read < written {
            ticks += 1;
            let ring = std::mem::replace(&mut read, written)..written;
            for place in ring {
                let node = self.queue[place];
                let first = (ties >> (node % 29)) as usize & 1;
                for next in [first, 1 - first].map(|exit| lanes.exits[node as usize][exit]) {
                    if self.clear_in[next as usize] <= ticks {
                        self.clear_in[next as usize] = SEEN;
                        self.came_from[next as usize] = node;
                        self.queue[written] = next;
                        written += 1;
                        if is_goal(next) {
                            return Some(self.retrace(trail.head, next));
                        }
                    }
                }
            }
        }
        None
    }

    fn retrace(&self, start: u32, goal: u32) -> Vec<u32> {
        let before =
            |&node: &u32| Some(self.came_from[node as usize]).filter(|&node| node != start);
        let mut route: Vec<_> = std::iter::successors(Some(goal), before).collect();
        route.reverse();
        route
    }

    /// What the shape of the body will cost later trips, if the snake eats where its head is.
    pub(crate) fn outlook(&mut self, lanes: &Lanes, trail: &Trail) -> i64 {
        self.begin(lanes, trail, 1);
        let raggedness = self.raggedness(lanes, trail);
        let (mut read, mut written, mut ticks) = (0, 1, 0);
        let (mut free, mut to_free, mut to_all) = (0, 0, 0);
        while read < written {
            ticks += 1;
            let (ring, free_before) = (std::mem::replace(&mut read, written)..written, free);
            for place in ring {
                // Without branches, which would be mispredicted half the time in this, the hottest loop.
                for next in lanes.exits[self.queue[place] as usize] {
                    let clear_in = self.clear_in[next as usize];
                    let enters = clear_in <= ticks;
                    self.queue[written] = next;
                    written += usize::from(enters);
                    self.clear_in[next as usize] = if enters { SEEN } else { clear_in };
                    free += i64::from(clear_in == 0);
                }
            }
            to_free += (free - free_before) * i64::from(ticks);
            to_all += (written - read) as i64 * i64::from(ticks);
        }
        NEXT_TRIP * to_free / free.max(1)
            + LATER_TRIPS * to_all / written as i64
            + RAGGEDNESS * raggedness / trail.length
    }

    /// How far apart in time the cells that lie side by side come clear. A body that is folded
    /// tightly frees its floor in one piece, and leaves no pockets for food to fall into.
    fn raggedness(&mut self, lanes: &Lanes, trail: &Trail) -> i64 {
        let (head, width) = (trail.head as usize, lanes.grid.width as usize);
        self.clear_in[head] = trail.length as i32 + 1;
        let gaps = |row: &[i32], next: &[i32]| -> i64 {
            row.iter()
                .zip(next)
                .map(|(a, b)| (a - b).abs())
                .sum::<i32>()
                .into()
        };
        let rows = || self.clear_in.chunks(width);
        let across: i64 = rows().map(|row| gaps(row, &row[1..])).sum();
        let down: i64 = rows()
            .zip(rows().skip(1))
            .map(|(row, below)| gaps(row, below))
            .sum();
        self.clear_in[head] = SEEN;
        across + down
    }
}
