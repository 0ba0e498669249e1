//! The controls for watching a replay or the autopilot.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    Clock, Purpose, Screen, Session, go, go_on, launch, launch::take_up, replay_so_far, restart,
};
use crate::{
    game::{Run, restore},
    input::{Action, Gesture, Input},
    replay::{Replay, Timeline},
};

const SLOWEST: f64 = 0.25;
const FASTEST_REPLAY: f64 = 16.0;
/// Enough for the autopilot to fill 30 by 30 cells in under a minute.
const FASTEST_AUTOPILOT: f64 = 256.0;
/// A skip covers this share of the replay.
const SKIPS: u32 = 20;

pub(super) fn plugin(app: &mut App) {
    app.init_non_send::<Viewer>()
        .add_observer(|input: On<Input>, screen: Res<State<Screen>>, mut commands: Commands| {
            let acts =
                *screen.get() == Screen::Viewer && (!input.repeat || input.direction().is_some());
            if let Some(action) = input.action.filter(|_| acts) {
                commands.queue(move |world: &mut World| respond(world, action));
            }
        })
        .add_observer(|gesture: On<Gesture>, viewer: NonSend<Viewer>, mut commands: Commands| {
            if let (Gesture::Slide { fraction }, Some(timeline)) = (*gesture, &viewer.timeline) {
                let tick = (fraction * timeline.last_tick as f32).round() as u32;
                commands.queue(move |world: &mut World| seek(world, tick));
            }
        });
}

#[derive(Default)]
pub(crate) struct Viewer {
    /// Present for a replay, and absent for the autopilot.
    pub timeline: Option<Timeline>,
    pub shows_plan: bool,
    /// The result screen to go back to.
    came_from: Option<Session>,
}

/// Loads a replay, and asks whether to watch it or race it.
pub(crate) fn offer(world: &mut World, replay: Replay) {
    review(world, replay);
    seek(world, u32::MAX);
    go(world, Screen::Offer);
}

pub(crate) fn review(world: &mut World, replay: Replay) {
    let timeline = Some(Timeline::new(&replay));
    world.insert_non_send(Viewer { timeline, ..default() });
    launch(world, Session::of_replay(Purpose::Review, Arc::new(replay)));
}

/// Shows the run that has just finished, and returns to its result afterwards.
pub(crate) fn review_finished_run(world: &mut World) {
    if let Some(replay) = replay_so_far(world) {
        let session = world.resource::<Session>().clone();
        review(world, replay);
        world.non_send_mut::<Viewer>().came_from = Some(session);
    }
}

pub(crate) fn watch_autopilot(world: &mut World, id: &str) {
    world.insert_non_send(Viewer { shows_plan: true, ..default() });
    launch::launch_listed(world, Purpose::Watch, id);
}

fn seek(world: &mut World, tick: u32) {
    if let Some(position) =
        world.non_send_mut::<Viewer>().timeline.as_mut().map(|timeline| timeline.seek(tick))
    {
        restore(world, &position);
        world.resource_mut::<Clock>().glide = 1.0;
    }
}

fn respond(world: &mut World, action: Action) {
    let last_tick = world.non_send::<Viewer>().timeline.as_ref().map(|timeline| timeline.last_tick);
    let (run, held) = (world.resource::<Run>(), world.resource::<Clock>().held);
    let (tick, at_end) = (run.tick(), !run.is_playing() || Some(run.tick()) == last_tick);
    let stride = last_tick.filter(|_| !held).map_or(1, |last| last.div_ceil(SKIPS));
    let fastest = if last_tick.is_some() { FASTEST_REPLAY } else { FASTEST_AUTOPILOT };
    let mut clock = world.resource_mut::<Clock>();
    match (action, last_tick) {
        (Action::Up, _) => clock.rate = (clock.rate * 2.0).min(fastest),
        (Action::Down, _) => clock.rate = (clock.rate / 2.0).max(SLOWEST),
        (Action::Confirm | Action::Pause, _) if !at_end => clock.held = !held,
        (Action::Confirm | Action::Pause | Action::Restart, _) => {
            let rate = clock.rate;
            restart(world);
            world.resource_mut::<Clock>().rate = rate;
        }
        (Action::Left, Some(_)) => seek(world, tick.saturating_sub(stride)),
        (Action::Right, Some(_)) => seek(world, tick + stride),
        (Action::Left, None) => world.non_send_mut::<Viewer>().shows_plan ^= true,
        (Action::Right, None) => Clock::step(world),
        (Action::Back, _) => leave(world),
        _ => {}
    }
}

fn leave(world: &mut World) {
    let came_from = world.non_send_mut::<Viewer>().came_from.take();
    match (came_from, world.resource::<Session>().replay.clone()) {
        (Some(session), Some(replay)) => {
            take_up(world, session, &replay);
            go_on(world);
        }
        (_, Some(_)) => {
            seek(world, u32::MAX);
            go(world, Screen::Offer);
        }
        (_, None) => go(world, Screen::Title),
    }
}
