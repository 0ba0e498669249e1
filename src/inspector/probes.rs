//! The systems with which the inspector watches a tick: one before it, one after each of its sets,
//! and one at its end.
//!
//! They are added to `FixedUpdate` when the inspector opens, and removed when it closes. So a tick
//! with the inspector closed does not even evaluate a run condition for it.

use std::time::Duration;

use bevy::{ecs::schedule::ScheduleCleanupPolicy, platform::time::Instant, prelude::*};
use coil_rules::game::{AfterTick, Tick, Ticking, TwistsAfter};

use super::{breakpoints, steps, travel};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<SetTimes>()
        .add_message::<TickTimed>()
        .configure_sets(FixedUpdate, Probes.in_set(Ticking));
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Probes;

/// How long each set of the latest tick took, with the twists that follow it.
#[derive(Resource, Default)]
pub(super) struct SetTimes {
    /// One for each of [`Tick::ALL`].
    pub latest: [Duration; Tick::ALL.len()],
    set_began: Option<Instant>,
}

/// A tick has run, and its sets took this long together.
#[derive(Message)]
pub(super) struct TickTimed(pub Duration);

pub(super) fn add(world: &mut World) {
    world.schedule_scope(FixedUpdate, |_, schedule| {
        schedule.add_systems(before_tick.in_set(Probes).before(Tick::Begin));
        for (index, set) in Tick::ALL.into_iter().enumerate() {
            let probe = move |world: &mut World| after_set(world, index);
            let probe = probe.in_set(Probes).after(set).after(TwistsAfter(set));
            schedule.add_systems(match Tick::ALL.get(index + 1) {
                Some(&next_set) => probe.before(next_set),
                None => probe.before(AfterTick),
            });
        }
        schedule.add_systems(after_tick.in_set(Probes).after(AfterTick));
    });
}

pub(super) fn remove(world: &mut World) {
    world.schedule_scope(FixedUpdate, |world, schedule| {
        // No order between other systems depends on the probes, so none has to be made up for.
        let policy = ScheduleCleanupPolicy::RemoveSystemsOnlyAllowBreakages;
        schedule
            .remove_systems_in_set(Probes, world, policy)
            .expect("the plugin has configured the set");
    });
}

fn before_tick(world: &mut World) {
    steps::forget_tick(world);
    travel::reopen_attempt(world);
    breakpoints::read_watched_fields(world);
    world.resource_mut::<SetTimes>().set_began = Some(Instant::now());
}

fn after_set(world: &mut World, index: usize) {
    let mut times = world.resource_mut::<SetTimes>();
    if let Some(began) = times.set_began {
        times.latest[index] = began.elapsed();
    }
    steps::trace_set(world);
    // The clock starts again only now, so that the inspector's own work counts for no set.
    world.resource_mut::<SetTimes>().set_began = Some(Instant::now());
}

fn after_tick(world: &mut World) {
    let total = world.resource::<SetTimes>().latest.iter().sum();
    world.write_message(TickTimed(total));
    if travel::catch_up(world).is_ok() {
        breakpoints::stop_if_one_is_hit(world);
    }
}
