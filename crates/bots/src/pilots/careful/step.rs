//! Judges each step that the snake can take next, by one search from the cell that it leads to.

use std::cmp::Reverse;

use coil_rules::{game::Stream, grid::Direction, pilot::Sight};

use crate::pilots::field::{Arrival, Field};

/// With a tail that leaves no room behind it, so many cells to spare count as a way out.
const ROOM: u32 = 50;

/// How going without food changes its judgement.
#[derive(Clone, Copy)]
pub(super) struct Mood {
    /// It takes safe steps at random, to change the shape of its body.
    pub wanders: bool,
    /// It sees no trap anywhere.
    pub(crate) is_fearless: bool,
    /// It enters a trap that has food in it.
    pub(crate) risks_a_last_meal: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Step {
    pub way: Direction,
    pub cell: usize,
    /// Whether the search found no way out after it.
    pub(crate) is_trapped: bool,
    pub(crate) ticks_to_food: Option<u32>,
    is_contested: bool,
    room_in_trap: u32,
    /// Decides between steps that are equally safe. The lowest wins.
    cost: u32,
}

impl Step {
    /// The best step has the lowest rank.
    pub fn rank(&self) -> impl Ord + use<> {
        (
            self.is_trapped,
            self.is_contested,
            Reverse(self.room_in_trap),
            self.cost,
        )
    }

    /// Whether it looks like a trap, but is a shorter way to food than any that is known to be safe.
    pub(crate) fn is_risky_shortcut(&self, best: Self) -> bool {
        let Some(ticks) = self.ticks_to_food else {
            return false;
        };
        let is_shorter = best.is_trapped || best.ticks_to_food.is_none_or(|safe| ticks < safe);
        self.is_trapped && is_shorter
    }
}

pub(super) fn judge_each(
    sight: &Sight,
    field: &Field,
    contested: &[usize],
    mood: Mood,
) -> Vec<Step> {
    let me = sight.me();
    let mut rng = Stream::new(0, sight.tick().into());
    let mut steps = Vec::new();
    for (way, cell) in field.moves(me) {
        let reach = field.find_food_and_way_out(Arrival {
            player: me.player(),
            cell,
            tick: 1,
        });
        let outlasts_wake = me.wake() > 0 && reach.cells > me.wake().min(ROOM) + me.length() as u32;
        let is_last_meal = mood.risks_a_last_meal && reach.ticks_to_food.is_some();
        let is_trapped = !(reach.has_way_out || outlasts_wake || mood.is_fearless || is_last_meal);
        let cost = if is_trapped {
            // Keeping to the edge of a trap makes it last until it opens.
            field
                .neighbours(cell)
                .filter(|&next| field.clear_in[next] == 0)
                .count() as u32
        } else if mood.wanders {
            rng.below(4) as u32
        } else {
            reach.ticks_to_food.unwrap_or(u32::MAX)
        };
        steps.push(Step {
            way,
            cell,
            is_trapped,
            ticks_to_food: reach.ticks_to_food,
            is_contested: contested.contains(&cell),
            room_in_trap: if is_trapped { reach.cells } else { 0 },
            cost,
        });
    }
    steps
}
