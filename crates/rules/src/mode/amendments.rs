//! What a twist changes that has to be known of a mode before a run of it starts.

use std::time::Duration;

use super::Mode;
use crate::grid::{Cell, Grid};

/// What [`Twist::amendments`](crate::game::Twist::amendments) gives. The default changes nothing and
/// promises nothing, so set only what you need and end with `..default()`.
///
/// Where several twists of a mode give the same function, the first by name has its way.
#[derive(Clone, Copy, Debug, Default)]
pub struct Amendments {
    /// The cells on which a head may cross its own body.
    pub crossable: Option<fn(Cell) -> bool>,
    /// The dead stay in the run, which lasts this long unless the mode has a limit of its own.
    pub respawns_for: Option<Duration>,
    /// How many more trips across the board a meal takes, for twists that set a time limit.
    pub extra_trips: u32,

    /// How many snakes each player has beside the main one. The twist steers them, and
    /// `opening_bodies` places them. A player's snakes share their meals, score and death.
    pub extra_snakes: usize,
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
    /// Those of all its twists together. What refuses a mode is left out.
    pub fn amendments(&self) -> Amendments {
        let all = || self.twist_plugins.iter().map(|twist| &twist.amendments);
        Amendments {
            crossable: all().find_map(|own| own.crossable),
            respawns_for: self.respawns_for(),
            extra_trips: all().map(|own| own.extra_trips).sum(),
            extra_snakes: all().map(|own| own.extra_snakes).max().unwrap_or(0),
            opening_bodies: all().find_map(|own| own.opening_bodies),
            out_of_play: all().find_map(|own| own.out_of_play),
            tied_cell: all().find_map(|own| own.tied_cell),
            lacks_room: None,
            clashes_with: None,
            is_timeless: all().all(|own| own.is_timeless),
            keeps_distances: all().all(|own| own.keeps_distances),
            changes_food_by_commands: !self.may_change_food_in_place(),
        }
    }

    /// How long a run lasts, if its dead come back.
    pub fn respawns_for(&self) -> Option<Duration> {
        self.twist_plugins
            .iter()
            .find_map(|twist| twist.amendments.respawns_for)
    }

    /// One, unless a twist gives more.
    pub(crate) fn snakes_per_player(&self) -> usize {
        1 + self.amendments().extra_snakes
    }

    /// Observers hear of what commands do. A change through a query has to be searched for.
    pub(crate) fn may_change_food_in_place(&self) -> bool {
        self.twist_plugins
            .iter()
            .any(|twist| !twist.amendments.changes_food_by_commands)
    }
}
