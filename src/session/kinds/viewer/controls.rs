//! What keys, buttons and the timeline do in the viewer.

use bevy::prelude::*;
use coil_rules::game::Run;

use super::{CloseViewer, Seek, Viewer};
use crate::{
    input::{Action, Gesture, UnclaimedInput},
    screen::{Navigate, ViewerPhase},
    session::{Clock, events::Restart},
};

const SLOWEST: f64 = 0.25;
const FASTEST_REPLAY: f64 = 16.0;
/// Enough for the autopilot to fill 30 by 30 cells in under a minute.
const FASTEST_AUTOPILOT: f64 = 256.0;
/// A skip covers this share of the replay.
const SKIPS: u32 = 20;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(respond.run_if(in_state(ViewerPhase::Watching)))
        .add_observer(slide);
}

fn respond(
    input: On<UnclaimedInput>,
    run: Res<Run>,
    (mut viewer, mut clock): (ResMut<Viewer>, ResMut<Clock>),
    mut commands: Commands,
) {
    let Some(action) = input
        .action
        .filter(|_| !input.repeat || input.direction().is_some())
    else {
        return;
    };
    let last_tick = viewer.timeline.as_ref().map(|timeline| timeline.last_tick);
    let stride = last_tick
        .filter(|_| !clock.held)
        .map_or(1, |last| last.div_ceil(SKIPS));
    let fastest = if last_tick.is_some() {
        FASTEST_REPLAY
    } else {
        FASTEST_AUTOPILOT
    };
    match (action, last_tick) {
        (Action::Up, _) => clock.rate = (clock.rate * 2.0).min(fastest),
        (Action::Down, _) => clock.rate = (clock.rate / 2.0).max(SLOWEST),
        (Action::Confirm | Action::Pause, _) if !viewer.is_at_end(&run) => clock.held ^= true,
        (Action::Confirm | Action::Restart, _) => {
            commands.trigger(Restart);
            commands.insert_resource(Clock::at_rate(clock.rate));
        }
        (Action::Left, Some(_)) => commands.trigger(Seek(run.tick().saturating_sub(stride))),
        (Action::Right, Some(_)) => commands.trigger(Seek(run.tick() + stride)),
        (Action::Left, None) => viewer.hides_plan ^= true,
        (Action::Right, None) => commands.queue(Clock::step),
        (Action::Back, Some(last_tick)) if viewer.way_back.is_none() => {
            commands.trigger(Seek(last_tick));
            commands.trigger(Navigate::Viewer(ViewerPhase::Offer));
        }
        (Action::Back, _) => commands.trigger(CloseViewer),
        _ => {}
    }
}

fn slide(gesture: On<Gesture>, viewer: Res<Viewer>, mut commands: Commands) {
    if let (Gesture::Slide { fraction }, Some(timeline)) = (*gesture, &viewer.timeline) {
        commands.trigger(Seek((fraction * timeline.last_tick as f32).round() as u32));
    }
}
