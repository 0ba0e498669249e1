//! Keeps the run in progress in Continue, so that closing the game loses nothing.
//!
//! Continue holds one run, for all windows. One that loses its place there is recorded first.

use std::{sync::Arc, time::Duration};

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    ResumableKinds, SavedRun, Session, events::*, saved_run::Unfinished, scoring::Scorekeeper,
};
use crate::{
    game::Run,
    locale::phrase,
    mode::Mode,
    notice::Notify,
    replay::{Encoder, Recording, Replay},
    screen::{Navigate, Phase},
    storage::{Splits, Storage, Stored, keep},
    twists::Twists,
};

pub(super) fn plugin(app: &mut App) {
    let autosave = |mut slot: ContinueSlot| _ = slot.save();
    app.init_resource::<Autosave>()
        .add_plugins(keep::<SavedRun>)
        .add_observer(continue_saved_run)
        .add_systems(OnEnter(Phase::Paused), autosave)
        .add_systems(Last, autosave.run_if(is_due));
}

#[derive(Resource, Default)]
struct Autosave {
    /// The run as this window last put it in Continue or took it from there, and its code.
    known: Option<(Progress, String)>,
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
    saved: ResMut<'w, Stored<SavedRun>>,
    autosave: ResMut<'w, Autosave>,
    kinds: Res<'w, ResumableKinds>,
    twists: Res<'w, Twists>,
    commands: Commands<'w, 's>,
}

impl ContinueSlot<'_, '_> {
    pub fn replay_so_far(&self) -> Option<Replay> {
        self.session.replay_so_far(&self.recording, &self.mode, &self.run)
    }

    /// Puts the run in Continue if there is more of it to play, and says whether it is safe.
    pub fn save(&mut self) -> bool {
        let progress = self.progress();
        // If it has lost its place since, it is in the records, or another window has got further.
        let is_known = self.autosave.known.as_ref().is_some_and(|(known, _)| *known == progress);
        can_be_continued(&self.session, &self.run) && (is_known || self.write().is_some())
    }

    fn write(&mut self) -> Option<()> {
        let (replay, session, autosave) =
            (self.replay_so_far()?, &self.session, &mut *self.autosave);
        let code = autosave.encoder.encode(&replay).ok()?;
        let ghost = session.replay.as_ref().and_then(|ghost| {
            autosave.ghost.take_if(|(known, _)| !Arc::ptr_eq(known, ghost));
            autosave.ghost.get_or_insert_with(|| (ghost.clone(), ghost.encode().ok())).1.clone()
        });
        let unfinished = Unfinished {
            name: self.mode.name(),
            score: self.run.top_score(),
            replay: code.clone(),
            purpose: self.kinds.write(session)?,
            listing: session.listing.clone(),
            keeps_seed: session.seed.is_some(),
            ghost,
            tweaked: session.tweaked,
            assist: session.attempt.aids.assist,
            pace: session.attempt.aids.pace,
            id: Some(session.attempt.id),
        };
        self.replace(Some(unfinished));
        self.autosave.known = Some((self.progress(), code));
        self.commands.trigger(RunSaved);
        Some(())
    }

    /// Takes the run in the world out of Continue, if it is there.
    pub fn forget(&mut self) {
        if self.current().is_some_and(|saved| saved.id() == self.session.attempt.id) {
            self.replace(None);
            self.autosave.known = None;
        }
    }

    /// Takes in a run from another device. If Continue is taken, it is recorded as it stands.
    pub fn adopt(&mut self, run: Unfinished) {
        match self.current() {
            Some(saved) if saved.replay == run.replay => {}
            None if self.scores.records.find(run.id()).is_none() => self.replace(Some(run)),
            _ => self.record(&run),
        }
    }

    /// Whether Continue holds a run of this very launch.
    pub fn holds(&self, wanted: &Launch) -> bool {
        let same_kind = |saved: &&Unfinished| {
            self.kinds.write(&wanted.session).as_ref() == Some(&saved.purpose)
        };
        let saved = self.saved.run.as_ref().filter(same_kind);
        saved.and_then(|saved| saved.open(&self.kinds, &self.twists).ok()).is_some_and(
            |(session, replay)| {
                session.listing == wanted.session.listing
                    && replay.mode.fingerprint() == wanted.mode.fingerprint()
                    && wanted.session.seed.is_none_or(|seed| seed == replay.seed)
            },
        )
    }

    /// What Continue holds now, whichever window put it there.
    pub fn current(&mut self) -> Option<Unfinished> {
        self.saved.sync();
        self.saved.run.clone()
    }

    fn progress(&self) -> Progress {
        let (id, presses) = (self.session.attempt.id, self.recording.0.len());
        Progress { id, tick: self.run.tick(), presses, is_playing: self.run.is_playing() }
    }

    fn replace(&mut self, run: Option<Unfinished>) {
        let (id, old) = (self.session.attempt.id, self.current());
        // An earlier moment of this attempt, with nothing of another window's, loses nothing.
        let is_behind = |old: &Unfinished| {
            let known = self.autosave.known.as_ref();
            known.is_some_and(|(known, code)| {
                known.id == id && old.id() == id && *code == old.replay
            })
        };
        if let Some(old) = old.filter(|old| !is_behind(old)) {
            self.record(&old);
        }
        self.saved.replace(SavedRun { run });
    }

    fn record(&mut self, saved: &Unfinished) {
        if let Ok((session, replay)) = saved.open(&self.kinds, &self.twists)
            && session.counts()
        {
            let end = replay.play_to(u32::MAX).snapshot();
            let replay = Replay { aids: session.aids(), ..replay };
            self.scores.file(
                &session,
                &replay.mode,
                &end,
                Splits::of(&replay),
                replay.encode().ok(),
            );
        }
    }
}

fn continue_saved_run(_: On<Continue>, mut slot: ContinueSlot, mut commands: Commands) {
    let Some(saved) = slot.current() else {
        return commands.notify("finished-elsewhere");
    };
    let (session, replay) = match saved.open(&slot.kinds, &slot.twists) {
        Ok(opened) => opened,
        Err(reason) => return commands.notify(phrase!("cannot-continue", reason)),
    };
    let phase = if session.attempt.is_closed { Phase::Result } else { Phase::Paused };
    let mode = replay.mode.clone();
    commands.trigger(Launch::after(replay.into(), mode, session));
    commands.trigger(ApplyTheme);
    commands.trigger(Navigate::Run(phase));
    let note_progress = |In(code): In<String>, mut slot: ContinueSlot| {
        slot.autosave.known = Some((slot.progress(), code));
    };
    commands.run_system_cached_with(note_progress, saved.replay);
}
