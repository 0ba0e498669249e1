//! What keys, buttons and the timeline do in the viewer.

use bevy::prelude::*;
use coil_rules::game::Run;

use super::{CloseViewer, Seek, TakeOver, Viewer, solution::try_now};
use crate::{
    input::{Action, Gesture, UnclaimedInput},
    screen::{Navigate, ViewerPhase},
    session::{Clock, events::Restart},
};

/// The lowest rate of the viewer, as a multiple of the normal speed.
const SLOWEST: f64 = 0.25;
/// The highest rate for a replay.
const FASTEST_REPLAY: f64 = 16.0;
/// The highest rate for the autopilot. With it, 30 by 30 cells are filled in under a minute.
const FASTEST_AUTOPILOT: f64 = 256.0;
/// The number of skips that cover a whole replay.
const SKIPS: u32 = 20;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(answer_input.run_if(in_state(ViewerPhase::Watching)))
        .add_observer(drag_timeline);
}

/// Answers keys and buttons. Left and right move through a replay. The autopilot has no timeline,
/// so there left shows or hides its plan, and right runs one tick.
fn answer_input(
    input: On<UnclaimedInput>,
    run: Res<Run>,
    mut viewer: ResMut<Viewer>,
    mut clock: ResMut<Clock>,
    mut commands: Commands,
) {
    // Only the directions repeat while they are held.
    if input.repeat && input.direction().is_none() {
        return;
    }
    let Some(action) = input.action else {
        return;
    };

    let last_tick = viewer.timeline.as_ref().map(|timeline| timeline.last_tick);
    let is_replay = last_tick.is_some();
    let fastest = if is_replay {
        FASTEST_REPLAY
    } else {
        FASTEST_AUTOPILOT
    };
    let skip = match last_tick {
        Some(last_tick) if !clock.held => last_tick.div_ceil(SKIPS),
        _ => 1,
    };

    match action {
        Action::Up => clock.rate = (clock.rate * 2.0).min(fastest),
        Action::Down => clock.rate = (clock.rate / 2.0).max(SLOWEST),
        Action::Confirm | Action::Pause if !viewer.is_at_end(&run) => clock.held = !clock.held,
        Action::Confirm if let Some(attempt) = &viewer.attempt => try_now(attempt, &mut commands),
        Action::Confirm | Action::Restart => {
            commands.trigger(Restart);
            commands.insert_resource(Clock::at_rate(clock.rate));
        }
        Action::Left if is_replay => commands.trigger(Seek(run.tick().saturating_sub(skip))),
        Action::Right if is_replay => commands.trigger(Seek(run.tick() + skip)),
        Action::Left => viewer.hides_plan = !viewer.hides_plan,
        Action::Right => commands.queue(Clock::step),
        TakeOver::ACTION => commands.trigger(TakeOver),
        Action::Back => go_back(&viewer, &mut commands),
        _ => {}
    }
}

/// Goes back to the offer to watch or race a replay, if it has one, or else closes the viewer.
fn go_back(viewer: &Viewer, commands: &mut Commands) {
    if let Some(timeline) = &viewer.timeline
        && viewer.way_back.is_none()
    {
        commands.trigger(Seek(timeline.last_tick));
        commands.trigger(Navigate::Viewer(ViewerPhase::Offer));
    } else {
        commands.trigger(CloseViewer);
    }
}

/// Moves to the moment of the replay to which the timeline is dragged.
fn drag_timeline(gesture: On<Gesture>, viewer: Res<Viewer>, mut commands: Commands) {
    if let Gesture::Slide { fraction } = *gesture
        && let Some(timeline) = &viewer.timeline
    {
        let tick = (fraction * timeline.last_tick as f32).round() as u32;
        commands.trigger(Seek(tick));
    }
}
