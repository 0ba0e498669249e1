//! Heads straight for the nearest food, and looks just one cell ahead.

use coil_rules::grid::Direction;

use super::{
    Pilot, Sight,
    field::{Arrival, Field},
};

#[derive(Default)]
pub(super) struct Greedy;

impl Pilot for Greedy {
    fn steer(&mut self, sight: &Sight) -> Option<Direction> {
        let (board, me) = (sight.board(), sight.me());
        // Among things the straight way may lead nowhere, so it takes the shortest, wherever that ends.
        if sight.mode().has_things() {
            let field = Field::new(sight);
            let trip = |cell| {
                let head = Arrival {
                    player: me.player(),
                    cell,
                    tick: 1,
                };
                field.find_food_and_way_out(head).ticks_to_food
            };
            return field
                .moves(me)
                .min_by_key(|&(_, cell)| trip(cell).unwrap_or(u32::MAX))
                .map(|(way, _)| way);
        }
        me.ways().into_iter().min_by_key(|&way| {
            let next = board.step(me.head(), way);
            let to_food = sight
                .food()
                .iter()
                .map(|&food| board.grid().distance(next, food))
                .min();
            (!board.is_open(next), to_food)
        })
    }
}
