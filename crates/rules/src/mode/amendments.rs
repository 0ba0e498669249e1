//! Lets a twist declare those of its effects that must be known before a run starts.

use std::time::Duration;

use super::Mode;
use crate::grid::{Cell, Grid};

/// The changes that a twist makes to the core rules, and the promises that it gives them.
///
/// [`Twist::amendments`](crate::game::Twist::amendments) returns this. The default changes nothing
/// and promises nothing, so set only what you need and end with `..default()`.
///
/// Where several twists of a mode give the same function, the first by name has its way.
#[derive(Clone, Copy, Debug, Default)]
pub struct Amendments {
    /// Says whether a head may cross its own body on a cell.
    pub crossable: Option<fn(Cell) -> bool>,
    /// Says the same for each cell in row order, where the answer depends on the mode.
    pub crossable_cells: Option<fn(&Mode) -> Vec<bool>>,
    /// If this is set, the dead stay in the run. That then lasts this long, unless the mode has a
    /// limit of its own.
    pub respawns_for: Option<Duration>,
    /// How many more trips across the board a meal takes, for twists that set a time limit.
    pub extra_trips: u32,
    /// Whether the twist serves the mode's `food.count` by a rule of its own, and the core none.
    pub serves_food: bool,
    /// Whether a lone snake plays on when it has filled the board, which is otherwise a win.
    pub outlasts_full_board: bool,
    /// Whether the highest score wins a run of several players, even if its snake has died. The
    /// last one alive then plays on until it has that score.
    pub ranks_the_dead: bool,
    /// Whether the twist reads [`Holding`](crate::game::Holding), so that players get a button.
    pub uses_button: bool,

    /// How many snakes each player has beside the main one. The twist steers them, and
    /// `opening_bodies` places them. A player's snakes share their meals, score and death.
    pub extra_snakes: usize,
    /// How many *wild* snakes there are. Those are no player's, and decide no outcome. They are
    /// numbered after all others and start dead, for the twist to revive and to steer.
    pub wild_snakes: Option<fn(&Mode) -> usize>,
    /// Every snake's cells as a run opens, head first, or `None` if there is no room. Each player's
    /// main snake comes first, in the order of the players, and then any others in the same order.
    pub opening_bodies: Option<fn(&Mode) -> Option<Vec<Vec<Cell>>>>,
    /// For each cell in row order, whether it is no place for food and need not be filled.
    pub out_of_play: Option<fn(&Mode) -> Vec<bool>>,
    /// A player who has a head on one cell always has another on the cell that this gives. Placers
    /// and pilots then use a cell only if both will do.
    pub tied_cell: Option<fn(Grid, Cell) -> Cell>,

    /// Whether the mode's board is too small for the twist, so that the mode is refused.
    pub lacks_room: Option<fn(&Mode) -> bool>,
    /// A twist that it cannot be played with, and the reason: in words, or as the id of a message.
    pub clashes_with: Option<(&'static str, &'static str)>,
    /// Gives any other reason why the mode cannot be played: in words, or as the id of a message.
    pub objection: Option<fn(&Mode) -> Option<&'static str>>,
    /// A twist that it cannot be played without.
    pub needs: Option<&'static str>,
    /// Whether only a mode file turns it on, so that the Mix screen has no card for it.
    pub is_unlisted: bool,

    /// A promise that a position plays on alike whichever tick it is reached in. The solver then
    /// tries it only once.
    pub is_timeless: bool,
    /// A promise that heads go only a step at a time and that the map's food stays put. The solver
    /// can then tell how far a win is.
    pub keeps_distances: bool,
    /// A promise to change plain food only through `Commands`, never through a query. A tick then
    /// does not have to search all food for changes.
    pub changes_food_by_commands: bool,
}

impl Mode {
    /// Returns the amendments of all the mode's twists together.
    ///
    /// Those that say where one twist may be played, such as `clashes_with`, are left out.
    pub fn amendments(&self) -> Amendments {
        // A promise holds only if every twist gives it, and so holds where there is no twist.
        let mut all = Amendments {
            is_timeless: true,
            keeps_distances: true,
            changes_food_by_commands: true,
            ..Amendments::default()
        };
        for twist in &self.twist_plugins {
            let own = &twist.amendments;
            if all.crossable.is_none() && all.crossable_cells.is_none() {
                all.crossable = own.crossable;
                all.crossable_cells = own.crossable_cells;
            }
            all.respawns_for = all.respawns_for.or(own.respawns_for);
            all.extra_trips += own.extra_trips;
            all.serves_food |= own.serves_food;
            all.outlasts_full_board |= own.outlasts_full_board;
            all.ranks_the_dead |= own.ranks_the_dead;
            all.uses_button |= own.uses_button;

            all.extra_snakes = all.extra_snakes.max(own.extra_snakes);
            all.wild_snakes = all.wild_snakes.or(own.wild_snakes);
            all.opening_bodies = all.opening_bodies.or(own.opening_bodies);
            all.out_of_play = all.out_of_play.or(own.out_of_play);
            all.tied_cell = all.tied_cell.or(own.tied_cell);

            all.is_timeless &= own.is_timeless;
            all.keeps_distances &= own.keeps_distances;
            all.changes_food_by_commands &= own.changes_food_by_commands;
        }
        all
    }

    /// Returns how long a run lasts if its dead come back, or `None` if they do not.
    pub fn respawns_for(&self) -> Option<Duration> {
        self.twist_plugins
            .iter()
            .find_map(|twist| twist.amendments.respawns_for)
    }

    /// Returns how many snakes each player has, which is one unless a twist adds more.
    pub(crate) fn snakes_per_player(&self) -> usize {
        1 + self.amendments().extra_snakes
    }

    /// Returns how many snakes are no player's.
    pub fn wild_snakes(&self) -> usize {
        let mut twists = self.twist_plugins.iter();
        match twists.find_map(|twist| twist.amendments.wild_snakes) {
            Some(count_in) => count_in(self),
            None => 0,
        }
    }

    /// Returns whether this number, as [`Head::player`](crate::game::Head::player) gives it, is a
    /// wild snake's and no player's.
    pub fn is_wild(&self, player: usize) -> bool {
        player >= self.players()
    }

    /// Returns how many snakes a run has, with all that twists add.
    pub fn snake_count(&self) -> usize {
        if !self.has_snakes() {
            return 0;
        }
        self.players() * self.snakes_per_player() + self.wild_snakes()
    }

    /// Returns whether a twist may change food through a query.
    ///
    /// Observers hear of what commands do, but such a change has to be searched for.
    pub(crate) fn may_change_food_in_place(&self) -> bool {
        self.twist_plugins
            .iter()
            .any(|twist| !twist.amendments.changes_food_by_commands)
    }
}
