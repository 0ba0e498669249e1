//! Runs the systems of the mode's twists after each step of the tick.
//!
//! Twists have schedules of their own, which are built anew whenever a run starts with another set
//! of twists. So a twist that is off costs nothing.

use bevy_app::prelude::*;
use bevy_ecs::{
    prelude::*,
    schedule::{ScheduleConfigs, SingleThreadedExecutor},
    system::ScheduleSystem,
};

use super::{Turn, TwistBuilder, shortening::shorten};
use crate::{
    game::{
        AfterTick, Thing, Tick, Ticking,
        pieces::{IsPiece, index_changes, note_changes_in_place},
        tiles::Tiles,
    },
    mode::{Mode, TwistPlugin},
};

impl Tick {
    /// Every step, in the order in which they run.
    pub const ALL: [Self; 7] = [
        Self::Begin,
        Self::Steer,
        Self::Move,
        Self::Eat,
        Self::Collide,
        Self::Restock,
        Self::Judge,
    ];
}

/// When a twist's systems run.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::game) enum Stage {
    /// They run once, on the opening position.
    Setup,
    /// They run in each tick, after the core's systems of this step.
    After(Tick),
}

/// The systems that a twist has added in one call to its [`TwistBuilder`].
pub(super) struct Addition {
    pub stage: Stage,
    pub turn: Turn,
    pub systems: ScheduleConfigs<ScheduleSystem>,
}

/// The schedules of the twists that are on. A world that has never played a twist has none.
#[derive(Resource)]
struct TwistSchedules {
    twist_names: Vec<&'static str>,
    schedules: Vec<(Stage, Schedule)>,
}

/// The systems that run a mode's twists, between the steps of a tick.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Twisting;

/// The part of [`Twisting`] that follows one step.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TwistsAfter(pub Tick);

/// Makes the world ready to play the twists of this mode, and no others.
pub(in crate::game) fn install(world: &mut World, mode: &Mode) {
    let mut twists = Vec::new();
    if mode.has_tiles() {
        twists.push(TwistPlugin::of::<Tiles>());
    }
    twists.extend(mode.twist_plugins.iter().cloned());
    let twist_names: Vec<_> = twists.iter().map(|twist| twist.name).collect();

    match world.get_resource::<TwistSchedules>() {
        Some(installed) if installed.twist_names == twist_names => return,
        Some(_) => {}
        None if twists.is_empty() => return,
        None => join_tick(world),
    }

    let mut additions: Vec<Addition> = Vec::new();
    TwistBuilder::new(world, &mut additions).add_systems(Tick::Eat, shorten);
    for twist in &twists {
        (twist.install)(world, &mut additions);
    }

    let mut schedules = Vec::new();
    for stage in Tick::ALL
        .map(Stage::After)
        .into_iter()
        .chain([Stage::Setup])
    {
        if let Some(schedule) = build_schedule(stage, &mut additions, mode) {
            schedules.push((stage, schedule));
        }
    }
    world.insert_resource(TwistSchedules {
        twist_names,
        schedules,
    });
}

/// Takes the additions of one stage out of the list, and chains them into a schedule.
fn build_schedule(stage: Stage, additions: &mut Vec<Addition>, mode: &Mode) -> Option<Schedule> {
    let mut chain = None;
    for turn in [Turn::First, Turn::Usual, Turn::Last] {
        let is_due = |addition: &mut Addition| addition.stage == stage && addition.turn == turn;
        for addition in additions.extract_if(.., is_due) {
            let next = (addition.systems.chain(), update_board(mode)).chain();
            chain = match chain {
                Some(earlier) => Some((earlier, next).chain()),
                None => Some(next),
            };
        }
    }

    let systems = chain?;
    let mut schedule = Schedule::default();
    schedule.set_executor(SingleThreadedExecutor::new());
    schedule.add_systems(systems);
    Some(schedule)
}

/// The systems that follow each twist's own, so that the next twist finds the `Board` up to date.
fn update_board(mode: &Mode) -> ScheduleConfigs<ScheduleSystem> {
    if mode.may_change_food_in_place() {
        (note_changes_in_place::<IsPiece>, index_changes).chain()
    } else {
        (note_changes_in_place::<With<Thing>>, index_changes).chain()
    }
}

/// Puts a system after each step of the tick, which runs the twists' schedule for that step.
fn join_tick(world: &mut World) {
    let mut schedules = world.resource_mut::<Schedules>();
    let tick = schedules.entry(FixedUpdate);
    tick.configure_sets(
        Twisting
            .in_set(Ticking)
            .before(AfterTick)
            .run_if(has_twists),
    );
    for (index, step) in Tick::ALL.into_iter().enumerate() {
        let run_stage = move |world: &mut World| run_twists(world, Stage::After(step));
        let mut system = run_stage
            .in_set(Twisting)
            .in_set(TwistsAfter(step))
            .after(step);
        if let Some(&next_step) = Tick::ALL.get(index + 1) {
            system = system.before(next_step);
        }
        tick.add_systems(system);
    }
}

fn has_twists(installed: Res<TwistSchedules>) -> bool {
    !installed.twist_names.is_empty()
}

/// Runs the twists' systems of one stage.
pub(in crate::game) fn run_twists(world: &mut World, stage: Stage) {
    let Some(mut installed) = world.get_resource_mut::<TwistSchedules>() else {
        return;
    };
    // A schedule needs the whole world to run, so it cannot stay inside one of its resources.
    let mut schedules = std::mem::take(&mut installed.schedules);
    for (own_stage, schedule) in &mut schedules {
        if *own_stage == stage {
            schedule.run(world);
        }
    }
    world.resource_mut::<TwistSchedules>().schedules = schedules;
}
