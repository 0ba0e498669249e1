//! The `greedy` pilot heads straight for the nearest food, and looks just one cell ahead.

use coil_rules::grid::Direction;

use super::{
    Pilot, Sight,
    field::Field,
    flood::{self, Start},
};

#[derive(Default)]
pub(super) struct Greedy;

impl Pilot for Greedy {
    fn steer(&mut self, sight: &Sight) -> Option<Direction> {
        // Among the things of twists and tiles, the straight way may lead nowhere.
        if sight.mode().has_things() {
            shortest_way_to_food(sight)
        } else {
            straightest_way_to_food(sight)
        }
    }
}

/// The way to the open cell that is nearest to any food, whatever lies in between.
fn straightest_way_to_food(sight: &Sight) -> Option<Direction> {
    let board = sight.board();
    let me = sight.me();
    me.ways().into_iter().min_by_key(|&way| {
        let next = board.step(me.head(), way);
        let is_blocked = !board.is_open(next);
        let distance_to_food = sight
            .food()
            .iter()
            .map(|&food| board.grid().distance(next, food))
            .min();
        (is_blocked, distance_to_food)
    })
}

/// The first step of the shortest path to food, even if that ends in a trap.
fn shortest_way_to_food(sight: &Sight) -> Option<Direction> {
    let me = sight.me();
    let field = Field::new(sight);
    let best = field.moves(me).min_by_key(|next| {
        let start = Start {
            player: me.player(),
            cell: next.cell,
            tick: 1,
        };
        let reach = flood::find_food_and_way_out(&field, start);
        reach.ticks_to_food.unwrap_or(u32::MAX)
    })?;
    Some(best.way)
}
