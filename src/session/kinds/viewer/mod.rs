//! Watching a replay or the autopilot.

mod controls;
mod loading;
mod solution;

use bevy::prelude::*;
use coil_rules::{
    game::{Run, jump_to},
    mode::Mode,
    replay::{Playback, Timeline},
};

pub(crate) use self::{
    loading::{Loading, OpenReplay},
    solution::WatchSolution,
};
use super::backdrop::ShowBehindMenus;
use crate::{
    screen::{Navigate, Screen, Showing},
    session::{Clock, PlayKind, Session, events::*, playing},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Viewer>()
        .init_resource::<ShowIsOver>()
        .add_plugins((loading::plugin, controls::plugin, solution::plugin))
        .add_observer(play_back.run_if(playing(PlayKind::Review)))
        .add_observer(seek)
        .add_observer(close)
        .add_systems(OnExit(Screen::Viewer), |mut viewer: ResMut<Viewer>| {
            *viewer = default()
        })
        .add_systems(
            RunFixedMainLoop,
            note_the_end.in_set(RunFixedMainLoopSystems::AfterFixedMainLoop),
        );
}

#[derive(Resource, Default)]
pub(crate) struct Viewer {
    /// Present for a replay, and absent for the autopilot.
    pub timeline: Option<Timeline>,
    pub hides_plan: bool,
    /// Brings back what the replay was opened from.
    way_back: Option<Launch>,
}

/// Whether the viewer is showing the last moment of its run.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct ShowIsOver(pub bool);

#[derive(Event)]
struct Seek(u32);

/// Returns to where the replay or the autopilot was opened.
#[derive(Event, Clone)]
pub(crate) struct CloseViewer;

impl Viewer {
    fn is_at_end(&self, run: &Run) -> bool {
        !run.is_playing()
            || self
                .timeline
                .as_ref()
                .is_some_and(|all| run.tick() >= all.last_tick)
    }
}

fn play_back(_: On<Launched>, mut session: ResMut<Session>, mut commands: Commands) {
    if let Some(replay) = session.replay.clone() {
        session.attempt.aids = replay.aids;
        commands.insert_resource(Playback(replay));
    }
}

fn note_the_end(
    showing: Showing,
    run: Res<Run>,
    viewer: Res<Viewer>,
    mut is_over: ResMut<ShowIsOver>,
) {
    is_over.set_if_neq(ShowIsOver(showing.is_watching() && viewer.is_at_end(&run)));
}

fn seek(
    to: On<Seek>,
    mut viewer: ResMut<Viewer>,
    mut clock: ResMut<Clock>,
    mut commands: Commands,
) {
    if let Some(snapshot) = viewer.timeline.as_mut().map(|timeline| timeline.seek(to.0)) {
        clock.glide = 1.0;
        commands.queue(move |world: &mut World| jump_to(world, &snapshot));
    }
}

fn close(
    _: On<CloseViewer>,
    (mode, session, viewer): (Res<Mode>, Res<Session>, Res<Viewer>),
    mut commands: Commands,
) {
    match viewer.way_back.clone() {
        Some(run) if run.session.is_played() => return commands.trigger(run),
        Some(backdrop) => commands.trigger(backdrop),
        None => commands.trigger(ShowBehindMenus(mode.clone(), session.listing.clone())),
    }
    commands.trigger(Navigate::Menus);
}
