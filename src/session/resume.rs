//! Keeps the run in progress among the unfinished runs, so that closing the game loses nothing.

use std::{sync::Arc, time::Duration};

use bevy::{ecs::system::SystemParam, prelude::*};
use coil_rules::{
    game::Run,
    mode::Mode,
    replay::{Encoder, Recording, Replay},
    twists::Twists,
};

use super::{SavedRuns, Session, Unfinished, events::*, scoring::Scorekeeper};
use crate::{
    screen::Phase,
    storage::{Storage, Stored, keep},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Autosave>()
        .add_plugins(keep::<SavedRuns>)
        .add_systems(OnEnter(Phase::Paused), autosave)
        .add_systems(Last, autosave.run_if(is_autosave_due));
}

/// What is remembered from one save to the next, so that saving often stays cheap.
#[derive(Resource, Default)]
struct Autosave {
    /// How far the run was when this window last saved it or continued it.
    saved_progress: Option<Progress>,
    encoder: Encoder,
    ghost: Option<EncodedGhost>,
}

/// The replay that is raced, with its code.
struct EncodedGhost {
    replay: Arc<Replay>,
    code: Option<String>,
}

impl Autosave {
    /// Returns the code of the replay that is raced, which is encoded only the first time.
    fn ghost_code(&mut self, replay: &Arc<Replay>) -> Option<String> {
        if let Some(ghost) = &self.ghost
            && Arc::ptr_eq(&ghost.replay, replay)
        {
            return ghost.code.clone();
        }
        let code = replay.encode().ok();
        self.ghost = Some(EncodedGhost {
            replay: replay.clone(),
            code: code.clone(),
        });
        code
    }
}

/// Enough of a run to tell whether it has moved on since it was saved.
#[derive(Clone, Copy, PartialEq)]
struct Progress {
    id: u64,
    tick: u32,
    presses: usize,
    hints: u32,
    is_playing: bool,
}

/// Whether there is more to play: of the run itself, or of the match that it is a round of.
fn can_be_continued(session: &Session, run: &Run) -> bool {
    let is_unfinished = session.is_open() && run.is_playing() && run.tick() > 0;
    (is_unfinished && !session.kind.is_shared()) || session.kind.is_under_way()
}

/// Saves the run for Continue. This runs at each pause, and at intervals during play.
fn autosave(mut slot: ContinueSlot) {
    slot.save();
}

/// When the autosave last ran, and for which attempt.
#[derive(Default)]
struct LastAutosave {
    time: Duration,
    attempt: u64,
}

/// A run condition that holds as soon as a run can be continued, and at intervals after that.
///
/// Like any system, it can keep a `Local` of its own from one frame to the next.
fn is_autosave_due(
    session: Res<Session>,
    run: Res<Run>,
    time: Res<Time<Real>>,
    keys: Res<ButtonInput<KeyCode>>,
    mut last: Local<LastAutosave>,
) -> bool {
    if !can_be_continued(&session, &run) {
        return false;
    }
    let is_new_attempt = last.attempt != session.attempt.id;
    // Cmd+Q ends a program on macOS with no `AppExit`, and Cmd goes down before Q does.
    let may_quit = keys.any_pressed([KeyCode::SuperLeft, KeyCode::SuperRight]);
    let has_waited = time.elapsed() >= last.time + Storage::SAVE_INTERVAL;

    let is_due = is_new_attempt || may_quit || has_waited;
    if is_due {
        last.time = time.elapsed();
        last.attempt = session.attempt.id;
    }
    is_due
}

/// The run in the world together with the unfinished runs, for saving it there or taking it out.
#[derive(SystemParam)]
pub(crate) struct ContinueSlot<'w, 's> {
    pub session: ResMut<'w, Session>,
    pub mode: Res<'w, Mode>,
    pub run: Res<'w, Run>,
    pub scores: Scorekeeper<'w>,
    recording: Res<'w, Recording>,
    saved: ResMut<'w, Stored<SavedRuns>>,
    autosave: ResMut<'w, Autosave>,
    twists: Res<'w, Twists>,
    commands: Commands<'w, 's>,
}

impl ContinueSlot<'_, '_> {
    pub fn replay_so_far(&self) -> Option<Replay> {
        self.session
            .replay_so_far(&self.recording, &self.mode, &self.run)
    }

    /// Saves the run if there is more of it to play, and returns whether it is safe to leave.
    pub fn save(&mut self) -> bool {
        if !can_be_continued(&self.session, &self.run) {
            return false;
        }
        // A run that has not moved on is not written again, even if its slot is empty. That would
        // mean that another window has continued the run or ended it.
        if self.autosave.saved_progress == Some(self.progress()) {
            return true;
        }
        let Some(unfinished) = self.describe_run() else {
            return false;
        };
        self.saved
            .edit_part(unfinished.slot, move |saved| saved.put(&unfinished));
        self.note_as_saved();
        self.commands.trigger(RunSaved);
        true
    }

    /// Saves the run, or takes it out of the unfinished runs if it cannot be continued.
    pub(super) fn save_or_forget(&mut self) {
        if !self.save() {
            self.forget();
        }
    }

    /// Notes that the run in the world is just as it was saved.
    pub(super) fn note_as_saved(&mut self) {
        self.autosave.saved_progress = Some(self.progress());
    }

    /// Returns the run as it is stored, or `None` if its replay or its kind cannot be stored.
    fn describe_run(&mut self) -> Option<Unfinished> {
        let replay = self.replay_so_far()?;
        let code = self.autosave.encoder.encode(&replay).ok()?;
        let session = &self.session;
        let ghost = match &session.replay {
            Some(ghost) => self.autosave.ghost_code(ghost),
            None => None,
        };
        Some(Unfinished {
            slot: session.slot,
            date: Some(self.scores.calendar.local_date()),
            name: self.mode.name(),
            score: self.run.top_score(),
            replay: code,
            purpose: serde_json::to_value(&session.kind).ok()?,
            listing: session.listing.clone(),
            keeps_seed: session.seed.is_some(),
            ghost,
            tweaked: session.tweaked,
            assist: session.attempt.aids.assist,
            pace: session.attempt.aids.pace,
            id: Some(session.attempt.id),
        })
    }

    /// Takes the run in the world out of the unfinished runs, if it is there.
    pub fn forget(&mut self) {
        let slot = self.session.slot;
        if self.saved.find(slot).is_some() {
            self.saved.edit_part(slot, move |saved| saved.remove(slot));
        }
        self.autosave.saved_progress = None;
    }

    /// Returns the slot of the latest unfinished run that has this launch's kind, rules and seed.
    pub fn find(&self, wanted: &Launch) -> Option<u64> {
        let purpose = serde_json::to_value(&wanted.session.kind).ok()?;
        for saved in &self.saved.runs {
            let Ok((session, replay)) = saved.open(&self.twists) else {
                continue;
            };
            let is_same_play =
                saved.purpose == purpose && session.listing == wanted.session.listing;
            let has_same_rules = replay.mode.fingerprint() == wanted.mode.fingerprint();
            let has_same_seed = wanted.session.seed.is_none_or(|seed| seed == replay.seed);
            if is_same_play && has_same_rules && has_same_seed {
                return Some(saved.slot);
            }
        }
        None
    }

    fn progress(&self) -> Progress {
        Progress {
            id: self.session.attempt.id,
            tick: self.run.tick(),
            presses: self.recording.presses.len(),
            hints: self.session.attempt.aids.hints,
            is_playing: self.run.is_playing(),
        }
    }
}
