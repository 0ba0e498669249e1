//! Runs the systems of the mode's twists after each step of the tick. They have schedules of their
//! own, which are made anew for another set of twists, so those that are off cost nothing.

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

/// The systems of one call to a builder.
pub(super) struct Addition {
    /// `None` for the setup of a run.
    pub step: Option<Tick>,
    pub turn: Turn,
    pub systems: ScheduleConfigs<ScheduleSystem>,
}

/// It exists once the world has played a twist.
#[derive(Resource, Default)]
struct TwistSchedules {
    names: Vec<&'static str>,
    steps: Vec<(Option<Tick>, Schedule)>,
}

/// The systems that run a mode's twists, between the steps of a tick.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Twisting;

pub(in crate::game) fn install(world: &mut World, mode: &Mode) {
    let tiles = mode.has_tiles().then(TwistPlugin::of::<Tiles>);
    let plugins = || tiles.iter().chain(&mode.twist_plugins);
    let names = Vec::from_iter(plugins().map(|twist| twist.name));
    match world.get_resource::<TwistSchedules>() {
        Some(known) if known.names == names => return,
        Some(_) => {}
        None if names.is_empty() => return,
        None => join_tick(world),
    }
    let mut additions: Vec<Addition> = Vec::new();
    TwistBuilder {
        world,
        turn: Turn::Usual,
        additions: &mut additions,
    }
    .add_systems(Tick::Eat, shorten);
    plugins().for_each(|twist| (twist.install)(world, &mut additions));
    let mut steps = Vec::new();
    for step in Tick::ALL.map(Some).into_iter().chain([None]) {
        let mut chain = None;
        for turn in [Turn::First, Turn::Usual, Turn::Last] {
            for own in additions.extract_if(.., |own| (own.step, own.turn) == (step, turn)) {
                let next = (own.systems.chain(), update_board(mode)).chain();
                chain = Some(match chain {
                    Some(earlier) => (earlier, next).chain(),
                    None => next,
                });
            }
        }
        if let Some(chain) = chain {
            let mut schedule = Schedule::default();
            schedule
                .set_executor(SingleThreadedExecutor::new())
                .add_systems(chain);
            steps.push((step, schedule));
        }
    }
    world.insert_resource(TwistSchedules { names, steps });
}

/// Runs after each twist's systems, so that the next twist finds the board as it now is.
fn update_board(mode: &Mode) -> ScheduleConfigs<ScheduleSystem> {
    if mode.may_change_food_in_place() {
        (note_changes_in_place::<IsPiece>, index_changes).chain()
    } else {
        (note_changes_in_place::<With<Thing>>, index_changes).chain()
    }
}

fn join_tick(world: &mut World) {
    let mut schedules = world.resource_mut::<Schedules>();
    let tick = schedules.entry(FixedUpdate);
    let has_twists = |known: Res<TwistSchedules>| !known.names.is_empty();
    tick.configure_sets(
        Twisting
            .in_set(Ticking)
            .before(AfterTick)
            .run_if(has_twists),
    );
    for (place, step) in Tick::ALL.into_iter().enumerate() {
        let run = (move |world: &mut World| run_twists(world, Some(step)))
            .in_set(Twisting)
            .after(step);
        tick.add_systems(match Tick::ALL.get(place + 1) {
            Some(&next) => run.before(next),
            None => run,
        });
    }
}

pub(in crate::game) fn run_twists(world: &mut World, step: Option<Tick>) {
    let Some(mut known) = world.get_resource_mut::<TwistSchedules>() else {
        return;
    };
    let mut steps = std::mem::take(&mut known.steps);
    if let Some((_, schedule)) = steps.iter_mut().find(|(own, _)| *own == step) {
        schedule.run(world);
    }
    world.resource_mut::<TwistSchedules>().steps = steps;
}
