//! Heads straight for the nearest food, and looks just one cell ahead.

use super::{Pilot, Sight};
use crate::grid::Direction;

pub(super) struct Greedy;

impl Pilot for Greedy {
    fn steer(&mut self, sight: &Sight) -> Option<Direction> {
        let (board, me) = (sight.board(), sight.me());
        me.ways().into_iter().min_by_key(|&way| {
            let next = board.step(me.head(), way);
            let to_food = sight.food().iter().map(|&food| board.grid().distance(next, food)).min();
            (!board.is_open(next), to_food)
        })
    }
}
