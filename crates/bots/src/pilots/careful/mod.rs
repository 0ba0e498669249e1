//! The `careful` pilot takes the shortest way to food that leaves a way out, and keeps clear of
//! other heads.
//!
//! A *way out* is a path on which the snake could follow its own tail for ever. Most of the time
//! the pilot judges only its next [`step`], which is quick. That finds a way out only where a
//! shortest path leads back to the tail, and behind a door none does: the snake has to go round the
//! room first. So where steps get it no nearer to food, it plans a whole [`trip`]. A trip is tried
//! out as a [`walk`] of imagined moves, which [`way_out`] leads on to a loop.

mod step;
mod trip;
mod walk;
mod way_out;

use coil_rules::grid::{Cell, Direction};

use self::{
    step::{Step, Tactics},
    trip::Trip,
    walk::Walk,
};
use super::{
    Pilot, Sight,
    field::{Field, Move},
};

/// After this many ticks per cell of the board without a meal, the pilot takes any risk, so that
/// the run ends one way or the other.
const DESPERATE_TICKS_PER_CELL: u32 = 30;
/// After this many steps that bring it no nearer to food, the pilot counts as going round in a
/// circle.
const SETBACKS_OF_A_CIRCLE: u32 = 8;

#[derive(Default)]
pub(super) struct Careful {
    hunger: Hunger,
    /// The planned moves that the snake is following, if any.
    trip: Option<Trip>,
    /// The ticks until it may plan a trip to food again. This spreads the cost of a large board.
    planning_cooldown: u32,
}

/// How the snake has fared since its last meal.
#[derive(Default)]
struct Hunger {
    ticks: u32,
    /// How far away the food was after the last step.
    ticks_to_food: Option<u32>,
    /// How many steps have brought the snake no nearer.
    setbacks: u32,
    /// The value of `ticks` when it first turned away from food to which it found no safe trip.
    turned_away_at: Option<u32>,
}

impl Pilot for Careful {
    fn steer(&mut self, sight: &Sight) -> Option<Direction> {
        let field = Field::new(sight);
        let next = self.choose_move(sight, &field)?;
        if field.food[next.cell] || !field.food.contains(&true) {
            self.hunger = Hunger::default();
        } else {
            self.hunger.ticks += 1;
        }
        Some(next.way)
    }

    fn plan(&self) -> Vec<Cell> {
        match &self.trip {
            Some(trip) => trip.plan(),
            None => Vec::new(),
        }
    }
}

impl Careful {
    fn choose_move(&mut self, sight: &Sight, field: &Field) -> Option<Move> {
        let contested = field.contested(sight);
        let start = Walk::new(sight, field, &contested)?;
        self.planning_cooldown = self.planning_cooldown.saturating_sub(1);

        // A trip is followed for as long as it stays open and its food is still there.
        self.trip.take_if(|trip| !trip.is_open(&start));
        if let Some(trip) = &mut self.trip
            && trip.leads_to_food(field)
        {
            return trip.take_move();
        }

        let tactics = self.hunger.tactics(sight);
        let steps = step::judge_each(sight, field, &contested, tactics);
        let best = *steps.iter().min_by_key(|step| step.rank())?;
        self.hunger.count_setback(best);

        // Where single steps do not get to the food, a whole trip may.
        let turns_away_from_food = steps.iter().any(|step| step.is_risky_shortcut(best));
        let is_stuck = turns_away_from_food || self.hunger.is_circling();
        let may_plan = !tactics.wanders && self.planning_cooldown == 0;
        if is_stuck && may_plan {
            self.planning_cooldown = field.grid.area() as u32 / field.max_cells;
            if let Some(trip) = Trip::to_food(&start) {
                self.hunger.turned_away_at = None;
                return self.trip.insert(trip).take_move();
            }
            if turns_away_from_food {
                self.hunger.turned_away_at.get_or_insert(self.hunger.ticks);
            }
        }

        // Where even the best step looks like a trap, a trip may still find a way out.
        if !best.is_trapped {
            self.trip = None;
        } else if self.trip.is_none() {
            self.trip = Trip::to_safety(&start);
        }
        match &mut self.trip {
            Some(trip) => trip.take_move(),
            None => Some(best.next),
        }
    }
}

impl Hunger {
    /// Counts the step as a setback unless it brings the snake nearer to food.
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

    fn tactics(&self, sight: &Sight) -> Tactics {
        let grid = sight.board().grid();
        // A crossing is time enough to cross the board and wait for the tail. The snake may wander
        // in the last quarter of every two crossings.
        let crossing = (grid.width + grid.height) as u32 + sight.me().length() as u32;
        let is_time_to_wander = self.ticks % (2 * crossing) > crossing + crossing / 2;
        let is_desperate = self.ticks > DESPERATE_TICKS_PER_CELL * grid.area() as u32;
        let crosses_itself = sight.mode().can_cross_itself();
        let is_alone = sight.rivals().next().is_none();
        Tactics {
            wanders: is_time_to_wander && self.is_circling(),
            ignores_traps: is_desperate || (crosses_itself && is_alone),
            crosses_itself,
            risks_a_last_meal: self.has_waited_in_vain(sight),
        }
    }

    /// Whether the only food lies in a trap, and nothing is left that could change that. A long
    /// snake waits much longer, since its body has many more ways to lie.
    fn has_waited_in_vain(&self, sight: &Sight) -> bool {
        let Some(turned_away_at) = self.turned_away_at else {
            return false;
        };
        let mode = sight.mode();
        let board_may_change =
            mode.players() > 1 || !mode.twists.is_empty() || mode.food.every.is_some();
        let length = sight.me().length() as u32;
        let patience = length
            .saturating_pow(2)
            .saturating_add(mode.board.width + mode.board.height);
        !board_may_change && self.ticks - turned_away_at > patience
    }
}
