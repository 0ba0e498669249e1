//! Every name that the rest of Coil imports from `game`.

pub(crate) use super::pieces::Pieces;
#[cfg(feature = "inspector")]
pub use super::snapshot::{BoardEdit, Position, PositionFile, Sample};
pub use super::{
    board::{Board, Footing},
    collision::{Cause, Died},
    components::{Body, Cell, Food, Head, Score, Segment},
    food::Ate,
    outcome::{Finished, Outcome, end_run},
    rng::SeededRng,
    run::Run,
    setup::{PartOfRun, Reindexed, Started, lay_out, reindex, start},
    sim::Sim,
    snapshot::{Restored, Snake, Snapshot, jump_to},
    special_rules::leaving::{Departure, Leave},
    steering::{Press, Steered},
    thing::{Barred, Portal, Solid, Temporary, Thing},
    tiles::{Exit, FromMap},
    twist::{
        Announce, Attached, Bodies, Chance, Cover, Expires, FairPlacer, Fits, Gait, Harmful,
        Hazards, Health, Held, Hold, Holding, Linked, Moment, Serving, Servings, Split, Spread,
        Turn, Twist, TwistBuilder, Twisting, TwistsAfter, Wake, Wanted, anywhere, expire, meals,
        seals_nothing, tidy_up,
    },
};
