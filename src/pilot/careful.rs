//! Takes the shortest way to food that leaves a way out, and keeps clear of other heads.

use std::cmp::Reverse;

use super::{
    Pilot, Sight,
    field::{Arrival, Field},
};
use crate::{game::Stream, grid::Direction, mode::Bite};

/// After this many ticks per cell of the board without a meal it takes any risk, so that the run
/// ends one way or the other.
const DESPERATE: u32 = 30;
/// With a tail that leaves no room behind it, so many cells to spare count as a way out.
const ROOM: u32 = 50;

#[derive(Default)]
pub(super) struct Careful {
    unfed: u32,
}

impl Pilot for Careful {
    fn steer(&mut self, sight: &Sight) -> Option<Direction> {
        let (field, me) = (Field::new(sight), sight.me());
        let contested: Vec<_> =
            sight.rivals().flat_map(|rival| field.moves(rival)).map(|(_, cell)| cell).collect();
        let area = field.grid.area() as u32;
        // Time enough to cross the board and wait for the tail. After that it is going round in a
        // circle, and wanders for a spell to change its shape.
        let trip = (field.grid.width + field.grid.height) as u32 + me.length() as u32;
        let wanders = self.unfed % (2 * trip) > trip + trip / 2;
        let fearless = self.unfed > DESPERATE * area || sight.mode().snake.bite == Bite::Cross;
        let mut rng = Stream::new(0, sight.tick().into());

        let options = field.moves(me).map(|(way, cell)| {
            let reach = field.explore(&[Arrival { player: me.player(), cell, tick: 1 }])[0];
            let outlasts_wake =
                me.wake() > 0 && reach.cells > me.wake().min(ROOM) + me.length() as u32;
            let trapped = !reach.has_way_out && !outlasts_wake && !fearless;
            let room_if_trapped = if trapped { reach.cells } else { 0 };
            let urge = match reach.ticks_to_food {
                // Keeping to the edge of a trap makes it last until it opens.
                _ if trapped => {
                    field.neighbours(cell).filter(|&next| field.clear_in[next] == 0).count() as u32
                }
                _ if wanders => rng.below(4) as u32,
                ticks => ticks.unwrap_or(u32::MAX),
            };
            ((trapped, contested.contains(&cell), Reverse(room_if_trapped), urge), way, cell)
        });
        let (_, way, cell) = options.min_by_key(|&(rank, ..)| rank)?;
        self.unfed =
            if field.food[cell] || !field.food.contains(&true) { 0 } else { self.unfed + 1 };
        Some(way)
    }
}
