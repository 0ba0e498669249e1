//! Where the body lies on the lanes, now or after an imagined route.

use super::lanes::Lanes;

/// Long enough ago for any body to have left.
const LONG_AGO: i64 = i64::MIN / 2;

/// The body is not stored: a node is taken for `length` ticks after the head enters it.
pub(super) struct Trail {
    entered: Vec<i64>,
    pub now: i64,
    pub length: i64,
    pub head: u32,
    /// The nodes of an imagined route, with what they held before.
    imagined: Vec<(u32, i64, u32)>,
}

impl Trail {
    /// A body's nodes, head first.
    pub fn new(lanes: &Lanes, body: &[u32]) -> Self {
        let mut entered = vec![LONG_AGO; lanes.exits.len()];
        for (place, &node) in body.iter().enumerate().rev() {
            entered[node as usize] = -(place as i64);
        }
        Self {
            entered,
            now: 0,
            length: body.len() as i64,
            head: body[0],
            imagined: Vec::new(),
        }
    }

    /// In how many ticks the head may enter the node. It is 1 for the tail, and less for a free node.
    pub(crate) fn clear_in(&self, node: u32) -> i64 {
        self.entered[node as usize] + self.length - self.now
    }

    /// Imagines a step, unless the body is in the way.
    pub(crate) fn imagine(&mut self, node: u32) -> bool {
        let clear = self.clear_in(node) <= 1;
        if clear {
            self.imagined
                .push((node, self.entered[node as usize], self.head));
            self.now += 1;
            (self.entered[node as usize], self.head) = (self.now, node);
        }
        clear
    }

    /// Imagines a step through either exit, trying `preferred` first.
    pub(crate) fn imagine_either(&mut self, lanes: &Lanes, preferred: usize) -> bool {
        let exits = lanes.exits[self.head as usize];
        self.imagine(exits[preferred]) || self.imagine(exits[1 - preferred])
    }

    /// Goes back to the real body, and gives the route that was imagined.
    pub fn forget(&mut self) -> Vec<u32> {
        let route = self.imagined.iter().map(|&(node, ..)| node).collect();
        while let Some((node, entered, head)) = self.imagined.pop() {
            self.now -= 1;
            (self.entered[node as usize], self.head) = (entered, head);
        }
        route
    }

    pub fn step(&mut self, node: u32) {
        self.imagine(node);
        self.imagined.clear();
    }
}
