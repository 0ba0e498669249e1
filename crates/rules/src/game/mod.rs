//! The rules of Snake, as one Bevy plugin that is made of smaller ones.
//!
//! A *run* is one game, from its start to its end. It advances in *ticks*, and in each tick every
//! snake moves one cell. Nothing here knows of a window, a keyboard or a clock: other plugins send
//! a [`Press`] for each turn that a player asks for, and read the results from the components.
//!
//! Read `components.rs` next, and then `steering.rs`, `movement.rs`, `food.rs` and `collision.rs`.

// The core of Snake.
mod collision;
mod components;
mod food;
mod movement;
mod steering;

// What the core stands on. `exports` lists the names that other modules import from here.
mod board;
mod body;
mod exports;
mod head;
mod outcome;
mod pieces;
mod rng;
mod run;
mod setup;

// What is built on the core, such as optional rules and rewinding. You need none of it at first.
pub mod bird;
mod sim;
mod snapshot;
mod special_rules;
mod thing;
mod tiles;
mod turns;
mod twist;

use bevy_app::prelude::*;
use bevy_ecs::{prelude::*, schedule::SingleThreadedExecutor};

pub use self::exports::*;
use crate::mode::Mode;

/// All the rules. They need no other plugin, so they also run in tests and on the command line.
pub struct GamePlugin;

impl Plugin for GamePlugin {
    fn build(&self, app: &mut App) {
        // `Mode` holds the settings of the run, such as the board's size. `init_resource` inserts
        // its default, which is plain Snake, unless the world has one already.
        app.init_resource::<Mode>();
        order_the_tick(app);

        // Any function that takes `&mut App` is a plugin, and each file with systems has one.
        app.add_plugins((
            steering::plugin,
            movement::plugin,
            food::plugin,
            collision::plugin,
        ));
        app.add_plugins((
            board::plugin,
            outcome::plugin,
            pieces::plugin,
            run::plugin,
            setup::plugin,
        ));
        app.add_plugins((
            snapshot::plugin,
            special_rules::plugin,
            thing::plugin,
            twist::plugin,
            bird::plugin,
        ));
    }
}

/// The steps of one tick, in their order.
///
/// Each is a *system set*, which is a label for systems. A file puts its systems into a step with
/// `.in_set(Tick::Move)`, and so gets the right order without naming the systems of other files.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Tick {
    /// Bots and replays make their presses. It is the last moment for one to count in this tick.
    Begin,
    /// The tick is counted, and each snake turns as its oldest waiting press says.
    Steer,
    /// Each head moves one cell, and its body follows.
    Move,
    /// A snake whose head is on food eats it, scores and grows.
    Eat,
    /// Each crash is reported in a [`Died`] message.
    Collide,
    /// New food appears.
    Restock,
    /// Dead snakes leave the board, and the run may end.
    Judge,
}

/// The set for systems that only watch. They see each tick once it is complete, the last one too.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct AfterTick;

/// The set that holds all the others, so that one condition can pause the whole game.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ticking;

/// Makes one pass of `FixedUpdate` one tick.
///
/// Bevy runs `Update` once a frame, but `FixedUpdate` at a steady rate whatever the frame rate is.
/// That rate is the snake's speed, and a plugin outside this crate sets it.
fn order_the_tick(app: &mut App) {
    let steps = (
        Tick::Begin,
        Tick::Steer,
        Tick::Move,
        Tick::Eat,
        Tick::Collide,
        Tick::Restock,
        Tick::Judge,
        AfterTick,
    );
    // `chain` makes each step finish, and applies its `Commands`, before the next one starts.
    app.configure_sets(FixedUpdate, steps.chain().in_set(Ticking));
    app.configure_sets(FixedUpdate, Ticking.run_if(run_is_playing));

    // A schedule is a list of systems, and Bevy normally shares one out among threads. A tick is
    // too little work to be worth that.
    app.edit_schedule(FixedUpdate, |schedule| {
        schedule.set_executor(SingleThreadedExecutor::new());
    });
}

/// A run condition: Bevy calls it once before each tick, and skips the whole tick if it returns
/// false.
///
/// [`Run`] is the resource that holds the run's progress, such as its tick and whether it has
/// ended.
fn run_is_playing(run: Res<Run>) -> bool {
    run.is_playing()
}
