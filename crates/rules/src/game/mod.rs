//! The rules: systems over [`Head`], [`Segment`] and [`Food`] entities, one [`Tick`] at a time.
//!
//! Nothing here knows of a window, a device, a file or a clock. Presses come in as [`Press`]
//! events, and what happens goes out as components and messages.

pub mod bird;
mod board;
mod chance;
mod collision;
mod food;
mod leaving;
mod movement;
mod outcome;
mod pieces;
mod run;
mod setup;
mod sim;
mod snake;
mod snapshot;
mod steering;
mod thing;
mod tiles;
mod turns;
mod twist;

use bevy_app::prelude::*;
use bevy_ecs::{prelude::*, schedule::SingleThreadedExecutor};

pub(crate) use self::pieces::Pieces;
pub use self::{
    board::Board,
    collision::{Cause, Died},
    food::{Ate, Food},
    outcome::{Finished, Outcome},
    run::{Run, Score},
    setup::{PartOfRun, Started},
    sim::Sim,
    snake::{Head, Segment},
    snapshot::{Snake, Snapshot},
    steering::Press,
    thing::{Portal, Solid, Thing},
    twist::{Chance, FairPlacer, Twist, TwistBuilder},
};
pub use self::{
    board::Footing,
    chance::Stream,
    leaving::{Departure, Leave},
    outcome::end_run,
    setup::{Reindexed, lay_out, reindex, start},
    snake::Body,
    snapshot::{Restored, jump_to},
    steering::Steered,
    thing::{Barred, Temporary},
    tiles::{Exit, FromMap},
    twist::{
        Announce, Attached, Bodies, Cover, Expires, Fits, Harmful, Health, Linked, Moment, Serving,
        Servings, Spread, Turn, Twisting, Wake, Wanted, anywhere, expire, meals, seals_nothing,
        tidy_up,
    },
};
use crate::mode::Mode;

/// The rules of Snake and Crashy Bird. They run on a bare [`App`].
pub struct GamePlugin;

impl Plugin for GamePlugin {
    fn build(&self, app: &mut App) {
        use Tick::*;
        app.init_resource::<Mode>()
            .configure_sets(
                FixedUpdate,
                (Begin, Steer, Move, Eat, Collide, Restock, Judge, AfterTick)
                    .chain()
                    .in_set(Ticking),
            )
            // Gated on the outcome, since a state would change only after the frame's last tick.
            .configure_sets(
                FixedUpdate,
                Ticking.run_if(|run: Res<Run>| run.is_playing()),
            )
            .add_plugins((
                run::plugin,
                setup::plugin,
                steering::plugin,
                movement::plugin,
                food::plugin,
                pieces::plugin,
                collision::plugin,
                leaving::plugin,
                outcome::plugin,
                snapshot::plugin,
                twist::plugin,
                bird::plugin,
            ))
            .edit_schedule(FixedUpdate, |schedule| {
                schedule.set_executor(SingleThreadedExecutor::new());
            });
    }
}

/// The steps of one tick, which run in this order on [`FixedUpdate`] while the run is playing.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Tick {
    /// The last moment for a [`Press`] to count in this tick. Pilots and replays press here.
    Begin,
    /// The tick gets its number, and each snake takes a press from its queue.
    Steer,
    /// Heads advance and tails follow.
    Move,
    /// Heads on food score and grow.
    Eat,
    /// Crashes are reported as [`Died`] messages.
    Collide,
    /// Food vanishes and appears.
    Restock,
    /// The dead leave the board, and the run may end.
    Judge,
}

impl Tick {
    const ALL: [Self; 7] = [
        Self::Begin,
        Self::Steer,
        Self::Move,
        Self::Eat,
        Self::Collide,
        Self::Restock,
        Self::Judge,
    ];
}

/// For what is no rule, and needs to see every tick when it is done.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct AfterTick;

/// All of a tick, so that a clock can hold it with one run condition.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ticking;
