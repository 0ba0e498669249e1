//! Opens a replay in the viewer. A long one is loaded over many frames, so that the game stays
//! responsive.

use std::{sync::Arc, time::Duration};

use bevy::prelude::*;
use coil_rules::{
    mode::DailyPuzzle,
    replay::{Replay, TimelineLoader},
};

use super::{Author, Seek, Viewer};
use crate::{
    screen::{Navigate, ViewerPhase},
    session::{PlayKind, Session, events::Launch},
    storage::{Records, Stored},
};

/// How much of each frame is spent on loading.
const TIME_PER_FRAME: Duration = Duration::from_millis(40);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Loading>()
        .add_observer(open)
        .add_systems(Update, load_some.run_if(in_state(ViewerPhase::Loading)))
        .add_systems(OnExit(ViewerPhase::Loading), stop_loading);
}

/// Opens a replay in the viewer.
#[derive(Event, Clone)]
pub(crate) struct OpenReplay {
    replay: Arc<Replay>,
    /// What the viewer shows when the replay is loaded.
    next_phase: ViewerPhase,
    /// Where Back leads, if not to the menus.
    pub way_back: Option<Launch>,
    /// The run to offer at its end, if it is a solution.
    pub(super) attempt: Option<Launch>,
    author: Author,
}

/// Announces that a replay was not opened, since it solves a puzzle that the player has yet to win.
#[derive(Event)]
pub(crate) struct SolutionWithheld(pub DailyPuzzle);

impl OpenReplay {
    /// Opens a replay, and asks whether to watch it or race it.
    pub fn to_offer(replay: impl Into<Arc<Replay>>) -> Self {
        Self {
            replay: replay.into(),
            next_phase: ViewerPhase::Offer,
            way_back: None,
            attempt: None,
            author: Author::Unknown,
        }
    }

    /// Says who has played it.
    pub fn by(self, author: Author) -> Self {
        Self { author, ..self }
    }

    /// Opens a replay, and plays it at once.
    pub fn to_watch(replay: impl Into<Arc<Replay>>) -> Self {
        Self {
            next_phase: ViewerPhase::Watching,
            ..Self::to_offer(replay)
        }
    }
}

/// The replay that is being loaded, if one is.
#[derive(Resource, Default)]
pub(crate) struct Loading(Option<LoadingReplay>);

/// A replay's timeline so far, and what the viewer shows when that is complete.
struct LoadingReplay {
    loader: TimelineLoader,
    next_phase: ViewerPhase,
}

impl Loading {
    /// Returns how much of the replay is loaded, from 0 to 1.
    pub fn progress(&self) -> f32 {
        match &self.0 {
            Some(replay) => replay.loader.progress(),
            None => 1.0,
        }
    }
}

/// Launches a replay in the viewer, and starts to load its timeline.
fn open(open: On<OpenReplay>, records: Res<Stored<Records>>, mut commands: Commands) {
    let OpenReplay {
        replay,
        next_phase,
        way_back,
        attempt,
        author,
    } = open.clone();
    // An invitation holds a mode and no run, so it is played and not watched.
    if replay.is_invitation() {
        let session = Session::new(PlayKind::Solo);
        commands.trigger(Launch::new(replay.mode.clone(), session));
        return;
    }
    if !matches!(author, Author::You)
        && let Some(puzzle) = records.unsolved_puzzle(&replay.mode)
    {
        commands.trigger(SolutionWithheld(puzzle));
        return;
    }
    commands.insert_resource(Viewer {
        way_back,
        attempt,
        author,
        ..default()
    });
    let loader = TimelineLoader::new(&replay);
    commands.insert_resource(Loading(Some(LoadingReplay { loader, next_phase })));
    commands.trigger(Launch::of_replay(PlayKind::Review, replay));
    commands.trigger(Navigate::Viewer(ViewerPhase::Loading));
    // A short replay is loaded by this first call, so its loading screen never shows.
    commands.run_system_cached(load_some);
}

/// Loads as much of the replay as this frame has time for, and shows it when all is loaded.
fn load_some(mut loading: ResMut<Loading>, mut viewer: ResMut<Viewer>, mut commands: Commands) {
    let Some(mut replay) = loading.0.take() else {
        return;
    };
    let is_loaded = replay.loader.load_for(TIME_PER_FRAME);
    if !is_loaded {
        loading.0 = Some(replay);
        return;
    }

    viewer.timeline = Some(replay.loader.finish());
    // The offer shows how the run ended.
    if replay.next_phase == ViewerPhase::Offer {
        commands.trigger(Seek(u32::MAX));
    }
    commands.trigger(Navigate::Viewer(replay.next_phase));
}

/// Drops a replay whose loading the player has cancelled.
fn stop_loading(mut loading: ResMut<Loading>) {
    loading.0 = None;
}
