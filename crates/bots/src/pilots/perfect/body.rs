//! Where the snake's body lies on the lanes, now or after some imagined steps.

use super::lanes::Lanes;

/// A tick that is long enough ago for any body to have left.
const LONG_AGO: i64 = i64::MIN / 2;

/// A body on the lanes. Its cells are not listed: a node is taken for `length` ticks after the head
/// enters it. So a step costs the same at any length, and is easy to undo.
pub(super) struct Body {
    /// For each node, the tick in which the head last entered it.
    entered: Vec<i64>,
    /// The current tick, with the imagined steps counted.
    now: i64,
    pub length: i64,
    /// The node of the head.
    pub head: u32,
    imagined: Vec<ImaginedStep>,
}

/// A step that can be undone.
struct ImaginedStep {
    node: u32,
    /// The node's entry in [`Body::entered`] before the step.
    entered_before: i64,
    head_before: u32,
}

impl Body {
    /// The body that lies on these nodes, head first.
    pub fn new(lanes: &Lanes, nodes: &[u32]) -> Self {
        let mut entered = vec![LONG_AGO; lanes.exits.len()];
        for (place, &node) in nodes.iter().enumerate().rev() {
            entered[node as usize] = -(place as i64);
        }
        Self {
            entered,
            now: 0,
            length: nodes.len() as i64,
            head: nodes[0],
            imagined: Vec::new(),
        }
    }

    /// In how many ticks the head may enter the node. It is 1 for the tail, and less for a free
    /// node.
    pub fn clear_in(&self, node: u32) -> i64 {
        self.entered[node as usize] + self.length - self.now
    }

    /// Imagines a step, unless the body is in the way. Says whether it did.
    pub fn imagine(&mut self, node: u32) -> bool {
        if self.clear_in(node) > 1 {
            return false;
        }
        self.imagined.push(ImaginedStep {
            node,
            entered_before: self.entered[node as usize],
            head_before: self.head,
        });
        self.now += 1;
        self.entered[node as usize] = self.now;
        self.head = node;
        true
    }

    /// Imagines steps for as long as the body allows, and says whether that was all the way.
    pub fn imagine_all(&mut self, nodes: &[u32]) -> bool {
        for &node in nodes {
            if !self.imagine(node) {
                return false;
            }
        }
        true
    }

    /// Imagines a step through the `preferred` exit, 0 or 1, or else through the other. Says
    /// whether either was open.
    pub fn imagine_either_exit(&mut self, lanes: &Lanes, preferred: usize) -> bool {
        let exits = lanes.exits[self.head as usize];
        self.imagine(exits[preferred]) || self.imagine(exits[1 - preferred])
    }

    /// Goes back to the real body, and gives the nodes that were imagined, in order.
    pub fn undo_imagined(&mut self) -> Vec<u32> {
        let nodes = self.imagined.iter().map(|step| step.node).collect();
        while let Some(step) = self.imagined.pop() {
            self.now -= 1;
            self.entered[step.node as usize] = step.entered_before;
            self.head = step.head_before;
        }
        nodes
    }

    /// Takes a real step.
    pub fn step(&mut self, node: u32) {
        self.imagine(node);
        self.imagined.clear();
    }
}
