//! The viewer, in which a replay or the autopilot is watched.

mod controls;
mod loading;
mod solution;
mod take_over;

use bevy::prelude::*;
use coil_rules::{
    game::{Run, jump_to},
    mode::Mode,
    replay::{Playback, Sender, Timeline},
};

pub(crate) use self::{
    loading::{Loading, OpenReplay, SolutionWithheld},
    solution::WatchSolution,
    take_over::{TakeOver, TakeOverOffer},
};
use super::backdrop::ShowBehindMenus;
use crate::{
    screen::{Navigate, Screen, Showing},
    session::{Clock, PlayKind, Session, events::*, playing},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Viewer>()
        .init_resource::<ViewerAtEnd>()
        .add_plugins((
            loading::plugin,
            controls::plugin,
            solution::plugin,
            take_over::plugin,
        ))
        .add_observer(start_playback.run_if(playing(PlayKind::Review)))
        .add_observer(seek)
        .add_observer(close)
        .add_systems(OnExit(Screen::Viewer), reset_viewer)
        .add_systems(
            RunFixedMainLoop,
            check_for_end.in_set(RunFixedMainLoopSystems::AfterFixedMainLoop),
        );
}

/// The state of the viewer.
#[derive(Resource, Default)]
pub(crate) struct Viewer {
    /// The replay's timeline, for seeking. The autopilot has none.
    pub timeline: Option<Timeline>,
    /// Whether the player has hidden the path that the autopilot plans.
    pub hides_plan: bool,
    /// Whether the inspector has changed the run, so that it is no longer the one in the replay.
    pub has_left_replay: bool,
    /// Who has played the replay.
    pub author: Author,
    /// The launch that brings back what the replay was opened from.
    way_back: Option<Launch>,
    /// The run that "Try it now" starts, if the replay is a solution.
    attempt: Option<Launch>,
}

/// Who has played a replay, which decides whose name it is shared under.
#[derive(Clone, Default)]
pub(crate) enum Author {
    #[default]
    Unknown,
    You,
    Friend(Sender),
}

/// Whether the viewer is showing the last moment of its run.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct ViewerAtEnd(pub bool);

/// Moves to this tick of the replay.
#[derive(Event)]
struct Seek(u32);

/// Returns to where the replay or the autopilot was opened.
#[derive(Event, Clone)]
pub(crate) struct CloseViewer;

impl Viewer {
    /// Whether Back leads to a run or its result, and not to the menus.
    pub fn was_opened_from_run(&self) -> bool {
        self.way_back
            .as_ref()
            .is_some_and(|launch| launch.session.is_played())
    }

    pub fn shows_solution(&self) -> bool {
        self.attempt.is_some()
    }

    fn is_at_end(&self, run: &Run) -> bool {
        let is_replay_over = match &self.timeline {
            Some(timeline) if !self.has_left_replay => run.tick() >= timeline.last_tick,
            _ => false,
        };
        !run.is_playing() || is_replay_over
    }
}

fn reset_viewer(mut viewer: ResMut<Viewer>) {
    *viewer = Viewer::default();
}

/// Lets the session's replay make the presses of the run that has just been launched.
fn start_playback(
    _: On<Launched>,
    mut session: ResMut<Session>,
    mut viewer: ResMut<Viewer>,
    mut commands: Commands,
) {
    viewer.has_left_replay = false;
    if let Some(replay) = session.replay.clone() {
        session.attempt.aids = replay.aids;
        commands.insert_resource(Playback(replay));
    }
}

/// Keeps [`ViewerAtEnd`] up to date, after each frame's ticks.
fn check_for_end(
    showing: Showing,
    run: Res<Run>,
    viewer: Res<Viewer>,
    mut at_end: ResMut<ViewerAtEnd>,
) {
    at_end.set_if_neq(ViewerAtEnd(showing.is_watching() && viewer.is_at_end(&run)));
}

/// Puts the world into the state that the replay has at the wanted tick.
fn seek(
    to: On<Seek>,
    mut viewer: ResMut<Viewer>,
    mut clock: ResMut<Clock>,
    mut commands: Commands,
) {
    let Some(timeline) = &mut viewer.timeline else {
        return;
    };
    let snapshot = timeline.seek(to.0);
    clock.glide = 1.0;
    commands.queue(move |world: &mut World| jump_to(world, &snapshot));
}

/// Goes back to what the viewer was opened from, or else to the menus, with this mode behind them.
fn close(
    _: On<CloseViewer>,
    mode: Res<Mode>,
    session: Res<Session>,
    viewer: Res<Viewer>,
    mut commands: Commands,
) {
    match viewer.way_back.clone() {
        // The launch of a run that people play goes to that run's screen by itself.
        Some(run) if run.session.is_played() => commands.trigger(run),
        Some(backdrop) => {
            commands.trigger(backdrop);
            commands.trigger(Navigate::Menus);
        }
        None => {
            commands.trigger(ShowBehindMenus(mode.clone(), session.listing.clone()));
            commands.trigger(Navigate::Menus);
        }
    }
}
