//! The players share the board with many *rivals*. A snake that dies turns into food, a rival comes
//! back small, and a player's score is the greatest length that they have had.
//!
//! The rivals are wild snakes: ordinary entities that no player steers. These files steer them, so
//! a replay holds none of their turns. A change to any number or choice in this folder therefore
//! changes every replay of a crowd, which `tests/golden/crowd.coil` guards against.

mod arrivals;
mod cast;
mod deaths;
mod goals;
mod moves;
mod standings;
mod surroundings;

use bevy_reflect::prelude::*;
use bevy_utils::default;

use self::goals::Goal;
pub use self::{
    cast::{Character, Rival},
    deaths::{Kill, Kills},
    standings::Standing,
};
use crate::twist_api::{
    Amendments, Limits, Meaning, Mode, Settings, Tick, Turn, Twist, TwistBuilder,
};

/// The board must be at least this many cells across, so that a rival can appear far away.
const SHORTEST_SIDE: u32 = 24;
/// The board must have this much floor for each rival.
const CELLS_PER_RIVAL: usize = 40;

/// The `[crowd]` table of a mode file.
#[derive(Reflect)]
struct CrowdSettings {
    #[reflect(@Limits(1, 255))]
    #[reflect(@Meaning("How many rivals there are. The board needs 40 cells of floor for each."))]
    rivals: u32,
}

impl Default for CrowdSettings {
    fn default() -> Self {
        Self { rivals: 59 }
    }
}

pub(super) struct Crowd;

impl Twist for Crowd {
    const NAME: &'static str = "crowd";

    fn rules(twist: &mut TwistBuilder) {
        twist
            .add_component::<Rival>()
            .add_component::<Goal>()
            .add_component::<Standing>()
            .add_resource::<Kills>();
        // Other twists place their things once the rivals are there, and so keep clear of them.
        twist
            .in_turn(Turn::First)
            .add_setup_systems((cast::cast_rivals, standings::enter, arrivals::bring_in_all))
            .add_systems(Tick::Begin, moves::steer_rivals)
            .add_systems(Tick::Restock, arrivals::bring_back);
        twist
            .in_turn(Turn::Last)
            .add_setup_systems(standings::update)
            .add_systems(Tick::Collide, deaths::credit_kills)
            .add_systems(Tick::Restock, standings::update)
            .add_systems(Tick::Judge, deaths::turn_into_food);
    }

    fn settings() -> Settings {
        Settings::of::<CrowdSettings>()
    }

    fn amendments() -> Amendments {
        Amendments {
            wild_snakes: Some(rivals_in),
            ranks_the_dead: true,
            clashes_with: Some(("battlesnake", "clash-crowd-battlesnake")),
            objection: Some(objection),
            is_unlisted: true,
            changes_food_by_commands: true,
            ..default()
        }
    }
}

fn rivals_in(mode: &Mode) -> usize {
    mode.settings::<CrowdSettings>().rivals as usize
}

fn floor_of(mode: &Mode) -> usize {
    let out_of_play = mode.out_of_play();
    out_of_play.iter().filter(|&&is_out| !is_out).count()
}

/// Refuses a board that is too small, with a message that says how large it must be.
fn objection(mode: &Mode) -> Option<&'static str> {
    let is_narrow = mode.board.width.min(mode.board.height) < SHORTEST_SIDE;
    let lacks_floor = floor_of(mode) < CELLS_PER_RIVAL * rivals_in(mode);
    (is_narrow || lacks_floor).then_some("crowd.needs-room")
}
