//! Opens a replay. A long one is played through over many frames, so that the game keeps answering.

use std::{sync::Arc, time::Duration};

use bevy::prelude::*;
use coil_rules::replay::{Replay, TimelineLoader};

use super::{Seek, Viewer};
use crate::{
    screen::{Navigate, ViewerPhase},
    session::{PlayKind, Session, events::Launch},
};

const TIME_PER_FRAME: Duration = Duration::from_millis(40);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Loading>()
        .add_observer(open)
        .add_systems(Update, load_some.run_if(in_state(ViewerPhase::Loading)))
        .add_systems(
            OnExit(ViewerPhase::Loading),
            |mut loading: ResMut<Loading>| loading.0 = None,
        );
}

#[derive(Event, Clone)]
pub(crate) struct OpenReplay {
    replay: Arc<Replay>,
    then: ViewerPhase,
    /// Where Back leads, if not to the menus.
    pub way_back: Option<Launch>,
}

impl OpenReplay {
    /// Asks whether to watch it or race it.
    pub fn to_offer(replay: impl Into<Arc<Replay>>) -> Self {
        Self {
            replay: replay.into(),
            then: ViewerPhase::Offer,
            way_back: None,
        }
    }

    pub fn to_watch(replay: impl Into<Arc<Replay>>) -> Self {
        Self {
            then: ViewerPhase::Watching,
            ..Self::to_offer(replay)
        }
    }
}

/// The replay's pass so far, and what to show after it.
#[derive(Resource, Default)]
pub(crate) struct Loading(Option<(TimelineLoader, ViewerPhase)>);

impl Loading {
    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        self.0.as_ref().map_or(1.0, |(loader, _)| loader.progress())
    }
}

fn open(open: On<OpenReplay>, mut commands: Commands) {
    let OpenReplay {
        replay,
        then,
        way_back,
    } = open.clone();
    if replay.is_invitation() {
        return commands.trigger(Launch::new(
            replay.mode.clone(),
            Session::new(PlayKind::Solo),
        ));
    }
    commands.insert_resource(Viewer {
        way_back,
        ..default()
    });
    commands.insert_resource(Loading(Some((TimelineLoader::new(&replay), then))));
    commands.trigger(Launch::of_replay(PlayKind::Review, replay));
    commands.trigger(Navigate::Viewer(ViewerPhase::Loading));
    commands.run_system_cached(load_some);
}

fn load_some(mut loading: ResMut<Loading>, mut viewer: ResMut<Viewer>, mut commands: Commands) {
    if let Some((loader, then)) = loading
        .0
        .take_if(|(loader, _)| loader.load_for(TIME_PER_FRAME))
    {
        viewer.timeline = Some(loader.finish());
        if then == ViewerPhase::Offer {
            commands.trigger(Seek(u32::MAX));
        }
        commands.trigger(Navigate::Viewer(then));
    }
}
