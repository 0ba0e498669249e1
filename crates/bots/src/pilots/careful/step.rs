//! Judges each step that the snake can take next, by one flood from the cell that it leads to.

use std::cmp::Reverse;

use coil_rules::{
    game::SeededRng,
    pilot::{Sight, SnakeSight},
};

use crate::pilots::{
    field::{Field, Move},
    flood::{self, Reach, Start},
};

/// A snake that leaves a deadly wake cannot follow its tail. For such a snake, this many cells to
/// spare always count as a way out.
const ENOUGH_SPARE_CELLS: u32 = 50;
/// A wandering snake gives each safe step one of this many costs, at random.
const WANDERING_COSTS: usize = 4;

/// How going without food changes the pilot's judgement.
#[derive(Clone, Copy)]
pub(super) struct Tactics {
    /// Whether it takes safe steps at random, to change the shape of its body.
    pub wanders: bool,
    /// Whether it treats every step as safe.
    pub ignores_traps: bool,
    /// Whether it may cross its own body, and so needs only a little room to circle in.
    pub crosses_itself: bool,
    /// Whether it enters a trap that has food in it.
    pub risks_a_last_meal: bool,
}

/// A move that the snake can make next, with what the flood has found after it.
#[derive(Clone, Copy)]
pub(super) struct Step {
    pub next: Move,
    /// Whether the flood found no way out.
    pub is_trapped: bool,
    pub ticks_to_food: Option<u32>,
    /// Whether a rival could enter the same cell.
    is_contested: bool,
    /// How many cells the trap has, or 0 if there is none.
    room_in_trap: u32,
    /// This decides between steps that are equally safe. The lowest cost wins.
    cost: u32,
}

impl Step {
    /// A key to sort steps by. The best step has the lowest rank.
    pub fn rank(&self) -> impl Ord + use<> {
        (
            self.is_trapped,
            self.is_contested,
            Reverse(self.room_in_trap),
            self.cost,
        )
    }

    /// Whether this looks like a trap, but is a shorter way to food than any that is known to be
    /// safe.
    pub fn is_risky_shortcut(&self, best: Self) -> bool {
        let Some(ticks) = self.ticks_to_food else {
            return false;
        };
        let is_shorter = best.is_trapped || best.ticks_to_food.is_none_or(|safe| ticks < safe);
        self.is_trapped && is_shorter
    }
}

/// Judges each move that does not crash at once.
pub(super) fn judge_each(
    sight: &Sight,
    field: &Field,
    contested: &[usize],
    tactics: Tactics,
) -> Vec<Step> {
    let me = sight.me();
    let mut rng = SeededRng::new(0, sight.tick().into());
    let mut steps = Vec::new();
    for next in field.moves(me) {
        let start = Start {
            player: me.player(),
            cell: next.cell,
            tick: 1,
        };
        let reach = flood::find_food_and_way_out(field, start);
        let is_trapped = is_trap(reach, me, tactics);
        let cost = if is_trapped {
            // Keeping to the edge of a trap makes its room last, perhaps until it opens.
            count_free_neighbours(field, next.cell)
        } else if tactics.wanders {
            rng.below(WANDERING_COSTS) as u32
        } else {
            reach.ticks_to_food.unwrap_or(u32::MAX)
        };
        steps.push(Step {
            next,
            is_trapped,
            ticks_to_food: reach.ticks_to_food,
            is_contested: contested.contains(&next.cell),
            room_in_trap: if is_trapped { reach.cells } else { 0 },
            cost,
        });
    }
    steps
}

fn is_trap(reach: Reach, me: SnakeSight, tactics: Tactics) -> bool {
    if reach.has_way_out || tactics.ignores_traps {
        return false;
    }
    if tactics.crosses_itself {
        return reach.cells < ENOUGH_SPARE_CELLS;
    }
    let room_needed = me.wake().min(ENOUGH_SPARE_CELLS) + me.length() as u32;
    let outlasts_wake = me.wake() > 0 && reach.cells > room_needed;
    let is_last_meal = tactics.risks_a_last_meal && reach.ticks_to_food.is_some();
    !outlasts_wake && !is_last_meal
}

fn count_free_neighbours(field: &Field, cell: usize) -> u32 {
    field
        .neighbours(cell)
        .filter(|&neighbour| field.clear_in[neighbour] == 0)
        .count() as u32
}
