//! Every position of a puzzle, and the turns that lead from one to another.

use bevy_platform::collections::{HashMap, HashSet};
use coil_rules::grid::Direction;

use crate::model::{Model, Position};

/// A puzzle with more positions is not kept, so that a hint can search all of them.
const MAX_POSITIONS: usize = 6000;

/// A position is known by its index. They are in the order in which a breadth-first search finds
/// them, so the first is the start.
pub struct Graph {
    pub positions: Vec<Position>,
    /// The positions that one turn leads to from each.
    children: Vec<[Option<usize>; 4]>,
    /// The position from which each was first reached.
    parents: Vec<usize>,
    is_won: Vec<bool>,
}

impl Graph {
    /// Finds every position. Returns `None` if there are too many.
    pub fn of(model: &Model) -> Option<Self> {
        let mut graph = Self {
            positions: vec![model.start],
            children: Vec::new(),
            parents: vec![0],
            is_won: Vec::new(),
        };
        let mut indices = HashMap::from([(model.start, 0)]);
        while let Some(&position) = graph.positions.get(graph.children.len()) {
            let is_won = model.is_won(&position);
            let mut children = [None; 4];
            for direction in Direction::ALL {
                if !is_won && let Some(next) = model.play(&position, direction) {
                    let index = *indices.entry(next).or_insert(graph.positions.len());
                    if index == graph.positions.len() {
                        graph.positions.push(next);
                        graph.parents.push(graph.children.len());
                    }
                    children[direction as usize] = Some(index);
                }
            }
            graph.children.push(children);
            graph.is_won.push(is_won);
            if graph.positions.len() > MAX_POSITIONS {
                return None;
            }
        }
        Some(graph)
    }

    /// Finds the turns of a shortest win, if that takes at most so many. It keeps no graph, and so
    /// has no limit on the positions.
    pub fn shortest_win(model: &Model, most_turns: usize) -> Option<usize> {
        let mut seen = HashSet::from([model.start]);
        let mut layer = vec![model.start];
        for turns in 1..=most_turns {
            for position in std::mem::take(&mut layer) {
                for direction in Direction::ALL {
                    if let Some(next) = model.play(&position, direction)
                        && seen.insert(next)
                    {
                        layer.push(next);
                    }
                }
            }
            if layer.iter().any(|position| model.is_won(position)) {
                return Some(turns);
            }
        }
        None
    }

    /// Returns the positions of a shortest win, from the start to the exit.
    pub fn solution(&self) -> Option<Vec<usize>> {
        let mut index = self.is_won.iter().position(|&is_won| is_won)?;
        let mut path = vec![index];
        while index > 0 {
            index = self.parents[index];
            path.push(index);
        }
        path.reverse();
        Some(path)
    }

    /// Returns whether a win can still be reached from each position.
    pub fn winnable(&self) -> Vec<bool> {
        let mut is_winnable = self.is_won.clone();
        let mut has_changed = true;
        while has_changed {
            has_changed = false;
            for (index, children) in self.children.iter().enumerate().rev() {
                let leads_on = children.iter().flatten().any(|&child| is_winnable[child]);
                if leads_on && !is_winnable[index] {
                    is_winnable[index] = true;
                    has_changed = true;
                }
            }
        }
        is_winnable
    }

    /// Returns where the obvious way leads: every position in which the nearest food, key, pad or
    /// open exit has just been reached by a shortest way.
    pub fn obvious_steps(&self, from: usize) -> Vec<usize> {
        let mut seen = HashSet::from([from]);
        let mut layer = vec![from];
        while !layer.is_empty() {
            for index in std::mem::take(&mut layer) {
                let children = self.children[index].iter().flatten();
                layer.extend(children.filter(|&&child| seen.insert(child)));
            }
            let mut steps = layer.clone();
            steps.retain(|&index| {
                let position = &self.positions[index];
                self.is_won[index] || position.has_done_more_than(&self.positions[from])
            });
            if !steps.is_empty() {
                return steps;
            }
        }
        Vec::new()
    }

    /// Whether taking only obvious steps can win, however their ties are broken.
    pub fn obvious_route_wins(&self, from: usize, is_winnable: &[bool]) -> bool {
        if self.is_won[from] {
            return true;
        }
        let mut steps = self.obvious_steps(from).into_iter();
        steps.any(|step| is_winnable[step] && self.obvious_route_wins(step, is_winnable))
    }
}
