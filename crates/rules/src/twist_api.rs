//! All that a twist is written with. The twists that come with Coil use nothing else, and
//! `coil_snake` exports all of it, so a twist of your own can do whatever they do.

pub use crate::{
    game::{
        Announce, Ate, Attached, Barred, Board, Bodies, Body, Cause, Chance, Cover, Died, Expires,
        FairPlacer, Fits, Food, Footing, FromMap, Gait, Harmful, Hazards, Head, Health, Holding,
        Linked, Moment, PartOfRun, Portal, Run, Score, Segment, Serving, Servings, Solid, Split,
        Spread, Temporary, Thing, Tick, Turn, Twist, TwistBuilder, Wake, Wanted, anywhere, expire,
        meals, seals_nothing, tidy_up,
    },
    grid::{Cell, Direction, Grid},
    keyfile::Limits,
    mode::{Amendments, Meaning, Mode, Settings},
};
