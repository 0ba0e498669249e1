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
    let autosave = |mut slot: ContinueSlot| _ = slot.save();
    app.init_resource::<Autosave>()
        .add_plugins(keep::<SavedRuns>)
        .add_systems(OnEnter(Phase::Paused), autosave)
        .add_systems(Last, autosave.run_if(is_due));
}

#[derive(Resource, Default)]
struct Autosave {
    /// The run as this window last saved it or took it up.
    known: Option<Progress>,
    encoder: Encoder,
    ghost: Option<(Arc<Replay>, Option<String>)>,
}

#[derive(Clone, Copy, PartialEq)]
struct Progress {
    id: u64,
    tick: u32,
    presses: usize,
    is_playing: bool,
}

fn can_be_continued(session: &Session, run: &Run) -> bool {
    let is_unfinished = session.is_open() && run.is_playing() && run.tick() > 0;
    (is_unfinished && !session.kind.is_shared()) || session.kind.is_under_way()
}

fn is_due(
    (session, run, time): (Res<Session>, Res<Run>, Res<Time<Real>>),
    keys: Res<ButtonInput<KeyCode>>,
    (mut tried_at, mut tried_id): (Local<Duration>, Local<u64>),
) -> bool {
    // Cmd+Q ends a program on macOS with no `AppExit`, and Cmd goes down before Q does.
    let may_quit = keys.any_pressed([KeyCode::SuperLeft, KeyCode::SuperRight]);
    let is_new = *tried_id != session.attempt.id;
    let due = can_be_continued(&session, &run)
        && (is_new || may_quit || time.elapsed() >= *tried_at + Storage::SAVE_INTERVAL);
    if due {
        (*tried_at, *tried_id) = (time.elapsed(), session.attempt.id);
    }
    due
}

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

    /// Saves the run if there is more of it to play, and says whether it is safe.
    pub fn save(&mut self) -> bool {
        // If its slot is empty by now, another window has taken the run up or ended it.
        let is_known = self.autosave.known == Some(self.progress());
        can_be_continued(&self.session, &self.run) && (is_known || self.write().is_some())
    }

    /// Notes that the run in the world is just as it was saved.
    pub(super) fn note_as_saved(&mut self) {
        self.autosave.known = Some(self.progress());
    }

    fn write(&mut self) -> Option<()> {
        let (replay, session, autosave) =
            (self.replay_so_far()?, &self.session, &mut *self.autosave);
        let code = autosave.encoder.encode(&replay).ok()?;
        let ghost = session.replay.as_ref().and_then(|ghost| {
            autosave
                .ghost
                .take_if(|(known, _)| !Arc::ptr_eq(known, ghost));
            autosave
                .ghost
                .get_or_insert_with(|| (ghost.clone(), ghost.encode().ok()))
                .1
                .clone()
        });
        let unfinished = Unfinished {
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
        };
        self.saved
            .edit_part(unfinished.slot, move |saved| saved.put(&unfinished));
        self.note_as_saved();
        self.commands.trigger(RunSaved);
        Some(())
    }

    /// Takes the run in the world out of the unfinished runs, if it is there.
    pub fn forget(&mut self) {
        let slot = self.session.slot;
        if self.saved.find(slot).is_some() {
            self.saved.edit_part(slot, move |saved| saved.remove(slot));
        }
        self.autosave.known = None;
    }

    /// The slot of the latest unfinished run of this very launch.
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
        let (id, presses) = (self.session.attempt.id, self.recording.0.len());
        Progress {
            id,
            tick: self.run.tick(),
            presses,
            is_playing: self.run.is_playing(),
        }
    }
}
