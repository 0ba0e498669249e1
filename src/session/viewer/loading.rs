//! Opens a replay. A long one is played through over many frames, so that the game keeps answering.

use std::{sync::Arc, time::Duration};

use bevy::prelude::*;

use super::{Origin, Viewer, seek};
use crate::{
    replay::{Replay, TimelineLoader},
    session::{Purpose, Screen, Session, go, launch::begin, replay_so_far},
};

const TIME_PER_FRAME: Duration = Duration::from_millis(40);

pub(super) fn plugin(app: &mut App) {
    app.init_non_send::<Loading>()
        .add_systems(Update, load_some.run_if(in_state(Screen::Loading)))
        .add_systems(OnExit(Screen::Loading), |mut loading: NonSendMut<Loading>| loading.0 = None);
}

/// The replay's pass so far, and the screen to show after it.
#[derive(Default)]
pub(crate) struct Loading(Option<(TimelineLoader, Screen)>);

impl Loading {
    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        self.0.as_ref().map_or(1.0, |(loader, _)| loader.progress())
    }
}

/// Asks whether to watch a replay or race it.
pub(crate) fn offer(world: &mut World, replay: Replay) {
    open(world, replay, Origin::here(world), Screen::Offer);
}

pub(crate) fn review(world: &mut World, replay: Replay) {
    open(world, replay, Origin::here(world), Screen::Viewer);
}

/// Shows the run that has just finished, and returns to its result afterwards.
pub(crate) fn review_finished_run(world: &mut World) {
    if let Some(replay) = replay_so_far(world) {
        let origin = Origin::Result(world.resource::<Session>().clone().into());
        open(world, replay, origin, Screen::Viewer);
    }
}

fn open(world: &mut World, replay: Replay, origin: Origin, then: Screen) {
    world.insert_non_send(Viewer { origin, ..default() });
    world.insert_non_send(Loading(Some((TimelineLoader::new(&replay), then))));
    begin(world, Session::of_replay(Purpose::Review, Arc::new(replay)));
    // Not entered again, since leaving it drops the pass.
    world.resource_mut::<NextState<Screen>>().into_inner().set_if_neq(Screen::Loading);
    load_some(world);
}

fn load_some(world: &mut World) {
    let mut loading = world.non_send_mut::<Loading>();
    if let Some((loader, then)) = loading.0.take_if(|(loader, _)| loader.load_for(TIME_PER_FRAME)) {
        world.non_send_mut::<Viewer>().timeline = Some(loader.finish());
        if then == Screen::Offer {
            seek(world, u32::MAX);
        }
        go(world, then);
    }
}
