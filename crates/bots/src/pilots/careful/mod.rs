//! Takes the shortest way to food that leaves a way out, and keeps clear of other heads.
//!
//! Most of the time it judges only its next [`step`], which is quick. That finds a way out only
//! where a shortest path leads back to the tail, and behind a door none does: the snake has to go
//! round the room first. Where steps get it no nearer to food, it plans a whole [`trip`].

mod step;
mod trip;
mod walk;
mod way_out;

use coil_rules::{grid::Direction, mode::Bite};

use self::{
    step::{Mood, Step},
    trip::Trip,
    walk::Walk,
};
use super::{Pilot, Sight, field::Field};

/// After this many ticks per cell of the board without a meal it takes any risk, so that the run
/// ends one way or the other.
const DESPERATE: u32 = 30;
/// After this many steps that bring it no nearer to food, it counts as going round in a circle.
const SETBACKS_OF_A_CIRCLE: u32 = 8;

#[derive(Default)]
pub(super) struct Careful {
    hunger: Hunger,
    trip: Option<Trip>,
    /// The ticks until it may plan again. This spreads the cost of searching a large board.
    rest: u32,
}

/// How it has fared since its last meal.
#[derive(Default)]
struct Hunger {
    ticks: u32,
    /// How far the food was after the last step.
    ticks_to_food: Option<u32>,
    /// The steps that brought it no nearer.
    setbacks: u32,
    /// The value of `ticks` when it first turned away from food to which it found no safe trip.
    thwarted_at: Option<u32>,
}

impl Pilot for Careful {
    fn steer(&mut self, sight: &Sight) -> Option<Direction> {
        let field = Field::new(sight);
        let (way, cell) = self.choose(sight, &field)?;
        if field.food[cell] || !field.food.contains(&true) {
            self.hunger = Hunger::default();
        } else {
            self.hunger.ticks += 1;
        }
        Some(way)
    }
}

impl Careful {
    /// The way to go, and the cell that it leads to.
    fn choose(&mut self, sight: &Sight, field: &Field) -> Option<(Direction, usize)> {
        let contested = field.contested(sight);
        let start = Walk::new(sight, field, &contested)?;
        self.trip.take_if(|trip| !trip.is_open(&start));
        self.rest = self.rest.saturating_sub(1);
        if let Some(trip) = &mut self.trip
            && trip.leads_to_food(field)
        {
            return trip.take_step();
        }

        let mood = self.hunger.mood(sight);
        let steps = step::judge_each(sight, field, &contested, mood);
        let best = *steps.iter().min_by_key(|step| step.rank())?;
        self.hunger.count_setback(best);

        let shuns_food = steps.iter().any(|step| step.is_risky_shortcut(best));
        let is_stuck = shuns_food || self.hunger.is_circling();
        if is_stuck && !mood.wanders && self.rest == 0 {
            self.rest = field.grid.area() as u32 / field.most_cells;
            if let Some(trip) = Trip::to_food(&start) {
                self.hunger.thwarted_at = None;
                return self.trip.insert(trip).take_step();
            }
            if shuns_food {
                self.hunger.thwarted_at.get_or_insert(self.hunger.ticks);
            }
        }

        if !best.is_trapped {
            self.trip = None;
        } else if self.trip.is_none() {
            self.trip = Trip::to_safety(&start);
        }
        match &mut self.trip {
            Some(trip) => trip.take_step(),
            None => Some((best.way, best.cell)),
        }
    }
}

impl Hunger {
    fn count_setback(&mut self, step: Step) {
        let is_nearer = match (step.ticks_to_food, self.ticks_to_food) {
            (Some(now), Some(before)) => now < before,
            (Some(_), None) => true,
            (None, _) => false,
        };
        if !is_nearer {
            self.setbacks += 1;
        }
        self.ticks_to_food = step.ticks_to_food;
    }

    fn is_circling(&self) -> bool {
        self.setbacks >= SETBACKS_OF_A_CIRCLE
    }

    fn mood(&self, sight: &Sight) -> Mood {
        let grid = sight.board().grid();
        // This is time enough to cross the board and wait for the tail.
        let crossing = (grid.width + grid.height) as u32 + sight.me().length() as u32;
        let is_overdue = self.ticks % (2 * crossing) > crossing + crossing / 2;
        let is_desperate = self.ticks > DESPERATE * grid.area() as u32;
        Mood {
            wanders: is_overdue && self.is_circling(),
            is_fearless: is_desperate || sight.mode().snake.bite == Bite::Cross,
            risks_a_last_meal: self.has_waited_in_vain(sight),
        }
    }

    /// Whether the only food lies in a trap, and nothing is left that could change that. A long
    /// snake waits much longer, since its body has many more ways to lie.
    fn has_waited_in_vain(&self, sight: &Sight) -> bool {
        let Some(thwarted_at) = self.thwarted_at else {
            return false;
        };
        let mode = sight.mode();
        let board_may_change =
            mode.players() > 1 || !mode.twists.is_empty() || mode.food.every.is_some();
        let length = sight.me().length() as u32;
        let patience = length
            .saturating_pow(2)
            .saturating_add(mode.board.width + mode.board.height);
        !board_may_change && self.ticks - thwarted_at > patience
    }
}
